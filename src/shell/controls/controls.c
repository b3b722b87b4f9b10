#include "controls.h"

#include <limits.h>

enum {
    CONTACTS = WEE_BUTTONS + 1,
    OPEN_TICKS = 3, /* longer than any chatter */
    STUCK_TICKS = 30 * WEE_TICK_HZ,
};

typedef struct contact {
    int pin;
    wee_buttons button;
    int closed_ticks;
    uint8_t open_ticks;
    bool ignored;
} contact;

static contact contacts[CONTACTS];
static int contact_count;
static int let_go_after;
static wee_buttons present, pressed;
static int press_ticks;

static void add(int pin, wee_buttons button) {
    if (pin != WEE_NO_PIN) {
        wee_board_pin_set(pin, WEE_PIN_PULL_UP);
        bool closed = !wee_board_pin_read(pin);
        contacts[contact_count++] =
            (contact){pin, button, .closed_ticks = closed, .ignored = closed};
    }
}

wee_controls_config wee_controls_none(void) {
    wee_controls_config config = {
        .boot_pin = WEE_NO_PIN, .encoder_a = WEE_NO_PIN, .encoder_b = WEE_NO_PIN};
    for (int i = 0; i < WEE_BUTTONS; i++) {
        config.buttons[i].pin = WEE_NO_PIN;
    }
    config.stick_x = config.stick_y = config.dial = (wee_axis_wiring){.pin = WEE_NO_PIN};
    config.touch =
        (wee_touch_wiring){WEE_NO_PIN, WEE_NO_PIN, WEE_NO_PIN, WEE_NO_PIN, .irq = WEE_NO_PIN};
    return config;
}

void wee_controls_open(const wee_controls_config *config) {
    present = WEE_A;
    for (int i = 0; i < WEE_BUTTONS; i++) {
        present |= config->buttons[i].pin != WEE_NO_PIN ? wee_button_bit(i) : 0;
    }
    bool pair = (present & WEE_LEFT) && (present & WEE_RIGHT);
    present &= pair ? ~0U : ~(wee_buttons)(WEE_LEFT | WEE_RIGHT);
    contact_count = 0;
    let_go_after = 0;
    press_ticks = 0;
    for (int i = 0; i < WEE_BUTTONS; i++) {
        add(config->buttons[i].pin, present & wee_button_bit(i) ? wee_button_bit(i) : WEE_A);
    }
    add(config->boot_pin, WEE_A);
    wee_input_open(present);
}

wee_buttons wee_controls_present(void) {
    return present;
}

void wee_controls_close(void) {
    for (; contact_count > 0; contact_count--) {
        wee_board_pin_set(contacts[contact_count - 1].pin, WEE_PIN_UNUSED);
    }
}

static bool read_contact(contact *it) {
    bool closed = !wee_board_pin_read(it->pin);
    it->open_ticks = (uint8_t)(closed ? 0 : wee_min(it->open_ticks + 1, OPEN_TICKS));
    if (it->open_ticks == OPEN_TICKS) {
        let_go_after = wee_max(let_go_after, it->closed_ticks);
        it->closed_ticks = 0;
        it->ignored = false;
    } else if (closed || it->closed_ticks > 0) {
        it->closed_ticks += it->closed_ticks < INT_MAX;
    }
    /* A stuck `a` would hide BOOT, which is also `a`. A direction must steer however long. */
    it->ignored |= it->button == WEE_A && it->closed_ticks > STUCK_TICKS;
    return closed && !it->ignored;
}

wee_input wee_controls_read(void) {
    wee_buttons closed = press_ticks > OPEN_TICKS ? pressed : 0;
    press_ticks -= press_ticks > 0;
    let_go_after = 0;
    for (int i = 0; i < contact_count; i++) {
        closed |= read_contact(&contacts[i]) ? contacts[i].button : 0;
    }
    return (wee_input){.down = closed};
}

int wee_controls_let_go_after(void) {
    return let_go_after;
}

wee_buttons wee_controls_stuck(void) {
    wee_buttons stuck = 0;
    for (int i = 0; i < contact_count; i++) {
        if (contacts[i].ignored || contacts[i].closed_ticks > STUCK_TICKS) {
            stuck |= contacts[i].button;
        }
    }
    return stuck;
}

void wee_controls_press(wee_buttons buttons, int ticks) {
    pressed = buttons;
    press_ticks = ticks + OPEN_TICKS;
}

bool wee_controls_pressing(void) {
    return press_ticks > 0;
}
