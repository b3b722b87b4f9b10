/* Pixels, rectangles and lines. */
#include "gfx/paint.h"

void wee_clear(wee_color color) {
    wee_paint_rect(0, 0, WEE_CANVAS_SIDE_MAX, WEE_CANVAS_SIDE_MAX, wee_ink(color));
}

void wee_pixel(int x, int y, wee_color color) {
    wee_paint_pixel(wee_screen_x(x), wee_screen_y(y), wee_ink(color));
}

void wee_fill_rect(int x, int y, int width, int height, wee_color color) {
    wee_paint_rect(wee_screen_x(x), wee_screen_y(y), width, height, wee_ink(color));
}

void wee_rect(int x, int y, int width, int height, wee_color color) {
    if (width < 1 || height < 1) {
        return;
    }
    x = wee_screen_x(x);
    y = wee_screen_y(y);
    uint32_t ink = wee_ink(color);
    wee_paint_rect(x, y, width, 1, ink);
    wee_paint_rect(x, wee_offset(y, height - 1), width, 1, ink);
    wee_paint_rect(x, y, 1, height, ink);
    wee_paint_rect(wee_offset(x, width - 1), y, 1, height, ink);
}

static uint32_t distance(int a, int b) {
    return a < b ? (uint32_t)b - (uint32_t)a : (uint32_t)a - (uint32_t)b;
}

/* Bresenham's line, with one pixel for each step of its longer axis: y if `steep`, else x. It
 * starts where that axis enters the clip, so a line of any length takes one screen of steps. */
static inline void slanted_line(int along0, int across0, int along1, int across1, bool steep,
                                uint32_t ink) {
    const wee_box *clip = &wee_paint.clip;
    int first = wee_max(along0, steep ? clip->top : clip->left);
    int last = wee_min(along1, (steep ? clip->bottom : clip->right) - 1);
    if (first > last) {
        return;
    }
    uint32_t run = distance(along0, along1);
    uint32_t rise = distance(across0, across1);
    int step = across0 < across1 ? 1 : -1;
    int across = across0;
    uint32_t error = run / 2;
    if (first > along0) {
        uint64_t risen = (uint64_t)distance(along0, first) * rise + error;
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

void wee_line(int x0, int y0, int x1, int y1, wee_color color) {
    x0 = wee_screen_x(x0);
    y0 = wee_screen_y(y0);
    x1 = wee_screen_x(x1);
    y1 = wee_screen_y(y1);
    uint32_t ink = wee_ink(color);
    if (x0 == x1 || y0 == y1) {
        /* Ends far off the screen move to just off it, so that the size fits an int. */
        int left = wee_max(wee_min(x0, x1), -1);
        int top = wee_max(wee_min(y0, y1), -1);
        int right = wee_clamp(wee_max(x0, x1), -1, WEE_CANVAS_SIDE_MAX);
        int bottom = wee_clamp(wee_max(y0, y1), -1, WEE_CANVAS_SIDE_MAX);
        wee_paint_rect(left, top, right - left + 1, bottom - top + 1, ink);
    } else if (distance(y0, y1) > distance(x0, x1)) {
        bool down = y0 < y1;
        slanted_line(wee_min(y0, y1), down ? x0 : x1, wee_max(y0, y1), down ? x1 : x0, true, ink);
    } else {
        bool east = x0 < x1;
        slanted_line(wee_min(x0, x1), east ? y0 : y1, wee_max(x0, x1), east ? y1 : y0, false, ink);
    }
}
