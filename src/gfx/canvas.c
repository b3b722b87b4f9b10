/* The canvas's memory, size and view. */
#include "canvas.h"

#include <string.h>

#include "paint.h"

static uint32_t memory[WEE_CANVAS_MEMORY_WORDS];
static bool drawing_locked;
static int reserved_rows;

static wee_canvas shape(int width, int height, bool color) {
    return (wee_canvas){.words = memory,
                        .width = width,
                        .height = height,
                        .stride = color ? (width + 7) / 8 : (width + 3) / 4,
                        .rows = color ? height : (height + 7) / 8,
                        .color = color};
}

bool wee_canvas_fits(int width, int height, bool color) {
    if (wee_min(width, height) < 1 || wee_max(width, height) > WEE_CANVAS_SIDE_MAX) {
        return false;
    }
    const wee_canvas canvas = shape(width, height, color);
    return 2 * canvas.stride * canvas.rows <= WEE_CANVAS_MEMORY_WORDS;
}

bool wee_canvas_resize(int width, int height, bool color) {
    if (!wee_canvas_fits(width, height, color)) {
        return false;
    }
    const bool is_first = !wee_paint.canvas.words;
    wee_paint.canvas = shape(width, height, color);
    wee_paint.width = width;
    wee_paint.height = height;
    reserved_rows = 0;
    memset(memory, 0, sizeof memory);
    wee_canvas_set_palette(is_first ? NULL : wee_canvas_chosen_palette());
    wee_canvas_reset_view();
    return true;
}

bool wee_canvas_open(int width, int height, bool color) {
    const bool fits = wee_canvas_resize(width, height, color);
    if (fits) {
        wee_canvas_reset_palette();
    }
    return fits;
}

void wee_canvas_inset(int width, int height) {
    wee_canvas *canvas = &wee_paint.canvas;
    if (width != wee_paint.width || height != wee_paint.height) {
        bool is_whole = width == canvas->width && height == canvas->height;
        canvas->words = memory + (is_whole ? 0 : WEE_FRAME_SPARE * canvas->stride * canvas->rows);
        wee_paint.width = width;
        wee_paint.height = height;
        memset(canvas->words, 0, sizeof *memory * canvas->stride * canvas->rows);
        wee_canvas_reset_view();
    }
}

const wee_canvas *wee_canvas_get(void) {
    return &wee_paint.canvas;
}

uint32_t *wee_canvas_frame(wee_frame_use use) {
    int size = wee_paint.canvas.stride * wee_paint.canvas.rows;
    int start = (int)use * size;
    bool is_taken = use == WEE_FRAME_SPARE && wee_paint.canvas.words != memory;
    return start + size <= WEE_CANVAS_MEMORY_WORDS && !is_taken ? memory + start : NULL;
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
    return wee_paint.width;
}

int wee_height(void) {
    return wee_paint.height - reserved_rows;
}

void wee_canvas_reserve(int rows) {
    if (rows != reserved_rows) {
        reserved_rows = rows;
        wee_canvas_reset_view();
    }
}

int wee_canvas_reserved(void) {
    return reserved_rows;
}

bool wee_has_color(void) {
    return wee_paint.canvas.color;
}

void wee_origin(int x, int y) {
    wee_paint.origin_x = x;
    wee_paint.origin_y = y;
}

void wee_clip(int x, int y, int width, int height) {
    wee_bounds screen = {0, 0, wee_width(), wee_height()};
    wee_paint.clip = screen;
    wee_bounds part;
    bool open = !drawing_locked && wee_visible(x, y, width, height, &part);
    wee_paint.clip = open ? part : (wee_bounds){0};
    wee_paint.unclipped =
        open && part.right - part.left == screen.right && part.bottom - part.top == screen.bottom;
}

void wee_canvas_reset_view(void) {
    wee_origin(0, 0);
    wee_clip(0, 0, wee_width(), wee_height());
}

void wee_canvas_lock(bool locked) {
    drawing_locked = locked;
    if (!locked) {
        wee_canvas_return_colors();
    }
    wee_canvas_reset_view();
}
