/* The settings that a player changes with the buttons. */
#include <stdio.h>

#include "../../gfx/canvas.h"
#include "../hardware/config.h"
#include "../hardware/hardware.h"
#include "../library/launch.h"
#include "menu.h"
#include "screens.h"
#include "weecade_display.h"

typedef enum item { SOUND, PACE, BRIGHTNESS, RESET_SCORES, PANEL, BACK, ITEMS } item;
typedef enum reset_step { UNASKED, ASKED, DONE, FAILED } reset_step;

static int selected;
static reset_step reset;

static bool hides_brightness(void) {
    return !wee_display_get_status()->can_dim;
}

static int item_count(void) {
    return ITEMS - hides_brightness();
}

static item item_at(int index) {
    return (item)(index + (index >= BRIGHTNESS && hides_brightness()));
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
    wee_settings changes = wee_settings_all(WEE_KEEP);
    int32_t next = wee_hardware_value(setting) + 1;
    changes.values[setting] =
        wee_setting_allows(setting, next) ? next : wee_setting_about(setting).low;
    wee_config_change(&changes);
}

static void choose(item chosen) {
    if (chosen == SOUND || chosen == PACE) {
        step_setting(chosen == SOUND ? WEE_SET_SOUND : WEE_SET_PACE);
    } else if (chosen == BRIGHTNESS) {
        step_setting(WEE_SET_BRIGHTNESS);
    } else if (chosen == RESET_SCORES) {
        confirm_reset();
    } else {
        wee_show(chosen == PANEL ? &wee_setup_screen : &wee_launcher_screen);
    }
}

static wee_menu_row row(int index);

static wee_menu menu(void) {
    return (wee_menu){"settings", item_count(), .row = row};
}

static void tick(void) {
    selected = wee_min(selected, item_count() - 1);
    wee_intent intent = wee_menu_tick(menu(), &selected);
    if (intent == WEE_INTENT_CHOOSE || intent == WEE_INTENT_LEAVE) {
        choose(intent == WEE_INTENT_CHOOSE ? item_at(selected) : BACK);
    }
    if (item_at(selected) != RESET_SCORES) {
        reset = UNASKED;
    }
}

static wee_menu_row setting_row(const char *label, wee_setting setting) {
    wee_menu_row content = {.label = label};
    wee_word value = wee_setting_text(setting, wee_hardware_value(setting));
    (void)snprintf(content.detail, sizeof content.detail, "%.8s", value.text);
    return content;
}

static wee_menu_row row(int index) {
    static const char *const reset_labels[] = {"Reset scores", "Really reset?", "Scores are reset",
                                               "Could not reset"};
    switch (item_at(index)) {
    case SOUND:
        return setting_row("Sound", WEE_SET_SOUND);
    case PACE:
        return setting_row("Pace", WEE_SET_PACE);
    case BRIGHTNESS:
        return setting_row("Brightness", WEE_SET_BRIGHTNESS);
    case RESET_SCORES:
        return (wee_menu_row){.label = reset_labels[reset]};
    case PANEL:
        return (wee_menu_row){.label = "Panel set-up"};
    default:
        return (wee_menu_row){.label = "Back"};
    }
}

static void draw(void) {
    wee_menu_draw(menu(), selected);
}

const wee_screen wee_settings_screen = {
    .name = "settings", .tick = tick, .draw = draw, .enter = enter};
