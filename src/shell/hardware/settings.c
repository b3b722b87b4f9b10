#include "settings.h"

#include <stdio.h>
#include <string.h>

#include "../../display/panels.h"
#include "wirings.h"

/* A pin's value is its GPIO, plus WAY_UNIT times FLIPPED or a ladder's millivolts. */
enum {
    FIRST_BUTTON_ID = 128,
    WAY_UNIT = 256,
    FLIPPED = 1,
    LADDER_MV_MIN = 10,
    LADDER_MV_MAX = 3300
};

#define NAMES(function, ...)                                                                       \
    static const char *function(int value) {                                                       \
        static const char *const names[] = {__VA_ARGS__};                                          \
        return (size_t)value < sizeof names / sizeof *names ? names[value] : NULL;                 \
    }
NAMES(off_on, "off", "on")
NAMES(pace, "normal", "fast")
NAMES(sleeping, "off", "battery", "on")
NAMES(power_chip, "none", "axp192", "ip5306", "max17048")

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
#define PIN(kind) .usual = WEE_NO_PIN, .pin = WEE_##kind##_PIN
#define BUS_PIN(kind, name) PIN(kind), .bus = WEE_BUS_##name
#define EXTRA_PIN(kind, name) PIN(kind), .extra = WEE_EXTRA_##name, .needed = true
#define SWITCHING_PIN PIN(OUTPUT), .ways = {"high", "low"}
#define AXIS_PIN PIN(ANALOG), .ways = {"normal", "reversed"}
#define BUTTON_PIN PIN(BUTTON), .ways = {"low", "high"}
#define ROW(symbol, id, name, scope, ...) {id, WEE_FOR_##scope, name, __VA_ARGS__},
#define BUTTON_ROW(name, keys) {0, WEE_FOR_WIRING, name, BUTTON_PIN},

static const wee_setting_row rows[WEE_SETTINGS] = {WEE_SETTING_ROWS(ROW)
                                                       WEE_BUTTON_TABLE(BUTTON_ROW)};

const wee_setting_row *wee_setting_about(wee_setting setting) {
    return &rows[setting];
}

int wee_setting_id(wee_setting setting) {
    int button = (int)setting - WEE_SET_BUTTONS;
    return button < 0 ? rows[setting].id : FIRST_BUTTON_ID + button;
}

void wee_settings_clear(wee_settings *changes) {
    for (int i = 0; i < WEE_SETTINGS; i++) {
        changes->values[i] = WEE_KEEP;
    }
}

bool wee_is_value(int32_t value) {
    return value != WEE_AUTO && value != WEE_KEEP;
}

bool wee_settings_name(const wee_settings *settings, wee_setting setting) {
    return wee_is_value(settings->values[setting]);
}

int32_t wee_pin_value(int pin, bool flipped) {
    return pin + WAY_UNIT * flipped;
}

int wee_pin_of_value(int32_t value) {
    return (int)(value % WAY_UNIT);
}

bool wee_settings_flip(const wee_settings *settings, wee_setting setting) {
    return settings->values[setting] / WAY_UNIT == FLIPPED;
}

int wee_settings_ladder_mv(const wee_settings *settings, wee_setting setting) {
    int way =
        wee_settings_pin(settings, setting) >= 0 ? (int)settings->values[setting] / WAY_UNIT : 0;
    return way > FLIPPED ? way : 0;
}

int wee_settings_pin(const wee_settings *settings, wee_setting setting) {
    bool has_pin = wee_settings_name(settings, setting) && wee_setting_about(setting)->pin;
    return has_pin ? wee_pin_of_value(settings->values[setting]) : WEE_NO_PIN;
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
        if (wee_word_is(name, wee_setting_about(*setting)->name)) {
            return NULL;
        }
    }
    return wee_problem("'%s' is not a setting; the console's 'get' lists them", name.text);
}

bool wee_setting_allows(wee_setting setting, int32_t value) {
    const wee_setting_row *about = wee_setting_about(setting);
    int32_t way = value / WAY_UNIT;
    if (about->pin) {
        bool is_ladder =
            about->pin == WEE_BUTTON_PIN && way >= LADDER_MV_MIN && way <= LADDER_MV_MAX;
        return value >= WEE_NO_PIN && (way == 0 || (way == FLIPPED && about->ways[0]) || is_ladder);
    }
    return about->choice ? about->choice((int)value) != NULL
                         : value >= about->low && value <= about->high && value % about->step == 0;
}

