/* Plans one frame of noise, for callgrind to count.
 * Usage: bench_planning WIDTH HEIGHT PERCENT, with the share of pixels that change. */
#include <stdlib.h>

#include "bench/scenes.h"
#include "display/planner.h"
#include "gfx/canvas.h"

/* As on an ST7735 at its usual clock. */
enum { PIXEL_COST = 16, AXIS_COST = 306, WRITE_COST = 274 };

static int address_cost(wee_window previous, wee_window next) {
    return AXIS_COST * (!wee_same_columns(previous, next) + (previous.top != next.top)) +
           WRITE_COST;
}

static int number(const char *text) {
    return (int)strtol(text, NULL, 10);
}

int main(int count, char **arguments) {
    const wee_costs costs = {PIXEL_COST, address_cost, 2 * AXIS_COST + WRITE_COST,
                             .open_bottom = true};
    if (count != 4 || !wee_canvas_open(number(arguments[1]), number(arguments[2]), true)) {
        return 2;
    }
    scene_seed(1);
    for (int at = 0; at < wee_width() * wee_height(); at++) {
        if (scene_random(0, 99) < number(arguments[3])) {
            wee_pixel(at % wee_width(), at / wee_width(), WEE_WHITE);
        }
    }
    const wee_frames frames = {wee_canvas_frame(WEE_FRAME_DRAWN),
                               wee_canvas_frame(WEE_FRAME_SHOWN),
                               wee_width(),
                               wee_height(),
                               wee_canvas_get()->stride,
                               true};
    static wee_plan plan;
    for (; plan.first_row < wee_height(); plan.first_row = plan.end_row) {
        wee_plan_make(&plan, &costs, &frames);
    }
    return 0;
}
