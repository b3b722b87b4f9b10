/* Both formats are painted a word at a time: 8x1 pixels in colour, 4x8 in one colour. */
#include "paint.h"

#include "table.h"

wee_painter wee_paint;

/* For eight pixels of a stencil, their mask in a colour word. */
#define NIBBLES(bits)                                                                              \
    (WEE_WIDE_BIT(bits, 0, 4) | WEE_WIDE_BIT(bits, 1, 4) | WEE_WIDE_BIT(bits, 2, 4) |              \
     WEE_WIDE_BIT(bits, 3, 4) | WEE_WIDE_BIT(bits, 4, 4) | WEE_WIDE_BIT(bits, 5, 4) |              \
     WEE_WIDE_BIT(bits, 6, 4) | WEE_WIDE_BIT(bits, 7, 4))
static const uint32_t nibbles_of[256] = {WEE_TABLE_256(NIBBLES)};

/* Four pixels as a mask of the top row of a one-colour word. Times a byte, it masks its rows. */
typedef union columns {
    uint8_t bytes[4];
    uint32_t word;
} columns;
#define COLUMNS(bits)                                                                              \
    {                                                                                              \
        .bytes = {(bits) >> 3 & 1, (bits) >> 2 & 1, (bits) >> 1 & 1, (bits)&1 }                    \
    }
static const columns columns_from[4] = {COLUMNS(0xF), COLUMNS(0x7), COLUMNS(0x3), COLUMNS(0x1)};
static const columns columns_before[4] = {COLUMNS(0xF), COLUMNS(0x8), COLUMNS(0xC), COLUMNS(0xE)};

/* For eight pixels of a stencil, their masks in two such words. */
#define COLUMN_PAIR(bits)                                                                          \
    { COLUMNS((bits) >> 4), COLUMNS(bits) }
static const columns columns_of[256][2] = {WEE_TABLE_256(COLUMN_PAIR)};

/* Blends the words from `word` to `last`, both included. The two ends have masks of their own. */
static inline void blend_across(uint32_t *word, uint32_t *last, uint32_t first_mask, uint32_t mask,
                                uint32_t last_mask, uint32_t ink) {
    if (word == last) {
        wee_blend(word, first_mask & last_mask, ink);
        return;
    }
    wee_blend(word++, first_mask, ink);
    wee_blend(last, last_mask, ink);
    for (; last - word >= 4; word += 4) {
        wee_blend(word, mask, ink);
        wee_blend(word + 1, mask, ink);
        wee_blend(word + 2, mask, ink);
        wee_blend(word + 3, mask, ink);
    }
    for (; word != last; word++) {
        wee_blend(word, mask, ink);
    }
}

/* Blends the colour words that hold column `x`. It takes two a turn, one from each half, so an odd
 * one in the middle is blended twice. */
static inline void blend_down(int x, int top, int bottom, uint32_t mask, uint32_t ink) {
    size_t stride = wee_paint.canvas.stride;
    size_t half = (size_t)(bottom - top) / 2 * stride;
    uint32_t zeros = mask & ~ink;
    uint32_t *word = wee_words(top) + (x >> 3);
    for (int rest = bottom - top; rest > 0; rest -= 2, word += stride) {
        word[0] = (word[0] | mask) ^ zeros;
        word[half] = (word[half] | mask) ^ zeros;
    }
}

static inline void fill_color_row(uint32_t *row, int left, int right, uint32_t ink) {
    blend_across(row + (left >> 3), row + ((right - 1) >> 3), wee_mask_from(left), UINT32_MAX,
                 wee_mask_before(right), ink);
}

/* Fills the rows of a page that are set in the byte `rows`. */
static inline void fill_page(uint32_t *page, uint32_t rows, int left, int right, uint32_t ink) {
    blend_across(page + (left >> 2), page + ((right - 1) >> 2), columns_from[left & 3].word * rows,
                 columns_from[0].word * rows, columns_before[right & 3].word * rows, ink);
}

/* The rows of the page at `top` that are above `bottom`, and not above `top` itself. */
static inline uint32_t page_rows(int top, int bottom) {
    uint32_t rows = 0xFF << (top & 7) & 0xFF;
    return bottom > (top | 7) ? rows : rows & ((1U << (bottom & 7)) - 1);
}

