#include "controls.h"

#include "analog.h"
#include "contact.h"
#include "encoder.h"
#include "touch.h"

enum { PAIR = WEE_LEFT | WEE_RIGHT };

/* A button's own pin, or the button as the ladders, the stick or a keyboard press it. */
typedef struct source {
    wee_contact contact;
    uint16_t button; /* one of wee_buttons */
    int8_t pin;      /* WEE_NO_PIN for the second kind */
    bool active_high;
} source;

static struct controls {
    wee_controls_config config;
    source sources[2 * WEE_BUTTONS + 1];
    int count;
    int held_for, let_go_after;
    wee_buttons pressed; /* by the console */
    int press_ticks;
} controls;

static struct {
    wee_buttons controls, taps;
    wee_input input;
} attached;

static source *sources_end(void) {
    return controls.sources + controls.count;
}

static bool is_closed(const source *it) {
    return wee_board_pin_read(it->pin) == it->active_high;
}

static void take_pin(const source *it) {
    wee_board_pin_set(it->pin,
                      (it->active_high ? WEE_PIN_PULL_DOWN : WEE_PIN_PULL_UP) | WEE_PIN_WATCHED);
}

/* Half of a pair cannot steer, so it is another A. */
static wee_buttons serving_as(wee_buttons button) {
    return button & PAIR & ~wee_controls() ? WEE_A : button;
}

static void add_pin(wee_buttons button, int pin, bool active_high) {
    if (pin == WEE_NO_PIN) {
        return;
    }
    source *it = &controls.sources[controls.count++];
    *it = (source){.button = (uint16_t)button, .pin = (int8_t)pin, .active_high = active_high};
    take_pin(it);
    /* A stuck A would hide BOOT, which is also A. A direction must steer however long. */
    it->contact = wee_contact_start(is_closed(it), !(serving_as(button) & WEE_DPAD));
}

static wee_buttons wired_in(const wee_controls_config *config) {
    bool has_encoder = config->encoder_a != WEE_NO_PIN && config->encoder_b != WEE_NO_PIN;
    wee_buttons wired = (config->stick_x.pin != WEE_NO_PIN ? PAIR : 0) |
                        (config->stick_y.pin != WEE_NO_PIN ? WEE_UP | WEE_DOWN : 0) |
                        (config->dial.pin != WEE_NO_PIN || has_encoder ? WEE_DIAL : 0);
    for (int i = 0; i < WEE_BUTTONS; i++) {
        wired |= config->buttons[i].pin != WEE_NO_PIN ? wee_button_bit(i) : 0;
    }
    return wired;
}

void wee_controls_open(const wee_controls_config *config) {
    controls = (struct controls){.config = *config};
    wee_buttons present = WEE_A | wired_in(config) | attached.controls;
    bool has_touch = wee_touch_open(&controls.config.touch);
    present |= has_touch ? WEE_TOUCH : 0;
    wee_input_open((present & PAIR) == PAIR ? present : present & ~(wee_buttons)PAIR);
    if (has_touch) {
        wee_input_prefer_touch();
    }
    for (int i = 0; i < WEE_BUTTONS; i++) {
        const wee_button_wiring *wiring = &config->buttons[i];
        add_pin(wee_button_bit(i), wiring->ladder_mv > 0 ? WEE_NO_PIN : wiring->pin,
                wiring->active_high);
    }
    add_pin(WEE_A, config->boot_pin, false);
    for (int i = 0; i < WEE_BUTTONS; i++) {
        /* A loose analogue wire can come to rest at any voltage, so these all give up. */
        controls.sources[controls.count++] =
            (source){wee_contact_start(false, !(attached.controls & wee_button_bit(i))),
                     (uint16_t)wee_button_bit(i), .pin = WEE_NO_PIN};
    }
    wee_analog_open(&controls.config);
    wee_encoder_open(config->encoder_a, config->encoder_b);
    for (wee_edge stale; wee_board_next_edge(&stale);) {
    }
}

