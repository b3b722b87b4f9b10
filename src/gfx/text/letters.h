/* Reads text a letter at a time, and makes the glyphs that the fonts do not hold. */
#ifndef WEE_GFX_TEXT_LETTERS_H
#define WEE_GFX_TEXT_LETTERS_H

#include "../font.h"

typedef struct wee_letter {
    char plain; /* the nearest in ASCII */
    char mark;  /* names what is added to that, or is a space */
} wee_letter;

/* Takes one character from the front of `text`, with any accents that are written after it. Bytes
 * that are not UTF-8 are read as Latin-1. */
wee_letter wee_take_letter(const char **text);

/* A small letter has no room for an accent, so that goes in the gap between lines, above its top.
 */
enum { WEE_SMALL_FONT_HEADROOM = 1 };

/* The rows of a letter with its mark, starting with any headroom. Bit 0 is the rightmost pixel. */
void wee_compose_letter(wee_letter letter, bool small, uint8_t rows[WEE_FONT_HEIGHT]);

#endif
