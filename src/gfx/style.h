/* What a wee_style means to both text and sprites. */
#ifndef WEE_GFX_STYLE_H
#define WEE_GFX_STYLE_H

#include "gfx/paint.h"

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

/* Repeats each of the low eight bits `scale` times, for a scale from 2 to WEE_STYLE_SCALE_MAX. */
static inline uint32_t wee_widen(uint32_t bits, int scale) {
    if (scale == 2) {
        bits = (bits | bits << 4) & 0x0F0F;
        bits = (bits | bits << 2) & 0x3333;
        return ((bits | bits << 1) & 0x5555) * 0x3;
    }
    if (scale == 3) {
        bits = (bits | bits << 8) & 0x00F00F;
        bits = (bits | bits << 4) & 0x0C30C3;
        return ((bits | bits << 2) & 0x249249) * 0x7;
    }
    bits = (bits | bits << 12) & 0x000F000F;
    bits = (bits | bits << 6) & 0x03030303;
    return ((bits | bits << 3) & WEE_EACH_NIBBLE) * 0xF;
}

#endif