void wee_controls_close(void) {
    for (const source *it = controls.sources; it < sources_end(); it++) {
        if (it->pin != WEE_NO_PIN) {
            wee_board_pin_set(it->pin, WEE_PIN_UNUSED);
        }
    }
    controls.count = 0;
    wee_analog_close();
    wee_encoder_close();
    wee_touch_close();
}

void wee_controls_retake_pins(void) {
    for (const source *it = controls.sources; it < sources_end(); it++) {
        if (it->pin != WEE_NO_PIN) {
            take_pin(it);
        }
    }
    wee_encoder_take_pins();
}

static void take_edges(void) {
    for (wee_edge edge; wee_board_next_edge(&edge);) {
        wee_encoder_see_edge(&edge);
        for (source *it = controls.sources; it < sources_end(); it++) {
            if (it->pin == edge.pin) {
                wee_contact_see_edge(&it->contact, edge.level == it->active_high, edge.us);
            }
        }
    }
}

static wee_buttons read_source(source *it, bool closed) {
    if (!closed && wee_contact_is_at_rest(&it->contact)) {
        return 0;
    }
    closed = wee_contact_tick(&it->contact, closed);
    controls.held_for = wee_max(controls.held_for, it->contact.closed_ticks);
    controls.let_go_after = wee_max(controls.let_go_after, it->contact.let_go_after);
    return closed ? serving_as(it->button) : 0;
}

/* `pinless` are those that the ladders, the stick or a keyboard press. */
static wee_buttons read_buttons(wee_buttons pinless) {
    wee_buttons down = controls.press_ticks > WEE_OPEN_TICKS ? controls.pressed : 0;
    controls.press_ticks -= controls.press_ticks > 0;
    /* The pinless sources come last, and most of the time none of them has anything to do. */
    bool are_idle = !pinless && controls.held_for == 0;
    source *end = controls.sources + wee_max(controls.count - (are_idle ? WEE_BUTTONS : 0), 0);
    controls.held_for = controls.let_go_after = 0;
    for (source *it = controls.sources; it < end; it++) {
        down |= read_source(it, it->pin == WEE_NO_PIN ? pinless & it->button : is_closed(it));
    }
    return down;
}

wee_input wee_controls_read(void) {
    take_edges();
    wee_input analog = wee_analog_read();
    wee_input encoder = wee_encoder_read();
    wee_input input = attached.input;
    wee_buttons pinless = analog.down | input.down | attached.taps;
    input.down = read_buttons(pinless) | ((pinless | encoder.down) & (WEE_DIAL | WEE_TOUCH));
    attached.taps = 0;
    if ((analog.down | encoder.down) & WEE_DIAL) {
        input.dial = encoder.down ? encoder.dial : analog.dial;
        input.turn = encoder.down ? encoder.turn : analog.turn;
    }
    wee_touch_read(&input);
    return input;
}

int wee_controls_held_for(void) {
    return controls.held_for;
}

int wee_controls_let_go_after(void) {
    return controls.let_go_after;
}

wee_buttons wee_controls_stuck(void) {
    wee_buttons stuck = 0;
    for (const source *it = controls.sources; it < sources_end(); it++) {
        stuck |= wee_contact_is_stuck(&it->contact) ? serving_as(it->button) : 0;
    }
    return stuck;
}

void wee_controls_press(wee_buttons buttons, int ticks) {
    controls.pressed = buttons;
    controls.press_ticks = ticks + WEE_OPEN_TICKS;
}

bool wee_controls_pressing(void) {
    return controls.press_ticks > 0;
}

void wee_controls_attach(wee_buttons which) {
    attached.controls = which;
    attached.input = (wee_input){0};
    attached.taps = 0;
}

void wee_controls_feed(wee_input input) {
    attached.taps |= input.down & ~attached.input.down;
    attached.input = input;
}
