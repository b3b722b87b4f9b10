/* Saves a picture in each of the ways that PNG allows. */
#ifndef TESTS_GFX_PNG_KINDS_H
#define TESTS_GFX_PNG_KINDS_H

#include <png.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct png_kind {
    int color_type; /* a PNG_COLOR_TYPE_ */
    int depth;
    bool interlaced;
} png_kind;

/* Pixels are indices into `colors`, which are 0xAARRGGBB. A kind with no alpha channel gets a tRNS
 * chunk for the first colour that is clear, and a grey one takes the blue of each. */
typedef struct indexed_picture {
    int width, height;
    const uint8_t *pixels;
    const uint32_t *colors;
    int color_count;
} indexed_picture;

void save_png(const char *path, indexed_picture picture, png_kind kind);

#endif
