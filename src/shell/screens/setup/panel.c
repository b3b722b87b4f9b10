/* Panel set-up: four questions about a test card. A tap of any button tries the next candidate
 * and a hold accepts it, so it can be worked before anything is legible. Nothing is saved until the
 * last answer, and then only what was tapped to. No pin ever changes, so every answer can be undone
 * with the same buttons. */
#include <stdio.h>
#include <string.h>

#include "../../../display/panels.h"
#include "../../../gfx/canvas.h"
#include "../../../runtime/input.h"
#include "../../hardware/config.h"
#include "../../hardware/hardware.h"
#include "../../library/launch.h"
#include "../screens.h"
#include "test_card.h"

enum {
    ACCEPT_TICKS = WEE_MS(1000),
    GIVE_UP_TICKS = 60 * WEE_TICK_HZ,
    /* A new candidate restarts the debouncing, so a tap counts only once its chatter is over. */
    TAP_END_TICKS = WEE_MS(25),
    SLOWEST_SPI_HZ = 4000000,
    SLOWEST_I2C_HZ = 100000,
};

typedef enum step { PANEL, ROTATION, VARIANT, CLOCK, STEPS } step;

static const wee_sound next_sound = {.priority = UINT8_MAX, .notes = {{880, 40}}};
static const wee_sound lap_sound = {.priority = UINT8_MAX,
                                    .notes = {{440, 80}, {0, 40}, {440, 80}}};
static const wee_sound accept_sound = {.priority = UINT8_MAX, .notes = {{1175, 60}, {1760, 120}}};

/* The settings that it asks about lie early in their table. */
enum { ANSWERS = WEE_SET_PAGE_ONLY + 1 };

static struct setup {
    int32_t answers[ANSWERS]; /* by setting; WEE_KEEP for one that has not been changed */
    step step;
    int32_t first, first_answer; /* what was in force, and answered, when the question came up */
    int taps;                    /* since the question came round to what was in force */
    bool tapped;
    int held_ticks, idle_ticks;
    int sweep_x;
} setup;

static const wee_panel *panel(void) {
    return wee_panel_at(wee_hardware_value(WEE_SET_PANEL));
}

static int32_t slowest_clock(void) {
    return panel()->bus == WEE_BUS_SPI ? SLOWEST_SPI_HZ : SLOWEST_I2C_HZ;
}

static void get_answers(wee_settings *changes) {
    wee_settings_clear(changes);
    memcpy(changes->values, setup.answers, sizeof setup.answers);
}

static void forget_answers(void) {
    for (int i = 0; i < ANSWERS; i++) {
        setup.answers[i] = WEE_KEEP;
    }
}

/* What has yet to be asked takes the value that is legible on any module and wires. */
static bool try_answers(void) {
    wee_settings trial;
    get_answers(&trial);
    if (setup.step < VARIANT) {
        trial.values[WEE_SET_PAGE_ONLY] = true;
    }
    if (setup.step < CLOCK) {
        trial.values[WEE_SET_CLOCK] = slowest_clock();
    }
    return wee_config_try(&trial) == NULL;
}

/* An SSD1309 works as an SSD1306. The reverse only seems to, until the power is next cut. */
static bool is_candidate(const wee_panel *other) {
    return other->bus == panel()->bus && wee_panel_is_built(other) &&
           other->controller != WEE_SSD1309;
}

/* Returns false when the candidates have come round. */
static bool next_panel(void) {
    int32_t *answer = setup.answers;
    int index = wee_hardware_value(WEE_SET_PANEL);
    do {
        index = wee_panel_at(index + 1) ? index + 1 : 0;
    } while (index != setup.first && !is_candidate(wee_panel_at(index)));
    answer[WEE_SET_PANEL] = index;
    answer[WEE_SET_ROTATION] = WEE_KEEP;
    if (!try_answers()) {
        answer[WEE_SET_ROTATION] = 0; /* an OLED cannot lie on its side */
    }
    return index != setup.first;
}

static bool next_rotation(void) {
    int turn = wee_panel_turn(panel());
    setup.answers[WEE_SET_ROTATION] = (wee_hardware_value(WEE_SET_ROTATION) + turn) % 360;
    return setup.taps * turn < 360;
}

static void flip(wee_setting setting) {
    int32_t *answer = &setup.answers[setting];
    *answer = *answer == WEE_KEEP ? !wee_hardware_value(setting) : WEE_KEEP;
}

/* On a TFT, it counts in binary through the four mixes of colour order and polarity. */
static bool next_variant(void) {
    flip(wee_has_color() ? WEE_SET_SWAP_RED_BLUE : WEE_SET_PAGE_ONLY);
    if (wee_has_color() && setup.taps % 2 == 0) {
        flip(WEE_SET_INVERT);
    }
    return setup.taps < (wee_has_color() ? 4 : 2);
}

