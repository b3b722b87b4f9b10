#include <string.h>

#include "font.h"
#include "style.h"

/* Longer text is cut here, so that its width fits an int. */
enum { LENGTH_MAX = INT_MAX / ((WEE_FONT_WIDTH + 1) * WEE_STYLE_SCALE_MAX) };

typedef struct typeface {
    bool small;
    int scale;
    int advance; /* from one letter to the next, once scaled */
    int rows;    /* before scaling */
} typeface;

static typeface typeface_of(wee_style style) {
    bool small = (style & WEE_SMALL) != 0;
    int scale = wee_style_scale(style);
    int width = small ? WEE_SMALL_FONT_WIDTH : WEE_FONT_WIDTH;
    return (typeface){small, scale, (width + 1) * scale,
                      small ? WEE_SMALL_FONT_HEIGHT : WEE_FONT_HEIGHT};
}

static int length_of(const char *text) {
    size_t length = text ? strlen(text) : 0;
    return length < LENGTH_MAX ? (int)length : LENGTH_MAX;
}

static int width_of(int length, typeface face) {
    return length > 0 ? length * face.advance - face.scale : 0;
}

int wee_text_width(const char *text, wee_style style) {
    return width_of(length_of(text), typeface_of(style));
}

/* Paints as many letters as fit in one stencil. */
static void paint_letters(int x, int y, const char *text, int count, typeface face, uint32_t ink) {
    const uint32_t *widened = wee_widened[face.scale - 1];
    uint32_t rows[WEE_FONT_HEIGHT] = {0};
    int shift = 32 + face.scale;
    for (int i = 0; i < count; i++) {
        const uint8_t *glyph = wee_glyph(text[i], face.small);
        shift -= face.advance;
        for (size_t row = face.rows; row > 0; row--) {
            rows[row - 1] |= widened[glyph[(row - 1) * WEE_GLYPH_PITCH]] << shift;
        }
    }
    uint32_t tall[WEE_FONT_HEIGHT * WEE_STYLE_SCALE_MAX];
    if (face.scale > 1) {
        /* Copies beyond the scale are overwritten by the next row, or never read. */
        for (int row = 0; row < face.rows; row++) {
            uint32_t *copies = &tall[row * face.scale];
            copies[0] = copies[1] = copies[2] = copies[3] = rows[row];
        }
    }
    wee_paint_stencil(x, y, face.scale > 1 ? tall : rows, width_of(count, face),
                      face.rows * face.scale, ink);
}

void wee_text(int x, int y, const char *text, wee_color color, wee_style style) {
    typeface face = typeface_of(style);
    int width = width_of(length_of(text), face);
    x = wee_style_left(x, width, style);
    y = wee_screen_y(y);
    wee_box box;
    if (!wee_visible(x, y, width, face.rows * face.scale, &box)) {
        return;
    }
    int end = (box.right - 1 - x) / face.advance + 1;
    int batch = WEE_STENCIL_WIDTH / face.advance;
    for (int i = (box.left - x) / face.advance; i < end; i += batch) {
        paint_letters(x + i * face.advance, y, text + i, wee_min(batch, end - i), face,
                      wee_ink(color));
    }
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
