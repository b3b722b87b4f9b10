#include "host/lines.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "host/problem.h"

#define NO_BREAK_SPACE "\xC2\xA0" /* as in text that was copied from a web page */

static bool skip_prefix(span *text, const char *prefix) {
    size_t size = strlen(prefix);
    bool found = span_size(*text) >= size && memcmp(text->start, prefix, size) == 0;
    text->start += found ? size : 0;
    return found;
}

static bool skip_space(span *text) {
    if (text->start < text->end && isspace((unsigned char)*text->start)) {
        text->start++;
        return true;
    }
    return skip_prefix(text, NO_BREAK_SPACE);
}

static void skip_spaces(span *line) {
    while (skip_space(line)) {
    }
}

static span trimmed(span line) {
    skip_spaces(&line);
    for (;;) {
        if (span_size(line) > 0 && isspace((unsigned char)line.end[-1])) {
            line.end--;
        } else if (span_size(line) > 1 && memcmp(line.end - 2, NO_BREAK_SPACE, 2) == 0) {
            line.end -= 2;
        } else {
            return line;
        }
    }
}

static span take_line(span *text) {
    span line = {text->start, text->start};
    while (line.end < text->end && *line.end != '\n' && *line.end != '\r') {
        line.end++;
    }
    text->start = line.end;
    const char *comment = memchr(line.start, '#', span_size(line));
    line.end = comment ? comment : line.end;
    skip_prefix(text, "\r");
    skip_prefix(text, "\n");
    return trimmed(line);
}

const char *lines_read(const char *text, size_t size, line_reader *read, void *context) {
    if (size == 0) {
        return NULL;
    }
    span rest = {text, text + size};
    skip_prefix(&rest, "\xEF\xBB\xBF");
    for (int number = 1; span_size(rest) > 0; number += number < INT_MAX) {
        span line = take_line(&rest);
        const char *problem = NULL;
        if (memchr(line.start, '\0', span_size(line))) {
            problem = "this is not plain text; if it is UTF-16, save it as UTF-8";
        } else if (span_size(line) > 0) {
            problem = read(context, line, number);
        }
        if (problem) {
            return host_problem("line %d: %s", number, problem);
        }
    }
    return NULL;
}

size_t span_size(span piece) {
    return (size_t)(piece.end - piece.start);
}

bool span_is(span piece, const char *lower) {
    for (; piece.start < piece.end && *lower; piece.start++, lower++) {
        if (tolower((unsigned char)*piece.start) != *lower) {
            return false;
        }
    }
    return piece.start == piece.end && !*lower;
}

span span_take_word(span *line) {
    span word = {line->start, line->start};
    while (line->start < line->end && !skip_space(line)) {
        word.end = ++line->start;
    }
    skip_spaces(line);
    return word;
}

bool span_take_character(span *line, char wanted) {
    bool found = line->start < line->end && *line->start == wanted;
    line->start += found;
    skip_spaces(line);
    return found;
}

bool span_take_number(span *line, uint64_t limit, uint64_t *number) {
    const char *at = line->start;
    for (*number = 0; at < line->end && isdigit((unsigned char)*at); at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (digit > limit || *number > (limit - digit) / 10) {
            return false;
        }
        *number = *number * 10 + digit;
    }
    bool found = at > line->start;
    line->start = at;
    skip_spaces(line);
    return found;
}

static int hex_value(char digit) {
    int letter = (digit | ('a' - 'A')) - 'a';
    return digit >= '0' && digit <= '9' ? digit - '0'
           : letter >= 0 && letter < 6  ? 10 + letter
                                        : -1;
}

const char *span_read_hex(span line, buffer *bytes) {
    while (span_size(line) > 0) {
        span word = span_take_word(&line);
        size_t count = span_size(word) / 2;
        uint8_t *added = buffer_extend(bytes, count);
        if (!added) {
            return HOST_NO_MEMORY;
        }
        bool is_hex = span_size(word) % 2 == 0;
        for (size_t i = 0; is_hex && i < count; i++) {
            int high = hex_value(word.start[2 * i]);
            int low = hex_value(word.start[2 * i + 1]);
            is_hex = high >= 0 && low >= 0;
            added[i] = (uint8_t)(high * 16 + low);
        }
        if (!is_hex) {
            return host_problem("'%.*s' is not bytes: each is two hexadecimal digits, as in 2a00",
                                SPAN_QUOTE(word));
        }
    }
    return NULL;
}
