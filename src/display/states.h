/* Takes a panel through start-up, frames, refreshes, sleep and recovery, a step at a time. */
#ifndef WEE_DISPLAY_STATES_H
#define WEE_DISPLAY_STATES_H

#include "driver.h"

/* Begins the start-up of a driver that was just opened. With NULL, nothing more is done. */
void wee_states_begin(const wee_driver *driver);

/* The canvas has moved on the glass: forgets any frame, and paints the margins and the canvas. */
void wee_states_paint_afresh(void);

#endif
