#include "support/glass.h"

#include <stdio.h>

#include "gfx/canvas.h"
#include "sim/sim.h"
#include "support/test.h"

static char difference[128];

static const char *compare_pixels(const sim_glass *glass, const wee_canvas *canvas, int scale) {
    static uint16_t pixels[SIM_GLASS_PIXELS_MAX];
    sim_glass_read_565(pixels);
    const uint32_t *frame = wee_canvas_frame(WEE_FRAME_DRAWN);
    const int width = canvas->width * scale, height = canvas->height * scale;
    const int left = (glass->width - width) / 2, top = (glass->height - height) / 2;
    for (int y = 0; y < glass->height; y++) {
        for (int x = 0; x < glass->width; x++) {
            int wanted = 0;
            if (x >= left && y >= top && x < left + width && y < top + height) {
                int value = wee_canvas_read(frame, (x - left) / scale, (y - top) / scale);
                wanted = canvas->color ? canvas->palette[value] : value * UINT16_MAX;
            }
            int seen = pixels[y * glass->width + x];
            if (seen != wanted) {
                snprintf(difference, sizeof difference, "the glass at %d, %d is %04x, not %04x", x,
                         y, seen, wanted);
                return difference;
            }
        }
    }
    return NULL;
}

const char *glass_difference(void) {
    sim_glass glass = sim_get_glass();
    const wee_canvas *canvas = wee_canvas_get();
    if (!glass.showing) {
        return "the panel is off";
    }
    int scale =
        wee_min(glass.width / wee_max(canvas->width, 1), glass.height / wee_max(canvas->height, 1));
    if (scale == 0 || glass.color != canvas->color) {
        snprintf(difference, sizeof difference, "the glass is %dx%d and the canvas %dx%d",
                 glass.width, glass.height, canvas->width, canvas->height);
        return difference;
    }
    if (sim_glass_noise() > 0) {
        snprintf(difference, sizeof difference, "%d pixels still hold noise", sim_glass_noise());
        return difference;
    }
    return compare_pixels(&glass, canvas, scale);
}

void assert_glass_is_canvas(void) {
    assert_string_equal(sim_first_violation(), "");
    const char *found = glass_difference();
    if (found) {
        fail_msg("%s", found);
    }
}
