/* Copies a sprite to a one-colour canvas, a column of eight pixels at a time. */
#include "sprite.h"

/* Columns are drawn this many at a time, from pairs of bytes as in a sprite's `mono`. */
enum { CHUNK = 32, LIT = 0, DRAWN = 1 };

/* Works out the pairs for a sprite that has no `mono`. */
static void derive_pairs(const wee_placement *at, int band, int first, int count, uint8_t *pairs) {
    const uint32_t *top = wee_sprite_row(at, band * 8);
    size_t pitch = wee_sprite_pitch(at->sprite);
    size_t rows = wee_min(at->sprite->height - band * 8, 8);
    uint32_t transparent = at->sprite->transparent;
    for (int column = first; column < first + count; column++, pairs += 2) {
        const uint32_t *words = top + (column >> 3);
        int shift = (~column & 7) * 4;
        uint32_t lit = 0;
        uint32_t drawn = 0;
        for (size_t end = rows * pitch; end != 0; end -= pitch) {
            uint32_t color = words[end - pitch] >> shift & 0xF;
            lit = lit * 2 + (wee_paint.inks[color] & 1);
            drawn = drawn * 2 + (color != transparent);
        }
        pairs[LIT] = (uint8_t)lit;
        pairs[DRAWN] = (uint8_t)drawn;
    }
}

static uint8_t reversed(uint32_t bits) {
    bits = (bits & 0x0F) << 4 | bits >> 4;
    bits = (bits & 0x33) << 2 | (bits >> 2 & 0x33);
    return (uint8_t)((bits & 0x55) << 1 | (bits >> 1 & 0x55));
}

static uint32_t heightened(uint32_t bits, int scale) {
    const uint32_t *widened = wee_widened[scale - 1];
    return widened[bits >> 4] << 4 * scale | widened[bits & 0xF];
}

/* Draws a band that starts at row `y`, into a box that lies within one page. */
static void draw_pairs(const wee_placement *at, const uint8_t *pairs, int count, int y,
                       wee_bounds box) {
    int scale = at->scale;
    int lost = box.top - y;
    int skip = box.top & 7;
    uint32_t shown = ((1U << (box.bottom - box.top)) - 1) << skip;
    ptrdiff_t step = at->flip ? -2 : 2;
    ptrdiff_t i = at->flip ? 2 * (count - 1) : 0;
    uint8_t *byte = wee_page(box.top >> 3) + box.left;
    const uint8_t *end = byte + (box.right - box.left);
    if (scale == 1) {
        uint32_t into_place = 1U << (8 + skip - lost);
        for (; byte != end; byte++, i += step) {
            wee_blend_byte(byte, pairs[i + DRAWN] * into_place >> 8 & shown,
                           pairs[i + LIT] * into_place >> 8);
        }
        return;
    }
    for (int copies = scale - (box.left - at->x) % scale; byte != end; i += step, copies = scale) {
        uint32_t drawn = heightened(pairs[i + DRAWN], scale) >> lost << skip & shown;
        uint32_t lit = heightened(pairs[i + LIT], scale) >> lost << skip;
        for (; copies > 0 && byte != end; copies--) {
            wee_blend_byte(byte++, drawn, lit);
        }
    }
}

/* Draws eight of the sprite's rows, from `left` up to `right` on the screen. */
static void draw_band(const wee_placement *at, int band, int left, int right) {
    const wee_sprite *sprite = at->sprite;
    int first = (left - at->x) / at->scale;
    int count = (right - 1 - at->x) / at->scale - first + 1;
    if (at->flip) {
        first = sprite->width - first - count;
    }
    uint8_t derived[2 * CHUNK] = {0};
    const uint8_t *pairs = derived;
    if (sprite->mono) {
        int bands = (sprite->height + 7) / 8;
        pairs = sprite->mono + 2 * ((at->frame * bands + band) * sprite->width + first);
    } else {
        derive_pairs(at, band, first, count, derived);
    }
    if (at->upside_down) {
        for (int i = 0; i < 2 * count; i++) {
            derived[i] = reversed(pairs[i]);
        }
        pairs = derived;
    }
    int y = at->y + (at->upside_down ? sprite->height - 8 - band * 8 : band * 8) * at->scale;
    int bottom = wee_min(y + 8 * at->scale, at->box.bottom);
    for (int top = wee_max(y, at->box.top); top < bottom; top = (top | 7) + 1) {
        draw_pairs(at, pairs, count, y,
                   (wee_bounds){left, top, right, wee_min((top | 7) + 1, bottom)});
    }
}

void wee_copy_sprite_mono(const wee_placement *at) {
    int skipped = at->upside_down ? at->y + at->sprite->height * at->scale - at->box.bottom
                                  : at->box.top - at->y;
    int last = (skipped + at->box.bottom - at->box.top - 1) / (8 * at->scale);
    for (int band = skipped / (8 * at->scale); band <= last; band++) {
        for (int left = at->box.left; left < at->box.right; left += CHUNK) {
            draw_band(at, band, left, wee_min(left + CHUNK, at->box.right));
        }
    }
}
