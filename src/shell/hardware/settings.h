/* Every setting: its name, its values, and how it is typed. */
#ifndef WEE_SHELL_HARDWARE_SETTINGS_H
#define WEE_SHELL_HARDWARE_SETTINGS_H

#include "../controls/buttons.h"
#include "../words.h"
#include "weecade_board.h"

enum { WEE_BRIGHTNESS_MAX = 5 };

/* A setting is one row here. Its id is what is saved, so an id is never changed or used again.
 * settings.c spells out the last column, and adds a row for each of the buttons. */
/* clang-format off */
#define WEE_SETTING_ROWS(ROW) \
    /*                  id  name             applies to  values */ \
    ROW(SOUND,           1, "sound",         PLAYER, SWITCH(true)) \
    ROW(PACE,            2, "pace",          PLAYER, CHOICE(pace, 0)) \
    ROW(BRIGHTNESS,      3, "brightness",    PLAYER, NUMBER(1, WEE_BRIGHTNESS_MAX, 1, WEE_BRIGHTNESS_MAX)) \
    ROW(WIRING,          4, "wiring",        BOARD,  CHOICE(wiring, WEE_AUTO)) \
    ROW(PANEL,           5, "panel",         WIRING, CHOICE(panel, WEE_AUTO)) \
    ROW(ROTATION,        6, "rotation",      WIRING, NUMBER(0, 270, 90, 0)) \
    ROW(OFFSET_X,        7, "offset-x",      PANEL,  NUMBER(-80, 80, 1, 0)) \
    ROW(OFFSET_Y,        8, "offset-y",      PANEL,  NUMBER(-80, 80, 1, 0)) \
    ROW(SWAP_RED_BLUE,   9, "swap-red-blue", PANEL,  SWITCH(false)) \
    ROW(INVERT,         10, "invert",        PANEL,  SWITCH(false)) \
    ROW(SWAP_SPI_MODE,  11, "swap-spi-mode", PANEL,  SWITCH(false)) \
    ROW(CLOCK,          12, "clock",         WIRING, NUMBER(10000, 80000000, 1, WEE_AUTO)) \
    ROW(WINDOW_CACHE,   13, "window-cache",  WIRING, SWITCH(true)) \
    ROW(PAGE_ONLY,      14, "page-only",     PANEL,  SWITCH(false)) \
    ROW(ADDRESS,        15, "address",       WIRING, ADDRESS(WEE_OLED_ADDRESS)) \
    ROW(IGNORE_ACK,     25, "ignore-ack",    WIRING, SWITCH(false)) \
    ROW(SCK,            16, "sck",           WIRING, BUS_PIN(OUTPUT, SPI), .needed = true) \
    ROW(MOSI,           17, "mosi",          WIRING, BUS_PIN(OUTPUT, SPI), .needed = true) \
    ROW(DC,             18, "dc",            WIRING, BUS_PIN(OUTPUT, SPI), .needed = true) \
    ROW(CS,             19, "cs",            WIRING, BUS_PIN(OUTPUT, SPI)) \
    ROW(RST,            20, "rst",           WIRING, PIN(OUTPUT)) \
    ROW(BACKLIGHT,      21, "backlight",     WIRING, BUS_PIN(OUTPUT, SPI)) \
    ROW(SDA,            22, "sda",           WIRING, BUS_PIN(OPEN_DRAIN, I2C), .needed = true) \
    ROW(SCL,            23, "scl",           WIRING, BUS_PIN(OPEN_DRAIN, I2C), .needed = true) \
    ROW(BUZZER,         24, "buzzer",        WIRING, PIN(OUTPUT))
/* clang-format on */

#define WEE_SETTING_NAME(symbol, ...) WEE_SET_##symbol,
typedef enum wee_setting {
    WEE_SETTING_ROWS(WEE_SETTING_NAME) WEE_SET_BUTTONS, /* the first of WEE_BUTTONS */
    WEE_SETTINGS = WEE_SET_BUTTONS + WEE_BUTTONS
} wee_setting;

/* From the widest. A value that was set for one wiring, or one panel on it, is kept for that one.
 */
typedef enum wee_scope { WEE_FOR_PLAYER, WEE_FOR_BOARD, WEE_FOR_WIRING, WEE_FOR_PANEL } wee_scope;

typedef enum wee_pin_kind {
    WEE_NOT_A_PIN,
    WEE_OUTPUT_PIN,
    WEE_OPEN_DRAIN_PIN,
    WEE_BUTTON_PIN
} wee_pin_kind;

typedef struct wee_setting_row {
    int id;
    const char *name;
    wee_scope scope;
    const char *(*choice)(int value); /* if values have names: each from 0 up, then NULL */
    int32_t low, high, step;
    int32_t usual; /* WEE_AUTO where the wiring or the panel decides */
    bool is_hex;
    wee_pin_kind pin;
    wee_bus_kind bus; /* if only panels on one bus use the pin */
    bool needed;      /* by those panels */
} wee_setting_row;

wee_setting_row wee_setting_about(wee_setting setting);

/* The value of a setting that nobody has set, and, among changes, of one that stays as it is. */
#define WEE_AUTO INT32_MIN
#define WEE_KEEP INT32_MAX

typedef struct wee_settings {
    int32_t values[WEE_SETTINGS];
} wee_settings;

wee_settings wee_settings_all(int32_t value);

/* Whether `settings` give this one a value, and not WEE_AUTO or WEE_KEEP. */
bool wee_settings_name(const wee_settings *settings, wee_setting setting);

/* The GPIO of a setting, or WEE_NO_PIN. */
int wee_settings_pin(const wee_settings *settings, wee_setting setting);

/* The first setting that has this GPIO, or WEE_SETTINGS. */
wee_setting wee_settings_user(const wee_settings *settings, int pin);

/* Reads pairs of a name and a value as changes. Returns NULL, or what is wrong. */
const char *wee_settings_parse(const char *text, wee_settings *changes);

/* Returns NULL and gives the setting of that name, or says that there is none. */
const char *wee_setting_find(wee_word name, wee_setting *setting);

/* Whether `value` is one that the setting can take, taken alone. */
bool wee_setting_allows(wee_setting setting, int32_t value);

wee_word wee_setting_text(wee_setting setting, int32_t value);

#endif
