/* A copy of the canvas, to compare it with later. */
#ifndef BENCH_PICTURE_H
#define BENCH_PICTURE_H

#include <string.h>

#include "gfx/canvas.h"

typedef struct picture {
    int width, height;
    uint16_t palette[WEE_COLORS];
    uint32_t words[WEE_CANVAS_MEMORY_WORDS / 2];
} picture;

static inline void picture_take(picture *it) {
    const wee_canvas *canvas = wee_canvas_get();
    it->width = canvas->width;
    it->height = canvas->height;
    memcpy(it->palette, canvas->palette, sizeof it->palette);
    for (int i = 0; i < canvas->rows * canvas->stride; i++) {
        it->words[i] = canvas->words[i];
    }
}

/* Whether the canvas has the size and the colours that it had. */
static inline bool picture_has_palette(const picture *it) {
    const wee_canvas *canvas = wee_canvas_get();
    return it->width == canvas->width && it->height == canvas->height &&
           memcmp(it->palette, canvas->palette, sizeof it->palette) == 0;
}

static inline bool picture_is_canvas(const picture *it) {
    const wee_canvas *canvas = wee_canvas_get();
    int same = 0;
    while (same < canvas->rows * canvas->stride && it->words[same] == canvas->words[same]) {
        same++;
    }
    return same == canvas->rows * canvas->stride && picture_has_palette(it);
}

#endif
