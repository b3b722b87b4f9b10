/* Sends a frame's changes, or a repaint, a little at a time. Changes are copied to the shown frame
 * as they are planned, and everything is sent from there. So a repaint needs nothing from the game,
 * and can go out between its frames. */
#ifndef WEE_DISPLAY_DELIVERY_H
#define WEE_DISPLAY_DELIVERY_H

#include "driver.h"

/* For the canvas as it now is. */
void wee_delivery_open(const wee_driver *driver);

/* Takes the drawn frame and its palette as finished. */
void wee_delivery_take_frame(void);

/* Plans if need be, and returns whether the frame has anything left to send. */
bool wee_delivery_has_changes(void);

/* The microseconds before more of those changes should be sent. */
uint32_t wee_delivery_wait(void);

/* Sends more of them. */
void wee_delivery_send_changes(int budget);

/* Counts the frame as shown without sending it. Only a repaint makes that true. */
void wee_delivery_drop_frame(void);

/* With `blackout`, it and all later frames go out in black. */
void wee_delivery_begin_repaint(bool blackout);

/* Sends more of the repaint, and returns whether all of it is out. */
bool wee_delivery_repaint(int budget);

/* Whether a row of the repaint is half sent, so that nothing else may use the bus. */
bool wee_delivery_in_repaint_row(void);

#endif
