/* Paints a one-colour canvas a page at a time. A page takes its pixels from the bottom of one band
 * of the tiles and the top of the next. */
#include "slice.h"

enum { LIT, DRAWN, PAIR };

/* Eight rows of one tile, or of an empty cell if `pairs` is NULL. */
typedef struct piece {
    const uint8_t *pairs;
    bool opaque;
} piece;

static inline uint32_t joined(const uint8_t *upper, const uint8_t *lower, size_t i, int rise) {
    return (uint32_t)(upper[i] | lower[i] << 8) >> rise;
}

static inline void copy_columns(uint8_t *bytes, const uint8_t *upper, const uint8_t *lower,
                                size_t count, int rise) {
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)joined(upper, lower, PAIR * i + LIT, rise);
    }
}

static void blend_columns(uint8_t *bytes, piece upper, piece lower, size_t count, int rise,
                          uint32_t mask) {
    mask &= ((upper.pairs ? 0xFFU : 0) | (lower.pairs ? 0xFF00U : 0)) >> rise;
    if (mask == 0) {
        return;
    }
    upper = upper.pairs ? upper : lower;
    lower = lower.pairs ? lower : upper;
    if (upper.opaque && lower.opaque) {
        for (size_t i = 0; i < count; i++) {
            wee_blend_byte(&bytes[i], mask, joined(upper.pairs, lower.pairs, PAIR * i + LIT, rise));
        }
        return;
    }
    for (size_t i = 0; i < count; i++) {
        wee_blend_byte(&bytes[i], mask & joined(upper.pairs, lower.pairs, PAIR * i + DRAWN, rise),
                       joined(upper.pairs, lower.pairs, PAIR * i + LIT, rise));
    }
}

/* The rows of the page at `top` that lie in `box`. */
static uint32_t rows_within(const wee_bounds *box, int top) {
    return 0xFFU << wee_clamp(box->top - top, 0, 8) &
           0xFFU >> wee_clamp(top + 8 - box->bottom, 0, 8);
}

/* Paints the page at `top` from `band` of the tiles in `numbers`, and from the pieces `above`,
 * which it replaces with its own. */
static void paint_page(const wee_slice *slice, int top, const uint16_t *numbers, int band,
                       piece *above) {
    const wee_sprite *sprite = slice->map->tiles;
    const size_t band_size = PAIR * (size_t)sprite->width;
    const size_t frame_size = (sprite->height + 7U) / 8 * band_size;
    const uint8_t *const pairs = sprite->mono + band * band_size;
    const uint32_t mask = rows_within(&slice->box, top);
    uint8_t *const page = wee_page(mask ? top >> 3 : 0);
    const int rise = 8 - (slice->y & 7);
    const int cell_width = slice->map->cell_width;
    for (int i = 0, x = slice->x; i < slice->columns; i++, x += cell_width) {
        int left = wee_max(x, slice->box.left);
        int count = wee_min(x + slice->width, slice->box.right) - left;
        wee_look look = wee_look_of(slice, numbers[i]);
        piece lower = {0};
        if (look.frame >= 0 && count > 0) {
            lower = (piece){pairs + look.frame * frame_size + PAIR * (left - x), look.opaque};
        }
        piece upper = rise == 8 ? lower : above[i];
        above[i] = lower;
        if (!upper.opaque || !lower.opaque || mask != 0xFF) {
            if (upper.pairs || lower.pairs) {
                blend_columns(page + left, upper, lower, count, rise, mask);
            }
        } else if (count == 8) {
            copy_columns(page + left, upper.pairs, lower.pairs, 8, rise);
        } else {
            copy_columns(page + left, upper.pairs, lower.pairs, count, rise);
        }
    }
}

void wee_paint_tiles_mono(const wee_slice *slice) {
    static const uint16_t none[WEE_SLICE_COLUMNS];
    piece above[WEE_SLICE_COLUMNS] = {0};
    int top = slice->y & ~7;
    for (int row = 0; row < slice->rows; row++) {
        uint16_t numbers[WEE_SLICE_COLUMNS];
        wee_read_row(slice, row, numbers);
        for (int band = 0; band < slice->height / 8; band++, top += 8) {
            paint_page(slice, top, numbers, band, above);
        }
    }
    if (top < slice->box.bottom) {
        paint_page(slice, top, none, 0, above);
    }
}
