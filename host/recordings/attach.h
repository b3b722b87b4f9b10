/* Which controls a run has besides its board's. */
#ifndef HOST_RECORDINGS_ATTACH_H
#define HOST_RECORDINGS_ATTACH_H

#include "host/recordings/recording.h"

/* For a board that is powered on. One that was named gets only the mouse, as a dial. Any other gets
 * what the game or `script` (which may be NULL) needs, and a player with no game named gets all. */
wee_buttons attach_choose(const run_setup *setup, const wee_game *const *games,
                          const recording *script, bool names_board, bool has_mouse);

/* Once the hands are open: NULL, or the first thing in `script` that cannot be done on this board.
 */
const char *attach_check(const recording *script, const char *board);

#endif
