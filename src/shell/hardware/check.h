/* Whether settings can work on this chip. */
#ifndef WEE_SHELL_HARDWARE_CHECK_H
#define WEE_SHELL_HARDWARE_CHECK_H

#include "settings.h"

/* Each returns NULL, or why not. */

/* Whether the chip can give one setting's pin that use. */
const char *wee_check_pin(const wee_settings *settings, wee_setting setting);

/* The same for each pin that the user is setting. */
const char *wee_check_changes(const wee_settings *changes);

/* Whether one setting's pin, or the lack of it, works with the rest. */
const char *wee_check_use(const wee_settings *in_force, wee_setting setting);

const char *wee_check_together(const wee_settings *in_force);

/* What to know before using a pin that can serve, in words that follow "GPIO 7", or NULL. */
const char *wee_pin_advice(const wee_settings *in_force, wee_setting setting);

#endif
