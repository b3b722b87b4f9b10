/* Times weecade on one case. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/picture.h"
#include "bench/rv32/board.h"
#include "bench/rv32/meter.h"
#include "bench/rv32/play.h"

enum { TICKS_MAX = 1 << 16 };

const bool board_keeps_time = true;

static meter ours;
static picture last_drawn;
static board_times at_tick, at_drawing;
static uint64_t display_instructions, first_instructions;
static uint32_t frames_drawn;
static uint32_t instructions[TICKS_MAX]; /* from each tick of play to the next */
static size_t ticks;

static board_times now(void) {
    board_times times = *board_stop_clock();
    board_start_clock();
    return times;
}

void watch_tick(void) {
    if (ours.ticks == 0) {
        first_instructions = now().instructions;
        picture_take(&last_drawn);
    } else if (play_is_under_way() && ticks < TICKS_MAX) {
        instructions[ticks++] = (uint32_t)(now().instructions - at_tick.instructions);
    }
    at_tick = now();
    meter_tick(&ours, at_tick.now_ns);
}

void watch_frame_drawn(void) {
    at_drawing = now();
    frames_drawn++;
    meter_frame_drawn(&ours, !picture_is_canvas(&last_drawn));
    picture_take(&last_drawn);
}

void watch_frame_sent(void) {
    board_times times = now();
    uint64_t sent_ns = times.now_ns > times.bus_free_ns ? times.now_ns : times.bus_free_ns;
    meter_frame_sent(&ours, sent_ns, times.bus_busy_ns - at_drawing.bus_busy_ns);
    display_instructions += times.instructions - at_drawing.instructions;
}

/* A tick that the system chose not to draw changed nothing. */
void watch_rest(void) {
    if (ours.owed > 0) {
        meter_frame_drawn(&ours, false);
        meter_frame_sent(&ours, now().now_ns, 0);
    }
}

static int ascending(const void *a, const void *b) {
    uint32_t left = *(const uint32_t *)a, right = *(const uint32_t *)b;
    return (left > right) - (left < right);
}

int main(int count, char **arguments) {
    if (count != 1 + PLAY_ARGUMENTS) {
        puts("usage: ours " PLAY_USAGE);
        return 2;
    }
    play(arguments + 1);
    meter_print(&ours, "weecade");

    uint64_t all = at_tick.instructions - first_instructions;
    qsort(instructions, ticks, sizeof instructions[0], ascending);
    meter_print_figure("weecade", "instructions", 1000 * all / (ours.ticks - 1));
    meter_print_figure("weecade", "instructions p99",
                       UINT64_C(1000) * instructions[ticks * 99 / 100]);
    meter_print_figure("weecade", "game us",
                       1000 * (all - display_instructions) / BOARD_MHZ / frames_drawn);
    return 0;
}
