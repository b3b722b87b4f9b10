#include "overlay.h"

#include "../../display/panels.h"
#include "wirings.h"

static int32_t or_else(int32_t value, int32_t fallback) {
    return value == WEE_AUTO || value == WEE_KEEP ? fallback : value;
}

int32_t wee_overlay_chosen(const wee_layers *layers, wee_setting setting, wee_place place) {
    int32_t value = layers->run.values[setting];
    return value == WEE_KEEP ? wee_saved_get(&layers->saved, setting, place) : value;
}

static bool is_chosen(const wee_layers *layers, wee_setting setting, wee_place place) {
    return or_else(wee_overlay_chosen(layers, setting, place), WEE_AUTO) != WEE_AUTO;
}

/* An extra that came with the wiring goes, once the user gives one of its pins another use. */
static void give_way(const wee_layers *layers, wee_place place, wee_settings *result) {
    unsigned displaced = 0;
    for (wee_setting own = 0; own < WEE_SETTINGS; own++) {
        int pin = wee_setting_about(own).extra ? wee_settings_pin(result, own) : WEE_NO_PIN;
        for (wee_setting other = 0; pin != WEE_NO_PIN && other < WEE_SETTINGS; other++) {
            bool clashes = other != own && wee_settings_pin(result, other) == pin;
            displaced |= (unsigned)(clashes && !is_chosen(layers, own, place))
                         << wee_setting_about(own).extra;
        }
    }
    for (wee_setting own = 0; own < WEE_SETTINGS; own++) {
        if ((displaced >> wee_setting_about(own).extra & 1) && !is_chosen(layers, own, place)) {
            result->values[own] = WEE_NO_PIN;
        }
    }
}

wee_settings wee_overlay(const wee_layers *layers, int wiring) {
    wee_settings result;
    int32_t *value = result.values;
    wee_settings_parse(wee_wiring_settings(wiring, wee_board_describe().chip_name), &result);
    int usual_panel = wee_panel_index(wee_wiring_at(wiring)->panel);
    wee_found found = layers->found.wiring == wiring ? layers->found : (wee_found){0};
    wee_place place = {wiring, found.panel ? wee_panel_index(found.panel) : usual_panel};
    place.panel = (int)or_else(wee_overlay_chosen(layers, WEE_SET_PANEL, place), place.panel);
    const wee_panel *panel = wee_panel_at(place.panel);

    value[WEE_SET_ADDRESS] = found.address ? found.address : value[WEE_SET_ADDRESS];
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        wee_setting_row about = wee_setting_about(setting);
        bool row_applies = about.scope != WEE_FOR_PANEL || place.panel == usual_panel;
        int32_t usual = row_applies ? or_else(value[setting], about.usual) : about.usual;
        value[setting] = about.bus && about.bus != panel->bus
                             ? WEE_NO_PIN
                             : or_else(wee_overlay_chosen(layers, setting, place), usual);
    }
    give_way(layers, place, &result);
    value[WEE_SET_WIRING] = wiring;
    value[WEE_SET_PANEL] = place.panel;
    value[WEE_SET_CLOCK] = or_else(value[WEE_SET_CLOCK], (int32_t)wee_panel_clock(panel));
    return result;
}
