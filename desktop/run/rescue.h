/* Ends a run in good order when its game crashes or loops for ever, which is just when a recording
 * of it is wanted. */
#ifndef DESKTOP_RUN_RESCUE_H
#define DESKTOP_RUN_RESCUE_H

#include <stdbool.h>

/* Catches signals. `save_run` is called from within the game, with what happened to it, and the
 * program then ends. */
void wee_rescue_start(void (*save_run)(const char *what));

/* Put round each call that runs a game's code. */
void wee_rescue_enter(void);
void wee_rescue_leave(void);

/* Calls `work`. If a game crashes or sticks in there, this returns what happened to it, and the
 * program goes on; otherwise it returns NULL. The session must then be started again. */
const char *wee_rescue_survive(void (*work)(void));

/* Whether a signal has asked the run to stop. */
bool wee_rescue_is_interrupted(void);

#endif
