/* A touch screen's buttons, drawn over the game: one to pause, and those that the game needs. A
 * touch anywhere else is A. */
#ifndef WEE_SHELL_SCREENS_TOUCH_PAD_H
#define WEE_SHELL_SCREENS_TOUCH_PAD_H

#include "../../runtime/input.h"

/* Adds the buttons that the finger is on. */
void wee_touch_pad_press(wee_input *input);

void wee_touch_pad_draw(void);

#endif
