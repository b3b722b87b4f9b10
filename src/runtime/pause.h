/* Stops the open game, and lets it go on exactly as it was.
 *
 * A hold is not known to be a pause until it has lasted, and meanwhile the game plays on with a
 * button held down. So the game is copied as each hold begins, and put back if the hold pauses it.
 */
#ifndef WEE_RUNTIME_PAUSE_H
#define WEE_RUNTIME_PAUSE_H

#include <stdbool.h>

/* Call it before each of the stage's ticks. */
void wee_pause_watch(void);

/* Puts the game back to where the present hold began, if there is one. */
void wee_pause_undo_hold(void);

/* Lets all that has happened during it stand. */
void wee_pause_keep_hold(void);

/* Sets the game's sound aside, and gives it back. Opening a game also ends a pause. */
void wee_pause_begin(void);
void wee_pause_end(void);
bool wee_pause_is_on(void);

/* For a paused game that comes back from a screen with colours of its own. */
void wee_pause_restore_colors(void);

#endif
