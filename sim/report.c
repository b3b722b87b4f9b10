/* Tells the listener of events and violations. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "sim/parts.h"

enum { TEXT_SIZE = 160 };

static const struct {
    const char *name;
    bool is_excusable; /* it can follow from bytes that a fault lost */
} kinds[SIM_VIOLATION_KINDS] = {
    [SIM_TOO_SOON] = {"too soon", true},
    [SIM_SHORT_RESET] = {"short reset", false},
    [SIM_CLOCK_TOO_FAST] = {"clock too fast", false},
    [SIM_SPI_MODE] = {"SPI mode", false},
    [SIM_UNKNOWN_COMMAND] = {"unknown command", true},
    [SIM_BAD_ARGUMENT] = {"bad argument", true},
    [SIM_STRAY_DATA] = {"stray data", true},
    [SIM_BAD_WINDOW] = {"bad window", true},
    [SIM_OVERFLOW] = {"overflow", true},
    [SIM_PARTIAL_PIXEL] = {"partial pixel", true},
    [SIM_WRONG_MODE] = {"wrong addressing mode", true},
    [SIM_BAD_CONTROL_BYTE] = {"bad control byte", false},
    [SIM_PUMP_OFF] = {"pump off", true},
    [SIM_UNCONFIGURED] = {"not configured", false},
    [SIM_BAD_PIN] = {"bad pin", false},
    [SIM_SHORT_CIRCUIT] = {"short circuit", false},
    [SIM_BAD_CALL] = {"bad call", false},
    [SIM_CUT_TRANSFER] = {"cut transfer", false},
};

static sim_listener current;

static struct tally {
    uint32_t total, counts[SIM_VIOLATION_KINDS];
    char first[TEXT_SIZE];
    bool panel_excused;
} tally;

void sim_listen(sim_listener listener) {
    current = listener;
}

void sim_report_start(void) {
    tally = (struct tally){0};
}

void sim_emit(const sim_event *event) {
    if (current.on_event) {
        current.on_event(current.context, event);
    }
}

void sim_mark_frame(void) {
    sim_spi_write(true, NULL, 0); /* its last bytes may still be going out */
    sim_emit(&(sim_event){.kind = SIM_EVENT_FRAME, .us = sim_now_us()});
}

void sim_excuse_panel(bool excused) {
    tally.panel_excused = excused;
}

void sim_violate(sim_violation kind, const char *format, ...) {
    if (tally.panel_excused && kinds[kind].is_excusable) {
        return;
    }
    tally.total++;
    if (++tally.counts[kind] > SIM_REPORTS_PER_KIND) {
        return;
    }
    char text[TEXT_SIZE];
    int length = snprintf(text, sizeof text, "%s at %llu us: ", kinds[kind].name,
                          (unsigned long long)sim_now_us());
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, sizeof text - (size_t)length, format, arguments);
    va_end(arguments);
    if (tally.total == 1) {
        memcpy(tally.first, text, sizeof text);
    }
    if (current.on_violation) {
        current.on_violation(current.context, kind, text);
    }
}

uint32_t sim_violations(void) {
    return tally.total;
}

uint32_t sim_violations_of(sim_violation kind) {
    return tally.counts[kind];
}

const char *sim_violation_name(sim_violation kind) {
    return kinds[kind].name;
}

const char *sim_first_violation(void) {
    return tally.first;
}
