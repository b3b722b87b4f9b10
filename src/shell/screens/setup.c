/* Panel set-up: three questions about a test card. A tap of any button tries the next candidate
 * and a hold accepts it, so it can be worked before anything is legible. Nothing is saved until the
 * last answer. */
#include "../../display/panels.h"
#include "../../gfx/canvas.h"
#include "../../runtime/input.h"
#include "../hardware/config.h"
#include "../hardware/hardware.h"
#include "../library/launch.h"
#include "screens.h"
#include "test_card.h"

enum {
    ACCEPT_TICKS = WEE_MS(1000),
    GIVE_UP_TICKS = 60 * WEE_TICK_HZ,
    /* A new candidate restarts the debouncing, so a tap counts only once its chatter is over. */
    TAP_END_TICKS = WEE_MS(25),
};

typedef enum step { PANEL, ROTATION, VARIANT, STEPS } step;

static const wee_sound next_sound = {.priority = UINT8_MAX, .notes = {{880, 40}}};
static const wee_sound lap_sound = {.priority = UINT8_MAX,
                                    .notes = {{440, 80}, {0, 40}, {440, 80}}};
static const wee_sound accept_sound = {.priority = UINT8_MAX, .notes = {{1175, 60}, {1760, 120}}};

static struct setup {
    wee_settings trial;
    step step;
    int first_panel; /* of this lap */
    bool own_pins;   /* whether this lap keeps the user's wiring and pins */
    bool tapped;
    int idle_ticks;
    int sweep_x;
} setup;

static bool is_oled(void) {
    return wee_panel_at(wee_hardware_value(WEE_SET_PANEL))->bus == WEE_BUS_I2C;
}

/* Laps take turns with the user's wiring and pins and without, in case those are what is wrong. */
static void start_lap(bool own_pins) {
    setup.own_pins = own_pins;
    setup.trial = *wee_config_get();
    wee_settings_undo(&setup.trial, WEE_SET_ROTATION, WEE_SET_PINS);
    /* Page addressing is legible on every OLED. The last question tries the faster kind. */
    setup.trial.values[WEE_SET_PAGE_ONLY] = true;
    if (!own_pins || wee_hardware_apply(&setup.trial)) {
        setup.own_pins = false;
        wee_settings_undo(&setup.trial, WEE_SET_WIRING, WEE_SET_ROTATION);
        wee_settings_undo(&setup.trial, WEE_SET_PINS, WEE_SETTINGS);
        wee_hardware_apply(&setup.trial);
    }
    setup.first_panel = wee_hardware_value(WEE_SET_PANEL);
    setup.trial.values[WEE_SET_PANEL] = setup.first_panel;
    wee_play(&lap_sound);
}

static void next_panel(void) {
    int panel = (int)setup.trial.values[WEE_SET_PANEL];
    wee_bus_kind bus = wee_panel_at(panel)->bus;
    do {
        panel = wee_panel_at(panel + 1) ? panel + 1 : 0;
    } while (wee_panel_at(panel)->bus != bus);
    setup.trial.values[WEE_SET_PANEL] = panel;
    if (panel == setup.first_panel) {
        start_lap(!setup.own_pins);
    }
}

static void toggle(wee_setting setting) {
    setup.trial.values[setting] = wee_hardware_value(setting) ? WEE_AUTO : true;
}

static void try_next(void) {
    setup.tapped = false;
    wee_play(&next_sound);
    if (setup.step == PANEL) {
        next_panel();
    } else if (setup.step == ROTATION) {
        int turned = wee_hardware_value(WEE_SET_ROTATION) + (is_oled() ? 180 : 90);
        setup.trial.values[WEE_SET_ROTATION] = turned % 360;
    } else if (is_oled()) {
        toggle(WEE_SET_PAGE_ONLY);
    } else {
        /* Counts in binary through the four mixes of colour order and polarity. */
        if (wee_hardware_value(WEE_SET_SWAP_RED_BLUE)) {
            toggle(WEE_SET_INVERT);
        }
        toggle(WEE_SET_SWAP_RED_BLUE);
    }
    wee_hardware_apply(&setup.trial);
}

/* The rest of the trial may hold only for this run, so it is left out. */
static void save_answers(void) {
    wee_settings answers = wee_settings_all(WEE_KEEP);
    for (wee_setting setting = WEE_SET_WIRING; setting < WEE_SETTINGS; setting++) {
        if (!setup.own_pins || (setting >= WEE_SET_PANEL && setting < WEE_SET_PINS)) {
            answers.values[setting] = setup.trial.values[setting];
        }
    }
    wee_config_change(&answers);
}

static void accept(void) {
    wee_input_swallow();
    setup.tapped = false;
    setup.step++;
    if (setup.step == VARIANT) {
        setup.trial.values[WEE_SET_PAGE_ONLY] = WEE_AUTO;
        wee_hardware_apply(&setup.trial);
    } else if (setup.step == STEPS) {
        save_answers();
        wee_show(&wee_game_screen);
    }
    wee_play(&accept_sound);
}

static void enter(void) {
    setup = (struct setup){.step = PANEL};
    wee_canvas_reset_palette();
    start_lap(true);
}

static void leave(void) {
    wee_hardware_apply(wee_config_get());
    wee_launch_again();
}

static void tick(void) {
    int held_ticks = wee_max(wee_input_held_ticks(WEE_A), wee_max(wee_input_held_ticks(WEE_LEFT),
                                                                  wee_input_held_ticks(WEE_RIGHT)));
    setup.idle_ticks = wee_held(WEE_ANY) ? 0 : setup.idle_ticks + 1;
    setup.sweep_x = (setup.sweep_x + 1) % wee_width();
    setup.tapped |= wee_released(WEE_ANY);
    if (held_ticks >= ACCEPT_TICKS) {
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
    if (is_oled()) {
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
    } else if (is_oled()) {
        wee_draw_test_card("3 LINE CLEAN?", variant_name());
        /* A tall moving line is what makes the planner leave page addressing. */
        wee_fill_rect(setup.sweep_x, 0, 1, wee_height(), WEE_WHITE);
    } else {
        wee_draw_test_card("3 COLOURS RIGHT?", variant_name());
    }
}

const wee_screen wee_setup_screen = {"setup", tick, draw, enter, leave};
