#include "level_text.h"

#include <string.h>

static bool starts_with(const char *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

level_text wee_level_text_open(const char *bytes, size_t size) {
    level_text text = {.bytes = (const uint8_t *)bytes, .length = size, .character_size = 1};
    bool big_endian = starts_with(bytes, size, "\xFE\xFF");
    if (big_endian || starts_with(bytes, size, "\xFF\xFE")) {
        text = (level_text){text.bytes, size / 2, 2, big_endian, .next = 1};
    }
    return text;
}

/* If `word` is at `*place`, steps past it. Its lower-case letters match either case. */
static bool take(const level_text *text, size_t *place, const char *word) {
    size_t at = *place;
    for (; *word; word++, at++) {
        int found = at < text->length ? level_text_at(text, at) : 0;
        if ((found >= 'A' && found <= 'Z' ? found - 'A' + 'a' : found) != (uint8_t)*word) {
            return false;
        }
    }
    *place = at;
    return true;
}

static bool is_space(int character) {
    return character == ' ' || character == '\t';
}

static size_t skip_spaces(const level_text *text, size_t place, size_t end) {
    while (place < end && is_space(level_text_at(text, place))) {
        place++;
    }
    return place;
}

static line_kind classify(const level_text *text, const text_line *line) {
    static const char *const keywords[] = {"version", "level", "bricks", "bonus"};
    for (line_kind kind = LINE_VERSION; kind <= LINE_BONUS; kind++) {
        size_t place = line->first;
        if (take(text, &place, keywords[kind - LINE_VERSION])) {
            place = skip_spaces(text, place, line->last);
            if (take(text, &place, ":") && (place == line->last || kind == LINE_VERSION)) {
                return kind;
            }
        }
    }
    return line->first == line->last ? LINE_BLANK : LINE_TEXT;
}

text_line wee_level_text_read(level_text *text) {
    /* At any line, since files get joined end to end. */
    take(text, &text->next, "\xEF\xBB\xBF");
    text_line line = {LINE_END_OF_FILE, text->lines_read + 1, .start = text->next};
    if (text->next >= text->length) {
        return line;
    }
    for (line.end = line.start; line.end < text->length; line.end++) {
        int character = level_text_at(text, line.end);
        if (character == '\n' || character == '\r') {
            break;
        }
    }
    text->lines_read++;
    text->next = line.end;
    if (!take(text, &text->next, "\r\r\n")) { /* a file that was converted to CRLF twice */
        take(text, &text->next, "\r");
        take(text, &text->next, "\n");
    }
    line.first = skip_spaces(text, line.start, line.end);
    line.last = line.end;
    while (line.last > line.first && is_space(level_text_at(text, line.last - 1))) {
        line.last--;
    }
    line.kind = classify(text, &line);
    return line;
}