wee_word wee_setting_text(wee_setting setting, int32_t value) {
    const wee_setting_row *about = wee_setting_about(setting);
    wee_word word = {"none"};
    if (about->choice) {
        (void)snprintf(word.text, sizeof word.text, "%s", about->choice((int)value));
    } else if (about->pin && value / WAY_UNIT == FLIPPED) {
        (void)snprintf(word.text, sizeof word.text, "%d:%s", wee_pin_of_value(value),
                       about->ways[1]);
    } else if (about->pin && value >= WAY_UNIT) {
        (void)snprintf(word.text, sizeof word.text, "%d:%d", wee_pin_of_value(value),
                       (int)value / WAY_UNIT);
    } else if (!about->pin || value != WEE_NO_PIN) {
        (void)snprintf(word.text, sizeof word.text, about->is_hex ? "0x%02x" : "%d", (int)value);
    }
    return word;
}

static bool parse_pin(const wee_setting_row *about, wee_word word, int32_t *value) {
    char *colon = strchr(word.text, ':');
    int32_t way = 0;
    if (colon) {
        const char *rest = colon + 1;
        wee_word after = wee_next_word(&rest);
        *colon = '\0';
        if (!about->ways[0]) {
            return false;
        }
        if (wee_word_number(after, &way) && way >= 0 && way <= LADDER_MV_MAX) {
            way = wee_max((int)way, LADDER_MV_MIN); /* no chip can tell less from ground */
        } else if (wee_word_is(after, about->ways[0]) || wee_word_is(after, about->ways[1])) {
            way = wee_word_is(after, about->ways[1]);
        } else {
            return false;
        }
    }
    bool is_pin =
        wee_word_number(word, value) && *value >= (colon ? 0 : WEE_NO_PIN) && *value <= INT8_MAX;
    *value = is_pin ? *value + WAY_UNIT * way : 0;
    return is_pin;
}

static bool parse_value(wee_setting setting, wee_word word, int32_t *value) {
    const wee_setting_row *about = wee_setting_about(setting);
    if (wee_word_is(word, "auto") || (about->pin && wee_word_is(word, "none"))) {
        *value = wee_word_is(word, "auto") ? WEE_AUTO : WEE_NO_PIN;
        return true;
    }
    if (!about->choice) {
        return (about->pin ? parse_pin(about, word, value) : wee_word_number(word, value)) &&
               wee_setting_allows(setting, *value);
    }
    for (*value = 0; about->choice((int)*value); ++*value) {
        if (wee_word_is(word, about->choice((int)*value))) {
            return true;
        }
    }
    return false;
}

static const char *explain_values(wee_setting setting, const char *given) {
    const wee_setting_row *about = wee_setting_about(setting);
    if (given[0]) {
        wee_problem("%s: '%s' is wrong; use ", about->name, given);
    } else {
        wee_problem("%s needs a value: ", about->name);
    }
    if (about->pin) {
        wee_problem_add("a GPIO number, ");
        if (about->ways[0]) {
            wee_problem_add("NUMBER:%s, %s", about->ways[1],
                            about->pin == WEE_BUTTON_PIN ? "NUMBER:MILLIVOLTS on a ladder, " : "");
        }
        wee_problem_add("none, ");
    } else if (setting == WEE_SET_WIRING || setting == WEE_SET_PANEL) {
        wee_problem_add("a name that the console's 'help %s' lists, ", about->name);
    } else if (about->step == 1) {
        wee_problem_add("%s to %s, ", wee_setting_text(setting, about->low).text,
                        wee_setting_text(setting, about->high).text);
    } else {
        for (int32_t value = 0; wee_setting_allows(setting, value);
             value += wee_max(about->step, 1)) {
            wee_problem_add("%s, ", wee_setting_text(setting, value).text);
        }
    }
    return wee_problem_add("or auto");
}

const char *wee_settings_parse(const char *text, wee_settings *changes) {
    wee_settings_clear(changes);
    while (text && *wee_skip_gaps(text)) {
        wee_setting setting;
        const char *problem = wee_setting_find(wee_next_word(&text), &setting);
        if (problem) {
            return problem;
        }
        wee_word value = wee_next_word(&text);
        if (!parse_value(setting, value, &changes->values[setting])) {
            return explain_values(setting, value.text);
        }
    }
    return NULL;
}
