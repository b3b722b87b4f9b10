#ifndef WEE_SHELL_SCREENS_GAUGE_H
#define WEE_SHELL_SCREENS_GAUGE_H

/* Draws the battery in the top right corner, if there is one. */
void wee_draw_battery(void);

#endif
