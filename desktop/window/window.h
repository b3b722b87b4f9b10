/* The window: the board's glass, buttons and buzzer, in real time. */
#ifndef DESKTOP_WINDOW_WINDOW_H
#define DESKTOP_WINDOW_WINDOW_H

#include "weecade.h"

/* From these two, false has been reported. Opening needs a running session. */
bool window_find_display(void);
bool window_open(void);

/* Shows the glass as it is now, unless the screen has had a picture too recently. */
void window_show_glass(void);

/* Queues samples at WEE_SAMPLE_RATE. */
void window_play(const int16_t *samples, size_t count);

/* Sleeps until the wall clock has caught up with the board's, then gives the session what the
 * player has done. Returns false once the window is closed. */
bool window_wait(void);

/* Sleeps for a moment while the board stands still. Returns false once the window is closed. */
bool window_stand_by(void);

void window_close(void);

#endif
