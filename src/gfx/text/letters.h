/* Reads text a letter at a time, and makes the glyphs that the fonts do not hold. */
#ifndef WEE_GFX_TEXT_LETTERS_H
#define WEE_GFX_TEXT_LETTERS_H

#include "../font.h"

typedef struct wee_letter {
    char plain;   /* the nearest in ASCII */
    uint8_t mark; /* what is added to that, or 0 */
} wee_letter;

/* Takes one character from the front of `text`, with any accents that are written after it. Bytes
 * that are not UTF-8 are read as Latin-1. */
wee_letter wee_take_letter(const char **text);

/* The rows of a letter in the larger font. Bit 0 is the rightmost pixel. */
void wee_compose_letter(wee_letter letter, uint8_t rows[WEE_FONT_HEIGHT]);

#endif
