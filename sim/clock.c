/* Virtual time, the alarms of the parts that change by themselves, and the chip's sleep. */
#include "sim/parts.h"

enum {
    /* Far more readings than one step of the firmware takes, so ordinary runs stay exact. */
    FREE_READINGS = 200,
    SPIN_US = 10,
    ALARMS_MAX = 16,
    /* Whoever runs the board can press a button only between calls, so a sleep must end. */
    LONGEST_SLEEP_US = 8000,
};

typedef struct alarm {
    uint64_t at_us;
    void (*ring)(void);
} alarm;

static struct timer {
    uint64_t us, asleep_us;
    uint32_t spare_ns;
    int readings; /* since something else moved the clock */
    alarm alarms[ALARMS_MAX];
    int alarm_count;
} timer;

void sim_clock_start(void) {
    timer = (struct timer){0};
}

void sim_alarm(uint64_t at_us, void (*ring)(void)) {
    int index = 0;
    while (index < timer.alarm_count && timer.alarms[index].ring != ring) {
        index++;
    }
    if (index == ALARMS_MAX) {
        sim_violate(SIM_BAD_CALL, "a board with more than %d alarms", ALARMS_MAX);
        return;
    }
    timer.alarms[index] = (alarm){at_us, ring};
    timer.alarm_count += index == timer.alarm_count;
}

/* Moves the clock to the first alarm and rings it, or else to `end_us`, and returns false. */
static bool ring_next_alarm(uint64_t end_us) {
    alarm *first = NULL;
    for (alarm *it = timer.alarms; it < timer.alarms + timer.alarm_count; it++) {
        if (it->at_us <= end_us && (!first || it->at_us < first->at_us)) {
            first = it;
        }
    }
    if (!first) {
        timer.us = end_us;
        return false;
    }
    alarm due = *first;
    *first = timer.alarms[--timer.alarm_count];
    timer.us = due.at_us > timer.us ? due.at_us : timer.us;
    due.ring();
    return true;
}

static void pass(uint64_t us) {
    uint64_t end_us = timer.us + us;
    while (ring_next_alarm(end_us)) {
    }
}

void sim_clock_spend(uint64_t ns) {
    ns += timer.spare_ns;
    timer.spare_ns = (uint32_t)(ns % 1000);
    sim_advance(ns / 1000);
}

void sim_advance(uint64_t us) {
    pass(us);
    timer.readings = 0;
}

uint64_t sim_now_us(void) {
    return timer.us;
}

uint32_t sim_chip_time(void) {
    return (uint32_t)timer.us + sim_get_hardware()->clock_start_us;
}

uint32_t sim_micros(void) {
    if (timer.readings < FREE_READINGS) {
        timer.readings++;
    } else {
        pass(SPIN_US);
    }
    return sim_chip_time();
}

static bool is_woken(void) {
    return sim_has_edge() || sim_serial_unread() > 0;
}

bool sim_sleep(uint32_t us) {
    if (sim_waves() > 0) {
        sim_violate(SIM_BAD_CALL, "sleep with a wave on a pin, which would stop at either level");
    }
    uint64_t start_us = timer.us;
    uint64_t end_us = start_us + (us < LONGEST_SLEEP_US ? us : LONGEST_SLEEP_US);
    while (!is_woken() && ring_next_alarm(end_us)) {
    }
    timer.asleep_us += timer.us - start_us;
    timer.readings = 0;
    return is_woken();
}

uint64_t sim_asleep_us(void) {
    return timer.asleep_us;
}
