#include "canvas.h"

#include <string.h>

#include "paint.h"

wee_painter wee_paint;

static uint32_t memory[WEE_CANVAS_MEMORY_WORDS];
static bool drawing_locked;

/* Saturated and well apart in brightness, as a cheap TFT washes colours out. */
const uint32_t wee_default_palette[WEE_COLORS] = {
    [WEE_BLACK] = 0x000000,  [WEE_NAVY] = 0x101C52,   [WEE_SLATE] = 0x424963,
    [WEE_FOREST] = 0x087139, [WEE_BROWN] = 0x9C5529,  [WEE_GRAY] = 0xA5AEBD,
    [WEE_PEACH] = 0xFFC394,  [WEE_WHITE] = 0xFFFFFF,  [WEE_RED] = 0xF72839,
    [WEE_ORANGE] = 0xFF8A10, [WEE_YELLOW] = 0xFFE321, [WEE_GREEN] = 0x39D342,
    [WEE_CYAN] = 0x42DBF7,   [WEE_BLUE] = 0x2171FF,   [WEE_PURPLE] = 0x9445E7,
    [WEE_PINK] = 0xFF71B5,
};

bool wee_canvas_open(int width, int height, bool color) {
    if (wee_min(width, height) < 1 || wee_max(width, height) > WEE_CANVAS_SIDE_MAX) {
        return false;
    }
    int stride = color ? (width + 7) / 8 : (width + 3) / 4;
    int rows = color ? height : (height + 7) / 8;
    if (2 * stride * rows > WEE_CANVAS_MEMORY_WORDS) {
        return false;
    }
    wee_paint.canvas = (wee_canvas){.words = memory,
                                    .width = width,
                                    .height = height,
                                    .stride = stride,
                                    .rows = rows,
                                    .color = color};
    memset(memory, 0, sizeof memory);
    wee_canvas_reset_palette();
    wee_canvas_reset_view();
    return true;
}

const wee_canvas *wee_canvas_get(void) {
    return &wee_paint.canvas;
}

uint32_t *wee_canvas_frame(wee_frame_use use) {
    int size = wee_paint.canvas.stride * wee_paint.canvas.rows;
    int start = (int)use * size;
    return start + size <= WEE_CANVAS_MEMORY_WORDS ? memory + start : NULL;
}

int wee_canvas_read(const uint32_t *frame, int x, int y) {
    const wee_canvas *canvas = &wee_paint.canvas;
    if (canvas->color) {
        return wee_nibble(frame + y * canvas->stride, x);
    }
    const uint8_t *page = (const uint8_t *)(frame + y / 8 * canvas->stride);
    return page[x] >> y % 8 & 1;
}

int wee_width(void) {
    return wee_paint.canvas.width;
}

int wee_height(void) {
    return wee_paint.canvas.height;
}

bool wee_has_color(void) {
    return wee_paint.canvas.color;
}

void wee_set_color(wee_color color, uint32_t rgb) {
    uint32_t index = (unsigned)color % WEE_COLORS;
    wee_paint.canvas.palette[index] =
        (uint16_t)((rgb >> 8 & 0xF800) | (rgb >> 5 & 0x07E0) | (rgb >> 3 & 0x001F));
    if (wee_paint.canvas.color) {
        wee_paint.inks[index] = index * WEE_EACH_NIBBLE;
    } else {
        wee_paint.inks[index] = wee_is_lit(rgb) ? UINT32_MAX : 0;
    }
}

void wee_canvas_reset_palette(void) {
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        wee_set_color(color, wee_default_palette[color]);
    }
}

void wee_origin(int x, int y) {
    wee_paint.origin_x = x;
    wee_paint.origin_y = y;
}

void wee_clip(int x, int y, int width, int height) {
    wee_box screen = {0, 0, wee_width(), wee_height()};
    wee_paint.clip = screen;
    wee_box part;
    bool open = !drawing_locked && wee_visible(x, y, width, height, &part);
    wee_paint.clip = open ? part : (wee_box){0};
    wee_paint.unclipped =
        open && part.right - part.left == screen.right && part.bottom - part.top == screen.bottom;
}

void wee_canvas_reset_view(void) {
    wee_origin(0, 0);
    wee_clip(0, 0, wee_width(), wee_height());
}

void wee_canvas_lock(bool locked) {
    drawing_locked = locked;
    wee_canvas_reset_view();
}
