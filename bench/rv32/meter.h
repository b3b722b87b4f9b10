/* Turns the times of ticks and frames into figures. Only frames that change the picture count. */
#ifndef BENCH_RV32_METER_H
#define BENCH_RV32_METER_H

#include <stdbool.h>
#include <stdint.h>

enum { METER_BIN_NS = 20000, METER_BINS = 16384 };

typedef struct meter {
    uint32_t ticks;
    uint64_t tick_ns; /* when the last one read the buttons */
    uint32_t owed;    /* ticks since a frame was drawn */

    /* The frame that is going out is the first to show the presses between these times. */
    bool changes;
    uint64_t presses_from_ns, presses_to_ns;
    uint64_t sent_ns; /* of the frame before */

    uint32_t frames, skipped, skipped_this_second, most_skipped_in_a_second;
    uint64_t bus_ns, longest_wait_ns;
    uint32_t delays[METER_BINS];
} meter;

void meter_tick(meter *it, uint64_t now_ns);
void meter_frame_drawn(meter *it, bool changes);
void meter_frame_sent(meter *it, uint64_t now_ns, uint64_t bus_ns);

/* Lines of "who, figure, value", parted by tabs. */
void meter_print(const meter *it, const char *who);
void meter_print_figure(const char *who, const char *figure, uint64_t thousandths);

#endif
