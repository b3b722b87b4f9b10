/* Learning the buttons: it asks for each press, and finds the pin and its polarity. It only ever
 * reads pins, under the chip's own weak pull-up and pull-down. */
#include <ctype.h>
#include <stdio.h>

#include "../../../gfx/canvas.h"
#include "../../../runtime/labels.h"
#include "../../controls/controls.h"
#include "../../hardware/config.h"
#include "../../hardware/hardware.h"
#include "../../library/launch.h"
#include "../screens.h"

enum {
    PIN_COUNT = 64,
    REST_TICKS = WEE_MS(700),
    STEADY_TICKS = WEE_MS(50),
    SKIP_TICKS = WEE_MS(5000),
    LETTING_GO = -1,
};

static const wee_sound found_sound = {.priority = UINT8_MAX, .notes = {{1175, 40}, {1760, 60}}};
static const wee_sound skip_sound = {.priority = UINT8_MAX, .notes = {{440, 80}}};

/* The pins that something holds at each level. The rest are floating. */
typedef struct levels {
    uint64_t low, high;
} levels;

static struct learn {
    uint64_t candidates;
    levels rest, last;
    int steady_ticks, rest_ticks, ticks;
    int button;   /* that is being asked for, or LETTING_GO */
    int held_pin; /* the answer, until it is let go */
    int32_t answers[WEE_BUTTONS];
    bool learnt_any;
} learn;

static wee_setting setting_of(int button) {
    return (wee_setting)(WEE_SET_BUTTONS + button);
}

static bool is_on_a_ladder(wee_setting setting) {
    return wee_settings_ladder_mv(wee_hardware_settings(), setting) > 0;
}

static void set_modes(wee_pin_mode mode) {
    uint64_t no_pulls = mode == WEE_PIN_UNUSED ? 0 : wee_board_describe().pins.input_only;
    for (int pin = 0; pin < PIN_COUNT; pin++) {
        if (learn.candidates & wee_pin_bit(pin)) {
            wee_board_pin_set(pin, no_pulls & wee_pin_bit(pin) ? WEE_PIN_NO_PULL : mode);
        }
    }
}

static uint64_t read_high(wee_pin_mode mode) {
    uint64_t high = 0;
    set_modes(mode);
    for (int pin = 0; pin < PIN_COUNT; pin++) {
        high |=
            (learn.candidates & wee_pin_bit(pin)) && wee_board_pin_read(pin) ? wee_pin_bit(pin) : 0;
    }
    return high;
}

static uint64_t differences(levels a, levels b) {
    return ((a.low ^ b.low) | (a.high ^ b.high)) & learn.candidates;
}

static void enter(void) {
    wee_chip_pins chip = wee_board_describe().pins;
    learn = (struct learn){
        .candidates = chip.present & ~(chip.flash | chip.flash_on_some | chip.console),
        .button = LETTING_GO,
        .held_pin = WEE_NO_PIN,
    };
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        uint64_t pin = wee_pin_bit(wee_settings_pin(wee_hardware_settings(), setting));
        bool is_plain = setting >= WEE_SET_BUTTONS && !is_on_a_ladder(setting);
        if (is_plain) {
            learn.candidates |= pin;
        } else {
            learn.candidates &= ~pin;
        }
    }
    wee_canvas_reset_palette();
    wee_controls_close();
}

static void leave(void) {
    set_modes(WEE_PIN_UNUSED);
    wee_hardware_open_controls();
}

/* Menus take A, or left and right alone. BOOT counts as A, but a ready-made board may hide it. */
static bool answers_work_menus(void) {
    wee_buttons found = 0;
    bool boot_serves = !wee_hardware_wiring()->ready_made;
    for (int button = 0; button < WEE_BUTTONS; button++) {
        found |= learn.answers[button] == WEE_NO_PIN ? 0 : wee_button_bit(button);
        boot_serves &= wee_pin_of_value(learn.answers[button]) != wee_board_describe().pins.boot;
    }
    return boot_serves || (found & WEE_A) ||
           ((found & (WEE_LEFT | WEE_RIGHT)) && !(found & (WEE_UP | WEE_DOWN)));
}

static void finish(void) {
    wee_settings changes;
    wee_settings_clear(&changes);
    for (int button = 0; button < WEE_BUTTONS; button++) {
        if (learn.answers[button] != wee_hardware_value(setting_of(button))) {
            changes.values[setting_of(button)] = learn.answers[button];
        }
    }
    wee_show(&wee_launcher_screen);
    const char *problem = !learn.learnt_any       ? "none was pressed"
                          : !answers_work_menus() ? "the menus need an A"
                                                  : wee_config_change(&changes);
    if (problem) {
        WEE_LOG("the buttons stay as they were: %s", problem);
    } else if (wee_launch_misfits()) {
        wee_launch_again();
    }
}

