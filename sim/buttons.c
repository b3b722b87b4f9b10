/* Buttons that ground their pins. */
#include "sim/parts.h"

enum { CONTACTS = 4 };

static struct buttons {
    int pins[CONTACTS];
    sim_buttons closed, unread, stuck;
} buttons;

static sim_buttons buttons_on(int pin) {
    sim_buttons found = 0;
    for (int i = 0; i < CONTACTS; i++) {
        found |= (sim_buttons)(buttons.pins[i] == pin) << i;
    }
    return found;
}

static void show(sim_buttons closed) {
    for (int i = 0; i < CONTACTS; i++) {
        sim_hold_pin(buttons.pins[i], buttons_on(buttons.pins[i]) & closed ? 0 : SIM_OPEN);
    }
}

static void check_drive(int pin) {
    /* Nobody presses BOOT on a board that gives its pin another use. */
    sim_buttons in_use = ~(sim_buttons)SIM_BOOT | buttons.closed | buttons.stuck;
    if (sim_pin_duty(pin) > 0 && buttons_on(pin) & in_use) {
        sim_violate(SIM_SHORT_CIRCUIT, "GPIO %d is driven high, and has a button to ground", pin);
    }
}

static void show_tap(int pin) {
    if (buttons_on(pin)) {
        show(buttons.closed | buttons.stuck | (buttons.unread & buttons_on(pin)));
        buttons.unread &= ~buttons_on(pin);
    }
}

void sim_buttons_start(void) {
    static const sim_part part = {.pin_changed = check_drive, .pin_sampled = show_tap};
    const sim_pins *wired = &sim_get_hardware()->pins;
    wee_chip_pins chip = sim_chip_facts().pins;
    buttons = (struct buttons){.pins = {wired->left, wired->right, wired->a, chip.boot}};
    for (int i = 0; i < CONTACTS; i++) {
        int pin = buttons.pins[i];
        if (pin >= 0 && pin < SIM_GPIO_COUNT && chip.input_only >> pin & 1) {
            sim_rest_pin(pin, SIM_SUPPLY_MV);
        }
    }
    sim_attach(&part);
}

void sim_set_buttons(sim_buttons closed) {
    buttons.unread |= closed & ~buttons.closed;
    buttons.closed = closed;
    show(buttons.closed | buttons.stuck);
}

void sim_stick_buttons(sim_buttons stuck) {
    buttons.stuck = stuck;
    show(buttons.closed | buttons.stuck);
}

sim_buttons sim_get_buttons(void) {
    return buttons.closed | buttons.unread | buttons.stuck;
}
