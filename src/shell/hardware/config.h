/* The settings that the user chose. Only those are saved, never what was found or guessed. */
#ifndef WEE_SHELL_HARDWARE_CONFIG_H
#define WEE_SHELL_HARDWARE_CONFIG_H

#include "settings.h"

/* Loads the saved settings, lays `overrides` (or NULL) over them for this run, and opens the
 * hardware. Unworkable saved ones are set aside. Returns NULL, or why the overrides fail. */
const char *wee_config_open(const char *overrides);

/* The same again, after the store was erased. */
void wee_config_reload(void);

const wee_settings *wee_config_get(void);

/* Makes all the changes and saves them, or returns why it makes none. */
const char *wee_config_change(const wee_settings *changes);

/* Whether the store took the last change. It is in force either way. */
bool wee_config_was_saved(void);

/* Makes and saves a change to one value that is known to be good. */
void wee_config_set(wee_setting setting, int32_t value);

#endif
