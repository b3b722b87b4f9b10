/* The boards that weecade knows: ways to wire loose parts, and ready-made ones. */
#ifndef WEE_SHELL_HARDWARE_WIRINGS_H
#define WEE_SHELL_HARDWARE_WIRINGS_H

#include <stdbool.h>
#include <stdint.h>

/* The first rows, which the firmware tells apart by itself. */
enum { WEE_WIRING_TFT, WEE_WIRING_OLED, WEE_WIRING_OLED_ONLY, WEE_WIRINGS_FOUND };

typedef struct wee_wiring {
    const char *name;
    const char *description;
    const char *panel;     /* the one that it usually has */
    const char *home_game; /* what a new board boots into */
    struct {
        const char *chip, *settings; /* in the words of `set` */
    } with[3];
    bool ready_made;                /* with the panel on it, so that there is nothing to look for */
    const char *panel_with_pull_up; /* a variant that can be told by one on its reset line */
    uint64_t button_pins; /* a bit for each built-in button, but BOOT, that could be driven */
} wee_wiring;

/* NULL past the last. Saved settings hold the index, so new rows go at the end. */
const wee_wiring *wee_wiring_at(int index);

/* The index of the wiring with this name, or -1. */
int wee_wiring_index(const char *name);

/* The row's settings for this chip, or NULL if it is not made with it. */
const char *wee_wiring_settings(int index, const char *chip);

#endif
