/* A disc is the pixels with x * x + y * y < radius * (radius + 1), which is round even at radius 1
 * and 2. A ring is the pixels of that disc that have a side on the outside. */
#include "paint.h"
#include "table.h"

enum { SMALL_RADIUS_MAX = 11, DISC_ROWS = 24 };
_Static_assert(2 * SMALL_RADIUS_MAX + 1 <= WEE_STENCIL_WIDTH, "a small disc is one stencil");

/* The stencil of each small disc, DISC_ROWS apart, which the compiler works out. In row y of a disc
 * of radius r, PAIR is the bits of the two pixels that are x from the middle, and RUN all of them.
 */
#define INSIDE(r, x, y) ((x) * (x) + (y) * (y) < (r) * ((r) + 1) + ((r) == 0))
#define PAIR(r, x, y) (INSIDE(r, x, y) * (0x80000000U >> (r) << (x) | 0x80000000U >> (r) >> (x)))
#define PAIRS(r, x, y)                                                                             \
    (PAIR(r, x, y) | PAIR(r, (x) + 1, y) | PAIR(r, (x) + 2, y) | PAIR(r, (x) + 3, y))
#define RUN(r, y) (PAIRS(r, 0, y) | PAIRS(r, 4, y) | PAIRS(r, 8, y))
#define DISC_ROW(n) RUN((n) / DISC_ROWS, (n) % DISC_ROWS - (n) / DISC_ROWS)
static const uint32_t small_discs[(SMALL_RADIUS_MAX + 1) * DISC_ROWS] = {
    WEE_TABLE_256(DISC_ROW), WEE_TABLE_16(DISC_ROW, 256), WEE_TABLE_16(DISC_ROW, 272)};

static inline void paint_small(int x, int y, int radius, const uint32_t *rows, wee_color color) {
    wee_paint_stencil(wee_offset(wee_screen_x(x), -radius), wee_offset(wee_screen_y(y), -radius),
                      rows, 2 * radius + 1, 2 * radius + 1, wee_ink(color));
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

/* Paints from `near` to `far` on each side of x, in the two rows that are `row` from y. */
static inline void paint_quarters(int x, int y, int row, int near, int far, uint32_t ink) {
    int left = wee_offset(x, -far);
    int right = wee_offset(x, far);
    int upper = wee_offset(y, -row);
    int lower = wee_offset(y, row);
    if (near == far) {
        wee_paint_pixel(left, upper, ink);
        wee_paint_pixel(right, upper, ink);
        wee_paint_pixel(left, lower, ink);
        wee_paint_pixel(right, lower, ink);
        return;
    }
    if (near > 0) {
        int left_end = wee_offset(x, -near);
        wee_paint_row(left, left_end, upper, ink);
        wee_paint_row(left, left_end, lower, ink);
        left = wee_offset(x, near);
    }
    wee_paint_row(left, right, upper, ink);
    wee_paint_row(left, right, lower, ink);
}

/* Follows the edge outwards from the middle row, but only within reach of the clip. */
static void large_circle(int x, int y, int radius, bool filled, uint32_t ink) {
    const wee_bounds *clip = &wee_paint.clip;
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
            paint_quarters(x, y, row, inner, outer, ink);
        }
        outer = half;
        room -= 2 * (int64_t)row + 3;
    }
}

void wee_fill_circle(int x, int y, int radius, wee_color color) {
    if (radius > SMALL_RADIUS_MAX) {
        large_circle(wee_screen_x(x), wee_screen_y(y), radius, true, wee_ink(color));
    } else if (radius >= 0) {
        paint_small(x, y, radius, &small_discs[radius * DISC_ROWS], color);
    }
}

void wee_circle(int x, int y, int radius, wee_color color) {
    if (radius > SMALL_RADIUS_MAX) {
        large_circle(wee_screen_x(x), wee_screen_y(y), radius, false, wee_ink(color));
    } else if (radius >= 0) {
        const uint32_t *disc = &small_discs[radius * DISC_ROWS];
        uint32_t ring[DISC_ROWS];
        uint32_t above = 0;
        for (int row = 0; row <= radius; row++) {
            uint32_t run = disc[row];
            ring[row] = ring[2 * radius - row] = run & ~(above & run << 1 & run >> 1);
            above = run;
        }
        paint_small(x, y, radius, ring, color);
    }
}
