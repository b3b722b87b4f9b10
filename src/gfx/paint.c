/* Both formats are painted a word at a time: 8x1 pixels in colour, 4x8 in one colour. */
#include "gfx/paint.h"

#include <string.h>

#define TABLE_4(entry, n) entry(n), entry((n) + 1), entry((n) + 2), entry((n) + 3)
#define TABLE_16(entry, n)                                                                         \
    TABLE_4(entry, n), TABLE_4(entry, (n) + 4), TABLE_4(entry, (n) + 8), TABLE_4(entry, (n) + 12)
#define TABLE_64(entry, n)                                                                         \
    TABLE_16(entry, n), TABLE_16(entry, (n) + 16), TABLE_16(entry, (n) + 32),                      \
        TABLE_16(entry, (n) + 48)

/* For eight pixels of a stencil, their mask in a colour word. */
#define NIBBLE(bits, n) (((bits) >> (n)&1U) * 0xF << 4 * (n))
#define NIBBLES(bits)                                                                              \
    (NIBBLE(bits, 0) | NIBBLE(bits, 1) | NIBBLE(bits, 2) | NIBBLE(bits, 3) | NIBBLE(bits, 4) |     \
     NIBBLE(bits, 5) | NIBBLE(bits, 6) | NIBBLE(bits, 7))
static const uint32_t nibbles_of[256] = {TABLE_64(NIBBLES, 0), TABLE_64(NIBBLES, 64),
                                         TABLE_64(NIBBLES, 128), TABLE_64(NIBBLES, 192)};

/* For four pixels of a stencil, their mask in the top row of a one-colour word. */
#define COLUMNS(bits)                                                                              \
    {                                                                                              \
        { (bits) >> 3 & 1, (bits) >> 2 & 1, (bits) >> 1 & 1, (bits)&1 }                            \
    }
static const union {
    uint8_t bytes[4];
    uint32_t word;
} columns_of[16] = {TABLE_16(COLUMNS, 0)};

/* Below this many words, a loop is quicker than a call of memset. */
enum { LONG_RUN = 8 };

static inline void fill_words(uint32_t *words, int count, uint32_t ink) {
    if (count >= LONG_RUN) {
        memset(words, (uint8_t)ink, count * sizeof *words);
        return;
    }
    for (int i = 0; i < count; i++) {
        words[i] = ink;
    }
}

static inline void blend_down(uint32_t *word, int stride, int count, uint32_t mask, uint32_t ink) {
    for (int i = 0; i < count; i++) {
        wee_blend(&word[i * stride], mask, ink);
    }
}

static void fill_color(wee_box box, uint32_t ink) {
    int stride = wee_paint.canvas.stride;
    int height = box.bottom - box.top;
    uint32_t *row = wee_paint.canvas.words + box.top * stride;
    int first = box.left >> 3;
    int last = (box.right - 1) >> 3;
    uint32_t first_mask = UINT32_MAX >> (box.left & 7) * 4;
    uint32_t last_mask = UINT32_MAX << (-box.right & 7) * 4;
    if (first == last) {
        blend_down(row + first, stride, height, first_mask & last_mask, ink);
        return;
    }
    if (box.right - box.left == wee_paint.canvas.width) {
        fill_words(row, height * stride, ink);
        return;
    }
    for (int i = 0; i < height; i++, row += stride) {
        wee_blend(row + first, first_mask, ink);
        wee_blend(row + last, last_mask, ink);
        fill_words(row + first + 1, last - first - 1, ink);
    }
}

static void fill_mono(wee_box box, uint32_t ink) {
    int stride = wee_paint.canvas.stride;
    int first = box.left >> 2;
    int last = (box.right - 1) >> 2;
    uint32_t first_columns = columns_of[0xF >> (box.left & 3)].word;
    uint32_t last_columns = columns_of[0xF << (-box.right & 3) & 0xF].word;
    if (first == last) {
        first_columns &= last_columns;
    }
    uint32_t *page = wee_paint.canvas.words + (box.top >> 3) * stride;
    uint32_t rows = 0xFF << (box.top & 7) & 0xFF;
    for (int left = box.bottom - (box.top & ~7); left > 0; left -= 8, rows = 0xFF, page += stride) {
        if (left < 8) {
            rows &= (1U << left) - 1;
        }
        wee_blend(page + first, first_columns * rows, ink);
        if (first == last) {
            continue;
        }
        wee_blend(page + last, last_columns * rows, ink);
        if (rows == 0xFF) {
            fill_words(page + first + 1, last - first - 1, ink);
        } else {
            blend_down(page + first + 1, 1, last - first - 1, 0x01010101U * rows, ink);
        }
    }
}

void wee_paint_rect(int x, int y, int width, int height, uint32_t ink) {
    wee_box box;
    if (!wee_visible(x, y, width, height, &box)) {
        return;
    }
    if (wee_paint.canvas.color) {
        fill_color(box, ink);
    } else {
        fill_mono(box, ink);
    }
}

/* In both of these, `rows` starts at the box's top, `x` is the stencil's left edge, and `shown`
 * has a bit for each of its columns that is in the box. */
static void stencil_color(wee_box box, int x, const uint32_t *rows, uint32_t shown, uint32_t ink) {
    int stride = wee_paint.canvas.stride;
    const uint32_t *end = rows + (box.bottom - box.top);
    uint32_t *top = wee_paint.canvas.words + box.top * stride;
    for (int left = box.left & ~7; left < box.right; left += 8) {
        int shift = 32 - 8 - (left - x);
        uint32_t keep = shown >> shift & 0xFF;
        uint32_t *word = top + (left >> 3);
        for (const uint32_t *row = rows; row != end; row++, word += stride) {
            wee_blend(word, nibbles_of[*row >> shift & keep], ink);
        }
    }
}

static void stencil_mono(wee_box box, int x, const uint32_t *rows, uint32_t shown, uint32_t ink) {
    for (int top = box.top; top < box.bottom; top = (top | 7) + 1) {
        const uint32_t *end = rows + (wee_min((top | 7) + 1, box.bottom) - top);
        uint32_t *page = wee_paint.canvas.words + (top >> 3) * wee_paint.canvas.stride;
        for (int left = box.left & ~3; left < box.right; left += 4) {
            int shift = 32 - 4 - (left - x);
            uint32_t keep = shown >> shift & 0xF;
            uint32_t mask = 0;
            for (const uint32_t *row = end; row != rows;) {
                mask = mask * 2 + columns_of[*--row >> shift & keep].word;
            }
            wee_blend(page + (left >> 2), mask << (top & 7), ink);
        }
        rows = end;
    }
}

void wee_paint_stencil(int x, int y, const uint32_t *rows, int width, int height, uint32_t ink) {
    wee_box box;
    if (!wee_visible(x, y, width, height, &box)) {
        return;
    }
    uint32_t shown = (UINT32_MAX >> (box.left - x)) ^ (UINT32_MAX >> (box.right - x));
    if (wee_paint.canvas.color) {
        stencil_color(box, x, rows + (box.top - y), shown, ink);
    } else {
        stencil_mono(box, x, rows + (box.top - y), shown, ink);
    }
}
