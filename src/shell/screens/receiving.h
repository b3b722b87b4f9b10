/* The screen that holds the game while a file arrives, since writing flash stalls the chip. */
#ifndef WEE_SHELL_SCREENS_RECEIVING_H
#define WEE_SHELL_SCREENS_RECEIVING_H

#include <stdbool.h>

/* Shows it, or if it is showing, starts its wait for the sender afresh. */
void wee_receiving_show(void);

/* Goes back to a game that was in progress, paused. With `has_news`, any other game makes way for
 * the launcher. */
void wee_receiving_leave(bool has_news);

#endif
