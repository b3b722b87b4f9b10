/* The primitives that know how each canvas format lays out its pixels. Shapes, text and bitmaps
 * are written once, over these. Coordinates here are the screen's: the origin is already added. */
#ifndef WEE_GFX_PAINT_H
#define WEE_GFX_PAINT_H

#include <limits.h>

#include "format.h"

/* Right and bottom are just outside the box. */
typedef struct wee_bounds {
    int left, top, right, bottom;
} wee_bounds;

typedef struct wee_painter {
    wee_canvas canvas;
    int width, height; /* that a game sees: the canvas's, or its inset's */
    wee_bounds clip;   /* on the canvas; all zero if nothing may be drawn */
    bool unclipped;    /* the clip is the whole canvas */
    int origin_x, origin_y;
    uint32_t inks[WEE_COLORS]; /* for each colour, a canvas word full of it */
} wee_painter;

/* Only canvas.c and palette.c change it. */
extern wee_painter wee_paint;

/* a + b, held within the range of an int. */
static inline int wee_offset(int a, int b) {
    int sum;
    if (__builtin_add_overflow(a, b, &sum)) {
        return b < 0 ? INT_MIN : INT_MAX;
    }
    return sum;
}

static inline uint32_t wee_distance(int a, int b) {
    return a < b ? (uint32_t)b - (uint32_t)a : (uint32_t)a - (uint32_t)b;
}

static inline int wee_screen_x(int x) {
    return wee_offset(x, wee_paint.origin_x);
}

static inline int wee_screen_y(int y) {
    return wee_offset(y, wee_paint.origin_y);
}

static inline uint32_t wee_ink(wee_color color) {
    return wee_paint.inks[(unsigned)color % WEE_COLORS];
}

/* Cuts a box down to what the clip lets through. Returns false if that is nothing. */
static inline bool wee_cut(wee_bounds *box) {
    box->top = wee_max(box->top, wee_paint.clip.top);
    box->bottom = wee_min(box->bottom, wee_paint.clip.bottom);
    if (box->top >= box->bottom) {
        return false;
    }
    box->left = wee_max(box->left, wee_paint.clip.left);
    box->right = wee_min(box->right, wee_paint.clip.right);
    return box->left < box->right;
}

/* Finds the part of a rectangle that the clip lets through. Returns false if there is none. */
static inline bool wee_visible(int x, int y, int width, int height, wee_bounds *part) {
    *part = (wee_bounds){x, y, wee_offset(x, width), wee_offset(y, height)};
    return wee_cut(part);
}

/* Replaces the bits of `word` that are set in `mask` with those of `ink`. */
static inline void wee_blend(uint32_t *word, uint32_t mask, uint32_t ink) {
    *word ^= (*word ^ ink) & mask;
}

static inline void wee_blend_byte(uint8_t *byte, uint32_t mask, uint32_t ink) {
    *byte ^= (uint8_t)((*byte ^ ink) & mask);
}

#define WEE_EACH_NIBBLE 0x11111111U

/* The colour of pixel `x` in a row of a sprite or of a colour canvas. */
static inline wee_color wee_nibble(const uint32_t *row, int x) {
    return (wee_color)(row[x >> 3] >> (~x & 7) * 4 & 0xF);
}

/* In their colour word: the pixel in column `x`, those from it on, and those up to `x` - 1. */
static inline uint32_t wee_mask_at(int x) {
    return 0xF0000000U >> (x * 4 & 31);
}

static inline uint32_t wee_mask_from(int x) {
    return UINT32_MAX >> (x & 7) * 4;
}

static inline uint32_t wee_mask_before(int x) {
    return UINT32_MAX << (-x & 7) * 4;
}

/* A row of pixels in colour, or a page in one colour. */
static inline uint32_t *wee_words(int row) {
    return wee_paint.canvas.words + (unsigned)(row * wee_paint.canvas.stride);
}

static inline uint8_t *wee_page(int page) {
    return (uint8_t *)wee_words(page);
}

/* These three do not clip. Give them something that has been cut, and is not empty. */
void wee_fill_row(int left, int right, int y, uint32_t ink);
void wee_fill_column(int x, int top, int bottom, uint32_t ink);
void wee_fill_box(int left, int top, int right, int bottom, uint32_t ink);

static inline bool wee_row_shows(int y) {
    return y >= wee_paint.clip.top && y < wee_paint.clip.bottom;
}

static inline bool wee_column_shows(int x) {
    return x >= wee_paint.clip.left && x < wee_paint.clip.right;
}

static inline void wee_paint_pixel(int x, int y, uint32_t ink) {
    if (!wee_row_shows(y) || !wee_column_shows(x)) {
        return;
    }
    if (wee_paint.canvas.color) {
        uint32_t *word =
            &wee_paint.canvas.words[(unsigned)(y * wee_paint.canvas.stride + (x >> 3))];
        wee_blend(word, wee_mask_at(x), ink);
    } else {
        wee_blend_byte(wee_page(y >> 3) + x, 1U << (y & 7), ink);
    }
}

/* From `first` to `last`, both included. */
static inline void wee_paint_row(int first, int last, int y, uint32_t ink) {
    first = wee_max(first, wee_paint.clip.left);
    last = wee_min(last, wee_paint.clip.right - 1);
    if (wee_row_shows(y) && first <= last) {
        wee_fill_row(first, last + 1, y, ink);
    }
}

static inline void wee_paint_column(int x, int first, int last, uint32_t ink) {
    first = wee_max(first, wee_paint.clip.top);
    last = wee_min(last, wee_paint.clip.bottom - 1);
    if (wee_column_shows(x) && first <= last) {
        wee_fill_column(x, first, last + 1, ink);
    }
}

static inline void wee_paint_box(wee_bounds box, uint32_t ink) {
    if (!wee_cut(&box)) {
        return;
    }
    if (box.right - box.left == 1) {
        wee_fill_column(box.left, box.top, box.bottom, ink);
    } else {
        wee_fill_box(box.left, box.top, box.right, box.bottom, ink);
    }
}

/* Paints the set bits of a narrow picture: one word a row, the leftmost pixel in the top bit. */
enum { WEE_STENCIL_WIDTH = 24 };
void wee_paint_stencil(int x, int y, const uint32_t *rows, int width, int height, uint32_t ink);

#endif
