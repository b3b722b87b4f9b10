/* The primitives that know how each canvas format lays out its pixels. Shapes, text and bitmaps
 * are written once, over these. Coordinates here are the screen's: the origin is already added. */
#ifndef WEE_GFX_PAINT_H
#define WEE_GFX_PAINT_H

#include <limits.h>

#include "gfx/canvas.h"

/* Right and bottom are just outside the box. */
typedef struct wee_box {
    int left, top, right, bottom;
} wee_box;

typedef struct wee_painter {
    wee_canvas canvas;
    wee_box clip; /* on the canvas; all zero if nothing may be drawn */
    int origin_x, origin_y;
    uint32_t inks[WEE_COLORS]; /* for each colour, a canvas word full of it */
} wee_painter;

/* Only canvas.c changes it. */
extern wee_painter wee_paint;

/* a + b, held within the range of an int. */
static inline int wee_offset(int a, int b) {
    int sum;
    if (__builtin_add_overflow(a, b, &sum)) {
        return b < 0 ? INT_MIN : INT_MAX;
    }
    return sum;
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

/* Finds the part of a rectangle that the clip lets through. Returns false if there is none. */
static inline bool wee_visible(int x, int y, int width, int height, wee_box *part) {
    part->left = wee_max(x, wee_paint.clip.left);
    part->right = wee_min(wee_offset(x, width), wee_paint.clip.right);
    part->top = wee_max(y, wee_paint.clip.top);
    part->bottom = wee_min(wee_offset(y, height), wee_paint.clip.bottom);
    return part->left < part->right && part->top < part->bottom;
}

/* Replaces the bits of `word` that are set in `mask` with those of `ink`. */
static inline void wee_blend(uint32_t *word, uint32_t mask, uint32_t ink) {
    *word ^= (*word ^ ink) & mask;
}

#define WEE_EACH_NIBBLE 0x11111111U

/* The colour of pixel `x` in a row of a sprite or of a colour canvas. */
static inline wee_color wee_nibble(const uint32_t *row, int x) {
    return (wee_color)(row[x >> 3] >> (~x & 7) * 4 & 0xF);
}

/* The bytes of a page on a one-colour canvas. */
static inline uint8_t *wee_page(unsigned page) {
    return (uint8_t *)(wee_paint.canvas.words + page * wee_paint.canvas.stride);
}

static inline void wee_paint_pixel(int x, int y, uint32_t ink) {
    const wee_box *clip = &wee_paint.clip;
    if (x < clip->left || x >= clip->right || y < clip->top || y >= clip->bottom) {
        return;
    }
    const wee_canvas *canvas = &wee_paint.canvas;
    if (canvas->color) {
        wee_blend(&canvas->words[y * canvas->stride + (x >> 3)], 0xF0000000U >> (x & 7) * 4, ink);
    } else {
        uint8_t *column = wee_page(y >> 3) + x;
        *column ^= (uint8_t)((*column ^ ink) & 1U << (y & 7));
    }
}

void wee_paint_rect(int x, int y, int width, int height, uint32_t ink);

/* Paints the set bits of a narrow picture: one word a row, the leftmost pixel in the top bit. */
enum { WEE_STENCIL_WIDTH = 24 };
void wee_paint_stencil(int x, int y, const uint32_t *rows, int width, int height, uint32_t ink);

#endif
