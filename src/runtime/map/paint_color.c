/* Paints a colour canvas a lane at a time: a column of canvas words, one tile high. A lane takes
 * its pixels from the end of one word of a tile and the start of the next. */
#include "slice.h"

/* Tiles side by side whose words all lie the same way across the canvas's. */
typedef struct run {
    const uint32_t *pixels; /* the first row that shows, in frame 0 */
    size_t frame_words, pitch, stride;
    int rows;
    int shift; /* bits from the start of a canvas word to the start of a tile's */
    uint32_t clear;
} run;

static inline uint32_t joined(uint32_t left, uint32_t right, int shift) {
    return left << 1 << (31 - shift) | right >> shift;
}

/* With a `shift` of 0, `left` can be NULL. */
static inline void copy_rows(uint32_t *word, size_t stride, const uint32_t *left,
                             const uint32_t *right, size_t pitch, int rows, int shift) {
    if (shift == 0) {
#pragma GCC unroll 8
        for (int row = 0; row < rows; row++, word += stride) {
            *word = right[row * pitch];
        }
    } else {
#pragma GCC unroll 8
        for (int row = 0; row < rows; row++, word += stride) {
            *word = left[row * pitch] << (32 - shift) | right[row * pitch] >> shift;
        }
    }
}

/* The usual sizes of tile get loops of their own, with nothing left to count. */
static inline void copy_lane(const run *tiles, uint32_t *word, const uint32_t *left,
                             const uint32_t *right) {
    if (tiles->rows == 8 && tiles->pitch == 1) {
        copy_rows(word, tiles->stride, left, right, 1, 8, tiles->shift);
    } else {
        copy_rows(word, tiles->stride, left, right, tiles->pitch, tiles->rows, tiles->shift);
    }
}

static void blend_lane(const run *tiles, uint32_t *word, const uint32_t *left,
                       const uint32_t *right, uint32_t mask, bool opaque) {
    const size_t pitch = tiles->pitch;
    const size_t stride = tiles->stride;
    const size_t end = tiles->rows * pitch;
    const int shift = tiles->shift;
    const uint32_t clear = tiles->clear;
    if (opaque) {
        for (size_t i = 0; i != end; i += pitch, word += stride) {
            wee_blend(word, mask, joined(left[i], right[i], shift));
        }
        return;
    }
    for (size_t i = 0; i != end; i += pitch, word += stride) {
        uint32_t pixels = joined(left[i], right[i], shift);
        if (pixels != clear) {
            wee_blend(word, wee_nonzero_nibbles(pixels ^ clear) & mask, pixels);
        }
    }
}

/* One word's width of a tile, or of an empty cell if `pixels` is NULL. */
typedef struct piece {
    const uint32_t *pixels;
    bool opaque;
} piece;

/* Paints the lane that starts at `x`, which may lie partly or wholly outside `box`. */
static void paint_edge(const run *tiles, const wee_bounds *box, int x, piece left, piece right) {
    uint32_t from_right = UINT32_MAX >> tiles->shift;
    uint32_t mask = (left.pixels ? ~from_right : 0) | (right.pixels ? from_right : 0);
    if (mask == 0 || x + 8 <= box->left || x >= box->right) {
        return;
    }
    mask &= x < box->left ? wee_mask_from(box->left) : UINT32_MAX;
    mask &= x + 8 > box->right ? wee_mask_before(box->right) : UINT32_MAX;
    left = left.pixels && tiles->shift ? left : right;
    right = right.pixels ? right : left;
    blend_lane(tiles, wee_words(box->top) + (x >> 3), left.pixels, right.pixels, mask,
               left.opaque && right.opaque);
}

static void paint_run(const wee_slice *slice, int column, int row, const uint16_t *numbers,
                      int count) {
    wee_bounds box;
    if (!wee_cells_show(slice, column, row, count, &box)) {
        return;
    }
    const wee_sprite *sprite = slice->map->tiles;
    const size_t pitch = wee_sprite_pitch(sprite);
    const int start = slice->x + column * slice->map->cell_width;
    const int skipped_rows = box.top - (slice->y + row * slice->map->cell_height);
    const run tiles = {.pixels = sprite->pixels + skipped_rows * pitch,
                       .frame_words = sprite->height * pitch,
                       .pitch = pitch,
                       .stride = wee_paint.canvas.stride,
                       .rows = box.bottom - box.top,
                       .shift = (start & 7) * 4,
                       .clear = sprite->transparent * WEE_EACH_NIBBLE};
    const int words = (slice->width + 7) / 8;
    /* A lane that starts less than this far into the box lies wholly inside it. */
    const unsigned inner_width = (unsigned)wee_max(box.right - box.left - 7, 0);
    uint32_t *const top = wee_words(box.top);
    int x = start & ~7;
    piece left = {0};
    for (const uint16_t *number = numbers; number < numbers + count; number++) {
        wee_look look = wee_look_of(slice, *number);
        if (look.frame < 0) {
            if (left.pixels) {
                paint_edge(&tiles, &box, x, left, (piece){0});
            }
            left = (piece){0};
            x += 8 * words;
            continue;
        }
        const uint32_t *pixels = tiles.pixels + look.frame * tiles.frame_words;
        for (const uint32_t *end = pixels + words; pixels != end; pixels++, x += 8) {
            if (look.opaque && (left.opaque || !tiles.shift) &&
                (unsigned)(x - box.left) < inner_width) {
                copy_lane(&tiles, top + (x >> 3), left.pixels, pixels);
            } else {
                paint_edge(&tiles, &box, x, left, (piece){pixels, look.opaque});
            }
            left = (piece){pixels, look.opaque};
        }
    }
    paint_edge(&tiles, &box, x, left, (piece){0});
}

