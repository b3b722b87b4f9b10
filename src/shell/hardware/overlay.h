/* Works out the settings in force. Each of these layers wins over those before it: the defaults,
 * the wiring's row, what was found on the wires, what was saved, and what holds for this run. */
#ifndef WEE_SHELL_HARDWARE_OVERLAY_H
#define WEE_SHELL_HARDWARE_OVERLAY_H

#include "saved.h"

typedef struct wee_found {
    int wiring;
    int address;       /* of an OLED that answered, or 0 */
    const char *panel; /* or NULL */
} wee_found;

typedef struct wee_layers {
    wee_record saved;
    wee_settings run; /* WEE_AUTO hides a saved value, and WEE_KEEP lets it through */
    wee_found found;
    wee_settings result; /* of the last wee_overlay; here, so that the stack holds only one */
} wee_layers;

/* What the user chose, in the top two layers: a value, WEE_AUTO or WEE_KEEP. */
int32_t wee_overlay_chosen(const wee_layers *layers, wee_setting setting, wee_place place);

/* The index of the panel that this wiring would have. */
int wee_overlay_panel(const wee_layers *layers, int wiring);

/* Gives every setting a value. Pins that the panel does not use become WEE_NO_PIN. The result
 * lasts until the next call. */
const wee_settings *wee_overlay(wee_layers *layers, int wiring);

#endif
