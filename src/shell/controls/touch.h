/* An XPT2046 touch controller, clocked by hand so that it can be on any pins. */
#ifndef WEE_SHELL_CONTROLS_TOUCH_H
#define WEE_SHELL_CONTROLS_TOUCH_H

#include "../../runtime/input.h"
#include "wiring.h"

/* Returns false, and does nothing, unless it has all its pins. `wiring` must last until it is
 * closed. */
bool wee_touch_open(const wee_touch_wiring *wiring);
void wee_touch_close(void);

/* Adds the finger to `input`, if it is down. Call it once a tick. */
void wee_touch_read(wee_input *input);

#endif
