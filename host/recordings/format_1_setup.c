#include "host/recordings/format_1_setup.h"

#include "display/panels.h"
#include "runtime/labels.h"
#include "shell/hardware/config.h"
#include "shell/hardware/hardware.h"
#include "shell/library/launch.h"

enum { ACCEPT_TICKS = 120, TAP_END_TICKS = 3, GIVE_UP_TICKS = 7200 };
enum { TFTS = 11, OLEDS = 3 }; /* the first of today's panels, in that order */
enum { PANEL, ROTATION, COLORS, QUESTIONS };

static struct setup {
    int question;
    int panel, rotation;
    int own_panel, first_panel; /* the second is where this lap began */
    bool is_second_lap;
    bool tapped;
    int idle_ticks;
} setup;

static void enter(void) {
    int panel = wee_hardware_value(WEE_SET_PANEL);
    setup = (struct setup){.panel = panel, .own_panel = panel, .first_panel = panel};
}

/* Every other lap forgot the user's settings, and so began with the usual TFT. */
static void next_panel(void) {
    bool is_oled = setup.panel >= TFTS;
    setup.panel = is_oled ? TFTS + (setup.panel - TFTS + 1) % OLEDS : (setup.panel + 1) % TFTS;
    if (setup.panel == setup.first_panel && !is_oled) {
        setup.is_second_lap = !setup.is_second_lap;
        setup.panel = setup.first_panel = setup.is_second_lap ? 0 : setup.own_panel;
    }
}

static void leave(void) {
    wee_settings answers;
    wee_settings_clear(&answers);
    wee_config_try(&answers);
    if (setup.question == QUESTIONS) {
        answers.values[WEE_SET_PANEL] = setup.panel;
        answers.values[WEE_SET_ROTATION] = setup.rotation;
        wee_config_change(&answers);
    }
    wee_launch_again();
}

static void tick(void) {
    int held_ticks = wee_max(wee_input_held_ticks(WEE_A), wee_max(wee_input_held_ticks(WEE_LEFT),
                                                                  wee_input_held_ticks(WEE_RIGHT)));
    setup.idle_ticks = wee_held(WEE_ANY) ? 0 : setup.idle_ticks + 1;
    setup.tapped |= wee_released(WEE_ANY);
    if (held_ticks >= ACCEPT_TICKS) {
        wee_input_swallow();
        setup.tapped = false;
        setup.question++;
    } else if (setup.tapped && setup.idle_ticks >= TAP_END_TICKS) {
        setup.tapped = false;
        if (setup.question == PANEL) {
            next_panel();
        } else if (setup.question == ROTATION) {
            setup.rotation = (setup.rotation + (setup.panel >= TFTS ? 180 : 90)) % 360;
        }
    }
    if (setup.question == QUESTIONS || setup.idle_ticks >= GIVE_UP_TICKS) {
        wee_show(&wee_game_screen);
    }
}

static void draw(void) {
    const wee_label lines[] = {{"PANEL SET-UP", WEE_YELLOW, 0},
                               {wee_panel_at(setup.panel)->name, WEE_WHITE, 0}};
    wee_clear(WEE_BLACK);
    wee_draw_card(lines, 2);
}

const wee_screen format_1_setup_screen = {"setup", tick, draw, enter, .leave = leave};
