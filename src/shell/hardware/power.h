/* What a ready-made board has besides a panel and controls: pins that switch its parts on, a power
 * chip, and a battery. */
#ifndef WEE_SHELL_HARDWARE_POWER_H
#define WEE_SHELL_HARDWARE_POWER_H

#include "settings.h"

enum { WEE_NO_BATTERY = -1 };

/* Forgets what is open. */
void wee_power_reset(void);

/* Lets go of each switch that `next` does not keep. One that it keeps may be holding the power on.
 */
void wee_power_release(const wee_settings *next);

/* Call it after that, and before the panel is opened. `in_force` must last. */
void wee_power_open(const wee_settings *in_force);

/* Lights a backlight that hangs on an AXP192, from 0 to 255. */
void wee_power_dim(int level);

/* Switches the speaker's amplifier, which hisses and draws current. */
void wee_power_amplify(bool on);

/* Measures the battery now and then. */
void wee_power_tick(void);

/* From 0 to 100, or WEE_NO_BATTERY. */
int wee_battery_percent(void);

#endif
