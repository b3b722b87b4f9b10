/* Whether settings can work on this chip. */
#ifndef WEE_SHELL_HARDWARE_CHECK_H
#define WEE_SHELL_HARDWARE_CHECK_H

#include "settings.h"

/* Each returns NULL, or why not. The first two take each pin that is named by itself. */
const char *wee_check_pin(wee_setting setting, int pin);
const char *wee_check_changes(const wee_settings *changes);
const char *wee_check_together(const wee_settings *in_force);

/* What to know before using a pin that can serve, in words that follow "GPIO 7", or NULL. */
const char *wee_pin_advice(int pin);

#endif
