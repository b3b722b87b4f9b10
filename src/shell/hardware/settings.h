/* Every setting: its name, its values, and how it is typed. */
#ifndef WEE_SHELL_HARDWARE_SETTINGS_H
#define WEE_SHELL_HARDWARE_SETTINGS_H

#include "../controls/buttons.h"
#include "../words.h"
#include "weecade_board.h"

enum { WEE_LEVELS = 5 }; /* of brightness and of volume */
typedef enum wee_sleep { WEE_SLEEP_NEVER, WEE_SLEEP_ON_BATTERY, WEE_SLEEP_ALWAYS } wee_sleep;
typedef enum wee_power_chip {
    WEE_NO_POWER_CHIP,
    WEE_AXP192,
    WEE_IP5306,
    WEE_MAX17048
} wee_power_chip;

/* A setting is one row here. Its id is what is saved, so an id is never changed or used again.
 * settings.c spells out the last column, and adds a row for each of the buttons. */
/* clang-format off */
#define WEE_SETTING_ROWS(ROW) \
    /*                  id  name              applies to, values */ \
    ROW(SOUND,           1, "sound",          PLAYER, SWITCH(true)) \
    ROW(PACE,            2, "pace",           PLAYER, CHOICE(pace, 0)) \
    ROW(BRIGHTNESS,      3, "brightness",     PLAYER, NUMBER(1, WEE_LEVELS, 1, WEE_LEVELS)) \
    ROW(WIRING,          4, "wiring",         BOARD,  CHOICE(wiring, WEE_AUTO)) \
    ROW(PANEL,           5, "panel",          WIRING, CHOICE(panel, WEE_AUTO)) \
    ROW(ROTATION,        6, "rotation",       WIRING, NUMBER(0, 270, 90, 0)) \
    ROW(OFFSET_X,        7, "offset-x",       PANEL,  NUMBER(-80, 80, 1, 0)) \
    ROW(OFFSET_Y,        8, "offset-y",       PANEL,  NUMBER(-80, 80, 1, 0)) \
    ROW(SWAP_RED_BLUE,   9, "swap-red-blue",  PANEL,  SWITCH(false)) \
    ROW(INVERT,         10, "invert",         PANEL,  SWITCH(false)) \
    ROW(SWAP_SPI_MODE,  11, "swap-spi-mode",  PANEL,  SWITCH(false)) \
    ROW(CLOCK,          12, "clock",          WIRING, NUMBER(10000, 80000000, 1, WEE_AUTO)) \
    ROW(WINDOW_CACHE,   13, "window-cache",   WIRING, SWITCH(true)) \
    ROW(PAGE_ONLY,      14, "page-only",      PANEL,  SWITCH(false)) \
    ROW(ADDRESS,        15, "address",        WIRING, ADDRESS(WEE_OLED_ADDRESS)) \
    ROW(IGNORE_ACK,     25, "ignore-ack",     WIRING, SWITCH(false)) \
    ROW(SCK,            16, "sck",            WIRING, BUS_PIN(OUTPUT, SPI), .needed = true) \
    ROW(MOSI,           17, "mosi",           WIRING, BUS_PIN(OUTPUT, SPI), .needed = true) \
    ROW(DC,             18, "dc",             WIRING, BUS_PIN(OUTPUT, SPI), .needed = true) \
    ROW(CS,             19, "cs",             WIRING, BUS_PIN(OUTPUT, SPI)) \
    ROW(RST,            20, "rst",            WIRING, PIN(OUTPUT)) \
    ROW(BACKLIGHT,      21, "backlight",      WIRING, SWITCHING_PIN, .bus = WEE_BUS_SPI) \
    ROW(SDA,            22, "sda",            WIRING, BUS_PIN(OPEN_DRAIN, I2C), .needed = true) \
    ROW(SCL,            23, "scl",            WIRING, BUS_PIN(OPEN_DRAIN, I2C), .needed = true) \
    ROW(BUZZER,         24, "buzzer",         WIRING, SWITCHING_PIN) \
    ROW(SCROLL,         26, "scroll",         WIRING, SWITCH(true)) \
    ROW(MUSIC,          27, "music",          PLAYER, SWITCH(true)) \
    ROW(VOLUME,         28, "volume",         PLAYER, NUMBER(1, WEE_LEVELS, 1, WEE_LEVELS)) \
    ROW(SLEEP,          29, "sleep",          PLAYER, CHOICE(sleeping, WEE_SLEEP_ON_BATTERY)) \
    ROW(POWER,          30, "power",          WIRING, SWITCHING_PIN) \
    ROW(AMPLIFIER,      31, "amplifier",      WIRING, SWITCHING_PIN) \
    ROW(DESELECT,       32, "deselect",       WIRING, PIN(OUTPUT)) \
    ROW(BATTERY,        33, "battery",        WIRING, PIN(ANALOG), .extra = WEE_EXTRA_BATTERY, .needed = true) \
    ROW(BATTERY_ENABLE, 34, "battery-enable", WIRING, PIN(OUTPUT), .extra = WEE_EXTRA_BATTERY) \
    ROW(BATTERY_RATIO,  35, "battery-ratio",  WIRING, NUMBER(10, 200, 1, 20)) \
    ROW(POWER_CHIP,     36, "power-chip",     WIRING, CHOICE(power_chip, WEE_NO_POWER_CHIP)) \
    ROW(POWER_SDA,      37, "power-sda",      WIRING, PIN(OPEN_DRAIN)) \
    ROW(POWER_SCL,      38, "power-scl",      WIRING, PIN(OPEN_DRAIN)) \
    ROW(STICK_X,        39, "stick-x",        WIRING, AXIS_PIN) \
    ROW(STICK_Y,        40, "stick-y",        WIRING, AXIS_PIN) \
    ROW(DIAL,           41, "dial",           WIRING, AXIS_PIN) \
    ROW(ENCODER_A,      42, "encoder-a",      WIRING, EXTRA_PIN(INPUT, ENCODER)) \
    ROW(ENCODER_B,      43, "encoder-b",      WIRING, EXTRA_PIN(INPUT, ENCODER)) \
    ROW(TOUCH_SCK,      44, "touch-sck",      WIRING, EXTRA_PIN(OUTPUT, TOUCH)) \
    ROW(TOUCH_MOSI,     45, "touch-mosi",     WIRING, EXTRA_PIN(OUTPUT, TOUCH)) \
    ROW(TOUCH_MISO,     46, "touch-miso",     WIRING, EXTRA_PIN(INPUT, TOUCH)) \
    ROW(TOUCH_CS,       47, "touch-cs",       WIRING, EXTRA_PIN(OUTPUT, TOUCH)) \
    ROW(TOUCH_IRQ,      48, "touch-irq",      WIRING, PIN(INPUT), .extra = WEE_EXTRA_TOUCH) \
    ROW(TOUCH_SWAP,     49, "touch-swap",     WIRING, SWITCH(false)) \
    ROW(TOUCH_MIRROR_X, 50, "touch-mirror-x", WIRING, SWITCH(false)) \
    ROW(TOUCH_MIRROR_Y, 51, "touch-mirror-y", WIRING, SWITCH(false))
