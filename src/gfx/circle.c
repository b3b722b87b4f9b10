/* A disc is the pixels with x * x + y * y < radius * (radius + 1), which is round even at radius 1
 * and 2. A ring is the pixels of that disc that have a side on the outside. */
#include "gfx/paint.h"

enum { SMALL_RADIUS_MAX = (WEE_STENCIL_WIDTH - 1) / 2 };

/* The pixels of a stencil's row that are at most `half` from column `middle`. */
static uint32_t centered_run(int middle, int half) {
    return ((2U << 2 * half) - 1) << (31 - middle - half);
}

static void small_circle(int x, int y, int radius, bool filled, uint32_t ink) {
    uint32_t rows[2 * SMALL_RADIUS_MAX + 1];
    uint32_t run = centered_run(radius, 0);
    uint32_t outer_run = 0;
    int half = 0;
    for (int row = radius; row >= 0; row--) {
        while ((half + 1) * (half + 1) + row * row < radius * (radius + 1)) {
            half++;
            run |= run << 1 | run >> 1;
        }
        uint32_t hole = filled ? 0 : outer_run & run << 1 & run >> 1;
        rows[radius - row] = rows[radius + row] = run & ~hole;
        outer_run = run;
    }
    int size = 2 * radius + 1;
    wee_paint_stencil(wee_offset(x, -radius), wee_offset(y, -radius), rows, size, size, ink);
}

/* The distances from `middle`, up to `radius`, at which there are pixels from low to high - 1. */
typedef struct reach {
    int near, far;
} reach;

static bool find_reach(int middle, int radius, int low, int high, reach *found) {
    int64_t before = (int64_t)middle - low;
    int64_t after = (int64_t)high - 1 - middle;
    int64_t least = before < after ? before : after;
    int64_t most = before < after ? after : before;
    if (-least > radius) {
        return false;
    }
    found->near = least < 0 ? (int)-least : 0;
    found->far = most < radius ? (int)most : radius;
    return true;
}

/* Paints from `near` to `far` on each side of x, in one row. */
static void paint_sides(int x, int y, int near, int far, uint32_t ink) {
    if (near == far) {
        wee_paint_pixel(wee_offset(x, -far), y, ink);
        wee_paint_pixel(wee_offset(x, far), y, ink);
    } else if (near == 0) {
        wee_paint_rect(x - far, y, 2 * far + 1, 1, ink);
    } else {
        wee_paint_rect(wee_offset(x, -far), y, far - near + 1, 1, ink);
        wee_paint_rect(wee_offset(x, near), y, far - near + 1, 1, ink);
    }
}

/* Follows the edge outwards from the middle row, but only within reach of the clip. */
static void large_circle(int x, int y, int radius, bool filled, uint32_t ink) {
    const wee_box *clip = &wee_paint.clip;
    reach columns;
    reach rows;
    if (!find_reach(x, radius, clip->left - 1, clip->right + 1, &columns) ||
        !find_reach(y, radius, clip->top, clip->bottom, &rows)) {
        return;
    }
    int half = columns.far;
    int64_t room = (int64_t)radius * radius + radius - (int64_t)rows.near * rows.near;
    int outer = -1;
    /* A row is painted once the next is known, as a ring must reach in to meet that one. */
    for (int i = 0; i <= rows.far - rows.near + 1; i++) {
        while (half >= columns.near && (int64_t)half * half >= room) {
            half--;
        }
        int row = rows.near + (i - 1);
        if (outer >= columns.near) {
            int inner = filled ? columns.near : wee_min(half, outer - 1) + 1;
            paint_sides(x, wee_offset(y, -row), inner, outer, ink);
            paint_sides(x, wee_offset(y, row), inner, outer, ink);
        }
        outer = half;
        room -= 2 * (int64_t)row + 3;
    }
}

static void circle(int x, int y, int radius, bool filled, wee_color color) {
    if (radius > SMALL_RADIUS_MAX) {
        large_circle(wee_screen_x(x), wee_screen_y(y), radius, filled, wee_ink(color));
    } else if (radius >= 0) {
        small_circle(wee_screen_x(x), wee_screen_y(y), radius, filled, wee_ink(color));
    }
}

void wee_circle(int x, int y, int radius, wee_color color) {
    circle(x, y, radius, false, color);
}

void wee_fill_circle(int x, int y, int radius, wee_color color) {
    circle(x, y, radius, true, color);
}
