/* Opens the library's entries on the stage, each with its saved progress. */
#ifndef WEE_SHELL_LIBRARY_LAUNCH_H
#define WEE_SHELL_LIBRARY_LAUNCH_H

#include "carts.h"
#include "weecade_system.h"

/* Opens the game that the options name, else the one last played, else the wiring's home game. */
void wee_launch_at_boot(const wee_options *options, uint32_t seed);

/* Opens an entry that the user chose, and remembers it for the next boot. */
void wee_launch(int index);

/* Starts the open entry afresh, or the home game if that entry is gone. */
void wee_launch_again(void);

/* Gives the canvas the size that the open game asks for, or else the panel's usual one. */
void wee_launch_fit_canvas(bool for_game);

/* Whether the screen or the buttons differ from those that the open game was laid out for. */
bool wee_launch_misfits(void);

/* Whether it has a run to go on with. */
bool wee_launch_is_paused_in_play(void);

/* The open entry's index, or -1 if it has left the library. */
int wee_launch_index(void);

/* Why the open entry has stopped, if it is a cart that has; else NULL. */
const wee_cart_trouble *wee_launch_trouble(void);

int wee_launch_best(int index);

/* Sets every best score to 0, also those of games and level sets that are not here now. Memories
 * stay. Returns false if the store fails. */
bool wee_launch_reset_scores(void);

/* Call it when a file has come or gone. If the open entry's was one, opens the entry again, or the
 * home game, and returns true. */
bool wee_launch_follow_files(void);

/* Erases every record and file, and returns false if the store fails. Then call wee_launch_home,
 * once the settings have been read again. */
bool wee_launch_erase_all(void);
void wee_launch_home(void);

#endif
