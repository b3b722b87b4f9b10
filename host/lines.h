/* Reads text as people save it: any line ends, a byte-order mark, either letter case, stray
 * spaces, empty lines, and comments from `#`. */
#ifndef HOST_LINES_H
#define HOST_LINES_H

#include <stdint.h>

#include "host/buffer.h"

/* A piece of the text. */
typedef struct span {
    const char *start, *end;
} span;

/* For "%.*s": at most the first 24 characters. */
#define SPAN_QUOTE(piece) (int)(span_size(piece) < 24 ? span_size(piece) : 24), (piece).start

/* Takes one line that is not empty, with its number. Returns NULL, or what is wrong with it. */
typedef const char *line_reader(void *context, span line, int number);

/* Returns NULL, or the first problem, with "line N: " before it. */
const char *lines_read(const char *text, size_t size, line_reader *read, void *context);

size_t span_size(span piece);

/* `lower` is in lower case; the piece may be in any. */
bool span_is(span piece, const char *lower);

/* Each takes something from the front of a line, and the spaces after it. */
span span_take_word(span *line);
bool span_take_character(span *line, char wanted);
bool span_take_number(span *line, uint64_t limit, uint64_t *number);

/* Adds the whole of `line`, pairs of hexadecimal digits with any spaces between the pairs, to
 * `bytes`. Returns NULL, or what is wrong. */
const char *span_read_hex(span line, buffer *bytes);

#endif
