/* Decides when the open game's progress is saved: soon enough that switching off loses little, and
 * seldom enough that the flash lasts. */
#ifndef WEE_SHELL_LIBRARY_KEEPER_H
#define WEE_SHELL_LIBRARY_KEEPER_H

#include <stdbool.h>

/* In `practice` nothing is saved. */
void wee_keeper_start(bool practice);

/* Saves the open progress, and opens what is kept under this key. */
void wee_keeper_open(const char *key);

/* Gives up what has not been saved. Nothing more is, until the next wee_keeper_open. */
void wee_keeper_abandon(void);

/* Call it in every tick. `quiet` says that a stall would not matter. Without `may_save`, what is
 * due waits for the first tick with it. */
void wee_keeper_tick(bool quiet, bool may_save);

/* Saves whatever has changed, at once. */
void wee_keeper_save(void);

int wee_keeper_best(const char *key);

#endif
