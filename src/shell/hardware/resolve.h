/* Works out what the hardware settings mean on this board. */
#ifndef WEE_SHELL_HARDWARE_RESOLVE_H
#define WEE_SHELL_HARDWARE_RESOLVE_H

#include "settings.h"
#include "weecade_display.h"

/* What looking for an OLED found. */
typedef struct wee_found {
    int wiring, panel, address; /* the address is 0 if nothing answered */
} wee_found;

/* Whether the wiring and each pin that is set can exist on this chip. Returns NULL, or why not.
 * The calls below need that. */
const char *wee_check_chip(const wee_settings *wanted, const wee_board_info *board);

/* Whether the settings say where an OLED's wires are, so that no guess at them is needed. */
bool wee_names_oled_pins(const wee_settings *wanted);

/* Gives every setting a value. Pins that the panel does not use become WEE_NO_PIN. */
wee_settings wee_resolve(const wee_settings *wanted, wee_chip chip, const wee_found *found);

/* Whether resolved settings can work together. Returns NULL, or why not. */
const char *wee_check_resolved(const wee_settings *resolved, const wee_board_info *board);

wee_display_config wee_resolved_display(const wee_settings *resolved);

int wee_resolved_pin(const wee_settings *resolved, wee_pin_use use);

/* The first use that has this GPIO, or WEE_PIN_USES. */
wee_pin_use wee_resolved_use(const wee_settings *resolved, int pin);

#endif
