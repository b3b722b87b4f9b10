/* How a canvas lays out its pixels in memory. */
#ifndef WEE_GFX_FORMAT_H
#define WEE_GFX_FORMAT_H

#include "weecade.h"

enum { WEE_CANVAS_SIDE_MAX = 240 };

/* In colour, a row is `stride` words of 8 pixels, the leftmost in the top four bits.
 * In one colour, a page of 8 rows is `stride` words read as bytes: one a column, bit 0 on top.
 * Padding past `width` may hold anything. */
typedef struct wee_canvas {
    uint32_t *words;
    int width, height;
    int stride;
    int rows; /* pixel rows in colour, pages in one colour */
    bool color;
    uint16_t palette[WEE_COLORS]; /* RGB565 */
} wee_canvas;

#endif
