#include "bench/rv32/meter.h"

#include <stdio.h>

#include "weecade.h"

void meter_tick(meter *it, uint64_t now_ns) {
    if (it->ticks == 0) {
        it->presses_to_ns = it->sent_ns = now_ns;
    }
    if (it->ticks++ % WEE_TICK_HZ == 0) {
        it->skipped_this_second = 0;
    }
    it->tick_ns = now_ns;
    it->owed++;
}

/* Nobody drew the ticks that were skipped, so they are taken to have changed if this one does. */
void meter_frame_drawn(meter *it, bool changes) {
    it->changes = changes && it->owed > 0;
    if (it->changes) {
        it->frames++;
        it->skipped += it->owed - 1;
        it->skipped_this_second += it->owed - 1;
    }
    if (it->skipped_this_second > it->most_skipped_in_a_second) {
        it->most_skipped_in_a_second = it->skipped_this_second;
    }
    it->owed = 0;
    it->presses_from_ns = it->presses_to_ns;
    it->presses_to_ns = it->tick_ns;
}

static int bin_of(uint64_t ns) {
    return ns / METER_BIN_NS < METER_BINS ? (int)(ns / METER_BIN_NS) : METER_BINS - 1;
}

void meter_frame_sent(meter *it, uint64_t now_ns, uint64_t bus_ns) {
    if (it->changes) {
        int longest = bin_of(now_ns - it->presses_from_ns);
        for (int bin = bin_of(now_ns - it->presses_to_ns); bin < longest; bin++) {
            it->delays[bin]++;
        }
        it->bus_ns += bus_ns;
        if (now_ns - it->sent_ns > it->longest_wait_ns) {
            it->longest_wait_ns = now_ns - it->sent_ns;
        }
    }
    it->sent_ns = now_ns;
}

/* A chip's printf has no floating point. */
void meter_print_figure(const char *who, const char *figure, uint64_t thousandths) {
    printf("%s\t%s\t%lu.%03lu\n", who, figure, (unsigned long)(thousandths / 1000),
           (unsigned long)(thousandths % 1000));
}

static void print_delays(const meter *it, const char *who) {
    uint64_t presses = 0, sum = 0;
    for (int bin = 0; bin < METER_BINS; bin++) {
        presses += it->delays[bin];
        sum += (uint64_t)it->delays[bin] * (uint32_t)(bin + 1);
    }
    uint64_t bins = 0;
    for (uint64_t below = 0; below < presses * 99 / 100; bins++) {
        below += it->delays[bins];
    }
    if (presses > 0) {
        meter_print_figure(who, "delay ms", sum * METER_BIN_NS / presses / 1000);
        meter_print_figure(who, "delay p99 ms", bins * METER_BIN_NS / 1000);
    }
}

void meter_print(const meter *it, const char *who) {
    if (it->frames == 0) {
        return;
    }
    int slowest = wee_max(0, WEE_TICK_HZ - (int)it->most_skipped_in_a_second);
    meter_print_figure(who, "fps",
                       UINT64_C(1000) * WEE_TICK_HZ * it->frames / (it->frames + it->skipped));
    meter_print_figure(who, "slowest second", UINT64_C(1000) * slowest);
    meter_print_figure(who, "longest wait ms", it->longest_wait_ns / 1000);
    meter_print_figure(who, "bus us", it->bus_ns / it->frames);
    print_delays(it, who);
}
