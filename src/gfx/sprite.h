/* A sprite carries its pixels in the layout of each canvas format, so each has its own copier. */
#ifndef WEE_GFX_SPRITE_H
#define WEE_GFX_SPRITE_H

#include "style.h"

/* One frame of a sprite, as it lands on the screen. */
typedef struct wee_placement {
    const wee_sprite *sprite;
    int frame;
    int x, y;
    int scale;
    bool flip, upside_down;
    wee_bounds box; /* the part that shows */
} wee_placement;

/* Words from one row of `pixels` to the next. */
static inline int wee_sprite_pitch(const wee_sprite *sprite) {
    return (sprite->width + 7) / 8;
}

static inline const uint32_t *wee_sprite_row(const wee_placement *at, int row) {
    return at->sprite->pixels +
           (at->frame * at->sprite->height + row) * wee_sprite_pitch(at->sprite);
}

/* 0xF for each nibble of `word` that is not 0. */
static inline uint32_t wee_nonzero_nibbles(uint32_t word) {
    word |= word >> 2;
    return ((word | word >> 1) & WEE_EACH_NIBBLE) * 0xF;
}

void wee_copy_sprite_color(const wee_placement *at);
void wee_copy_sprite_mono(const wee_placement *at);

#endif
