/* Reads a PNG of any kind as plain colours and clear pixels. It does not use libpng's simplified
 * API, which in Debian 12 gives wrong pixels for a 16-bit file that is interlaced. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/art/sprite_command.h"
#include "desktop/base/messages.h"
#include "desktop/files/files.h"

/* At the limit a sprite takes 3 MB, which is more than a board has room for. */
enum { PIXELS_MAX = 2048 * 2048, FILE_MAX = 64 << 20, LEAST_OPAQUE = 128 };

typedef struct png_source {
    const char *path;
    const char *next, *end;
} png_source;

static void take_bytes(png_structp png, png_bytep bytes, size_t count) {
    png_source *source = png_get_io_ptr(png);
    if (count > (size_t)(source->end - source->next)) {
        png_error(png, "it ends too soon");
    }
    memcpy(bytes, source->next, count);
    source->next += count;
}

static void give_up(png_structp png, png_const_charp reason) {
    const png_source *source = png_get_error_ptr(png);
    wee_fail("%s is damaged: %s", source->path, reason);
    png_longjmp(png, 1);
}

/* These are about colour profiles and the like, which a sprite does not use. */
static void ignore_warning(png_structp png, png_const_charp warning) {
    (void)png;
    (void)warning;
}

static void read_pixels(wee_sheet *sheet, png_structp png, png_infop info) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int row = 0; row < passes * sheet->height; row++) {
        png_read_row(png, (png_bytep)&sheet->pixels[row % sheet->height * sheet->width], NULL);
    }
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        const uint8_t *rgba = (const uint8_t *)&sheet->pixels[i];
        sheet->pixels[i] =
            rgba[3] < LEAST_OPAQUE ? WEE_SHEET_CLEAR : rgba[0] << 16 | rgba[1] << 8 | rgba[2];
    }
}

static bool decode(wee_sheet *sheet, png_structp png, png_infop info, const char *path) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_read_info(png, info);
    sheet->width = (int)png_get_image_width(png, info);
    sheet->height = (int)png_get_image_height(png, info);
    if ((int64_t)sheet->width * sheet->height > PIXELS_MAX) {
        wee_fail("%s is %dx%d; the most is %d pixels, such as 2048x2048", path, sheet->width,
                 sheet->height, PIXELS_MAX);
        return false;
    }
    sheet->pixels = calloc((size_t)sheet->width * sheet->height, sizeof *sheet->pixels);
    if (!sheet->pixels) {
        wee_fail("out of memory for %s", path);
        return false;
    }
    read_pixels(sheet, png, info);
    return true;
}

bool wee_sheet_read(wee_sheet *sheet, const char *path) {
    size_t size = 0;
    char *bytes = wee_read_file(path, FILE_MAX, &size);
    if (!bytes) {
        return false;
    }
    png_source source = {path, bytes, bytes + size};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    bool decoded = false;
    if (png_sig_cmp((png_const_bytep)bytes, 0, size) != 0) {
        wee_fail("%s is not a PNG; export it as one from your editor", path);
    } else if (!info) {
        wee_fail("libpng could not start to read %s", path);
    } else {
        png_set_read_fn(png, &source, take_bytes);
        decoded = decode(sheet, png, info, path);
    }
    png_destroy_read_struct(&png, &info, NULL);
    free(bytes);
    return decoded;
}

uint32_t wee_sheet_pixel(const wee_sheet *sheet, int frame, int x, int y) {
    int across = sheet->width / sheet->frame_width;
    x += frame % across * sheet->frame_width;
    y += frame / across * sheet->frame_height;
    return sheet->pixels[y * sheet->width + x];
}
