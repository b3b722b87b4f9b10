/* Plays one case of the benchmark, and tells the program that it is linked with what happens. */
#ifndef BENCH_RV32_PLAY_H
#define BENCH_RV32_PLAY_H

#include "display/panels.h"

/* The first arguments of both programs. With `game`, NAME is a built-in game, from its title to its
 * end. With `scene` it is a scene, as a game; with `loop`, one drawn through weecade_display.h. */
#define PLAY_USAGE "game|scene|loop NAME PANEL ROTATION SECONDS"
enum { PLAY_ARGUMENTS = 5 };

/* Ends the program if the arguments are wrong. */
const wee_panel *play_panel(char **arguments);
void play(char **arguments);

/* False on a game's title and result. */
bool play_is_under_way(void);

/* Each is called with the board's clock stopped. None is called while the panel starts. */
void watch_tick(void);
void watch_frame_drawn(void);
void watch_frame_sent(void);
void watch_rest(void); /* nothing is left to do until the next tick */

#endif
