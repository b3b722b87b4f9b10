/* The settings that a player changes with the buttons. */
#include <stdio.h>

#include "../../gfx/canvas.h"
#include "../../runtime/input.h"
#include "../hardware/config.h"
#include "../hardware/hardware.h"
#include "../library/launch.h"
#include "menu.h"
#include "screens.h"
#include "weecade_display.h"

typedef enum reset_step { UNASKED, ASKED, DONE, FAILED } reset_step;

static int selected;
static reset_step reset;

static bool has_buzzer(void) {
    return wee_hardware_value(WEE_SET_BUZZER) != WEE_NO_PIN;
}

static bool can_dim(void) {
    return wee_display_get_status()->can_dim;
}

/* A row steps through a setting's values, or leads to a screen, or else resets the scores. */
static const struct item {
    const char *label;
    wee_setting setting;
    const wee_screen *screen;
    bool (*is_offered)(void);
} items[] = {
    {"Sound", WEE_SET_SOUND, .is_offered = has_buzzer},
    {"Music", WEE_SET_MUSIC, .is_offered = has_buzzer},
    {"Volume", WEE_SET_VOLUME, .is_offered = has_buzzer},
    {"Pace", .setting = WEE_SET_PACE},
    {"Brightness", WEE_SET_BRIGHTNESS, .is_offered = can_dim},
    {"Reset scores", .setting = WEE_SETTINGS},
    {"Panel set-up", WEE_SETTINGS, .screen = &wee_setup_screen},
    {"Learn buttons", WEE_SETTINGS, .screen = &wee_learn_screen},
    {"Back", WEE_SETTINGS, .screen = &wee_launcher_screen},
};

/* NULL past the last that is offered. */
static const struct item *item_at(int index) {
    for (const struct item *item = items; item < items + sizeof items / sizeof *items; item++) {
        if ((!item->is_offered || item->is_offered()) && index-- == 0) {
            return item;
        }
    }
    return NULL;
}

static int item_count(void) {
    int count = 1;
    while (item_at(count)) {
        count++;
    }
    return count;
}

static bool resets_scores(const struct item *item) {
    return item->setting == WEE_SETTINGS && !item->screen;
}

static void enter(void) {
    selected = 0;
    reset = UNASKED;
}

static void confirm_reset(void) {
    if (reset == UNASKED) {
        reset = ASKED;
    } else if (reset != DONE) {
        reset = wee_launch_reset_scores() ? DONE : FAILED;
        wee_canvas_reset_palette();
    }
}

static void step_setting(wee_setting setting) {
    wee_settings changes;
    wee_settings_clear(&changes);
    int32_t next = wee_hardware_value(setting) + 1;
    changes.values[setting] =
        wee_setting_allows(setting, next) ? next : wee_setting_about(setting)->low;
    wee_config_change(&changes);
}

static wee_menu_row row(int index) {
    static const char *const reset_labels[] = {
        [ASKED] = "Really reset?", [DONE] = "Scores are reset", [FAILED] = "Could not reset"};
    const struct item *item = item_at(index);
    wee_menu_row content = {.label =
                                resets_scores(item) && reset ? reset_labels[reset] : item->label};
    if (item->setting != WEE_SETTINGS) {
        wee_word value = wee_setting_text(item->setting, wee_hardware_value(item->setting));
        (void)snprintf(content.detail, sizeof content.detail, "%.8s", value.text);
    }
    return content;
}

static wee_menu menu(void) {
    return (wee_menu){"settings", item_count(), .row = row};
}

static void choose(const struct item *item) {
    if (item->screen) {
        wee_show(item->screen);
    } else if (resets_scores(item)) {
        confirm_reset();
    } else {
        step_setting(item->setting);
    }
}

static void tick(void) {
    selected = wee_min(selected, item_count() - 1);
    wee_intent intent = wee_menu_tick(menu(), &selected);
    if (!resets_scores(item_at(selected))) {
        reset = UNASKED;
    }
    if (intent == WEE_INTENT_LEAVE) {
        wee_show(&wee_launcher_screen);
    } else if (intent == WEE_INTENT_CHOOSE) {
        choose(item_at(selected));
    }
}

static void draw(void) {
    wee_menu_draw(menu(), selected);
}

const wee_screen wee_settings_screen = {
    .name = "settings", .tick = tick, .draw = draw, .enter = enter};
