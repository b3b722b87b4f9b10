/* Reads a PNG of any kind as 8-bit colours with alpha. It does not use libpng's simplified
 * API, which in Debian 12 gives wrong pixels for a 16-bit file that is interlaced. */
#include <png.h>
#include <string.h>

#include "desktop/art/reader.h"
#include "host/art/formats.h"

typedef struct png_source {
    art_job *job;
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
    art_fail(source->job, "%s is damaged: %s", source->path, reason);
    png_longjmp(png, 1);
}

/* These are about colour profiles and the like, which a sprite does not use. */
static void ignore_warning(png_structp png, png_const_charp warning) {
    (void)png;
    (void)warning;
}

static bool read_rows(png_structp png, png_infop info, uint8_t *rgba) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    size_t passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    size_t height = png_get_image_height(png, info);
    for (size_t row = 0; row < passes * height; row++) {
        png_read_row(png, rgba + row % height * png_get_rowbytes(png, info), NULL);
    }
    return true;
}

static bool decode(art_job *job, const char *path, const char *bytes, size_t size, uint8_t *rgba) {
    png_source source = {job, path, bytes, bytes + size};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &source, take_bytes);
    bool decoded = info ? read_rows(png, info, rgba)
                        : art_fail(job, "libpng could not start to read %s", path);
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

bool wee_read_png(art_job *job, const char *path, art_picture *picture) {
    return art_read_png(job, path, picture, decode);
}