/* Tiles of up to 8 pixels across that do not meet, as on a grid of 4 or 6, in a row that shows. */
static void paint_small_tiles(const wee_slice *slice, int row, const uint16_t *numbers,
                              wee_bounds box) {
    const wee_sprite *sprite = slice->map->tiles;
    const uint32_t *pixels = sprite->pixels + (box.top - slice->y - row * slice->map->cell_height);
    const uint32_t clear = sprite->transparent * WEE_EACH_NIBBLE;
    const uint32_t solid = slice->all_opaque ? UINT32_MAX : 0;
    const uint32_t shown = wee_mask_before(slice->width);
    const size_t stride = wee_paint.canvas.stride;
    uint32_t *const top = wee_words(box.top);
    for (int i = 0, x = slice->x; i < slice->columns; i++, x += slice->map->cell_width) {
        int frame = numbers[i] ? wee_look_of(slice, numbers[i]).frame : -1;
        if (frame >= 0 && (x < box.left || x + slice->width > box.right)) {
            paint_run(slice, i, row, numbers + i, 1);
        } else if (frame >= 0) {
            const uint32_t *source = pixels + frame * sprite->height;
            const int shift = (x & 7) * 4;
            const bool spills = (x & 7) + slice->width > 8;
            uint32_t *word = top + (x >> 3);
            for (int y = box.top; y < box.bottom; y++, source++, word += stride) {
                uint32_t mask = (wee_nonzero_nibbles(*source ^ clear) | solid) & shown;
                wee_blend(word, mask >> shift, *source >> shift);
                if (spills) {
                    wee_blend(word + 1, mask << (32 - shift), *source << (32 - shift));
                }
            }
        }
    }
}

void wee_paint_tiles_color(const wee_slice *slice) {
    bool tiles_meet = slice->width == slice->map->cell_width && slice->width % 8 == 0;
    int count = tiles_meet ? slice->columns : 1;
    for (int row = 0; row < slice->rows; row++) {
        uint16_t numbers[WEE_SLICE_COLUMNS];
        wee_read_row(slice, row, numbers);
        wee_bounds box;
        if (!tiles_meet && slice->map->tiles->width <= 8 &&
            wee_cells_show(slice, 0, row, slice->columns, &box)) {
            paint_small_tiles(slice, row, numbers, box);
            continue;
        }
        for (int column = 0; column < slice->columns; column += count) {
            if (tiles_meet || numbers[column]) {
                paint_run(slice, column, row, numbers + column, count);
            }
        }
    }
}

/* ---- Plain blocks: one row of pixels is put together, and then repeated down the cells ---- */

enum { LINE_WORDS = WEE_CANVAS_SIDE_MAX / 8 };

typedef struct line {
    struct {
        uint32_t ink, mask;
    } words[LINE_WORDS];
} line;

static inline void add_block(line *blocks, int left, int right, uint32_t ink) {
    uint32_t mask = wee_mask_from(left);
    int word = left >> 3;
    for (; word < (right - 1) >> 3; word++, mask = UINT32_MAX) {
        blocks->words[word].ink |= ink & mask;
        blocks->words[word].mask |= mask;
    }
    mask &= wee_mask_before(right);
    blocks->words[word].ink |= ink & mask;
    blocks->words[word].mask |= mask;
}

static void repeat_line(const line *blocks, wee_bounds box) {
    const size_t stride = wee_paint.canvas.stride;
    uint32_t *const top = wee_words(box.top);
    const size_t end = (size_t)(box.bottom - box.top) * stride;
    for (int i = box.left >> 3; i <= (box.right - 1) >> 3; i++) {
        const uint32_t kept = ~blocks->words[i].mask;
        const uint32_t ink = blocks->words[i].ink;
        for (uint32_t *word = top + i, *last = word + end - stride;; word += stride) {
            *word = (*word & kept) | ink;
            if (word == last) {
                break;
            }
        }
    }
}

void wee_paint_blocks_color(const wee_slice *slice) {
    const int columns = slice->columns;
    const int step = slice->map->cell_width;
    const int width = slice->width;
    for (int row = 0; row < slice->rows; row++) {
        wee_bounds box;
        if (!wee_cells_show(slice, 0, row, slice->columns, &box)) {
            continue;
        }
        uint16_t numbers[WEE_SLICE_COLUMNS];
        wee_read_row(slice, row, numbers);
        line blocks;
        for (int i = box.left >> 3; i <= (box.right - 1) >> 3; i++) {
            blocks.words[i].ink = blocks.words[i].mask = 0;
        }
        for (int i = 0; slice->info && i < columns; i++) {
            numbers[i] = (uint16_t)(wee_look_of(slice, numbers[i]).frame + 1);
        }
        for (int i = 0, x = slice->x; i < columns; i++, x += step) {
            int left = wee_max(x, box.left);
            int right = wee_min(x + width, box.right);
            if (numbers[i] - 1U < WEE_COLORS && left < right) {
                add_block(&blocks, left, right, wee_ink(numbers[i]));
            }
        }
        repeat_line(&blocks, box);
    }
}
