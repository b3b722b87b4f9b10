/* Pixels, rectangles and lines. */
#include <string.h>

#include "paint.h"

void wee_clear(wee_color color) {
    const wee_canvas *canvas = &wee_paint.canvas;
    /* Some embedded libraries set a byte at a time, too slow for the larger colour canvas. */
    if (wee_paint.unclipped && !canvas->color) {
        memset(canvas->words, (uint8_t)wee_ink(color),
               sizeof(uint32_t) * (size_t)(canvas->stride * canvas->rows));
    } else {
        wee_paint_box(wee_paint.clip, wee_ink(color));
    }
}

void wee_pixel(int x, int y, wee_color color) {
    y = wee_screen_y(y);
    if (wee_row_shows(y)) {
        wee_paint_pixel(wee_screen_x(x), y, wee_ink(color));
    }
}

static inline wee_bounds place_rect(int x, int y, int width, int height) {
    x = wee_screen_x(x);
    y = wee_screen_y(y);
    return (wee_bounds){x, y, wee_offset(x, width), wee_offset(y, height)};
}

void wee_fill_rect(int x, int y, int width, int height, wee_color color) {
    wee_paint_box(place_rect(x, y, width, height), wee_ink(color));
}

void wee_rect(int x, int y, int width, int height, wee_color color) {
    wee_bounds whole = place_rect(x, y, width, height);
    wee_bounds part = whole;
    if (!wee_cut(&part)) {
        return;
    }
    uint32_t ink = wee_ink(color);
    if (part.top == whole.top) {
        wee_fill_row(part.left, part.right, part.top++, ink);
    }
    if (part.bottom == whole.bottom) {
        wee_fill_row(part.left, part.right, --part.bottom, ink);
    }
    if (part.top >= part.bottom) {
        return;
    }
    if (part.left == whole.left) {
        wee_fill_column(part.left, part.top, part.bottom, ink);
    }
    if (part.right == whole.right) {
        wee_fill_column(part.right - 1, part.top, part.bottom, ink);
    }
}

/* Bresenham's line, with one pixel for each step of its longer axis: y if `steep`, else x. It
 * starts where that axis enters the clip, so a line of any length takes one screen of steps. */
static inline void step_line(int along0, int across0, int along1, int across1, bool steep,
                             uint32_t ink) {
    const wee_bounds *clip = &wee_paint.clip;
    int first = wee_max(along0, steep ? clip->top : clip->left);
    int last = wee_min(along1, (steep ? clip->bottom : clip->right) - 1);
    /* This is 0 if the origin took both ends to an int's limit. */
    uint32_t run = wee_distance(along0, along1);
    if (first > last || run == 0) {
        return;
    }
    uint32_t rise = wee_distance(across0, across1);
    int step = across0 < across1 ? 1 : -1;
    int across = across0;
    uint32_t error = run / 2;
    if (first > along0) {
        uint64_t risen = (uint64_t)wee_distance(along0, first) * rise + error;
        across = (int)(across0 + step * (int64_t)(risen / run));
        error = (uint32_t)(risen % run);
    }
    if (across < -WEE_CANVAS_SIDE_MAX || across > 2 * WEE_CANVAS_SIDE_MAX) {
        return;
    }
    for (int along = first; along <= last; along++) {
        wee_paint_pixel(steep ? across : along, steep ? along : across, ink);
        if (error >= run - rise) {
            error -= run - rise;
            across += step;
        } else {
            error += rise;
        }
    }
}

/* Not inlined, or wee_line would save all the registers that this needs for straight lines too. */
__attribute__((noinline)) static void slanted_line(int x0, int y0, int x1, int y1,
                                                   wee_color color) {
    x0 = wee_screen_x(x0);
    y0 = wee_screen_y(y0);
    x1 = wee_screen_x(x1);
    y1 = wee_screen_y(y1);
    uint32_t ink = wee_ink(color);
    if (wee_distance(y0, y1) > wee_distance(x0, x1)) {
        bool down = y0 < y1;
        step_line(wee_min(y0, y1), down ? x0 : x1, wee_max(y0, y1), down ? x1 : x0, true, ink);
    } else {
        bool east = x0 < x1;
        step_line(wee_min(x0, x1), east ? y0 : y1, wee_max(x0, x1), east ? y1 : y0, false, ink);
    }
}

void wee_line(int x0, int y0, int x1, int y1, wee_color color) {
    if (y0 == y1) {
        wee_paint_row(wee_screen_x(wee_min(x0, x1)), wee_screen_x(wee_max(x0, x1)),
                      wee_screen_y(y0), wee_ink(color));
    } else if (x0 == x1) {
        wee_paint_column(wee_screen_x(x0), wee_screen_y(wee_min(y0, y1)),
                         wee_screen_y(wee_max(y0, y1)), wee_ink(color));
    } else {
        slanted_line(x0, y0, x1, y1, color);
    }
}
