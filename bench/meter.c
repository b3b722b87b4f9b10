#include "bench/meter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/methods.h"
#include "sim/sim.h"
#include "weecade.h"

enum { SAMPLES_MAX = 1 << 18, PRESSES_A_TICK = 2, WAITING_MAX = 1024 };

typedef struct samples {
    double values[SAMPLES_MAX];
    int count;
} samples;

static struct {
    const wee_panel *panel;
    uint32_t clock_hz;
    int ticks;
    samples bytes, us, delay;
    double methods[METHODS];
    double worst_against_whole;
    int second_frames, slowest_second;
    uint32_t random;
} row;

static struct {
    bool has_frame, has_tick;
    bool tick_counted, frame_counted;
    sim_traffic traffic;
    uint64_t tick_us;
    /* When contacts closed that no finished frame has shown yet; the first `drawn` are on their
     * way. */
    double waiting[WAITING_MAX];
    int waiting_count, drawn;
} board;

static void add(samples *to, double value) {
    if (to->count < SAMPLES_MAX) {
        to->values[to->count++] = value;
    }
}

void meter_begin(const char *panel, uint32_t clock_hz) {
    memset(&row, 0, sizeof row);
    row.panel = wee_panel_at(wee_panel_index(panel));
    row.clock_hz = clock_hz != 0 ? clock_hz : wee_panel_clock(row.panel);
    row.slowest_second = WEE_TICK_HZ;
}

void meter_new_board(void) {
    memset(&board, 0, sizeof board);
    methods_begin(row.panel, row.clock_hz);
}

/* This tick is the first to see any contact that closed since the one before. */
static void close_contacts(uint64_t now) {
    for (int i = 0; i < PRESSES_A_TICK && board.waiting_count < WAITING_MAX; i++) {
        row.random = row.random * 1664525 + 1013904223;
        double ago = (double)(now - board.tick_us) * row.random / UINT32_MAX;
        board.waiting[board.waiting_count++] = (double)now - ago;
    }
}

void meter_tick(bool counted) {
    const uint64_t now = sim_now_us();
    board.tick_counted = counted && board.has_frame;
    if (board.tick_counted) {
        if (board.has_tick) {
            close_contacts(now);
        }
        if (row.ticks > 0 && row.ticks % WEE_TICK_HZ == 0) {
            row.slowest_second = wee_min(row.slowest_second, row.us.count - row.second_frames);
            row.second_frames = row.us.count;
        }
        row.ticks++;
    }
    board.has_tick = board.tick_counted;
    board.tick_us = now;
}

void meter_frame_drawn(void) {
    board.frame_counted = board.tick_counted;
    board.drawn = board.waiting_count;
}

void meter_frame_shown(void) {
    const sim_traffic traffic = sim_get_traffic();
    double prices[METHODS];
    methods_price_frame(prices);
    if (board.frame_counted) {
        double us = (double)(traffic.busy_ns - board.traffic.busy_ns) / 1000;
        add(&row.us, us);
        add(&row.bytes, (double)(traffic.bytes - board.traffic.bytes));
        for (method which = 0; which < METHODS; which++) {
            row.methods[which] += prices[which];
        }
        if (us / prices[METHOD_WHOLE] > row.worst_against_whole) {
            row.worst_against_whole = us / prices[METHOD_WHOLE];
        }
    }
    for (int i = 0; i < board.drawn; i++) {
        add(&row.delay, ((double)sim_now_us() - board.waiting[i]) / 1000);
    }
    board.waiting_count -= board.drawn;
    memmove(board.waiting, board.waiting + board.drawn,
            (size_t)board.waiting_count * sizeof(double));
    board.drawn = 0;
    board.traffic = traffic;
    board.has_frame = true;
}

int meter_ticks(void) {
    return row.ticks;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_spread(const char *label, const char *name, samples *of) {
    double sum = 0;
    qsort(of->values, (size_t)of->count, sizeof(double), ascending);
    for (int i = 0; i < of->count; i++) {
        sum += of->values[i];
    }
    printf("%s\t%s mean\t%.2f\n", label, name, sum / of->count);
    printf("%s\t%s p99\t%.2f\n", label, name, of->values[of->count * 99 / 100]);
    printf("%s\t%s worst\t%.2f\n", label, name, of->values[wee_max(of->count - 1, 0)]);
}

void meter_print(const char *group, const char *subject) {
    char label[96];
    (void)snprintf(label, sizeof label, "%s\t%s\t%s", group, subject, row.panel->name);
    printf("%s\tfps mean\t%.1f\n", label, (double)row.us.count * WEE_TICK_HZ / row.ticks);
    printf("%s\tfps worst\t%d\n", label, row.slowest_second);
    print_spread(label, "bytes", &row.bytes);
    print_spread(label, "us", &row.us);
    print_spread(label, "delay", &row.delay);
    printf("%s\tworst against whole\t%.4f\n", label, row.worst_against_whole);
    for (method which = 0; which < METHODS; which++) {
        if (method_applies(which)) {
            printf("%s\t%s\t%.1f\n", label, method_names[which], row.methods[which] / row.us.count);
        }
    }
}
