/* XPM is a picture format made of plain text, so a terminal is all that it takes to save one. */
#include <string.h>

#include "../../gfx/canvas.h"
#include "../hardware/hardware.h"
#include "commands.h"
#include "reply.h"

static const char digits[] = "0123456789abcdef";

static struct shot {
    const uint32_t *frame;
    uint16_t palette[WEE_COLORS];
    int width, height;
    unsigned openings;
} shot;

static int color_count(void) {
    return wee_has_color() ? WEE_COLORS : 2;
}

static void print_color(int index) {
    unsigned rgb565 = wee_has_color() ? shot.palette[index] : index * 0xFFFFU;
    wee_serial_print("\"%c c #%02x%02x%02x\",", digits[index], (rgb565 >> 11) * 255 / 31,
                     (rgb565 >> 5 & 63) * 255 / 63, (rgb565 & 31) * 255 / 31);
}

static void print_row(int y) {
    char row[WEE_CANVAS_SIDE_MAX];
    for (int x = 0; x < wee_width(); x++) {
        row[x] = digits[wee_canvas_read(shot.frame, x, y)];
    }
    wee_serial_print("\"%.*s\",", wee_width(), row);
}

static bool print_line(int line) {
    if (shot.openings != wee_hardware_openings() || shot.width != wee_width() ||
        shot.height != wee_height()) {
        wee_reply_end("the panel was changed, or the picture resized, during the screenshot");
        return true;
    }
    int y = line - color_count();
    if (y < 0) {
        print_color(line);
    } else if (y < wee_height()) {
        print_row(y);
    } else {
        wee_serial_print("};");
    }
    return y < wee_height();
}

const char *wee_command_screenshot(const char *arguments) {
    (void)arguments;
    /* Printing takes seconds, and the game goes on, so it works from a copy if there is room. */
    const wee_canvas *canvas = wee_canvas_get();
    uint32_t *spare = wee_canvas_frame(WEE_FRAME_SPARE);
    size_t size = (size_t)(canvas->rows * canvas->stride) * sizeof *canvas->words;
    shot = (struct shot){.frame = spare ? memcpy(spare, canvas->words, size) : canvas->words,
                         .width = wee_width(),
                         .height = wee_height(),
                         .openings = wee_hardware_openings()};
    memcpy(shot.palette, canvas->palette, sizeof shot.palette);
    wee_serial_print("/* XPM */\nstatic char *weecade[] = {\n\"%d %d %d 1\",", wee_width(),
                     wee_height(), color_count());
    wee_reply_with(print_line);
    return NULL;
}
