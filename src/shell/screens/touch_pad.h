/* A touch screen's buttons, drawn with the game: one to pause, and those that the game needs. A
 * touch anywhere else is A. */
#ifndef WEE_SHELL_SCREENS_TOUCH_PAD_H
#define WEE_SHELL_SCREENS_TOUCH_PAD_H

#include "../../runtime/input.h"

/* Adds the buttons that the finger is on, and draws them. */
void wee_touch_pad_press(wee_input *input);
void wee_touch_pad_draw(void);

/* The same for only those that the game needs. */
void wee_touch_pad_press_keys(wee_input *input);
void wee_touch_pad_draw_keys(void);

#endif
