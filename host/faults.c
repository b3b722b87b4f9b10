#include "host/faults.h"

#include <string.h>

#include "host/lines.h"
#include "host/problem.h"
#include "shell/controls/buttons.h"

/* The board's faults, then a stuck button for each in the table, and for BOOT. */
#define STUCK(name, keys) "stuck-" name,
static const char *const names[] = {
    [SIM_FAULT_WIRE_PULLED] = "wire-pulled",   [SIM_FAULT_PANEL_UNPOWERED] = "panel-unpowered",
    [SIM_FAULT_SDA_SHORTED] = "sda-shorted",   [SIM_FAULT_SDA_HELD] = "sda-held",
    [SIM_FAULT_STORE_FULL] = "store-full",     [SIM_FAULT_STORE_FAILING] = "store-failing",
    [SIM_FAULT_LATE_PANEL] = "late-panel",     [SIM_FAULT_STRICT_CS] = "strict-cs",
    [SIM_FAULT_START_NIBBLE] = "start-nibble", [SIM_FAULT_NO_ACK] = "no-ack",
    [SIM_FAULT_LONG_WIRES] = "long-wires",     [SIM_FAULTS] = WEE_BUTTON_TABLE(STUCK) "stuck-boot",
};

enum { KINDS = sizeof names / sizeof *names };

static const char *refuse_name(span name) {
    const char *problem =
        host_problem("unknown fault '%.*s'; choose %s", SPAN_QUOTE(name), names[0]);
    for (int kind = 1; kind < KINDS; kind++) {
        problem = host_problem("%s%s%s", problem, kind + 1 < KINDS ? ", " : " or ", names[kind]);
    }
    return problem;
}

static bool take_tick(span *text, char mark, int64_t *tick) {
    uint64_t number;
    bool taken = span_take_character(text, mark) && span_take_number(text, UINT32_MAX, &number);
    *tick = taken ? (int64_t)number : *tick;
    return taken;
}

static const char *read_span(struct fault_span *fault, span word) {
    const char *colon = memchr(word.start, ':', span_size(word));
    span name = {word.start, colon ? colon : word.end};
    *fault = (struct fault_span){.from = FAULTS_POWER_ON, .to = INT64_MAX};
    while (!span_is(name, names[fault->kind])) {
        if (++fault->kind == KINDS) {
            return refuse_name(name);
        }
    }
    span ticks = {name.end, word.end};
    bool is_sound = span_size(ticks) == 0 || take_tick(&ticks, ':', &fault->from);
    is_sound = is_sound && (span_size(ticks) == 0 || take_tick(&ticks, '-', &fault->to));
    if (!is_sound || span_size(ticks) > 0 || fault->to <= fault->from) {
        return host_problem("%s takes a tick, or one and a later one, as in %s:100-340",
                            names[fault->kind], names[fault->kind]);
    }
    return NULL;
}

const char *faults_read(fault_plan *plan, const char *text) {
    *plan = (fault_plan){.count = 0};
    const char *problem = NULL;
    for (span rest = {text, text + strlen(text)}; !problem && span_size(rest) > 0;) {
        problem = plan->count == FAULTS_MAX
                      ? host_problem("there can be at most %d faults", FAULTS_MAX)
                      : read_span(&plan->spans[plan->count++], span_take_word(&rest));
    }
    return problem;
}

/* What the fault needs and this hardware lacks, or NULL. */
static const char *lacking(int kind, const sim_hardware *hardware) {
    const sim_module *module = hardware->module;
    const int button = kind - SIM_FAULTS;
    switch (kind) {
    case SIM_FAULT_SDA_SHORTED:
    case SIM_FAULT_SDA_HELD:
    case SIM_FAULT_NO_ACK:
        return module->bus == WEE_BUS_I2C ? NULL : "a board with an OLED on I2C";
    case SIM_FAULT_START_NIBBLE:
        return sim_module_has_color(module) ? "a board with an OLED" : NULL;
    case SIM_FAULT_STRICT_CS:
        return module->controller == SIM_ST7789 ? NULL : "a board with an ST7789";
    case SIM_FAULT_LONG_WIRES:
        return module->bus == WEE_BUS_SPI ? NULL : "a panel on SPI";
    default:
        return button >= 0 && button < WEE_BUTTONS &&
                       !(sim_wired_buttons(&hardware->controls) >> button & 1)
                   ? "a button that this board lacks; use stuck-boot"
                   : NULL;
    }
}

const char *faults_check(const fault_plan *plan, const sim_hardware *hardware) {
    for (int i = 0; i < plan->count; i++) {
        const char *needed = lacking(plan->spans[i].kind, hardware);
        if (needed) {
            return host_problem("fault %s needs %s", names[plan->spans[i].kind], needed);
        }
    }
    return NULL;
}

void faults_apply(fault_plan *plan, int64_t tick) {
    unsigned due = 0;
    for (int i = 0; i < plan->count; i++) {
        if (tick >= plan->spans[i].from && tick < plan->spans[i].to) {
            due |= 1U << plan->spans[i].kind;
        }
    }
    /* Only changes are passed on, as the firmware can cure a held SDA line. */
    unsigned changed = due ^ plan->present;
    for (sim_fault fault = 0; fault < SIM_FAULTS; fault++) {
        if (changed >> fault & 1) {
            sim_set_fault(fault, due >> fault & 1);
        }
    }
    if (changed >> SIM_FAULTS) {
        sim_buttons stuck = due >> SIM_FAULTS, boot = wee_button_bit(WEE_BUTTONS);
        sim_stick_buttons((stuck & ~boot) | (stuck & boot ? SIM_BOOT : 0));
    }
    plan->present = due;
}

int64_t faults_last_change(const fault_plan *plan) {
    int64_t last = 0;
    for (int i = 0; i < plan->count; i++) {
        int64_t change = plan->spans[i].to == INT64_MAX ? plan->spans[i].from : plan->spans[i].to;
        last = change > last ? change : last;
    }
    return last;
}
