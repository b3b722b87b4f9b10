#include "check.h"

#include "../../display/panels.h"
#include "hardware.h"

static bool among(uint64_t pins, int pin) {
    return pin < 64 && (pins >> pin & 1);
}

const char *wee_check_pin(wee_setting setting, int pin) {
    if (pin == WEE_NO_PIN) {
        return NULL;
    }
    wee_chip_pins chip = wee_board_describe().pins;
    wee_setting_row about = wee_setting_about(setting);
    bool drives = about.pin < WEE_BUTTON_PIN;
    const char *refusal = !among(chip.present, pin)               ? "does not exist on this chip"
                          : among(chip.flash, pin)                ? "is taken by the flash or PSRAM"
                          : among(chip.console, pin)              ? "is taken by the serial console"
                          : drives && among(chip.input_only, pin) ? "is input-only"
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
                      : wee_check_pin(setting, pin);
    }
    return problem;
}

const char *wee_check_together(const wee_settings *in_force) {
    const wee_panel *panel = wee_panel_at((int)in_force->values[WEE_SET_PANEL]);
    wee_board_info board = wee_board_describe();
    int wiring = (int)in_force->values[WEE_SET_WIRING];
    if (!wee_wiring_settings(wiring, board.chip_name)) {
        return wee_problem("wiring: %s is not made with an %s", wee_wiring_at(wiring)->name,
                           board.chip_name);
    }
    bool has_button = wee_settings_user(in_force, board.pins.boot) == WEE_SETTINGS;
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        wee_setting_row about = wee_setting_about(setting);
        int pin = wee_settings_pin(in_force, setting);
        wee_setting first = wee_settings_user(in_force, pin);
        if (pin == WEE_NO_PIN && about.needed && about.bus == panel->bus) {
            return wee_problem("%s: %s needs this pin; set it, or set a wiring that has it",
                               about.name, panel->name);
        }
        if (first < setting) {
            return wee_problem("GPIO %d cannot be both %s and %s; one 'set' can move several pins",
                               pin, wee_setting_about(first).name, about.name);
        }
        const char *problem = wee_check_pin(setting, pin);
        if (problem) {
            return problem;
        }
        has_button |= about.pin == WEE_BUTTON_PIN && pin != WEE_NO_PIN;
    }
    wee_display_config display = wee_hardware_display(in_force);
    return has_button ? wee_display_check(&display)
                      : "BOOT's pin is taken, so 'a' is the only button";
}

const char *wee_pin_advice(int pin) {
    wee_chip_pins chip = wee_board_describe().pins;
    return among(chip.strapping, pin)
               ? "is a strapping pin: its level at reset can stop the chip from starting"
           : among(chip.input_only, pin)
               ? "has no pull-up of its own: add 10 kilohms from it to 3.3 V"
           : among(chip.flash_on_some, pin)
               ? "is taken by PSRAM on some modules; check that yours has it free"
               : NULL;
}
