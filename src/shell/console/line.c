#include "line.h"

#include <string.h>

#define CONTROL(letter) ((letter)&0x1F)

enum { ESCAPE = 0x1B, DELETE = 0x7F };

/* Arrows, function keys and the marks round a paste are ESC, '[' or 'O', any numbers, and a letter
 * or '~'. The Esc key alone is followed by whatever is typed next. */
static bool is_in_sequence(wee_line *line, unsigned char byte) {
    bool opens = byte == ESCAPE || (line->escape == ESCAPE && (byte == '[' || byte == 'O'));
    bool inside = line->escape && line->escape != ESCAPE && byte >= ' ' && byte < DELETE;
    bool goes_on = inside && (byte < '@' || byte == '[');
    line->escape = opens ? byte : goes_on ? line->escape : 0;
    return opens || inside;
}

static void erase_character(wee_line *line) {
    bool is_utf8_tail = true;
    while (line->length > 0 && is_utf8_tail) {
        is_utf8_tail = (line->text[--line->length] & 0xC0) == 0x80;
    }
}

static void erase_while(wee_line *line, bool spaces) {
    while (line->length > 0 && (line->text[line->length - 1] == ' ') == spaces) {
        line->length--;
    }
}

bool wee_line_take(wee_line *line, unsigned char byte) {
    if (is_in_sequence(line, byte)) {
        return false;
    }
    if (byte == CONTROL('C') || byte == CONTROL('U')) {
        *line = (wee_line){.length = 0};
    } else if (line->too_long) {
        /* What was lost cannot be edited. */
    } else if (byte == '\b' || byte == DELETE) {
        erase_character(line);
    } else if (byte == CONTROL('W')) {
        erase_while(line, true);
        erase_while(line, false);
    } else if (byte >= ' ' || byte == '\t') {
        line->too_long = line->length == WEE_LINE_LIMIT;
        line->text[line->length] = (char)(byte == '\t' ? ' ' : byte);
        line->length += !line->too_long;
    }
    return byte == '\n' || byte == '\r';
}

const char *wee_line_text(wee_line *line) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    line->text[line->length] = '\0';
    char *start = line->text + (strncmp(line->text, byte_order_mark, 3) == 0 ? 3 : 0);
    for (char *next = start; *next; next++) {
        *next = (char)((unsigned char)*next > '~' ? '?' : *next);
    }
    return start;
}
