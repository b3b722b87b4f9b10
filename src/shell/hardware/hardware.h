/* Keeps the panel, controls and buzzer open as the settings in force say. */
#ifndef WEE_SHELL_HARDWARE_HARDWARE_H
#define WEE_SHELL_HARDWARE_HARDWARE_H

#include "settings.h"
#include "weecade_display.h"
#include "wirings.h"

/* Starts with nothing open. */
void wee_hardware_reset(void);

/* Switches to settings that have been checked, and reopens nothing if only a player's differ. */
void wee_hardware_open(const wee_settings *in_force);

/* Opens the controls again, after wee_controls_close. */
void wee_hardware_open_controls(void);

/* Lets go of the panel, controls and buzzer. */
void wee_hardware_close(void);

/* Frees two pins and the I2C bus for a moment, or returns false if that would do harm. */
bool wee_hardware_lend(int sda, int scl);
void wee_hardware_take_back(void);

/* Rises each time that the panel, and so the canvas, is opened afresh. */
unsigned wee_hardware_openings(void);

/* The values in force, none of which is WEE_AUTO. */
const wee_settings *wee_hardware_settings(void);
int wee_hardware_value(wee_setting setting);

const wee_wiring *wee_hardware_wiring(void);
const char *wee_hardware_panel_name(void);
wee_display_config wee_hardware_display(const wee_settings *in_force);

/* Sounds the buzzer, if there is one and sound is on. */
void wee_hardware_tone(int hz);

/* Switches the panel and the amplifier off, or on again. Opening wakes them too. */
void wee_hardware_set_asleep(bool asleep);

#endif
