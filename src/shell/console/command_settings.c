/* The console's `get` and `set`. */
#include "../hardware/config.h"
#include "../hardware/hardware.h"
#include "../library/launch.h"
#include "../screens/idle.h"
#include "../screens/screens.h"
#include "commands.h"
#include "console.h"

static unsigned pins_just_set; /* a bit for each wee_pin_use */

static void print_setting(wee_setting setting) {
    wee_word value = wee_setting_text(setting, wee_hardware_value(setting));
    wee_serial_print("%s: %s%s", wee_setting_name(setting), value.text,
                     wee_config_get()->values[setting] == WEE_AUTO ? " (auto)" : "");
}

static bool print_each_setting(int line) {
    print_setting((wee_setting)line);
    return line + 1 < WEE_SETTINGS;
}

const char *wee_command_get(const char *arguments) {
    wee_word name = wee_next_word(&arguments);
    if (!name.text[0]) {
        wee_console_reply_with(print_each_setting);
        return NULL;
    }
    wee_setting setting;
    const char *problem = wee_setting_find(name, &setting);
    if (!problem) {
        print_setting(setting);
    }
    return problem;
}

static bool print_pin_advice(int use) {
    int pin = (int)wee_config_get()->values[WEE_SET_PINS + use];
    const char *advice = wee_hardware_value((wee_setting)(WEE_SET_PINS + use)) == pin
                             ? wee_pin_advice(wee_hardware_board()->chip, pin)
                             : "is kept, but this panel does not use it";
    if ((pins_just_set >> use & 1) && advice) {
        wee_serial_print("note: %s: GPIO %d %s", wee_pin_use_name((wee_pin_use)use), pin, advice);
    }
    return use + 1 < WEE_PIN_USES;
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
    if (wee_shown() == &wee_setup_screen) {
        wee_show(&wee_game_screen);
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
        return "changed until the next restart, but not saved; the log says why";
    }
    pins_just_set = 0;
    for (int use = 0; use < WEE_PIN_USES; use++) {
        int32_t pin = changes.values[WEE_SET_PINS + use];
        pins_just_set |= (unsigned)(pin >= 0 && pin != WEE_KEEP) << use;
    }
    wee_console_reply_with(print_pin_advice);
    return NULL;
}
