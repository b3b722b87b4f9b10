/* Reads a PNG of any kind as plain colours and clear pixels. */
#include <png.h>
#include <stdlib.h>

#include "desktop/sprite_command.h"

/* At the limit a sprite takes 3 MB, which is more than a board has room for. */
enum { PIXELS_MAX = 2048 * 2048, FILE_MAX = 64 << 20, LEAST_OPAQUE = 128 };

static bool decode(wee_sheet *sheet, png_image *image, const char *path) {
    if ((uint64_t)image->width * image->height > PIXELS_MAX) {
        wee_fail("%s is %ux%u; the most is %d pixels, such as 2048x2048", path, image->width,
                 image->height, PIXELS_MAX);
        return false;
    }
    sheet->width = (int)image->width;
    sheet->height = (int)image->height;
    sheet->pixels = calloc((size_t)image->width * image->height, sizeof *sheet->pixels);
    if (!sheet->pixels) {
        wee_fail("out of memory for %s", path);
        return false;
    }
    image->format = PNG_FORMAT_RGBA;
    /* Editors save the same colours at 16 bits as at 8, where libpng would take them as linear. */
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(image, NULL, sheet->pixels, 0, NULL)) {
        wee_fail("%s is damaged: %s", path, image->message);
        return false;
    }
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        const uint8_t *rgba = (const uint8_t *)&sheet->pixels[i];
        sheet->pixels[i] =
            rgba[3] < LEAST_OPAQUE ? WEE_SHEET_CLEAR : rgba[0] << 16 | rgba[1] << 8 | rgba[2];
    }
    return true;
}

bool wee_sheet_read(wee_sheet *sheet, const char *path) {
    size_t size = 0;
    char *bytes = wee_read_file(path, FILE_MAX, &size);
    if (!bytes) {
        return false;
    }
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool decoded = false;
    if (png_sig_cmp((png_const_bytep)bytes, 0, size) != 0) {
        wee_fail("%s is not a PNG; export it as one from your editor", path);
    } else if (!png_image_begin_read_from_memory(&image, bytes, size)) {
        wee_fail("%s is damaged: %s", path, image.message);
    } else {
        decoded = decode(sheet, &image, path);
    }
    png_image_free(&image);
    free(bytes);
    return decoded;
}

uint32_t wee_sheet_pixel(const wee_sheet *sheet, int frame, int x, int y) {
    int across = sheet->width / sheet->frame_width;
    x += frame % across * sheet->frame_width;
    y += frame / across * sheet->frame_height;
    return sheet->pixels[y * sheet->width + x];
}
