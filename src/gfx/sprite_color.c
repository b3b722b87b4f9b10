/* Copies a sprite to a colour canvas, eight pixels at a time. */
#include "sprite.h"

static uint32_t mirrored(uint32_t pixels) {
    pixels = pixels << 16 | pixels >> 16;
    pixels = (pixels & 0x00FF00FF) << 8 | (pixels >> 8 & 0x00FF00FF);
    return (pixels & 0x0F0F0F0F) << 4 | (pixels >> 4 & 0x0F0F0F0F);
}

/* The leftmost pixels, each `scale` wide but for the first, which has lost `lost` of that. */
static uint32_t stretched(uint32_t pixels, int scale, int lost) {
    uint32_t first = (pixels >> 28) * WEE_EACH_NIBBLE;
    uint32_t rest;
    if (scale == 2) {
        rest = (pixels << 4 & 0xFF000000) | (pixels >> 4 & 0x0000FF00);
        rest = ((rest >> 4 & 0x0F000F00) | (rest >> 8 & 0x000F000F)) * 0x11;
    } else if (scale == 3) {
        rest = (pixels >> 24 & 0xF) * 0x11100000 + (pixels >> 20 & 0xF) * 0x00011100 +
               (pixels >> 16 & 0xF) * 0x00000011;
    } else {
        rest = (pixels >> 24 & 0xF) * 0x11110000 + (pixels >> 20 & 0xF) * 0x00001111;
    }
    wee_blend(&first, wee_mask_from(scale - lost), rest >> 4 * (scale - lost));
    return first;
}

/* Where to find, in each of the sprite's rows, the eight pixels for one column of canvas words. */
typedef struct window {
    int left, right; /* the two words that they lie in */
    int shift;
    bool flip;
} window;

static window window_at(const wee_placement *at, int column) {
    int start = at->flip ? at->sprite->width - 8 - column : column;
    /* Pixels outside the row are masked later, so any word will do for them. */
    return (window){wee_max(start >> 3, 0),
                    wee_min((start >> 3) + 1, wee_sprite_pitch(at->sprite) - 1), (start & 7) * 4,
                    at->flip};
}

static inline uint32_t read_window(const uint32_t *row, window from) {
    uint32_t pixels = row[from.left] << from.shift | row[from.right] >> 1 >> (31 - from.shift);
    return from.flip ? mirrored(pixels) : pixels;
}

/* Draws the pixels that `edges` lets through, in the column of canvas words that starts at x. */
static void draw_words(const wee_placement *at, int x, uint32_t edges) {
    int scale = at->scale;
    /* x can be left of the sprite: eight more columns keep the division rounding down. */
    int column = (x - at->x + 8 * scale) / scale - 8;
    window from = window_at(at, column);
    int row = (at->box.top - at->y) / scale;
    ptrdiff_t pitch = wee_sprite_pitch(at->sprite);
    if (at->upside_down) {
        row = at->sprite->height - 1 - row;
        pitch = -pitch;
    }
    const uint32_t *source = wee_sprite_row(at, row);

    uint32_t clear = at->sprite->transparent * WEE_EACH_NIBBLE;
    uint32_t solid = at->sprite->transparent < WEE_COLORS ? 0 : UINT32_MAX;
    size_t stride = wee_paint.canvas.stride;
    uint32_t *word = wee_words(at->box.top) + (x >> 3);
    const uint32_t *end = wee_words(at->box.bottom) + (x >> 3);
    if (scale == 1) {
        for (;; source += pitch) {
            uint32_t pixels = read_window(source, from);
            wee_blend(word, (wee_nonzero_nibbles(pixels ^ clear) | solid) & edges, pixels);
            word += stride;
            if (word == end) {
                return;
            }
        }
    }
    int lost = x - at->x - column * scale;
    int copies = scale - (at->box.top - at->y) % scale;
    for (ptrdiff_t i = 0; word != end; i += pitch, copies = scale) {
        uint32_t pixels = stretched(read_window(source + i, from), scale, lost);
        uint32_t mask = (wee_nonzero_nibbles(pixels ^ clear) | solid) & edges;
        for (; copies > 0 && word != end; copies--, word += stride) {
            wee_blend(word, mask, pixels);
        }
    }
}

/* A solid sprite whose words line up with the canvas's, as a tile's do, needs only copying. */
static void copy_words(const wee_placement *at) {
    const int first = at->box.left >> 3;
    const int more = ((at->box.right - 1) >> 3) - first;
    const uint32_t last_mask = wee_mask_before(at->box.right);
    const uint32_t first_mask = wee_mask_from(at->box.left) & (more ? UINT32_MAX : last_mask);
    const size_t pitch = wee_sprite_pitch(at->sprite);
    const size_t stride = wee_paint.canvas.stride;
    const uint32_t *source = wee_sprite_row(at, at->box.top - at->y) + (first - at->x / 8);
    uint32_t *row = wee_words(at->box.top) + first;
    for (int rest = at->box.bottom - at->box.top; rest > 0;
         rest--, source += pitch, row += stride) {
        wee_blend(row, first_mask, source[0]);
        for (int i = 1; i < more; i++) {
            row[i] = source[i];
        }
        wee_blend(row + more, more ? last_mask : first_mask, source[more]);
    }
}

void wee_copy_sprite_color(const wee_placement *at) {
    if (at->sprite->transparent >= WEE_COLORS && at->x % 8 == 0 && at->scale == 1 && !at->flip &&
        !at->upside_down) {
        copy_words(at);
        return;
    }
    uint32_t edges = wee_mask_from(at->box.left);
    for (int x = at->box.left & ~7; x < at->box.right; x += 8, edges = UINT32_MAX) {
        if (x + 8 > at->box.right) {
            edges &= wee_mask_before(at->box.right);
        }
        draw_words(at, x, edges);
    }
}
