#include "text.h"

#include "../style.h"
#include "letters.h"

/* A longer line is broken here, so that its width fits an int. */
enum { LETTERS_MAX = INT_MAX / ((WEE_FONT_WIDTH + 1) * WEE_STYLE_SCALE_MAX) };

wee_typeface wee_typeface_of(wee_style style) {
    int scale = wee_style_scale(style);
    if (style & WEE_SMALL) {
        return (wee_typeface){true, scale, WEE_SMALL_FONT_HEIGHT,
                              (WEE_SMALL_FONT_WIDTH + 1) * scale,
                              (WEE_SMALL_FONT_HEIGHT + 1) * scale};
    }
    return (wee_typeface){false, scale, WEE_FONT_HEIGHT, (WEE_FONT_WIDTH + 1) * scale,
                          (WEE_FONT_HEIGHT + 2) * scale};
}

static const char *after_spaces(const char *text) {
    while (*text == ' ') {
        text++;
    }
    return text;
}

static bool ends_line(char byte) {
    return byte == '\0' || byte == '\n' || byte == '\r';
}

static const char *after_line_end(const char *end) {
    return *end == '\0' ? NULL : end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
}

/* The first line, broken at a space if it has more than `most` letters. */
static wee_text_line break_line(const char *text, int most) {
    wee_text_line line = {.start = text};
    wee_text_line whole_words = line;
    for (bool in_word = false; !ends_line(*text); line.letters++) {
        if (*text == ' ' && in_word) {
            whole_words.letters = line.letters;
            whole_words.next = text;
        }
        if (line.letters == most) {
            line.next = text;
            line = whole_words.next ? whole_words : line;
            text = after_spaces(line.next);
            line.next = ends_line(*text) ? after_line_end(text) : text;
            return line;
        }
        in_word = *text != ' ';
        wee_take_letter(&text);
    }
    line.next = after_line_end(text);
    return line;
}

wee_text_line wee_first_line(const char *text) {
    const char *end = text;
    while ((signed char)*end >= ' ') {
        end++;
    }
    if (*end == '\0' && end - text <= LETTERS_MAX) {
        return (wee_text_line){text, NULL, (int)(end - text), true};
    }
    return break_line(text, LETTERS_MAX);
}

static int width_of(int letters, wee_typeface face) {
    return letters > 0 ? letters * face.advance - face.scale : 0;
}

int wee_text_width(const char *text, wee_style style) {
    int letters = 0;
    while (text) {
        wee_text_line line = wee_first_line(text);
        letters = wee_max(letters, line.letters);
        text = line.next;
    }
    return width_of(letters, wee_typeface_of(style));
}

/* The rows of as many letters as fit in one stencil. Each returns the text after them. */
static inline const char *set_ascii(const char *text, int count, wee_typeface face,
                                    uint32_t *rows) {
    const uint32_t *widened = wee_widened[face.scale - 1];
    int shift = 32 + face.scale;
    for (int i = 0; i < count; i++) {
        const uint8_t *glyph = wee_glyph(text[i], face.small);
        shift -= face.advance;
        for (size_t row = face.rows; row > 0; row--) {
            rows[row - 1] |= widened[glyph[(row - 1) * WEE_GLYPH_PITCH]] << shift;
        }
    }
    return text + count;
}

static const char *set_letters(const char *text, int count, wee_typeface face, uint32_t *rows) {
    const uint32_t *widened = wee_widened[face.scale - 1];
    int shift = 32 + face.scale;
    for (int i = 0; i < count; i++) {
        uint8_t glyph[WEE_FONT_HEIGHT];
        wee_compose_letter(wee_take_letter(&text), face.small, glyph);
        shift -= face.advance;
        for (int row = 0; row < face.rows; row++) {
            rows[row] |= widened[glyph[row]] << shift;
        }
    }
    return text;
}

static void paint_rows(int x, int y, const uint32_t *rows, int width, wee_typeface face,
                       uint32_t ink) {
    uint32_t tall[WEE_FONT_HEIGHT * WEE_STYLE_SCALE_MAX];
    if (face.scale > 1) {
        /* Copies beyond the scale are overwritten by the next row, or never read. */
        for (int row = 0; row < face.rows; row++) {
            uint32_t *copies = &tall[row * face.scale];
            copies[0] = copies[1] = copies[2] = copies[3] = rows[row];
        }
    }
    wee_paint_stencil(x, y, face.scale > 1 ? tall : rows, width, face.rows * face.scale, ink);
}

void wee_draw_line(int x, int y, const wee_text_line *line, wee_color color, wee_style style) {
    wee_typeface face = wee_typeface_of(style);
    int width = width_of(line->letters, face);
    x = wee_style_left(x, width, style);
    y = wee_screen_y(y);
    if (face.small && !line->is_ascii) {
        y = wee_offset(y, -WEE_SMALL_FONT_HEADROOM * face.scale);
        face.rows += WEE_SMALL_FONT_HEADROOM;
    }
    wee_bounds box;
    if (!wee_visible(x, y, width, face.rows * face.scale, &box)) {
        return;
    }
    int first = (box.left - x) / face.advance;
    int end = (box.right - 1 - x) / face.advance + 1;
    const char *text = line->start;
    for (int i = 0; i < first; i++) {
        wee_take_letter(&text);
    }
    int batch = WEE_STENCIL_WIDTH / face.advance;
    for (int i = first; i < end; i += batch) {
        int count = wee_min(batch, end - i);
        uint32_t rows[WEE_FONT_HEIGHT] = {0};
        text = line->is_ascii ? set_ascii(text, count, face, rows)
                              : set_letters(text, count, face, rows);
        paint_rows(x + i * face.advance, y, rows, width_of(count, face), face, wee_ink(color));
    }
}

void wee_text(int x, int y, const char *text, wee_color color, wee_style style) {
    while (text) {
        wee_text_line line = wee_first_line(text);
        wee_draw_line(x, y, &line, color, style);
        text = line.next;
        y = text ? wee_offset(y, wee_typeface_of(style).line_pitch) : y;
    }
}

int wee_wrap_text(int x, int y, int width, const char *text, wee_color color, wee_style style) {
    wee_typeface face = wee_typeface_of(style);
    int most = wee_clamp(wee_offset(width, face.scale) / face.advance, 1, LETTERS_MAX);
    int height = 0;
    for (int top = 0; text && *text; top = wee_offset(top, face.line_pitch)) {
        wee_text_line line = break_line(text, most);
        if (!(style & WEE_MEASURE)) {
            wee_draw_line(x, wee_offset(y, top), &line, color, style);
        }
        height = wee_offset(top, face.rows * face.scale);
        text = line.next;
    }
    return height;
}

void wee_number(int x, int y, int number, wee_color color, wee_style style) {
    char text[sizeof "-2147483648"];
    char *start = &text[sizeof text - 1];
    *start = '\0';
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--start = '-';
    }
    wee_text(x, y, start, color, style);
}