/* clang-format on */

#define WEE_SETTING_NAME(symbol, ...) WEE_SET_##symbol,
typedef enum wee_setting {
    WEE_SETTING_ROWS(WEE_SETTING_NAME) WEE_SET_BUTTONS, /* the first of WEE_BUTTONS */
    WEE_SETTINGS = WEE_SET_BUTTONS + WEE_BUTTONS
} wee_setting;

/* From the widest. A value that is set for one wiring, or one panel on it, is kept for that one. */
typedef enum wee_scope { WEE_FOR_PLAYER, WEE_FOR_BOARD, WEE_FOR_WIRING, WEE_FOR_PANEL } wee_scope;

typedef enum wee_pin_kind {
    WEE_NOT_A_PIN,
    WEE_OUTPUT_PIN,
    WEE_OPEN_DRAIN_PIN,
    WEE_BUTTON_PIN,
    WEE_INPUT_PIN,
    WEE_ANALOG_PIN,
} wee_pin_kind;

static inline bool wee_pin_is_driven(wee_pin_kind kind) {
    return kind == WEE_OUTPUT_PIN || kind == WEE_OPEN_DRAIN_PIN;
}

/* Things that a board can do without, whose pins come and go together. */
typedef enum wee_extra {
    WEE_NO_EXTRA,
    WEE_EXTRA_BATTERY,
    WEE_EXTRA_ENCODER,
    WEE_EXTRA_TOUCH,
    WEE_EXTRAS
} wee_extra;

typedef struct wee_setting_row {
    int id; /* a button has none here */
    wee_scope scope;
    const char *name;
    const char *(*choice)(int value); /* if values have names: each from 0 up, then NULL */
    const char *ways[2];              /* words that may follow a pin and a ':', the usual first */
    int32_t low, high, step;
    int32_t usual; /* WEE_AUTO where the wiring or the panel decides */
    wee_pin_kind pin;
    wee_bus_kind bus; /* if only panels on one bus use the pin */
    wee_extra extra;
    bool needed; /* by those panels, or by that extra */
    bool is_hex;
} wee_setting_row;

const wee_setting_row *wee_setting_about(wee_setting setting);

/* What it is saved under. */
int wee_setting_id(wee_setting setting);

/* The value of a setting that nobody has set, and, among changes, of one that stays as it is. */
#define WEE_AUTO INT32_MIN
#define WEE_KEEP INT32_MAX

typedef struct wee_settings {
    int32_t values[WEE_SETTINGS];
} wee_settings;

/* Makes every one WEE_KEEP. */
void wee_settings_clear(wee_settings *changes);

/* Whether it is neither WEE_AUTO nor WEE_KEEP, and the same for one of `settings`. */
bool wee_is_value(int32_t value);
bool wee_settings_name(const wee_settings *settings, wee_setting setting);

/* A pin's value holds its GPIO, and whether it works the other way or a ladder's millivolts. */
int32_t wee_pin_value(int pin, bool flipped);
int wee_pin_of_value(int32_t value);
bool wee_settings_flip(const wee_settings *settings, wee_setting setting);
int wee_settings_ladder_mv(const wee_settings *settings, wee_setting setting);

/* For sets of GPIOs, as in wee_chip_pins. It is 0 for what no chip has, such as WEE_NO_PIN. */
static inline uint64_t wee_pin_bit(int pin) {
    return pin >= 0 && pin < 64 ? (uint64_t)1 << pin : 0;
}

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
