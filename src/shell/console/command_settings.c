/* The console's `get` and `set`. */
#include "../hardware/check.h"
#include "../hardware/config.h"
#include "../hardware/hardware.h"
#include "../library/launch.h"
#include "../screens/idle.h"
#include "../screens/screens.h"
#include "commands.h"
#include "reply.h"

_Static_assert(WEE_SETTINGS <= 64, "pins_just_set needs a bit for each setting");
static uint64_t pins_just_set;

static void print_setting(wee_setting setting) {
    wee_word value = wee_setting_text(setting, wee_hardware_value(setting));
    wee_serial_print("%s: %s%s", wee_setting_about(setting)->name, value.text,
                     wee_config_is_chosen(setting) ? "" : " (auto)");
}

static bool print_each_setting(int line) {
    print_setting((wee_setting)line);
    return line + 1 < WEE_SETTINGS;
}

const char *wee_command_get(const char *arguments) {
    wee_word name = wee_next_word(&arguments);
    if (!name.text[0]) {
        wee_reply_with(print_each_setting);
        return NULL;
    }
    wee_setting setting;
    const char *problem = wee_setting_find(name, &setting);
    if (!problem) {
        print_setting(setting);
    }
    return problem;
}

static bool print_pin_advice(int line) {
    wee_setting setting = (wee_setting)line;
    const char *name = wee_setting_about(setting)->name;
    int pin = wee_settings_pin(wee_hardware_settings(), setting);
    bool just_set = pins_just_set >> line & 1;
    if (just_set && pin == WEE_NO_PIN) {
        wee_serial_print("note: %s is kept, but this panel does not use it", name);
    } else if (just_set && wee_pin_advice(wee_hardware_settings(), setting)) {
        wee_serial_print("note: %s: GPIO %d %s", name, pin,
                         wee_pin_advice(wee_hardware_settings(), setting));
    }
    return line + 1 < WEE_SETTINGS;
}

const char *wee_command_set(const char *arguments) {
    if (!*wee_skip_gaps(arguments)) {
        return "set needs a name and a value; 'get' lists the names";
    }
    wee_settings changes;
    const char *problem = wee_settings_parse(arguments, &changes);
    if (problem) {
        return problem;
    }
    /* These have taken over the panel or the pins. */
    if (wee_shown() == &wee_setup_screen) {
        wee_show(&wee_game_screen);
    } else if (wee_shown() == &wee_learn_screen) {
        wee_show(&wee_launcher_screen);
    }
    problem = wee_config_change(&changes);
    if (problem) {
        return problem;
    }
    if (wee_launch_misfits()) {
        wee_launch_again();
        wee_show(wee_game_is_shown() ? &wee_game_screen : &wee_launcher_screen);
    }
    wee_idle_wake();
    if (!wee_config_was_saved()) {
        return "changed until the next restart, but not saved; the store is full or failing";
    }
    pins_just_set = 0;
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        pins_just_set |= (uint64_t)(wee_settings_pin(&changes, setting) != WEE_NO_PIN) << setting;
    }
    wee_reply_with(print_pin_advice);
    return NULL;
}
