#include "settings.h"

#include <stdio.h>

#include "../../display/panels.h"

typedef struct description {
    const char *name;
    /* For a setting whose values have names: the name of each from 0 up, then NULL. */
    const char *(*choice)(int value);
    int32_t usual;
    int32_t low, high, step;
} description;

static const char *either(int value, const char *first, const char *second) {
    return value == 0 ? first : value == 1 ? second : NULL;
}

static const char *off_on(int value) {
    return either(value, "off", "on");
}

static const char *pace(int value) {
    return either(value, "normal", "fast");
}

static const char *wiring(int value) {
    return wee_wiring_at(value) ? wee_wiring_at(value)->name : NULL;
}

static const char *panel(int value) {
    return wee_panel_at(value) ? wee_panel_at(value)->name : NULL;
}

static const description *describe(wee_setting setting) {
    static const description table[WEE_SET_PINS] = {
        [WEE_SET_SOUND] = {"sound", off_on, .usual = true},
        [WEE_SET_PACE] = {"pace", pace, .usual = 0},
        [WEE_SET_BRIGHTNESS] = {"brightness", NULL, WEE_BRIGHTNESS_MAX, 1, WEE_BRIGHTNESS_MAX, 1},
        [WEE_SET_WIRING] = {"wiring", wiring, .usual = WEE_AUTO},
        [WEE_SET_PANEL] = {"panel", panel, .usual = WEE_AUTO},
        [WEE_SET_ROTATION] = {"rotation", NULL, 0, 0, 270, 90},
        [WEE_SET_OFFSET_X] = {"offset-x", NULL, 0, -80, 80, 1},
        [WEE_SET_OFFSET_Y] = {"offset-y", NULL, 0, -80, 80, 1},
        [WEE_SET_SWAP_RED_BLUE] = {"swap-red-blue", off_on, .usual = false},
        [WEE_SET_INVERT] = {"invert", off_on, .usual = false},
        [WEE_SET_SWAP_SPI_MODE] = {"swap-spi-mode", off_on, .usual = false},
        [WEE_SET_CLOCK] = {"clock", NULL, WEE_AUTO, 10000, 80000000, 1},
        [WEE_SET_WINDOW_CACHE] = {"window-cache", off_on, .usual = true},
        [WEE_SET_PAGE_ONLY] = {"page-only", off_on, .usual = false},
        [WEE_SET_ADDRESS] = {"address", NULL, WEE_AUTO, 0x08, 0x77, 1},
    };
    /* Which numbers are GPIOs is for the chip to say. */
    static const description pin = {NULL, NULL, WEE_AUTO, WEE_NO_PIN, INT8_MAX, 1};
    return setting < WEE_SET_PINS ? &table[setting] : &pin;
}

wee_settings wee_settings_all(int32_t value) {
    wee_settings settings;
    for (int i = 0; i < WEE_SETTINGS; i++) {
        settings.values[i] = value;
    }
    return settings;
}

const char *wee_setting_name(wee_setting setting) {
    return setting < WEE_SET_PINS ? describe(setting)->name
                                  : wee_pin_use_name((wee_pin_use)(setting - WEE_SET_PINS));
}

const char *wee_setting_find(wee_word name, wee_setting *setting) {
    for (*setting = 0; *setting < WEE_SETTINGS; ++*setting) {
        if (wee_word_is(name, wee_setting_name(*setting))) {
            return NULL;
        }
    }
    return wee_problem("'%s' is not a setting; the console's 'get' lists them", name.text);
}

bool wee_setting_allows(wee_setting setting, int32_t value) {
    const description *about = describe(setting);
    if (value == WEE_AUTO) {
        return true;
    }
    if (about->choice) {
        return about->choice((int)value) != NULL;
    }
    return value >= about->low && value <= about->high && value % about->step == 0;
}

int32_t wee_setting_default(wee_setting setting) {
    return describe(setting)->usual;
}

wee_word wee_setting_text(wee_setting setting, int32_t value) {
    wee_word word;
    if (describe(setting)->choice) {
        (void)snprintf(word.text, sizeof word.text, "%s", describe(setting)->choice((int)value));
    } else if (setting >= WEE_SET_PINS && value == WEE_NO_PIN) {
        word = (wee_word){"none"};
    } else {
        (void)snprintf(word.text, sizeof word.text, setting == WEE_SET_ADDRESS ? "0x%02x" : "%d",
                       (int)value);
    }
    return word;
}

static bool parse_value(wee_setting setting, wee_word word, int32_t *value) {
    const description *about = describe(setting);
    if (wee_word_is(word, "auto")) {
        *value = WEE_AUTO;
        return true;
    }
    if (setting >= WEE_SET_PINS && wee_word_is(word, "none")) {
        *value = WEE_NO_PIN;
        return true;
    }
    if (!about->choice) {
        return wee_word_number(word, value) && wee_setting_allows(setting, *value);
    }
    for (*value = 0; about->choice((int)*value); ++*value) {
        if (wee_word_is(word, about->choice((int)*value))) {
            return true;
        }
    }
    return false;
}

static const char *explain_values(wee_setting setting, wee_word given) {
    const description *about = describe(setting);
    wee_problem(given.text[0] ? "%s: '%s' is wrong; use " : "%s needs a value%s: ",
                wee_setting_name(setting), given.text);
    if (setting >= WEE_SET_PINS) {
        wee_problem_add("a GPIO number, none, ");
    } else if (about->choice) {
        for (int value = 0; about->choice(value); value++) {
            wee_problem_add("%s, ", about->choice(value));
        }
    } else if (about->step > 1) {
        for (int32_t value = about->low; value <= about->high; value += about->step) {
            wee_problem_add("%d, ", (int)value);
        }
    } else {
        wee_word low = wee_setting_text(setting, about->low);
        wee_word high = wee_setting_text(setting, about->high);
        wee_problem_add("%s to %s, ", low.text, high.text);
    }
    return wee_problem_add("or auto");
}

const char *wee_settings_parse(const char *text, wee_settings *changes) {
    *changes = wee_settings_all(WEE_KEEP);
    while (*wee_skip_gaps(text)) {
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

void wee_settings_undo(wee_settings *settings, wee_setting first, wee_setting end) {
    for (wee_setting setting = first; setting < end; setting++) {
        settings->values[setting] = WEE_AUTO;
    }
}

void wee_settings_merge(wee_settings *settings, const wee_settings *changes) {
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        int32_t value = changes->values[setting];
        if (value == WEE_KEEP || value == settings->values[setting]) {
            continue;
        }
        if (setting == WEE_SET_WIRING) {
            wee_settings_undo(settings, WEE_SET_PANEL, WEE_SETTINGS);
        } else if (setting == WEE_SET_PANEL) {
            wee_settings_undo(settings, WEE_SET_ROTATION, WEE_SET_ADDRESS);
        }
        settings->values[setting] = value;
    }
}
