/* The record has a part for each value. From the low byte up, the part's name is the setting's id,
 * the wiring's index plus 1 and the panel's plus 1, with 0 for either that does not matter. */
#include "saved.h"

#include "../../display/panels.h"
#include "wirings.h"

enum { ANY = -1, ANY_PANEL_MASK = 0xFFFF, FLASHED_WIRING_PART = 255 };

static uint32_t name_of(wee_setting setting, wee_place place) {
    wee_setting_row about = wee_setting_about(setting);
    return (uint32_t)(about.id | (about.scope >= WEE_FOR_WIRING) * (place.wiring + 1) << 8 |
                      (about.scope == WEE_FOR_PANEL) * (place.panel + 1) << 16);
}

int32_t wee_saved_get(const wee_record *saved, wee_setting setting, wee_place place) {
    int32_t value = WEE_KEEP;
    wee_record_get(saved, name_of(setting, place) & ANY_PANEL_MASK, &value, 1);
    wee_record_get(saved, name_of(setting, place), &value, 1);
    return wee_setting_allows(setting, value) ? value : WEE_KEEP;
}

static bool put(wee_record *saved, wee_setting setting, wee_place place, int32_t value) {
    if (value == WEE_AUTO) {
        wee_record_put(saved, name_of(setting, place) & ANY_PANEL_MASK, &value, 0);
    }
    return value == WEE_KEEP ||
           wee_record_put(saved, name_of(setting, place), &value, value != WEE_AUTO);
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

/* With no wiring named, the old settings served whichever was found, if its bus suited them. */
static void convert(wee_settings old, int wiring, wee_record *saved) {
    const wee_panel *panel = wee_panel_at((int)old.values[WEE_SET_PANEL]);
    wee_bus_kind own = wee_panel_at(wee_panel_index(wee_wiring_at(wiring)->panel))->bus;
    bool oled_pins =
        wee_settings_pin(&old, WEE_SET_SDA) >= 0 || wee_settings_pin(&old, WEE_SET_SCL) >= 0;
    wee_bus_kind bus = panel ? panel->bus : oled_pins ? WEE_BUS_I2C : own;
    bool named = wee_settings_name(&old, WEE_SET_WIRING);
    if (named ? old.values[WEE_SET_WIRING] != wiring : wiring >= WEE_WIRINGS_FOUND || bus != own) {
        return;
    }
    if ((panel ? panel->bus : own) == WEE_BUS_I2C) { /* which then had no reset pin */
        old.values[WEE_SET_RST] = own == WEE_BUS_I2C ? WEE_KEEP : WEE_NO_PIN;
    }
    wee_place place = {wiring, panel ? (int)old.values[WEE_SET_PANEL] : ANY};
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        put(saved, setting, place, old.values[setting]);
    }
}

void wee_saved_read(wee_record *saved) {
    if (wee_record_read(WEE_SETTINGS_KEY, saved) != WEE_ERROR_NOT_FOUND) {
        return;
    }
    wee_settings old = wee_settings_all(WEE_KEEP);
    bool readable = read_old(saved, &old);
    *saved = (wee_record){.is_kept = !readable};
    for (int wiring = 0; wee_wiring_at(wiring); wiring++) {
        convert(old, wiring, saved);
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
    int32_t last = ANY;
    wee_record_get(saved, FLASHED_WIRING_PART, &last, 1);
    if (last != wiring) {
        wee_settings changes = wee_settings_all(WEE_KEEP);
        changes.values[WEE_SET_WIRING] = wiring;
        wee_record_put(saved, FLASHED_WIRING_PART, &changes.values[WEE_SET_WIRING], 1);
        wee_saved_change(saved, &changes, (wee_place){0}, (wee_place){0});
    }
}
