/* Counts the RV32 instructions of drawing calls in colour, and of a screen of tiles. */
#include "bench/drawing_cases.h"
#include "bench/rv32/board.h"
#include "bench/rv32/meter.h"
#include "bench/scenes.h"
#include "gfx/canvas.h"

const bool board_keeps_time = true;

static void draw_map(int x, int y) {
    wee_draw_map(-x, -y, scene_map(), NULL, 0);
}

/* The mean over each place in a word. */
static void count(drawing_case call) {
    enum { PLACES = 8 };
    uint64_t before = board_stop_clock()->instructions;
    board_start_clock();
    for (int x = 0; x < PLACES; x++) {
        call.draw(x, 5);
    }
    uint64_t spent = board_stop_clock()->instructions - before;
    meter_print_figure("drawing", call.name, 1000 * spent / PLACES);
    board_start_clock();
}

int main(void) {
    wee_canvas_open(128, 160, true);
    scene_map();
    count((drawing_case){"map", draw_map});
    for (const drawing_case *call = drawing_cases; call->name; call++) {
        count(*call);
    }
    return 0;
}
