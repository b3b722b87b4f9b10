/* The wirings that weecade knows, for each chip. */
#ifndef WEE_SHELL_HARDWARE_WIRINGS_H
#define WEE_SHELL_HARDWARE_WIRINGS_H

#include "chips.h"

/* What a pin is used for. Saved settings follow this order, so it never changes. */
typedef enum wee_pin_use {
    WEE_USE_SCK,
    WEE_USE_MOSI,
    WEE_USE_DC,
    WEE_USE_CS,
    WEE_USE_RST,
    WEE_USE_BACKLIGHT,
    WEE_USE_SDA,
    WEE_USE_SCL,
    WEE_USE_LEFT,
    WEE_USE_RIGHT,
    WEE_USE_A,
    WEE_USE_BUZZER,
    WEE_PIN_USES
} wee_pin_use;

/* Saved settings hold these numbers, so new wirings go at the end. */
typedef enum wee_wiring_id {
    WEE_WIRING_TFT,
    WEE_WIRING_OLED,
    WEE_WIRING_OLED_ONLY,
    WEE_WIRING_T_DISPLAY,
    WEE_WIRING_CYD,
    WEE_WIRINGS
} wee_wiring_id;

typedef struct wee_wiring {
    const char *name;
    const char *description;
    const char *panel;     /* the one that it usually has */
    const char *home_game; /* what a new board boots into */
    /* For each chip, the GPIO for each use or WEE_NO_PIN; NULL if not made with that chip. */
    const int8_t *pins[WEE_CHIPS];
} wee_wiring;

/* NULL past the last. */
const wee_wiring *wee_wiring_at(int id);

/* The id of the wiring with this name, or -1. */
int wee_wiring_index(const char *name);

/* As the console spells it: "sck", "left", "buzzer". */
const char *wee_pin_use_name(wee_pin_use use);

#endif
