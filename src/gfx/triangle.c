/* In each row, a triangle reaches from one edge to the other, each at its nearest pixel. */
#include "paint.h"

typedef struct corner {
    int x, y;
} corner;

/* An edge's x as it is followed down, in whole pixels and in parts of `height`. */
typedef struct edge {
    int64_t x, step;
    uint32_t part, part_step, height;
    int direction;
} edge;

/* Starts at row `y`, so an edge of any length takes one screen of steps. */
static edge follow(corner top, corner bottom, int y) {
    uint32_t height = wee_distance(top.y, bottom.y);
    uint32_t run = wee_distance(top.x, bottom.x);
    int direction = top.x < bottom.x ? 1 : -1;
    edge side = {top.x,    direction * (int64_t)(run / height), height / 2, run % height, height,
                 direction};
    if (y > top.y) {
        uint64_t moved = (uint64_t)wee_distance(top.y, y) * run + side.part;
        side.x += direction * (int64_t)(moved / height);
        side.part = (uint32_t)(moved % height);
    }
    return side;
}

static inline void step_down(edge *side) {
    side->x += side->step;
    if (side->part >= side->height - side->part_step) {
        side->part -= side->height - side->part_step;
        side->x += side->direction;
    } else {
        side->part += side->part_step;
    }
}

/* Fills the rows beside the edge from `upper` to `lower`, up to the longest edge. */
static void fill_beside(corner upper, corner lower, corner top, corner bottom, uint32_t ink) {
    if (upper.y == lower.y) {
        wee_paint_row(wee_min(upper.x, lower.x), wee_max(upper.x, lower.x), upper.y, ink);
        return;
    }
    int first = wee_max(upper.y, wee_paint.clip.top);
    int last = wee_min(lower.y, wee_paint.clip.bottom - 1);
    if (first > last) {
        return;
    }
    edge one = follow(upper, lower, first);
    edge other = follow(top, bottom, first);
    for (int y = first; y <= last; y++) {
        wee_paint_row(wee_min((int)one.x, (int)other.x), wee_max((int)one.x, (int)other.x), y, ink);
        step_down(&one);
        step_down(&other);
    }
}

static void put_in_order(corner *upper, corner *lower) {
    if (upper->y > lower->y) {
        corner was_upper = *upper;
        *upper = *lower;
        *lower = was_upper;
    }
}

void wee_fill_triangle(int x0, int y0, int x1, int y1, int x2, int y2, wee_color color) {
    corner top = {wee_screen_x(x0), wee_screen_y(y0)};
    corner middle = {wee_screen_x(x1), wee_screen_y(y1)};
    corner bottom = {wee_screen_x(x2), wee_screen_y(y2)};
    put_in_order(&top, &middle);
    put_in_order(&middle, &bottom);
    put_in_order(&top, &middle);
    fill_beside(top, middle, top, bottom, wee_ink(color));
    fill_beside(middle, bottom, top, bottom, wee_ink(color));
}
