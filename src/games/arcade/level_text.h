/* The lines of a level file, however an editor saved it. Nothing is copied. */
#ifndef WEE_GAMES_ARCADE_LEVEL_TEXT_H
#define WEE_GAMES_ARCADE_LEVEL_TEXT_H

#include "weecade.h"

/* Places are counted in characters, which in UTF-16 are two bytes. */
typedef struct level_text {
    const uint8_t *bytes;
    size_t length;
    uint8_t character_size, low_byte;
    size_t next; /* the start of the next line */
    int lines_read;
} level_text;

typedef enum line_kind {
    LINE_BLANK,
    LINE_TEXT,
    /* From here on, they end a grid. */
    LINE_VERSION,
    LINE_LEVEL,
    LINE_BRICKS,
    LINE_BONUS,
    LINE_END_OF_FILE,
} line_kind;

typedef struct text_line {
    line_kind kind;
    int number;
    size_t start, end;
    size_t first, last; /* the same without the spaces round it */
} text_line;

level_text wee_level_text_open(const char *bytes, size_t size);

text_line wee_level_text_read(level_text *text);

static inline int level_text_at(const level_text *text, size_t place) {
    if (text->character_size == 1) {
        return text->bytes[place];
    }
    const uint8_t *pair = text->bytes + 2 * place;
    return pair[text->low_byte] | pair[!text->low_byte] << 8;
}

#endif
