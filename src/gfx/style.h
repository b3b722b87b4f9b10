/* What a wee_style means to both text and sprites. */
#ifndef WEE_GFX_STYLE_H
#define WEE_GFX_STYLE_H

#include "paint.h"

enum { WEE_STYLE_SCALE_MAX = 4 };

static inline int wee_style_scale(wee_style style) {
    return 1 + (int)(style & (WEE_DOUBLE | WEE_TRIPLE));
}

/* The left edge, on the screen, of something `width` wide that a game places at `x`. */
static inline int wee_style_left(int x, int width, wee_style style) {
    int left = wee_screen_x(x);
    if (style & WEE_CENTER) {
        return wee_offset(left, -(width / 2));
    }
    return style & WEE_ALIGN_RIGHT ? wee_offset(left, -width) : left;
}

/* At [scale - 1][bits], five bits with each repeated `scale` times. */
extern const uint32_t wee_widened[WEE_STYLE_SCALE_MAX][32];

#endif
