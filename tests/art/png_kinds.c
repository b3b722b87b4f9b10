#include "png_kinds.h"

#include <stdlib.h>

#include "support/test.h"

enum { PIXEL_BYTES_MAX = 8 };

static uint16_t sample(uint32_t color, int shift, int depth) {
    return (uint16_t)((color >> shift & 0xFF) * 0x101 >> (16 - depth));
}

static void describe_colors(png_structp png, png_infop info, indexed_picture picture,
                            png_kind kind) {
    if (kind.color_type == PNG_COLOR_TYPE_PALETTE) {
        png_color palette[256];
        png_byte alphas[256];
        for (int i = 0; i < picture.color_count; i++) {
            uint32_t color = picture.colors[i];
            palette[i] =
                (png_color){(png_byte)(color >> 16), (png_byte)(color >> 8), (png_byte)color};
            alphas[i] = (png_byte)(color >> 24);
        }
        png_set_PLTE(png, info, palette, picture.color_count);
        png_set_tRNS(png, info, alphas, picture.color_count, NULL);
        return;
    }
    for (int i = 0; i < picture.color_count && !(kind.color_type & PNG_COLOR_MASK_ALPHA); i++) {
        uint32_t color = picture.colors[i];
        if (color >> 24 == 0) {
            png_color_16 key = {0, sample(color, 16, kind.depth), sample(color, 8, kind.depth),
                                sample(color, 0, kind.depth), sample(color, 0, kind.depth)};
            png_set_tRNS(png, info, NULL, 0, &key);
            return;
        }
    }
}

static png_byte *put_sample(png_byte *next, uint32_t color, int shift, int depth) {
    uint16_t value = sample(color, shift, depth);
    if (depth == 16) {
        *next++ = (png_byte)(value >> 8);
    }
    *next++ = (png_byte)value;
    return next;
}

static void fill_row(png_byte *next, indexed_picture picture, int y, png_kind kind) {
    for (int x = 0; x < picture.width; x++) {
        uint8_t index = picture.pixels[y * picture.width + x];
        if (kind.color_type == PNG_COLOR_TYPE_PALETTE) {
            *next++ = index;
            continue;
        }
        for (int shift = kind.color_type & PNG_COLOR_MASK_COLOR ? 16 : 0; shift >= 0; shift -= 8) {
            next = put_sample(next, picture.colors[index], shift, kind.depth);
        }
        if (kind.color_type & PNG_COLOR_MASK_ALPHA) {
            next = put_sample(next, picture.colors[index], 24, kind.depth);
        }
    }
}

void save_png(const char *path, indexed_picture picture, png_kind kind) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, picture.width, picture.height, kind.depth, kind.color_type,
                 kind.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    describe_colors(png, info, picture, kind);
    png_write_info(png, info);
    png_set_packing(png);
    png_byte *row = calloc(picture.width, PIXEL_BYTES_MAX);
    assert_non_null(row);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (int y = 0; y < picture.height; y++) {
            fill_row(row, picture, y, kind);
            png_write_row(png, row);
        }
    }
    free(row);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    assert_int_equal(fclose(file), 0);
}
