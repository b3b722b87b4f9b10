#include "check.h"

#include "../../display/panels.h"
#include "hardware.h"

static bool among(uint64_t pins, int pin) {
    return pins & wee_pin_bit(pin);
}

static const char *chip_refusal(const wee_settings *settings, wee_setting setting, int pin) {
    wee_chip_pins chip = wee_board_describe().pins;
    wee_pin_kind kind = wee_setting_about(setting)->pin;
    if (!among(chip.present, pin)) {
        return "does not exist on this chip";
    }
    if (among(chip.flash, pin)) {
        return "is taken by the flash or PSRAM";
    }
    if (among(chip.console, pin)) {
        return "is taken by the serial console";
    }
    if (wee_pin_is_driven(kind) && among(chip.input_only, pin)) {
        return "is input-only";
    }
    bool is_analog = kind == WEE_ANALOG_PIN || wee_settings_ladder_mv(settings, setting) > 0;
    return is_analog && !among(chip.analog, pin) ? "cannot measure a voltage" : NULL;
}

const char *wee_check_pin(const wee_settings *settings, wee_setting setting) {
    int pin = wee_settings_pin(settings, setting);
    const char *refusal = pin == WEE_NO_PIN ? NULL : chip_refusal(settings, setting, pin);
    return refusal ? wee_problem("%s: GPIO %d %s", wee_setting_about(setting)->name, pin, refusal)
                   : NULL;
}

const char *wee_check_changes(const wee_settings *changes) {
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        const wee_setting_row *about = wee_setting_about(setting);
        int pin = wee_settings_pin(changes, setting);
        if (about->pin == WEE_OUTPUT_PIN && pin != WEE_NO_PIN &&
            pin == wee_board_describe().pins.boot) {
            return wee_problem("%s: GPIO %d has the BOOT button, which would short an output",
                               about->name, pin);
        }
        const char *problem = wee_check_pin(changes, setting);
        if (problem) {
            return problem;
        }
    }
    return NULL;
}

static bool has_extra(const wee_settings *in_force, wee_extra extra) {
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        if (wee_setting_about(setting)->extra == extra &&
            wee_settings_pin(in_force, setting) != WEE_NO_PIN) {
            return true;
        }
    }
    return false;
}

static const char *check_absence(const wee_settings *in_force, const wee_setting_row *about) {
    const wee_panel *panel = wee_panel_at((int)in_force->values[WEE_SET_PANEL]);
    if (about->needed && about->bus == panel->bus) {
        return wee_problem("%s: %s needs this pin; set it, or set a wiring that has it",
                           about->name, panel->name);
    }
    if (about->needed && about->extra && has_extra(in_force, about->extra)) {
        return wee_problem("%s: give this pin too, or set all of that part's pins to none",
                           about->name);
    }
    return NULL;
}

static bool are_steps_of_a_ladder(const wee_settings *in_force, wee_setting a, wee_setting b) {
    return wee_settings_ladder_mv(in_force, a) > 0 && wee_settings_ladder_mv(in_force, b) > 0 &&
           in_force->values[a] != in_force->values[b];
}

const char *wee_check_use(const wee_settings *in_force, wee_setting setting) {
    const wee_setting_row *about = wee_setting_about(setting);
    int pin = wee_settings_pin(in_force, setting);
    if (pin == WEE_NO_PIN) {
        return check_absence(in_force, about);
    }
    if (wee_pin_is_driven(about->pin) &&
        among(wee_wiring_at((int)in_force->values[WEE_SET_WIRING])->button_pins, pin)) {
        return wee_problem("%s: GPIO %d has one of this board's buttons", about->name, pin);
    }
    for (wee_setting other = 0; other < WEE_SETTINGS; other++) {
        if (other != setting && wee_settings_pin(in_force, other) == pin &&
            !are_steps_of_a_ladder(in_force, setting, other)) {
            return wee_problem("GPIO %d cannot be both %s and %s; one 'set' can move several pins",
                               pin, about->name, wee_setting_about(other)->name);
        }
    }
    return wee_check_pin(in_force, setting);
}

static bool has_menu_button(const wee_settings *in_force) {
    for (int button = 0; button < WEE_BUTTONS; button++) {
        if (wee_button_bit(button) & (WEE_LEFT | WEE_RIGHT | WEE_A) &&
            in_force->values[WEE_SET_BUTTONS + button] != WEE_NO_PIN) {
            return true;
        }
    }
    return wee_settings_user(in_force, wee_board_describe().pins.boot) == WEE_SETTINGS;
}

const char *wee_check_together(const wee_settings *in_force) {
    const int32_t *value = in_force->values;
    const char *chip = wee_board_describe().chip_name;
    if (!wee_wiring_settings((int)value[WEE_SET_WIRING], chip)) {
        return wee_problem("wiring: %s is not made with an %s",
                           wee_wiring_at((int)value[WEE_SET_WIRING])->name, chip);
    }
    if (value[WEE_SET_POWER_CHIP] &&
        (value[WEE_SET_POWER_SDA] < 0 || value[WEE_SET_POWER_SCL] < 0 || value[WEE_SET_SDA] >= 0)) {
        return "power-chip: it needs power-sda and power-scl, and a panel on SPI";
    }
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        const char *problem = wee_check_use(in_force, setting);
        if (problem) {
            return problem;
        }
    }
    if (!has_menu_button(in_force)) {
        return "BOOT's pin is taken, so the menus need a, left or right";
    }
    wee_display_config display = wee_hardware_display(in_force);
    return wee_display_check(&display);
}

const char *wee_pin_advice(const wee_settings *in_force, wee_setting setting) {
    int pin = wee_settings_pin(in_force, setting);
    bool needs_pull = wee_setting_about(setting)->pin == WEE_BUTTON_PIN &&
                      !wee_settings_ladder_mv(in_force, setting);
    wee_chip_pins chip = wee_board_describe().pins;
    if (among(chip.strapping, pin)) {
        return "is a strapping pin: its level at reset can stop the chip from starting";
    }
    if (needs_pull && among(chip.input_only, pin)) {
        return wee_settings_flip(in_force, setting)
                   ? "has no pull-down of its own: add 10 kilohms from it to ground"
                   : "has no pull-up of its own: add 10 kilohms from it to 3.3 V";
    }
    if (among(chip.flash_on_some, pin)) {
        return "is taken by PSRAM on some modules; check that yours has it free";
    }
    return NULL;
}
