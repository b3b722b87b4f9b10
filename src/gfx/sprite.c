/* A sprite carries its pixels in the layout of each canvas format, so each has its own copier. */
#include "gfx/style.h"

/* One frame of a sprite, as it lands on the screen. */
typedef struct placement {
    const wee_sprite *sprite;
    int frame;
    int x, y;
    int scale;
    bool flip;
    wee_box box; /* the part that shows */
} placement;

static int words_in_row(const wee_sprite *sprite) {
    return (sprite->width + 7) / 8;
}

static const uint32_t *source_row(const placement *at, int row) {
    return at->sprite->pixels + (at->frame * at->sprite->height + row) * words_in_row(at->sprite);
}

static int source_column(const placement *at, int screen_x) {
    int column = (screen_x - at->x) / at->scale;
    return at->flip ? at->sprite->width - 1 - column : column;
}

/* ---- In colour ---- */

enum { LINE_WORDS = WEE_CANVAS_SIDE_MAX / 8 };

/* Lines up a row of the sprite with the canvas words that it shows in. */
static void shift_row(const placement *at, const uint32_t *source, uint32_t *line, int count) {
    int start = (at->box.left & ~7) - at->x;
    int index = start >> 3;
    int shift = (start & 7) * 4;
    int words = words_in_row(at->sprite);
    uint32_t left = index < 0 ? 0 : source[index];
    for (int i = 0; i < count; i++) {
        uint32_t right = ++index < words ? source[index] : 0;
        line[i] = left << shift | right >> 1 >> (31 - shift);
        left = right;
    }
}

/* The same for a sprite that is flipped or scaled. */
static void sample_row(const placement *at, const uint32_t *source, uint32_t *line) {
    int column = source_column(at, at->box.left);
    int repeats = at->scale - (at->box.left - at->x) % at->scale;
    uint32_t word = 0;
    for (int x = at->box.left; x < at->box.right; x++) {
        word = word << 4 | wee_nibble(source, column);
        if ((x & 7) == 7) {
            *line++ = word;
        }
        if (--repeats == 0) {
            repeats = at->scale;
            column += at->flip ? -1 : 1;
        }
    }
    if (at->box.right & 7) {
        *line = word << (-at->box.right & 7) * 4;
    }
}

/* 0xF for each nibble of `word` that is not 0. */
static uint32_t nonzero_nibbles(uint32_t word) {
    word |= word >> 2;
    return ((word | word >> 1) & WEE_EACH_NIBBLE) * 0xF;
}

static void draw_color(const placement *at) {
    wee_box box = at->box;
    int stride = wee_paint.canvas.stride;
    int count = ((box.right - 1) >> 3) - (box.left >> 3) + 1;
    uint32_t clear = at->sprite->transparent * WEE_EACH_NIBBLE;
    uint32_t solid = at->sprite->transparent < WEE_COLORS ? 0 : UINT32_MAX;
    uint32_t line[LINE_WORDS];
    for (int y = box.top, row = (y - at->y) / at->scale; y < box.bottom; row++) {
        if (at->scale == 1 && !at->flip) {
            shift_row(at, source_row(at, row), line, count);
        } else {
            sample_row(at, source_row(at, row), line);
        }
        for (int end = wee_min(at->y + (row + 1) * at->scale, box.bottom); y < end; y++) {
            uint32_t *words = wee_paint.canvas.words + y * stride + (box.left >> 3);
            uint32_t edge = UINT32_MAX >> (box.left & 7) * 4;
            for (int i = 0; i < count; i++, edge = UINT32_MAX) {
                if (i == count - 1) {
                    edge &= UINT32_MAX << (-box.right & 7) * 4;
                }
                wee_blend(&words[i], (nonzero_nibbles(line[i] ^ clear) | solid) & edge, line[i]);
            }
        }
    }
}

/* ---- In one colour ---- */

/* Eight rows of one column, bit 0 on top. */
typedef struct strip {
    uint32_t lit, drawn;
} strip;

static strip read_strip(const placement *at, int band, int column) {
    const wee_sprite *sprite = at->sprite;
    if (sprite->mono) {
        int bands = (sprite->height + 7) / 8;
        const uint8_t *pair =
            sprite->mono + 2 * ((at->frame * bands + band) * sprite->width + column);
        return (strip){pair[0], pair[1]};
    }
    strip found = {0, 0};
    for (int row = wee_min(sprite->height - band * 8, 8) - 1; row >= 0; row--) {
        wee_color color = wee_nibble(source_row(at, band * 8 + row), column);
        found.lit = found.lit << 1 | (wee_ink(color) & 1);
        found.drawn = found.drawn << 1 | (color != sprite->transparent);
    }
    return found;
}

static void draw_mono(const placement *at) {
    wee_box box = at->box;
    int band_height = 8 * at->scale;
    int pitch = 4 * wee_paint.canvas.stride;
    for (int band = (box.top - at->y) / band_height; at->y + band * band_height < box.bottom;
         band++) {
        int band_top = at->y + band * band_height;
        int top = wee_max(band_top, box.top);
        uint32_t shown = UINT32_MAX >> (32 - wee_min(box.bottom - band_top, band_height));
        for (int x = box.left; x < box.right; x++) {
            strip bits = read_strip(at, band, source_column(at, x));
            if (at->scale > 1) {
                bits = (strip){wee_widen(bits.lit, at->scale), wee_widen(bits.drawn, at->scale)};
            }
            uint32_t lit = bits.lit >> (top - band_top);
            uint32_t drawn = (bits.drawn & shown) >> (top - band_top);
            uint8_t *byte = wee_page(top >> 3) + x;
            for (int shift = top & 7; drawn != 0; shift = 0, byte += pitch) {
                *byte ^= (uint8_t)((*byte ^ lit << shift) & drawn << shift);
                lit >>= 8 - shift;
                drawn >>= 8 - shift;
            }
        }
    }
}

void wee_draw_sprite(int x, int y, const wee_sprite *sprite, int frame, wee_style style) {
    if (!sprite) {
        return;
    }
    int frames = wee_max(sprite->frames, 1);
    int scale = wee_style_scale(style);
    placement at = {.sprite = sprite,
                    .frame = frame % frames + (frame % frames < 0 ? frames : 0),
                    .x = wee_style_left(x, sprite->width * scale, style),
                    .y = wee_screen_y(y),
                    .scale = scale,
                    .flip = (style & WEE_FLIP) != 0};
    if (!sprite->pixels ||
        !wee_visible(at.x, at.y, sprite->width * scale, sprite->height * scale, &at.box)) {
        return;
    }
    if (wee_paint.canvas.color) {
        draw_color(&at);
    } else {
        draw_mono(&at);
    }
}
