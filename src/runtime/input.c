#include "input.h"

#include <limits.h>

enum {
    BUTTONS = 3,
    /* An edge counts at once, and the contact then has 17 ms to stop chattering. */
    SETTLE_TICKS = 2,
};

static struct input {
    int button_count;
    wee_buttons down, changed, hidden;
    int ticks_since_edge[BUTTONS];
} input;

void wee_input_open(int button_count) {
    input = (struct input){.button_count = button_count};
    for (int i = 0; i < BUTTONS; i++) {
        input.ticks_since_edge[i] = SETTLE_TICKS;
    }
}

void wee_input_tick(wee_buttons contacts) {
    input.hidden &= input.down;
    input.changed = 0;
    for (int i = 0; i < BUTTONS; i++) {
        wee_buttons button = 1U << i;
        int *age = &input.ticks_since_edge[i];
        *age += *age < INT_MAX - 1;
        if (*age >= SETTLE_TICKS && ((contacts ^ input.down) & button)) {
            input.changed |= button;
            *age = 0;
        }
    }
    input.down ^= input.changed;
}

void wee_input_swallow(void) {
    input.hidden = input.down | input.changed;
}

int wee_input_held_ticks(wee_buttons buttons) {
    int ticks = INT_MAX;
    for (int i = 0; i < BUTTONS; i++) {
        wee_buttons button = 1U << i;
        if (buttons & button) {
            ticks = wee_min(ticks, wee_held(button) ? input.ticks_since_edge[i] + 1 : 0);
        }
    }
    return ticks;
}

int wee_button_count(void) {
    return input.button_count;
}

bool wee_held(wee_buttons buttons) {
    return (buttons & ~input.hidden & input.down) != 0;
}

bool wee_pressed(wee_buttons buttons) {
    return wee_held(buttons & input.changed);
}

bool wee_released(wee_buttons buttons) {
    return (buttons & ~input.hidden & input.changed & ~input.down) != 0;
}
