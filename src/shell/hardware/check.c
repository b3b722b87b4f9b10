#include "check.h"

#include "../../display/panels.h"
#include "hardware.h"

static bool among(uint64_t pins, int pin) {
    return pin < 64 && (pins >> pin & 1);
}

const char *wee_check_pin(const wee_settings *settings, wee_setting setting) {
    int pin = wee_settings_pin(settings, setting);
    if (pin == WEE_NO_PIN) {
        return NULL;
    }
    wee_chip_pins chip = wee_board_describe().pins;
    wee_setting_row about = wee_setting_about(setting);
    bool drives = about.pin < WEE_BUTTON_PIN;
    bool is_analog = about.pin == WEE_ANALOG_PIN || wee_settings_ladder_mv(settings, setting);
    const char *refusal = !among(chip.present, pin)               ? "does not exist on this chip"
                          : among(chip.flash, pin)                ? "is taken by the flash or PSRAM"
                          : among(chip.console, pin)              ? "is taken by the serial console"
                          : drives && among(chip.input_only, pin) ? "is input-only"
                          : is_analog && !among(chip.analog, pin) ? "cannot measure a voltage"
                                                                  : NULL;
    return refusal ? wee_problem("%s: GPIO %d %s", about.name, pin, refusal) : NULL;
}

const char *wee_check_changes(const wee_settings *changes) {
    const char *problem = NULL;
    for (wee_setting setting = 0; setting < WEE_SETTINGS && !problem; setting++) {
        wee_setting_row about = wee_setting_about(setting);
        int pin = wee_settings_pin(changes, setting);
        problem = about.pin == WEE_OUTPUT_PIN && pin >= 0 && pin == wee_board_describe().pins.boot
                      ? wee_problem("%s: GPIO %d has the BOOT button, which would short an output",
                                    about.name, pin)
                      : wee_check_pin(changes, setting);
    }
    return problem;
}

static bool has_extra(const wee_settings *in_force, wee_extra extra) {
    bool has = false;
    for (wee_setting setting = 0; extra && setting < WEE_SETTINGS; setting++) {
        has |=
            wee_setting_about(setting).extra == extra && wee_settings_pin(in_force, setting) >= 0;
    }
    return has;
}

const char *wee_check_use(const wee_settings *in_force, wee_setting setting) {
    const wee_panel *panel = wee_panel_at((int)in_force->values[WEE_SET_PANEL]);
    wee_setting_row about = wee_setting_about(setting);
    int pin = wee_settings_pin(in_force, setting);
    if (pin == WEE_NO_PIN && about.needed && about.bus == panel->bus) {
        return wee_problem("%s: %s needs this pin; set it, or set a wiring that has it", about.name,
                           panel->name);
    }
    if (pin == WEE_NO_PIN && about.needed && has_extra(in_force, about.extra)) {
        return wee_problem("%s: give this pin too, or set all of that part's pins to none",
                           about.name);
    }
    if (pin != WEE_NO_PIN && about.pin < WEE_BUTTON_PIN &&
        among(wee_wiring_at((int)in_force->values[WEE_SET_WIRING])->button_pins, pin)) {
        return wee_problem("%s: GPIO %d has one of this board's buttons", about.name, pin);
    }
    for (wee_setting other = 0; other < WEE_SETTINGS && pin != WEE_NO_PIN; other++) {
        bool share_ladder = wee_settings_ladder_mv(in_force, setting) &&
                            wee_settings_ladder_mv(in_force, other) &&
                            in_force->values[setting] != in_force->values[other];
        if (wee_settings_pin(in_force, other) == pin && other != setting && !share_ladder) {
            return wee_problem("GPIO %d cannot be both %s and %s; one 'set' can move several pins",
                               pin, about.name, wee_setting_about(other).name);
        }
    }
    return wee_check_pin(in_force, setting);
}

const char *wee_check_together(const wee_settings *in_force) {
    const int32_t *value = in_force->values;
    wee_board_info board = wee_board_describe();
    if (!wee_wiring_settings((int)value[WEE_SET_WIRING], board.chip_name)) {
        return wee_problem("wiring: %s is not made with an %s",
                           wee_wiring_at((int)value[WEE_SET_WIRING])->name, board.chip_name);
    }
    if (value[WEE_SET_POWER_CHIP] &&
        (value[WEE_SET_POWER_SDA] < 0 || value[WEE_SET_POWER_SCL] < 0 || value[WEE_SET_SDA] >= 0)) {
        return "power-chip: it needs power-sda and power-scl, and a panel on SPI";
    }
    bool has_button = wee_settings_user(in_force, board.pins.boot) == WEE_SETTINGS;
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        const char *problem = wee_check_use(in_force, setting);
        if (problem) {
            return problem;
        }
        has_button |=
            setting >= WEE_SET_BUTTONS && value[setting] != WEE_NO_PIN &&
            (wee_button_bit((int)setting - WEE_SET_BUTTONS) & (WEE_LEFT | WEE_RIGHT | WEE_A));
    }
    wee_display_config display = wee_hardware_display(in_force);
    return has_button ? wee_display_check(&display)
                      : "BOOT's pin is taken, so the menus need a, left or right";
}

const char *wee_pin_advice(const wee_settings *in_force, wee_setting setting) {
    int pin = wee_settings_pin(in_force, setting);
    bool needs_pull = wee_setting_about(setting).pin == WEE_BUTTON_PIN &&
                      !wee_settings_ladder_mv(in_force, setting);
    wee_chip_pins chip = wee_board_describe().pins;
    return among(chip.strapping, pin)
               ? "is a strapping pin: its level at reset can stop the chip from starting"
           : needs_pull && among(chip.input_only, pin)
               ? (wee_settings_flip(in_force, setting)
                      ? "has no pull-down of its own: add 10 kilohms from it to ground"
                      : "has no pull-up of its own: add 10 kilohms from it to 3.3 V")
           : among(chip.flash_on_some, pin)
               ? "is taken by PSRAM on some modules; check that yours has it free"
               : NULL;
}
