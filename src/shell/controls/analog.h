/* The controls that are voltages: resistor ladders, the stick and the potentiometer. */
#ifndef WEE_SHELL_CONTROLS_ANALOG_H
#define WEE_SHELL_CONTROLS_ANALOG_H

#include "../../runtime/input.h"
#include "wiring.h"

/* `config` must last until they are closed. */
void wee_analog_open(const wee_controls_config *config);
void wee_analog_close(void);

/* The buttons and directions that are pressed, and the dial. Call it once a tick. */
wee_input wee_analog_read(void);

#endif