static bool next_clock(void) {
    const int32_t clocks[] = {(int32_t)wee_panel_clock(panel()),
                              (int32_t)wee_panel_safe_clock(panel()), slowest_clock()};
    const int count = sizeof clocks / sizeof *clocks;
    while (setup.taps <= count && (clocks[setup.taps - 1] == setup.first ||
                                   clocks[setup.taps - 1] == wee_hardware_value(WEE_SET_CLOCK))) {
        setup.taps++;
    }
    setup.answers[WEE_SET_CLOCK] = setup.taps == 1       ? WEE_AUTO
                                   : setup.taps <= count ? clocks[setup.taps - 1]
                                                         : WEE_KEEP;
    return setup.taps <= count;
}

static const struct question {
    wee_setting setting;
    bool (*next)(void);
} questions[STEPS] = {
    [PANEL] = {WEE_SET_PANEL, next_panel},
    [ROTATION] = {WEE_SET_ROTATION, next_rotation},
    [VARIANT] = {WEE_SET_PAGE_ONLY, next_variant},
    [CLOCK] = {WEE_SET_CLOCK, next_clock},
};

static void ask(step which) {
    setup.step = which;
    setup.taps = 0;
    try_answers();
    setup.first = wee_hardware_value(questions[which].setting);
    setup.first_answer = setup.answers[questions[which].setting];
}

static void try_next(void) {
    setup.tapped = false;
    setup.taps++;
    bool is_new = questions[setup.step].next();
    if (!is_new) {
        setup.taps = 0;
        setup.answers[questions[setup.step].setting] = setup.first_answer;
    }
    wee_play(is_new ? &next_sound : &lap_sound);
    try_answers();
}

static void accept(void) {
    wee_input_swallow();
    setup.tapped = false;
    if (setup.step + 1 < STEPS) {
        ask(setup.step + 1);
    } else {
        wee_settings changes;
        get_answers(&changes);
        wee_config_change(&changes);
        wee_show(&wee_game_screen);
    }
    wee_play(&accept_sound);
}

static void enter(void) {
    setup = (struct setup){.step = PANEL};
    forget_answers();
    wee_canvas_reset_palette();
    ask(PANEL);
    wee_play(&lap_sound);
}

static void leave(void) {
    wee_settings none;
    wee_settings_clear(&none);
    wee_config_try(&none);
    wee_launch_again();
}

static void tick(void) {
    bool held = wee_held(WEE_ANY | WEE_TOUCH);
    setup.held_ticks = held ? setup.held_ticks + 1 : 0;
    setup.idle_ticks = held ? 0 : setup.idle_ticks + 1;
    setup.sweep_x = (setup.sweep_x + 1) % wee_width();
    setup.tapped |= wee_released(WEE_ANY | WEE_TOUCH);
    if (setup.held_ticks >= ACCEPT_TICKS) {
        accept();
    } else if (setup.tapped && setup.idle_ticks >= TAP_END_TICKS) {
        try_next();
    } else if (setup.idle_ticks >= GIVE_UP_TICKS) {
        wee_show(&wee_game_screen);
    }
}

static const char *variant_name(void) {
    static const char *const colors[] = {"usual", "red/blue swapped", "inverted",
                                         "swapped, inverted"};
    if (!wee_has_color()) {
        return wee_hardware_value(WEE_SET_PAGE_ONLY) ? "page only" : "usual";
    }
    return colors[wee_hardware_value(WEE_SET_SWAP_RED_BLUE) +
                  2 * wee_hardware_value(WEE_SET_INVERT)];
}

static void draw(void) {
    if (setup.step == PANEL) {
        wee_draw_test_card("1 BORDER WHOLE?", wee_hardware_panel_name());
    } else if (setup.step == ROTATION) {
        wee_word degrees = wee_setting_text(WEE_SET_ROTATION, wee_hardware_value(WEE_SET_ROTATION));
        wee_draw_test_card("2 ARROW UP?", degrees.text);
    } else if (setup.step == VARIANT) {
        wee_draw_test_card(wee_has_color() ? "3 COLOURS RIGHT?" : "3 LINE CLEAN?", variant_name());
    } else {
        char speed[16];
        (void)snprintf(speed, sizeof speed, "%d kHz", wee_hardware_value(WEE_SET_CLOCK) / 1000);
        wee_draw_test_card("4 STILL CLEAN?", speed);
    }
    /* A tall moving line keeps the bus busy, and makes the planner leave page addressing. */
    if (setup.step >= (wee_has_color() ? CLOCK : VARIANT)) {
        wee_fill_rect(setup.sweep_x, 0, 1, wee_height(), WEE_WHITE);
    }
}

const wee_screen wee_setup_screen = {
    .name = "setup", .tick = tick, .draw = draw, .enter = enter, .leave = leave};