static void ask_next(void) {
    learn.ticks = 0;
    learn.held_pin = WEE_NO_PIN;
    while (++learn.button < WEE_BUTTONS && is_on_a_ladder(setting_of(learn.button))) {
        learn.answers[learn.button] = wee_hardware_value(setting_of(learn.button));
    }
    if (learn.button == WEE_BUTTONS) {
        finish();
    } else {
        learn.answers[learn.button] = WEE_NO_PIN;
    }
}

static bool a_known_button_is_down(levels now) {
    const wee_settings *in_force = wee_hardware_settings();
    uint64_t down = now.low & wee_pin_bit(wee_board_describe().pins.boot);
    for (wee_setting setting = WEE_SET_BUTTONS; setting < WEE_SETTINGS; setting++) {
        down |= (wee_settings_flip(in_force, setting) ? now.high : now.low) &
                wee_pin_bit(wee_settings_pin(in_force, setting));
    }
    return down != 0;
}

/* A pin with no pull of its own and nothing on it wanders, and would answer every question. */
static void wait_for_rest(levels now) {
    uint64_t wandering = differences(now, learn.last) & wee_board_describe().pins.input_only;
    if (learn.ticks < SKIP_TICKS && a_known_button_is_down(now)) {
        learn.rest_ticks = 0;
    } else if (++learn.rest_ticks == REST_TICKS) {
        learn.rest = now;
        ask_next();
    } else if (learn.rest_ticks > 2 * STEADY_TICKS) {
        for (int pin = 0; pin < PIN_COUNT; pin++) {
            if (wandering & wee_pin_bit(pin)) {
                wee_board_pin_set(pin, WEE_PIN_UNUSED);
            }
        }
        learn.candidates &= ~wandering;
    }
}

static void take_press(int pin, bool is_high) {
    bool is_new = true;
    for (int button = 0; button < learn.button; button++) {
        is_new &= wee_pin_of_value(learn.answers[button]) != pin;
    }
    learn.held_pin = pin;
    learn.ticks = 0;
    learn.answers[learn.button] = is_new ? wee_pin_value(pin, is_high) : WEE_NO_PIN;
    learn.learnt_any |= is_new;
    wee_play(is_new ? &found_sound : &skip_sound);
}

static void tick(void) {
    levels now = {.high = read_high(WEE_PIN_PULL_DOWN)};
    now.low = learn.candidates & ~read_high(WEE_PIN_PULL_UP);
    learn.steady_ticks = differences(now, learn.last) ? 0 : learn.steady_ticks + 1;
    learn.ticks++;
    uint64_t pressed = differences(now, learn.rest) & (now.low | now.high);
    bool is_steady = learn.steady_ticks >= STEADY_TICKS;
    if (learn.button == LETTING_GO) {
        wait_for_rest(now);
    } else if (learn.held_pin != WEE_NO_PIN) {
        if (is_steady && !(pressed & wee_pin_bit(learn.held_pin))) {
            ask_next();
        } else if (learn.ticks >= SKIP_TICKS) { /* no finger, but a level that changed for good */
            learn.answers[learn.button] = WEE_NO_PIN;
            learn.rest = now;
            learn.button--;
            ask_next();
        }
    } else if (is_steady && __builtin_popcountll(pressed) == 1) {
        take_press(__builtin_ctzll(pressed), now.high & pressed);
    } else if (learn.ticks >= SKIP_TICKS) {
        wee_play(&skip_sound);
        ask_next();
    }
    learn.last = now;
}

static void draw(void) {
    char name[16] = "LET GO";
    char detail[32] = "";
    bool asks = learn.button != LETTING_GO;
    if (asks) {
        (void)snprintf(name, sizeof name, "%s", wee_button_name(learn.button));
        for (char *letter = name; *letter; letter++) {
            *letter = (char)toupper((unsigned char)*letter);
        }
    }
    if (asks && learn.held_pin == WEE_NO_PIN) {
        (void)snprintf(detail, sizeof detail, "NONE? WAIT %d",
                       (SKIP_TICKS - learn.ticks) / WEE_TICK_HZ + 1);
    } else if (asks) {
        (void)snprintf(detail, sizeof detail, "PIN %s",
                       wee_setting_text(WEE_SET_BUTTONS, learn.answers[learn.button]).text);
    }
    const wee_label lines[] = {
        {asks ? "PRESS" : "BUTTONS", WEE_GRAY, wee_screen_is_tiny() ? WEE_SMALL : 0},
        {name, WEE_YELLOW, wee_screen_is_tiny() ? 0 : WEE_DOUBLE},
        {detail, WEE_WHITE, WEE_SMALL},
    };
    wee_clear(WEE_BLACK);
    wee_draw_labels(wee_height() / 2, lines, sizeof lines / sizeof *lines);
}

const wee_screen wee_learn_screen = {
    .name = "learning", .tick = tick, .draw = draw, .enter = enter, .leave = leave};
