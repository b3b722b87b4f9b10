/* Changing the settings: each change is checked, put in force and saved as a whole, or not at all.
 */
#ifndef WEE_SHELL_HARDWARE_CONFIG_H
#define WEE_SHELL_HARDWARE_CONFIG_H

#include "settings.h"

/* Opens the hardware. `wiring` is saved when it is new, and is what `auto` means, and `overrides`
 * hold for this run. Either may be NULL. Saved settings that cannot work are set aside. Returns
 * NULL, or what is wrong. */
const char *wee_config_open(const char *wiring, const char *overrides);

/* The same again, after the store was erased. */
void wee_config_reload(void);

/* Call it each tick. Returns true when it has switched to an OLED that was slow to wake. */
bool wee_config_finds_late_panel(uint32_t tick);

/* Whether the user chose the value in force. */
bool wee_config_is_chosen(wee_setting setting);

/* Makes all the changes and saves them, or returns why it makes none. */
const char *wee_config_change(const wee_settings *changes);

/* Whether the store took the last change. It is in force either way. */
bool wee_config_was_saved(void);

/* Puts changes in force, on the same wiring, until the next call. Nothing is kept. */
const char *wee_config_try(const wee_settings *changes);

#endif
