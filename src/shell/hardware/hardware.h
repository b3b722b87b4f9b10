/* Keeps the panel, buttons and buzzer open as the settings say. */
#ifndef WEE_SHELL_HARDWARE_HARDWARE_H
#define WEE_SHELL_HARDWARE_HARDWARE_H

#include "settings.h"

/* Starts with nothing open and nothing known. */
void wee_hardware_reset(void);

const wee_board_info *wee_hardware_board(void);

/* Finds what `wanted` leaves open, and switches to it. Returns NULL, or why it cannot work; then
 * all stays as it was. */
const char *wee_hardware_apply(const wee_settings *wanted);

/* The bus that the wires show, where `wanted` leaves the wiring open; otherwise WEE_BUS_NONE. */
wee_bus_kind wee_hardware_detect(const wee_settings *wanted);

/* Rises each time that the panel, and so the canvas, is opened afresh. */
unsigned wee_hardware_openings(void);

/* A setting's value in force, which is never WEE_AUTO. */
int wee_hardware_value(wee_setting setting);

const wee_wiring *wee_hardware_wiring(void);
const char *wee_hardware_panel_name(void);

/* Sounds the buzzer, if there is one and sound is on. */
void wee_hardware_tone(int hz);

#endif
