/* Reads a PNG of any kind as 8-bit colours with alpha. It does not use libpng's simplified
 * API, which in Debian 12 gives wrong pixels for a 16-bit file that is interlaced. */
#include <png.h>
#include <string.h>

#include "desktop/art/reader.h"

enum { RGBA = 4 };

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

static void read_pixels(art_job *job, art_picture *picture, png_structp png, png_infop info) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    int count = picture->width * picture->height;
    uint8_t *bytes = art_alloc(job, count, RGBA);
    for (int row = 0; row < passes * picture->height; row++) {
        png_read_row(png, bytes + row % picture->height * picture->width * RGBA, NULL);
    }
    picture->pixels = art_alloc(job, count, sizeof *picture->pixels);
    for (int i = 0; i < count; i++, bytes += RGBA) {
        picture->pixels[i] = (art_pixel){bytes[0], bytes[1], bytes[2], bytes[3], ART_BY_COLOR};
    }
}

static bool decode(const png_source *source, art_picture *picture, png_structp png,
                   png_infop info) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_read_info(png, info);
    picture->width = (int)png_get_image_width(png, info);
    picture->height = (int)png_get_image_height(png, info);
    if ((int64_t)picture->width * picture->height > ART_PICTURE_PIXELS_MAX) {
        return art_fail(source->job, "%s is %dx%d; the most is %d pixels, such as 2048x2048",
                        source->path, picture->width, picture->height, ART_PICTURE_PIXELS_MAX);
    }
    read_pixels(source->job, picture, png, info);
    return true;
}

bool wee_read_png(art_job *job, const char *path, art_picture *picture) {
    size_t size = 0;
    const char *bytes = job->reader->read(job, path, &size);
    if (!bytes) {
        return false;
    }
    png_source source = {job, path, bytes, bytes + size};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    bool decoded = false;
    if (png_sig_cmp((png_const_bytep)bytes, 0, size) != 0) {
        art_fail(job, "%s is not a PNG; export it as one from your editor", path);
    } else if (!info) {
        art_fail(job, "libpng could not start to read %s", path);
    } else {
        png_set_read_fn(png, &source, take_bytes);
        decoded = decode(&source, picture, png, info);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}
