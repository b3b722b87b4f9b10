/* Virtual time. */
#include "sim/parts.h"

enum {
    /* Far more readings than one step of the firmware takes, so ordinary runs stay exact. */
    FREE_READINGS = 200,
    SPIN_US = 10,
};

static struct timer {
    uint64_t us;
    uint32_t spare_ns;
    int readings; /* since something else moved the clock */
} timer;

void sim_clock_start(void) {
    timer = (struct timer){0};
}

void sim_clock_spend(uint64_t ns) {
    ns += timer.spare_ns;
    timer.spare_ns = (uint32_t)(ns % 1000);
    sim_advance(ns / 1000);
}

void sim_advance(uint64_t us) {
    timer.us += us;
    timer.readings = 0;
}

uint64_t sim_now_us(void) {
    return timer.us;
}

uint32_t sim_micros(void) {
    if (timer.readings < FREE_READINGS) {
        timer.readings++;
    } else {
        timer.us += SPIN_US;
    }
    return (uint32_t)timer.us + sim_get_hardware()->clock_start_us;
}
