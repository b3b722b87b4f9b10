/* Keeps a paused game in flash, so that it outlasts the power. The file exists only while the game
 * is paused. */
#ifndef WEE_SHELL_LIBRARY_SUSPEND_H
#define WEE_SHELL_LIBRARY_SUSPEND_H

#include "weecade_system.h"

/* For the game that the boot has just opened. Returns whether it is now where it was paused. */
bool wee_suspend_start(const wee_options *options);

/* Call it in every tick, but those in which a paused game is off the screen or counting down. */
void wee_suspend_tick(void);

/* Keeps a paused game without the usual moment's wait. */
void wee_suspend_now(void);

/* Removes the open game's file, if it has one. */
void wee_suspend_drop(void);

#endif
