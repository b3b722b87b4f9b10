/* Moves a body one axis at a time. It looks at each line of cells that the body's front enters, so
 * no speed can take it through a wall. */
#include "../../gfx/paint.h"
#include "cells.h"

enum { ACROSS, DOWN };

typedef struct mover {
    const wee_map *map; /* NULL if there is none to use */
    const wee_changes *changes;
    wee_body *body;
} mover;

static bool ranges_meet(int a, int a_length, int b, int b_length) {
    return a_length > 0 && b_length > 0 && (int64_t)a + a_length > b && (int64_t)b + b_length > a;
}

bool wee_overlap(wee_box a, wee_box b) {
    return ranges_meet(a.x, a.width, b.x, b.width) && ranges_meet(a.y, a.height, b.y, b.height);
}

static int cell_size(const wee_map *map, int axis) {
    return axis == DOWN ? map->cell_height : map->cell_width;
}

static wee_cell_range lines_under(const wee_map *map, int axis, int start, int length) {
    return wee_cells_under(start, length, cell_size(map, axis),
                           axis == DOWN ? map->rows : map->columns);
}

/* The kinds of the cells in one column or row that are level with the body, and of those among them
 * that have any of `stops`. */
typedef struct line_kinds {
    uint16_t all, stopping;
} line_kinds;

static line_kinds read_line(const mover *at, int axis, int line, wee_kinds stops) {
    const wee_box *box = &at->body->box;
    wee_cell_range cells = axis == DOWN ? lines_under(at->map, ACROSS, box->x, box->width)
                                        : lines_under(at->map, DOWN, box->y, box->height);
    line_kinds found = {0};
    for (int i = cells.first; i <= cells.last; i++) {
        wee_tile tile = axis == DOWN ? wee_tile_in(at->map, at->changes, i, line)
                                     : wee_tile_in(at->map, at->changes, line, i);
        found.all |= tile.kinds;
        found.stopping |= (tile.kinds & stops) && !(tile.kinds & at->body->passes) ? tile.kinds : 0;
    }
    return found;
}

/* How far the body's `front`, the edge that leads, can go. It looks one pixel past `distance`, so
 * that a body at rest against a tile is stopped in every tick, and not only when its fractions add
 * up to a pixel. Returns more than `distance` if nothing is in the way. */
static int find_room(const mover *at, int axis, int front, int direction, int distance) {
    int size = cell_size(at->map, axis);
    int start = direction > 0 ? front : wee_offset(front, -distance - 1);
    wee_cell_range lines = lines_under(at->map, axis, start, distance + 1);
    wee_kinds stops = axis == DOWN && direction > 0 ? WEE_SOLID | WEE_LEDGE : WEE_SOLID;
    for (int i = 0; i <= lines.last - lines.first; i++) {
        int line = direction > 0 ? lines.first + i : lines.last - i;
        int room = direction > 0 ? line * size - front : front - (line + 1) * size;
        if (room < 0) {
            continue;
        }
        line_kinds kinds = read_line(at, axis, line, stops);
        if (kinds.stopping) {
            at->body->bumped |= kinds.stopping;
            return room;
        }
        at->body->touched |= room < distance ? kinds.all : 0;
    }
    return distance + 1;
}

static void move_along(const mover *at, int axis, int *place, int length, wee_fixed *speed,
                       int16_t *part) {
    if (*speed == 0) {
        return;
    }
    int direction = *speed > 0 ? 1 : -1;
    int64_t wanted = (int64_t)*speed + *part;
    int pixels = (int)((wanted + WEE_ONE / 2) >> 16);
    int distance = pixels * direction;
    *part = (int16_t)(wanted - (int64_t)pixels * WEE_ONE);
    int front = direction > 0 ? wee_offset(*place, length) : *place;
    int room = at->map ? find_room(at, axis, front, direction, distance) : distance + 1;
    if (room <= distance) {
        static const uint8_t sides[2][2] = {{WEE_HIT_LEFT, WEE_HIT_RIGHT},
                                            {WEE_HIT_CEILING, WEE_HIT_FLOOR}};
        at->body->hit |= sides[axis][direction > 0];
        distance = room;
        *speed = 0;
        *part = 0;
    }
    *place = wee_offset(*place, direction * distance);
}

void wee_move(const wee_map *map, const wee_changes *changes, wee_body *body) {
    if (!body) {
        return;
    }
    wee_box *box = &body->box;
    bool can_touch = wee_map_is_usable(map) && box->width > 0 && box->height > 0;
    const mover at = {can_touch ? map : NULL, changes, body};
    body->hit = body->bumped = body->touched = 0;
    if (can_touch) {
        wee_cell_range rows = lines_under(map, DOWN, box->y, box->height);
        for (int row = rows.first; row <= rows.last; row++) {
            body->touched |= read_line(&at, DOWN, row, 0).all;
        }
    }
    move_along(&at, ACROSS, &box->x, box->width, &body->dx, &body->part_x);
    move_along(&at, DOWN, &box->y, box->height, &body->dy, &body->part_y);
}
