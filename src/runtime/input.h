/* Turns contact levels into presses. */
#ifndef WEE_RUNTIME_INPUT_H
#define WEE_RUNTIME_INPUT_H

#include "weecade.h"

/* Starts with every button up. */
void wee_input_open(int button_count);

/* Takes the contacts that are closed, once a tick. */
void wee_input_tick(wee_buttons contacts);

/* Hides the buttons that are down until they are let go, so that they mean nothing to the next
 * screen. */
void wee_input_swallow(void);

/* For how many ticks all of `buttons` have been down together: 1 in the tick of the press. */
int wee_input_held_ticks(wee_buttons buttons);

#endif
