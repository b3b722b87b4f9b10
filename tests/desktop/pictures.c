#include "tests/desktop/pictures.h"

#include <gif_lib.h>
#include <limits.h>
#include <png.h>

#include "support/test.h"

enum { PIXELS_MAX = 1 << 20 };

static uint32_t rgb(uint32_t red, uint32_t green, uint32_t blue) {
    return red << 16 | green << 8 | blue;
}

wee_picture read_png(const char *path) {
    static uint8_t bytes[PIXELS_MAX][3];
    static uint32_t pixels[PIXELS_MAX];
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    assert_in_range(image.width * image.height, 1, PIXELS_MAX);
    image.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&image, NULL, bytes, 0, NULL));
    for (unsigned i = 0; i < image.width * image.height; i++) {
        pixels[i] = rgb(bytes[i][0], bytes[i][1], bytes[i][2]);
    }
    return (wee_picture){(int)image.width, (int)image.height, pixels};
}

static void paint(uint32_t *pixels, int width, const SavedImage *frame, int transparent) {
    const GifImageDesc *place = &frame->ImageDesc;
    for (int i = 0; i < place->Width * place->Height; i++) {
        if (frame->RasterBits[i] != transparent) {
            GifColorType color = place->ColorMap->Colors[frame->RasterBits[i]];
            pixels[(place->Top + i / place->Width) * width + place->Left + i % place->Width] =
                rgb(color.Red, color.Green, color.Blue);
        }
    }
}

animation play_gif(const char *path, int until) {
    static uint32_t pixels[PIXELS_MAX];
    GifFileType *gif = DGifOpenFileName(path, NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_in_range(gif->SWidth * gif->SHeight, 1, PIXELS_MAX);
    animation played = {.frames = until < 0 ? gif->ImageCount : wee_min(until + 1, gif->ImageCount),
                        .shortest_delay = INT_MAX,
                        .last = {gif->SWidth, gif->SHeight, pixels}};
    for (int i = 0; i < played.frames; i++) {
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, i, &control);
        assert_in_range(control.DisposalMode, DISPOSAL_UNSPECIFIED, DISPOSE_DO_NOT);
        paint(pixels, gif->SWidth, &gif->SavedImages[i], control.TransparentColor);
        played.hundredths += control.DelayTime;
        played.shortest_delay = wee_min(played.shortest_delay, control.DelayTime);
    }
    DGifCloseFile(gif, NULL);
    return played;
}

void assert_same_picture(wee_picture a, wee_picture b) {
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    for (int i = 0; i < a.width * a.height; i++) {
        if (a.pixels[i] != b.pixels[i]) {
            fail_msg("pixel %d,%d is %06x, not %06x", i % a.width, i / a.width, a.pixels[i],
                     b.pixels[i]);
        }
    }
}