void wee_fill_row(int left, int right, int y, uint32_t ink) {
    if (wee_paint.canvas.color) {
        fill_color_row(wee_words(y), left, right, ink);
    } else {
        fill_page(wee_words(y >> 3), 1U << (y & 7), left, right, ink);
    }
}

void wee_fill_column(int x, int top, int bottom, uint32_t ink) {
    if (wee_paint.canvas.color) {
        blend_down(x, top, bottom, wee_mask_at(x), ink);
        return;
    }
    size_t pitch = sizeof(uint32_t) * wee_paint.canvas.stride;
    uint8_t *byte = wee_page(top >> 3) + x;
    for (; top < bottom; top = (top | 7) + 1, byte += pitch) {
        wee_blend_byte(byte, page_rows(top, bottom), ink);
    }
}

static void fill_color_box(int left, int top, int right, int bottom, uint32_t ink) {
    int more_words = ((right - 1) >> 3) - (left >> 3);
    if (more_words == 0) {
        blend_down(left, top, bottom, wee_mask_from(left) & wee_mask_before(right), ink);
    } else if (more_words == 1) {
        blend_down(left, top, bottom, wee_mask_from(left), ink);
        blend_down(right - 1, top, bottom, wee_mask_before(right), ink);
    } else if (right - left == wee_paint.canvas.width) {
        blend_across(wee_words(top), wee_words(bottom) - 1, UINT32_MAX, UINT32_MAX, UINT32_MAX,
                     ink);
    } else {
        size_t stride = wee_paint.canvas.stride;
        for (uint32_t *row = wee_words(top); top < bottom; top++, row += stride) {
            fill_color_row(row, left, right, ink);
        }
    }
}

void wee_fill_box(int left, int top, int right, int bottom, uint32_t ink) {
    if (wee_paint.canvas.color) {
        fill_color_box(left, top, right, bottom, ink);
        return;
    }
    size_t stride = wee_paint.canvas.stride;
    for (uint32_t *page = wee_words(top >> 3); top < bottom; top = (top | 7) + 1, page += stride) {
        fill_page(page, page_rows(top, bottom), left, right, ink);
    }
}

/* In both of these, `rows` starts at the box's top, `x` is the stencil's left edge, and `shown`
 * has a bit for each of its columns that is in the box. */
static void stencil_color(wee_bounds box, int x, const uint32_t *rows, uint32_t shown,
                          uint32_t ink) {
    size_t stride = wee_paint.canvas.stride;
    const uint32_t *end = rows + (box.bottom - box.top);
    uint32_t *top = wee_words(box.top) + (box.left >> 3);
    int shift = 24 - ((box.left & ~7) - x);
    for (int last = 24 - (box.right - x); shift > last; shift -= 8, top++) {
        uint32_t keep = shown >> shift & 0xFF;
        uint32_t *word = top;
        const uint32_t *row = rows;
        do {
            wee_blend(word, nibbles_of[*row >> shift & keep], ink);
            word += stride;
        } while (++row != end);
    }
}

static void stencil_mono(wee_bounds box, int x, const uint32_t *rows, uint32_t shown,
                         uint32_t ink) {
    size_t stride = wee_paint.canvas.stride;
    const uint32_t *end = rows + (box.bottom - box.top);
    uint32_t *page = wee_words(box.top >> 3) + (box.left >> 2);
    int first = 24 - ((box.left & ~3) - x);
    int last = 24 - (box.right - x);
    for (int skip = box.top & 7; rows != end; skip = 0, page += stride) {
        const uint32_t *next = rows + wee_min(8 - skip, (int)(end - rows));
        uint32_t top_row = 1U << skip;
        uint32_t *pair = page;
        for (int shift = first; shift > last; shift -= 8, pair += 2) {
            uint32_t keep = shown >> shift & 0xFF;
            uint32_t left = 0;
            uint32_t right = 0;
            const uint32_t *row = next;
            do {
                const columns *masks = columns_of[*--row >> shift & keep];
                left = left * 2 + masks[0].word;
                right = right * 2 + masks[1].word;
            } while (row != rows);
            wee_blend(pair, left * top_row, ink);
            if (right != 0) { /* or else the second word may be past the canvas's end */
                wee_blend(pair + 1, right * top_row, ink);
            }
        }
        rows = next;
    }
}

void wee_paint_stencil(int x, int y, const uint32_t *rows, int width, int height, uint32_t ink) {
    wee_bounds box;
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
