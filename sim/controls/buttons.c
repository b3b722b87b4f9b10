/* Buttons on pins of their own, and what all the controls share. */
#include "sim/controls/models.h"

enum { CONTACTS = SIM_BUTTONS_MAX + 1, CHATTER_US = 150 };

static struct buttons {
    sim_button contacts[CONTACTS]; /* BOOT is the last */
    sim_buttons closed, stuck, chattering;
    int bounce_us;
    uint64_t settled_us;
    uint32_t noise;
} buttons;

int sim_noise(int reach) {
    buttons.noise = buttons.noise * 1664525 + 1013904223;
    return (int)((uint64_t)buttons.noise * (uint32_t)(2 * reach + 1) >> 32) - reach;
}

static bool has_own_pin(const sim_button *button) {
    return button->kind == SIM_TO_GROUND || button->kind == SIM_TO_SUPPLY;
}

static sim_buttons buttons_on(int pin) {
    sim_buttons found = 0;
    for (int i = 0; i < CONTACTS; i++) {
        found |= (sim_buttons)(buttons.contacts[i].kind && buttons.contacts[i].pin == pin) << i;
    }
    return found;
}

static int closed_mv(const sim_button *button) {
    return button->kind == SIM_TO_GROUND ? 0 : SIM_SUPPLY_MV;
}

static void show(sim_buttons closed) {
    for (const sim_button *it = buttons.contacts; it < buttons.contacts + CONTACTS; it++) {
        if (has_own_pin(it)) {
            sim_hold_pin(it->pin, buttons_on(it->pin) & closed ? closed_mv(it) : SIM_OPEN);
        }
    }
}

static void chatter(void) {
    if (sim_now_us() >= buttons.settled_us) {
        buttons.chattering = 0;
    } else {
        sim_alarm(sim_now_us() + CHATTER_US, chatter);
    }
    show(sim_get_buttons() ^ (sim_noise(1) > 0 ? buttons.chattering : 0));
}

static void check_drive(int pin) {
    int duty = sim_pin_duty(pin);
    /* Nobody presses BOOT on a board that gives its pin another use. */
    sim_buttons at_risk =
        duty == SIM_OPEN ? 0 : buttons_on(pin) & (~(sim_buttons)SIM_BOOT | sim_get_buttons());
    for (int i = 0; at_risk >> i; i++) {
        bool to_ground = buttons.contacts[i].kind == SIM_TO_GROUND;
        if (at_risk >> i & 1 && (to_ground ? duty > 0 : duty < WEE_DUTY_FULL)) {
            sim_violate(SIM_SHORT_CIRCUIT, "GPIO %d is driven %s, and has a button to %s", pin,
                        to_ground ? "high" : "low", to_ground ? "ground" : "3.3 V");
        }
    }
}

void sim_controls_start(void) {
    static const sim_part part = {.pin_changed = check_drive};
    const sim_hardware *hardware = sim_get_hardware();
    wee_chip_pins chip = sim_chip_facts().pins;
    buttons = (struct buttons){.noise = hardware->entropy};
    for (int i = 0; i < CONTACTS; i++) {
        sim_button *it = &buttons.contacts[i];
        *it = i < SIM_BUTTONS_MAX ? hardware->controls.buttons[i]
                                  : (sim_button){SIM_TO_GROUND, .pin = chip.boot};
        /* A button on a pin that has no pull of its own comes with a resistor. */
        bool lacks_pull =
            it->pin >= 0 && it->pin < SIM_GPIO_COUNT && chip.input_only >> it->pin & 1;
        if (has_own_pin(it) && (it->has_resistor || lacks_pull)) {
            sim_rest_pin(it->pin, SIM_SUPPLY_MV - closed_mv(it));
        }
    }
    sim_attach(&part);
    sim_analog_start();
    sim_encoder_start();
    sim_touch_start();
}

sim_buttons sim_wired_buttons(const sim_controls *controls) {
    sim_buttons wired = (controls->stick_x.wired ? SIM_LEFT | SIM_RIGHT : 0) |
                        (controls->stick_y.wired ? SIM_UP | SIM_DOWN : 0);
    for (int i = 0; i < SIM_BUTTONS_MAX; i++) {
        wired |= (sim_buttons)(controls->buttons[i].kind != SIM_NO_BUTTON) << i;
    }
    return wired;
}

void sim_set_buttons(sim_buttons closed) {
    sim_buttons moved = closed ^ buttons.closed;
    buttons.closed = closed;
    show(sim_get_buttons());
    if (moved && buttons.bounce_us > 0) {
        buttons.chattering |= moved & ~buttons.stuck;
        buttons.settled_us = sim_now_us() + (uint64_t)buttons.bounce_us;
        sim_alarm(sim_now_us() + CHATTER_US, chatter);
    }
}

void sim_stick_buttons(sim_buttons stuck) {
    buttons.stuck = stuck;
    show(sim_get_buttons());
}

sim_buttons sim_get_buttons(void) {
    return buttons.closed | buttons.stuck;
}

void sim_set_bounce(int us) {
    buttons.bounce_us = us;
}

void sim_set_dial(int position) {
    sim_analog_set_dial(position);
    sim_encoder_set_dial(position);
}
