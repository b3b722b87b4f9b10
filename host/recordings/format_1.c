#include "host/recordings/format_1.h"

#include <stdio.h>
#include <string.h>

#include "host/recordings/format_1_setup.h"
#include "runtime/pause.h"
#include "runtime/stage.h"
#include "shell/console/commands.h"
#include "shell/controls/controls.h"
#include "shell/hardware/hardware.h"
#include "shell/library/launch.h"
#include "shell/library/library.h"
#include "shell/screens/menu.h"
#include "shell/screens/screens.h"
#include "sim/sim.h"
#include "weecade_display.h"
#include "weecade_system.h"

enum {
    BOTH = WEE_LEFT | WEE_RIGHT,
    BOTH_PAUSE_TICKS = 120,
    ONE_PAUSE_TICKS = 180,
    CHOOSE_TICKS = 72,
    BRIGHTNESS_MAX = 5,
    ROWS_MAX = 8,
};

static struct menu {
    const char *rows[ROWS_MAX];
    int count, selected;
    void (*choose)(const char *row);
    int resets_asked;
    bool is_early; /* shown just before the tick in which it would have been */
} menu;

static wee_screen screen;

static void add(const char *row) {
    menu.rows[menu.count++] = row;
}

static bool is(const char *row, const char *name) {
    return strcmp(row, name) == 0;
}

static void run(const char *command, const char *word) {
    char line[64];
    (void)snprintf(line, sizeof line, "%s %s", command, word);
    wee_run_command(line);
}

static void tick(void) {
    if (menu.is_early) {
        menu.is_early = false;
        wee_input_swallow();
    } else if (wee_released(WEE_RIGHT) || wee_input_held_ticks(WEE_A) >= CHOOSE_TICKS ||
               wee_input_held_ticks(BOTH) >= CHOOSE_TICKS) {
        wee_input_swallow();
        menu.choose(menu.rows[menu.selected]);
    } else if (wee_released(WEE_LEFT | WEE_A) && !wee_held(WEE_RIGHT)) {
        menu.selected = (menu.selected + 1) % menu.count;
        menu.resets_asked = 0;
    }
}

static wee_menu_row row_at(int index) {
    return (wee_menu_row){.label = menu.rows[index]};
}

static void draw(void) {
    wee_menu_draw((wee_menu){.title = screen.name, .count = menu.count, .row = row_at},
                  menu.selected);
}

static void show(const char *name, void (*choose)(const char *row)) {
    menu = (struct menu){.choose = choose};
    screen = (wee_screen){.name = name, .tick = tick, .draw = draw};
    wee_show(&screen);
}

static void choose_setting(const char *row) {
    if (is(row, "sound")) {
        run("set sound", wee_hardware_value(WEE_SET_SOUND) ? "off" : "on");
    } else if (is(row, "pace")) {
        run("set pace", wee_hardware_value(WEE_SET_PACE) ? "normal" : "fast");
    } else if (is(row, "brightness")) {
        int next = wee_hardware_value(WEE_SET_BRIGHTNESS) % BRIGHTNESS_MAX + 1;
        run("set brightness", (char[]){(char)('0' + next), '\0'});
    } else if (is(row, "back")) {
        wee_show(&wee_launcher_screen);
    } else if (is(row, "panel set-up")) {
        format_1_setup_show();
    } else if (++menu.resets_asked == 2) {
        wee_launch_reset_scores();
    }
}

static void choose_game(const char *row) {
    if (!is(row, "settings")) {
        run("play", row);
        return;
    }
    show("settings", choose_setting);
    add("sound");
    add("pace");
    if (wee_display_get_status()->can_dim) {
        add("brightness");
    }
    add("reset scores");
    add("panel set-up");
    add("back");
}

/* A maker's own game came first, and a level set last. */
static void show_launcher(void) {
    static const char *const entries[] = {"breakout", "arcade", "flappy", "soccer", "levels"};
    show("launcher", choose_game);
    add(wee_library_entry(0).name);
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) {
        if (wee_library_find(entries[i]) > 0) {
            menu.selected =
                wee_library_find(entries[i]) == wee_launch_index() ? menu.count : menu.selected;
            add(entries[i]);
        }
    }
    add("settings");
}

static void choose_in_pause(const char *row) {
    wee_show(is(row, "resume") ? &wee_game_screen : &wee_launcher_screen);
}

static bool is_about_to_pause(void) {
    sim_buttons closed = wee_controls_pressing() ? ~0U : sim_get_buttons();
    sim_buttons as_a = wee_button_count() == 2 ? SIM_A | SIM_BOOT : ~0U;
    return (wee_input_held_ticks(BOTH) == BOTH_PAUSE_TICKS - 1 && (closed & BOTH) == BOTH) ||
           (wee_input_held_ticks(WEE_A) == ONE_PAUSE_TICKS - 1 && closed & as_a);
}

static void show_pause(void) {
    show("paused", choose_in_pause);
    add("resume");
    add("games");
    screen.shows_game = true;
}

static bool has_new_level_set(void) {
    static const char *last_set;
    int index = wee_library_find(WEE_LEVELS_ENTRY);
    const char *set = index < 0 ? NULL : wee_library_entry(index).level_set;
    bool is_new = set != last_set;
    last_set = set;
    return is_new;
}

/* Today the hold that leads to set-up undoes the games that were opened during it. They used to
 * count, and each moved the seed on. */
static void keep_games_opened_before_setup(void) {
    static unsigned first_opening, last_opening;
    static int last_game;
    if (wee_system_ticks() == 0) {
        first_opening = wee_stage_openings();
    }
    if (wee_shown() != &wee_setup_screen) {
        last_opening = wee_stage_openings();
        last_game = wee_launch_index();
        return;
    }
    for (unsigned opening = first_opening; opening < last_opening && last_game >= 0; opening++) {
        wee_launch(last_game);
    }
}

void format_1_convert_tick(void) {
    keep_games_opened_before_setup();
    bool has_news = has_new_level_set();
    if (wee_shown() == &wee_setup_screen) {
        format_1_setup_take_over();
    } else if (wee_shown() == &wee_launcher_screen ||
               (wee_shown() == &wee_pause_screen && has_news)) {
        show_launcher();
    } else if (wee_shown() == &wee_pause_screen) { /* after a transfer that failed */
        show_pause();
    } else if (wee_shown() == &wee_game_screen && is_about_to_pause()) {
        show_pause();
        menu.is_early = true;
    } else if (wee_shown() == &wee_game_screen) {
        wee_pause_end();
    }
}
