/* The two fonts. */
#ifndef WEE_GFX_FONT_H
#define WEE_GFX_FONT_H

#include <stdbool.h>
#include <stdint.h>

enum {
    WEE_FONT_WIDTH = 5,
    WEE_FONT_HEIGHT = 7,
    WEE_SMALL_FONT_WIDTH = 3,
    WEE_SMALL_FONT_HEIGHT = 5,
    WEE_GLYPH_PITCH = 8, /* bytes from one row of a glyph to the next */
};

/* The top row of an ASCII character's glyph, or of '?' if it has none. Bit 0 is the rightmost
 * pixel. */
const uint8_t *wee_glyph(char character, bool small);

#endif
