#include "host/lines.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "host/problem.h"

static bool is_space(char character) {
    return character == ' ' || character == '\t';
}

static void skip_spaces(span *line) {
    while (line->start < line->end && is_space(*line->start)) {
        line->start++;
    }
}

static bool skip_prefix(span *text, const char *prefix) {
    size_t size = strlen(prefix);
    bool found = span_size(*text) >= size && memcmp(text->start, prefix, size) == 0;
    text->start += found ? size : 0;
    return found;
}

static span take_line(span *text) {
    span line = {text->start, text->start};
    bool in_comment = false;
    for (; text->start < text->end && *text->start != '\n' && *text->start != '\r'; text->start++) {
        in_comment |= *text->start == '#';
        if (!in_comment && !is_space(*text->start)) {
            line.end = text->start + 1;
        }
    }
    skip_prefix(text, "\r");
    skip_prefix(text, "\n");
    skip_spaces(&line);
    return line;
}

/* PowerShell and Notepad can save UTF-16. Only comments may hold more than ASCII. */
static span narrow(span text, bool is_big_endian, buffer *narrowed) {
    size_t count = span_size(text) / 2;
    char *to = buffer_extend(narrowed, count);
    for (size_t i = 0; to && i < count; i++) {
        to[i] = text.start[2 * i + !is_big_endian] ? (char)'?' : text.start[2 * i + is_big_endian];
    }
    return (span){to, to ? to + count : NULL};
}

const char *lines_read(const char *text, size_t size, line_reader *read, void *context) {
    if (size == 0) {
        return NULL;
    }
    span rest = {text, text + size};
    buffer narrowed = {0};
    bool is_big_endian = skip_prefix(&rest, "\xFE\xFF");
    if (is_big_endian || skip_prefix(&rest, "\xFF\xFE")) {
        rest = narrow(rest, is_big_endian, &narrowed);
    }
    skip_prefix(&rest, "\xEF\xBB\xBF");

    const char *problem = narrowed.failed ? HOST_NO_MEMORY : NULL;
    for (int number = 1; !problem && span_size(rest) > 0; number += number < INT_MAX) {
        span line = take_line(&rest);
        problem = span_size(line) > 0 ? read(context, line, number) : NULL;
        problem = problem ? host_problem("line %d: %s", number, problem) : NULL;
    }
    buffer_free(&narrowed);
    return problem;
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
    while (word.end < line->end && !is_space(*word.end)) {
        word.end++;
    }
    line->start = word.end;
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
