#include "overlay.h"

#include "../../display/panels.h"
#include "wirings.h"

static int32_t or_else(int32_t value, int32_t fallback) {
    return wee_is_value(value) ? value : fallback;
}

int32_t wee_overlay_chosen(const wee_layers *layers, wee_setting setting, wee_place place) {
    int32_t value = layers->run.values[setting];
    return value == WEE_KEEP ? wee_saved_get(&layers->saved, setting, place) : value;
}

static bool is_chosen(const wee_layers *layers, wee_setting setting, wee_place place) {
    return wee_is_value(wee_overlay_chosen(layers, setting, place));
}

static bool shares_pin(const wee_settings *settings, wee_setting setting) {
    int pin = wee_settings_pin(settings, setting);
    for (wee_setting other = 0; pin != WEE_NO_PIN && other < WEE_SETTINGS; other++) {
        if (other != setting && wee_settings_pin(settings, other) == pin) {
            return true;
        }
    }
    return false;
}

/* An extra that came with the wiring goes, once the user gives one of its pins another use. */
static void drop_displaced_extras(const wee_layers *layers, wee_place place, wee_settings *result) {
    bool is_displaced[WEE_EXTRAS] = {false};
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        wee_extra extra = wee_setting_about(setting)->extra;
        if (extra && shares_pin(result, setting) && !is_chosen(layers, setting, place)) {
            is_displaced[extra] = true;
        }
    }
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        if (is_displaced[wee_setting_about(setting)->extra] && !is_chosen(layers, setting, place)) {
            result->values[setting] = WEE_NO_PIN;
        }
    }
}

int wee_overlay_panel(const wee_layers *layers, int wiring) {
    bool was_found = layers->found.wiring == wiring && layers->found.panel;
    int panel = wee_panel_index(was_found ? layers->found.panel : wee_wiring_at(wiring)->panel);
    return (int)or_else(wee_overlay_chosen(layers, WEE_SET_PANEL, (wee_place){wiring, panel}),
                        panel);
}

const wee_settings *wee_overlay(wee_layers *layers, int wiring) {
    wee_settings *result = &layers->result;
    int32_t *value = result->values;
    wee_settings_parse(wee_wiring_settings(wiring, wee_board_describe().chip_name), result);
    int usual_panel = wee_panel_index(wee_wiring_at(wiring)->panel);
    wee_place place = {wiring, wee_overlay_panel(layers, wiring)};
    const wee_panel *panel = wee_panel_at(place.panel);
    if (layers->found.wiring == wiring && layers->found.address) {
        value[WEE_SET_ADDRESS] = layers->found.address;
    }
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        const wee_setting_row *about = wee_setting_about(setting);
        bool row_applies = about->scope != WEE_FOR_PANEL || place.panel == usual_panel;
        int32_t usual = row_applies ? or_else(value[setting], about->usual) : about->usual;
        value[setting] = about->bus && about->bus != panel->bus
                             ? WEE_NO_PIN
                             : or_else(wee_overlay_chosen(layers, setting, place), usual);
    }
    drop_displaced_extras(layers, place, result);
    value[WEE_SET_WIRING] = wiring;
    value[WEE_SET_PANEL] = place.panel;
    value[WEE_SET_CLOCK] = or_else(value[WEE_SET_CLOCK], (int32_t)wee_panel_clock(panel));
    return result;
}
