/* Opens the library's entries, and keeps their best scores and progress. */
#ifndef WEE_SHELL_LIBRARY_PLAYER_H
#define WEE_SHELL_LIBRARY_PLAYER_H

#include "weecade_system.h"

/* Opens the game that the options name, else the one last played, else the wiring's home game. */
void wee_player_boot(const wee_options *options, uint32_t seed);

/* Opens an entry that the user chose, and remembers it for the next boot. */
void wee_player_choose(int index);

/* Starts the open entry afresh, or the home game if that entry is gone. */
void wee_player_reopen(void);

/* Whether the screen or the buttons differ from those that the open game was laid out for. */
bool wee_player_misfits(void);

/* The open entry's index, or -1 if it has left the library. */
int wee_player_index(void);

int wee_player_best(int index);

/* Saves the open entry's progress if it has changed. */
void wee_player_save(void);

/* The same, for each quiet tick: it spaces its writes, to spare the flash. */
void wee_player_save_when_due(uint32_t tick);

/* Sets every best score to 0, also those of level sets that are not here now. Progress through
 * levels stays. Returns false if the store fails. */
bool wee_player_reset_scores(void);

/* Opens the home game without saving the open one, after the store was erased. */
void wee_player_forget(void);

#endif
