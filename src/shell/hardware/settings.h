/* Every setting: its name, its values, and how it is typed. */
#ifndef WEE_SHELL_HARDWARE_SETTINGS_H
#define WEE_SHELL_HARDWARE_SETTINGS_H

#include "../words.h"
#include "wirings.h"

/* Records hold each of the two groups in this order, so a new setting goes at its group's end. */
typedef enum wee_setting {
    WEE_SET_SOUND,
    WEE_SET_PACE,
    WEE_SET_BRIGHTNESS,

    WEE_SET_WIRING, /* the first hardware setting */
    WEE_SET_PANEL,
    WEE_SET_ROTATION,
    WEE_SET_OFFSET_X,
    WEE_SET_OFFSET_Y,
    WEE_SET_SWAP_RED_BLUE,
    WEE_SET_INVERT,
    WEE_SET_SWAP_SPI_MODE,
    WEE_SET_CLOCK,
    WEE_SET_WINDOW_CACHE,
    WEE_SET_PAGE_ONLY,
    WEE_SET_ADDRESS,
    WEE_SET_PINS, /* one for each wee_pin_use */
    WEE_SETTINGS = WEE_SET_PINS + WEE_PIN_USES
} wee_setting;

enum { WEE_BRIGHTNESS_MAX = 5 };

/* The value of a setting that nobody has set, and, among changes, of one that stays as it is. */
#define WEE_AUTO INT32_MIN
#define WEE_KEEP INT32_MAX

typedef struct wee_settings {
    int32_t values[WEE_SETTINGS];
} wee_settings;

wee_settings wee_settings_all(int32_t value);

const char *wee_setting_name(wee_setting setting);

/* Returns NULL and gives the setting of that name, or says that there is none. */
const char *wee_setting_find(wee_word name, wee_setting *setting);

/* Whether `value` is one that the setting can take, taken alone. WEE_AUTO always is. */
bool wee_setting_allows(wee_setting setting, int32_t value);

/* What WEE_AUTO means, or WEE_AUTO again where that depends on the wiring or the panel. */
int32_t wee_setting_default(wee_setting setting);

wee_word wee_setting_text(wee_setting setting, int32_t value);

/* Reads pairs of a name and a value as changes. Returns NULL, or what is wrong. */
const char *wee_settings_parse(const char *text, wee_settings *changes);

/* Makes the changes. Another wiring or panel first undoes the settings that were made for the
 * old one. */
void wee_settings_merge(wee_settings *settings, const wee_settings *changes);

/* Sets those from `first` up to, but not including, `end` back to WEE_AUTO. */
void wee_settings_undo(wee_settings *settings, wee_setting first, wee_setting end);

#endif
