/* Spares the panel and the battery when nobody is playing. */
#ifndef WEE_SHELL_SCREENS_IDLE_H
#define WEE_SHELL_SCREENS_IDLE_H

#include <stdbool.h>

void wee_idle_wake(void);
bool wee_idle_is_blank(void);

/* Sets the brightness, measures the battery, and sleeps. Call it after the input's tick and before
 * the screen's, as it swallows the press that wakes the panel. */
void wee_idle_tick(void);

#endif
