#include "settings.h"

#include <stdio.h>

#include "../../display/panels.h"
#include "wirings.h"

enum { FIRST_BUTTON_ID = 128 };

static const char *off_on(int value) {
    return value == 0 ? "off" : value == 1 ? "on" : NULL;
}

static const char *pace(int value) {
    return value == 0 ? "normal" : value == 1 ? "fast" : NULL;
}

static const char *wiring(int value) {
    return wee_wiring_at(value) ? wee_wiring_at(value)->name : NULL;
}

static const char *panel(int value) {
    return wee_panel_at(value) ? wee_panel_at(value)->name : NULL;
}

#define CHOICE(names, first) .choice = (names), .usual = (first)
#define SWITCH(first) CHOICE(off_on, first)
#define NUMBER(from, to, by, first) .low = (from), .high = (to), .step = (by), .usual = (first)
#define ADDRESS(first) NUMBER(0x08, 0x77, 1, first), .is_hex = true
#define PIN(kind) NUMBER(WEE_NO_PIN, INT8_MAX, 1, WEE_NO_PIN), .pin = WEE_##kind##_PIN
#define BUS_PIN(kind, name) PIN(kind), .bus = WEE_BUS_##name
#define ROW(symbol, id, name, scope, ...) {id, name, WEE_FOR_##scope, __VA_ARGS__},

wee_setting_row wee_setting_about(wee_setting setting) {
    static const wee_setting_row rows[] = {WEE_SETTING_ROWS(ROW)};
    int button = (int)setting - WEE_SET_BUTTONS;
    return button < 0 ? rows[setting]
                      : (wee_setting_row){FIRST_BUTTON_ID + button, wee_button_name(button),
                                          WEE_FOR_WIRING, PIN(BUTTON)};
}

wee_settings wee_settings_all(int32_t value) {
    wee_settings settings;
    for (int i = 0; i < WEE_SETTINGS; i++) {
        settings.values[i] = value;
    }
    return settings;
}

bool wee_settings_name(const wee_settings *settings, wee_setting setting) {
    return settings->values[setting] != WEE_AUTO && settings->values[setting] != WEE_KEEP;
}

int wee_settings_pin(const wee_settings *settings, wee_setting setting) {
    bool has_pin = wee_settings_name(settings, setting) && wee_setting_about(setting).pin;
    return has_pin ? (int)settings->values[setting] : WEE_NO_PIN;
}

wee_setting wee_settings_user(const wee_settings *settings, int pin) {
    wee_setting setting = pin == WEE_NO_PIN ? WEE_SETTINGS : 0;
    while (setting < WEE_SETTINGS && wee_settings_pin(settings, setting) != pin) {
        setting++;
    }
    return setting;
}

const char *wee_setting_find(wee_word name, wee_setting *setting) {
    for (*setting = 0; *setting < WEE_SETTINGS; ++*setting) {
        if (wee_word_is(name, wee_setting_about(*setting).name)) {
            return NULL;
        }
    }
    return wee_problem("'%s' is not a setting; the console's 'get' lists them", name.text);
}

bool wee_setting_allows(wee_setting setting, int32_t value) {
    wee_setting_row about = wee_setting_about(setting);
    return about.choice ? about.choice((int)value) != NULL
                        : value >= about.low && value <= about.high && value % about.step == 0;
}

wee_word wee_setting_text(wee_setting setting, int32_t value) {
    wee_setting_row about = wee_setting_about(setting);
    wee_word word = {"none"};
    if (about.choice) {
        (void)snprintf(word.text, sizeof word.text, "%s", about.choice((int)value));
    } else if (!about.pin || value != WEE_NO_PIN) {
        (void)snprintf(word.text, sizeof word.text, about.is_hex ? "0x%02x" : "%d", (int)value);
    }
    return word;
}

static bool parse_value(wee_setting setting, wee_word word, int32_t *value) {
    wee_setting_row about = wee_setting_about(setting);
    if (wee_word_is(word, "auto") || (about.pin && wee_word_is(word, "none"))) {
        *value = wee_word_is(word, "auto") ? WEE_AUTO : WEE_NO_PIN;
        return true;
    }
    if (!about.choice) {
        return wee_word_number(word, value) && wee_setting_allows(setting, *value);
    }
    for (*value = 0; about.choice((int)*value); ++*value) {
        if (wee_word_is(word, about.choice((int)*value))) {
            return true;
        }
    }
    return false;
}

static const char *explain_values(wee_setting setting, wee_word given) {
    wee_setting_row about = wee_setting_about(setting);
    wee_problem(given.text[0] ? "%s: '%s' is wrong; use " : "%s needs a value%s: ", about.name,
                given.text);
    if (about.pin) {
        wee_problem_add("a GPIO number, none, ");
    } else if (about.step == 1) {
        wee_problem_add("%s to %s, ", wee_setting_text(setting, about.low).text,
                        wee_setting_text(setting, about.high).text);
    } else {
        for (int32_t value = 0; wee_setting_allows(setting, value);
             value += wee_max(about.step, 1)) {
            wee_problem_add("%s, ", wee_setting_text(setting, value).text);
        }
    }
    return wee_problem_add("or auto");
}

const char *wee_settings_parse(const char *text, wee_settings *changes) {
    *changes = wee_settings_all(WEE_KEEP);
    while (text && *wee_skip_gaps(text)) {
        wee_setting setting;
        const char *problem = wee_setting_find(wee_next_word(&text), &setting);
        if (problem) {
            return problem;
        }
        wee_word value = wee_next_word(&text);
        if (!parse_value(setting, value, &changes->values[setting])) {
            return explain_values(setting, value);
        }
    }
    return NULL;
}
