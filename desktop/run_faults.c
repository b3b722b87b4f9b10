#include "desktop/run_faults.h"

#include <string.h>

#include "desktop/commands.h"
#include "sim/sim.h"

/* The board's faults, then a stuck button for each bit of sim_buttons. */
static const char *const names[] = {
    [SIM_FAULT_WIRE_PULLED] = "wire-pulled",
    [SIM_FAULT_PANEL_UNPOWERED] = "panel-unpowered",
    [SIM_FAULT_SDA_SHORTED] = "sda-shorted",
    [SIM_FAULT_SDA_HELD] = "sda-held",
    [SIM_FAULT_STORE_FULL] = "store-full",
    [SIM_FAULT_STORE_FAILING] = "store-failing",
    [SIM_FAULTS] = "stuck-left",
    "stuck-right",
    "stuck-a",
    "stuck-boot",
    NULL,
};

static const char *name_at(int index) {
    return names[index];
}

/* Ends `text` at the mark, and returns what followed it, or NULL. */
static char *split(char *text, char mark) {
    char *rest = text ? strchr(text, mark) : NULL;
    if (rest) {
        *rest++ = '\0';
    }
    return rest;
}

bool wee_faults_add(wee_fault_plan *plan, const char *text) {
    if (plan->count == WEE_FAULTS_MAX) {
        wee_misuse("--fault can be given at most %d times", WEE_FAULTS_MAX);
        return false;
    }
    char name[80];
    snprintf(name, sizeof name, "%s", text);
    char *from_text = split(name, ':');
    char *to_text = split(from_text, '-');
    long long from = WEE_POWER_ON, to = INT64_MAX;
    int kind = wee_option_choice("fault", name, name_at);
    if (kind < 0 ||
        (from_text && !wee_option_number("--fault's FROM", from_text, 0, INT32_MAX, &from)) ||
        (to_text && !wee_option_number("--fault's TO", to_text, from + 1, UINT32_MAX, &to))) {
        return false;
    }
    plan->spans[plan->count++] = (struct wee_fault_span){kind, from, to};
    return true;
}

void wee_faults_apply(wee_fault_plan *plan, int64_t tick) {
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
        sim_stick_buttons(due >> SIM_FAULTS);
    }
    plan->present = due;
}

int64_t wee_faults_last_change(const wee_fault_plan *plan) {
    int64_t last = 0;
    for (int i = 0; i < plan->count; i++) {
        int64_t change = plan->spans[i].to == INT64_MAX ? plan->spans[i].from : plan->spans[i].to;
        last = change > last ? change : last;
    }
    return last;
}
