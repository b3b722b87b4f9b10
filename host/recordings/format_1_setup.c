#include "host/recordings/format_1_setup.h"

#include "display/panels.h"
#include "runtime/labels.h"
#include "shell/controls/controls.h"
#include "shell/hardware/config.h"
#include "shell/hardware/hardware.h"
#include "shell/library/launch.h"
#include "shell/screens/screens.h"
#include "sim/sim.h"

enum { ACCEPT_TICKS = 120, TAP_END_TICKS = 3, GIVE_UP_TICKS = 7200 };
enum { TFTS = 11, OLEDS = 3 }; /* the first of today's panels, in that order */
enum { PANEL, ROTATION, COLORS, QUESTIONS };

static struct setup {
    int question;
    int panel, rotation;
    int own_panel, own_rotation;
    int first_panel; /* of this lap */
    bool is_second_lap;
    bool tapped;
    int idle_ticks;
} setup;

/* Each trial opened the buttons again, and one that was down then counted for nothing until it had
 * been up for three ticks. */
static void reopen_buttons(void) {
    wee_controls_close();
    wee_hardware_open_controls();
}

static void put_in_force(int panel, int rotation) {
    wee_settings changes;
    wee_settings_clear(&changes);
    changes.values[WEE_SET_PANEL] = panel;
    changes.values[WEE_SET_ROTATION] = rotation;
    wee_config_change(&changes);
    reopen_buttons();
}

static void enter(void) {
    int panel = wee_hardware_value(WEE_SET_PANEL);
    setup = (struct setup){.panel = panel,
                           .first_panel = panel,
                           .own_panel = panel,
                           .own_rotation = wee_hardware_value(WEE_SET_ROTATION)};
}

/* What 0.1.0 found when it was told nothing. */
static int usual_panel(void) {
    const sim_module *module = sim_get_hardware()->module;
    if (sim_module_has_color(module)) {
        return wee_panel_index("st7735");
    }
    return wee_panel_index(module->controller == SIM_SH1106 ? "sh1106" : "ssd1306");
}

/* Every other lap forgot the user's settings. */
static void next_panel(void) {
    bool is_oled = setup.panel >= TFTS;
    setup.panel = is_oled ? TFTS + (setup.panel - TFTS + 1) % OLEDS : (setup.panel + 1) % TFTS;
    if (setup.panel == setup.first_panel) {
        setup.is_second_lap = !setup.is_second_lap;
        setup.panel = setup.first_panel = setup.is_second_lap ? usual_panel() : setup.own_panel;
    }
}

static void leave(void) {
    if (setup.question < QUESTIONS) {
        put_in_force(setup.own_panel, setup.own_rotation);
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
        /* The last answer must leave the buttons alone, and changes nothing for a game. */
        if (++setup.question == COLORS) {
            put_in_force(setup.panel, setup.rotation);
        }
    } else if (setup.tapped && setup.idle_ticks >= TAP_END_TICKS) {
        setup.tapped = false;
        if (setup.question == PANEL) {
            next_panel();
        } else if (setup.question == ROTATION) {
            setup.rotation = (setup.rotation + (setup.panel >= TFTS ? 180 : 90)) % 360;
        }
        reopen_buttons();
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

static const wee_screen screen = {"setup", tick, draw, enter, .leave = leave};

void format_1_setup_show(void) {
    wee_show(&screen);
    reopen_buttons();
}

/* Today's has opened the buttons in the tick in which 0.1.0's did. */
void format_1_setup_take_over(void) {
    wee_screens_open(); /* as leaving today's would start the game again */
    wee_show(&screen);
}
