#include "desktop/files/png_file.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/base/messages.h"

bool wee_write_png(wee_output *output, wee_picture picture, int scale) {
    int width = picture.width * scale, height = picture.height * scale;
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGB};
    uint8_t *bytes = malloc((size_t)width * height * 3);
    uint8_t *next = bytes;
    for (int y = 0; bytes && y < height; y++) {
        const uint32_t *row = picture.pixels + (size_t)(y / scale) * picture.width;
        for (int x = 0; x < width; x++) {
            uint32_t rgb = row[x / scale];
            *next++ = (uint8_t)(rgb >> 16);
            *next++ = (uint8_t)(rgb >> 8);
            *next++ = (uint8_t)rgb;
        }
    }
    bool written = bytes && png_image_write_to_stdio(&image, output->file, 0, bytes, 0, NULL);
    if (!written) {
        bool system_error = !bytes || ferror(output->file);
        wee_fail("cannot write %s: %s", output->path,
                 system_error ? strerror(errno) : image.message);
    }
    free(bytes);
    return written;
}
