/* The record has a part for each value. From the low byte up, the part's name is the setting's id,
 * the wiring's index plus 1 and the panel's plus 1, with 0 for either that does not matter. */
#include "saved.h"

#include "../../display/panels.h"
#include "wirings.h"

enum { FLASHED_WIRING_PART = 255 };

static uint32_t name_of(wee_setting setting, wee_place place) {
    wee_scope scope = wee_setting_about(setting)->scope;
    int wiring = scope >= WEE_FOR_WIRING ? place.wiring : WEE_ANYWHERE;
    int panel = scope == WEE_FOR_PANEL ? place.panel : WEE_ANYWHERE;
    return (uint32_t)(wee_setting_id(setting) | (wiring + 1) << 8 | (panel + 1) << 16);
}

/* 0.1.0 could save a panel's setting without saying for which. */
static wee_place on_any_panel(wee_place place) {
    return (wee_place){place.wiring, WEE_ANYWHERE};
}

int32_t wee_saved_get(const wee_record *saved, wee_setting setting, wee_place place) {
    int32_t value = WEE_KEEP;
    wee_record_get(saved, name_of(setting, on_any_panel(place)), &value, 1);
    wee_record_get(saved, name_of(setting, place), &value, 1);
    return wee_setting_allows(setting, value) ? value : WEE_KEEP;
}

static bool put(wee_record *saved, wee_setting setting, wee_place place, int32_t value) {
    if (value == WEE_AUTO) {
        wee_record_put(saved, name_of(setting, on_any_panel(place)), NULL, 0);
        wee_record_put(saved, name_of(setting, place), NULL, 0);
    }
    return !wee_is_value(value) || wee_record_put(saved, name_of(setting, place), &value, 1);
}

/* Version 1 had two records, each a list of values in a fixed order. They are read in place until
 * the first change, and removed only once the record that replaces them is written. */
static const struct {
    const char *key, *names;
} old_records[] = {
    {"settings", "sound pace brightness"},
    {"hardware", "wiring panel rotation offset-x offset-y swap-red-blue invert swap-spi-mode clock "
                 "window-cache page-only address sck mosi dc cs rst backlight sda scl left right a "
                 "buzzer"},
};
enum { OLD_RECORDS = sizeof old_records / sizeof *old_records };

static bool read_old(wee_record *scratch, wee_settings *old) {
    bool readable = true;
    for (int i = 0; i < OLD_RECORDS; i++) {
        int32_t values[WEE_SETTINGS];
        readable &= wee_record_read(old_records[i].key, scratch) != WEE_ERROR_STORE;
        int count = wee_record_get(scratch, WEE_PART_UNNAMED, values, WEE_SETTINGS);
        const char *names = old_records[i].names;
        wee_setting setting;
        for (int n = 0; n < count && !wee_setting_find(wee_next_word(&names), &setting); n++) {
            old->values[setting] = wee_setting_allows(setting, values[n]) ? values[n] : WEE_KEEP;
        }
    }
    return readable;
}

static wee_bus_kind usual_bus(int wiring) {
    return wee_panel_at(wee_panel_index(wee_wiring_at(wiring)->panel))->bus;
}

/* With no wiring named, the old settings served whichever was found, if its bus suited them. */
static bool served(const wee_settings *old, int wiring) {
    if (wee_settings_name(old, WEE_SET_WIRING)) {
        return old->values[WEE_SET_WIRING] == wiring;
    }
    if (wiring >= WEE_WIRINGS_FOUND) {
        return false;
    }
    if (wee_settings_name(old, WEE_SET_PANEL)) {
        return wee_panel_at((int)old->values[WEE_SET_PANEL])->bus == usual_bus(wiring);
    }
    bool has_oled_pins = wee_settings_pin(old, WEE_SET_SDA) != WEE_NO_PIN ||
                         wee_settings_pin(old, WEE_SET_SCL) != WEE_NO_PIN;
    return !has_oled_pins || usual_bus(wiring) == WEE_BUS_I2C;
}

static void convert(const wee_settings *old, int wiring, wee_record *saved) {
    const wee_panel *panel = wee_panel_at((int)old->values[WEE_SET_PANEL]);
    bool is_oled = (panel ? panel->bus : usual_bus(wiring)) == WEE_BUS_I2C;
    wee_place place = {wiring, panel ? (int)old->values[WEE_SET_PANEL] : WEE_ANYWHERE};
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        int32_t value = old->values[setting];
        if (setting == WEE_SET_RST && is_oled) { /* which then had no reset pin */
            value = usual_bus(wiring) == WEE_BUS_I2C ? WEE_KEEP : WEE_NO_PIN;
        }
        put(saved, setting, place, value);
    }
}

void wee_saved_read(wee_record *saved) {
    if (wee_record_read(WEE_SETTINGS_KEY, saved) != WEE_ERROR_NOT_FOUND) {
        return;
    }
    wee_settings old;
    wee_settings_clear(&old);
    bool readable = read_old(saved, &old);
    saved->size = 0;
    saved->is_unreadable = !readable;
    for (int wiring = 0; wee_wiring_at(wiring); wiring++) {
        if (served(&old, wiring)) {
            convert(&old, wiring, saved);
        }
    }
}

bool wee_saved_change(wee_record *saved, const wee_settings *changes, wee_place from,
                      wee_place to) {
    /* `sda auto` may itself end the guess at an OLED, and is meant for the place that it leaves. */
    bool names_place =
        changes->values[WEE_SET_WIRING] != WEE_KEEP || wee_settings_name(changes, WEE_SET_PANEL);
    bool fits = true;
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        int32_t value = changes->values[setting];
        fits &= put(saved, setting, value == WEE_AUTO && !names_place ? from : to, value);
    }
    bool written = fits && wee_record_write(WEE_SETTINGS_KEY, saved);
    for (int i = 0; written && i < OLD_RECORDS; i++) {
        wee_record_remove(old_records[i].key);
    }
    return written;
}

void wee_saved_take_flashed_wiring(wee_record *saved, int wiring) {
    int32_t last = WEE_ANYWHERE;
    wee_record_get(saved, FLASHED_WIRING_PART, &last, 1);
    if (last != wiring) {
        wee_settings changes;
        wee_settings_clear(&changes);
        changes.values[WEE_SET_WIRING] = wiring;
        wee_record_put(saved, FLASHED_WIRING_PART, &changes.values[WEE_SET_WIRING], 1);
        wee_saved_change(saved, &changes, (wee_place){0}, (wee_place){0});
    }
}
