/* Decides when the open game's progress is saved: soon enough that switching off loses little, and
 * seldom enough that the flash lasts. */
#ifndef WEE_SHELL_LIBRARY_KEEPER_H
#define WEE_SHELL_LIBRARY_KEEPER_H

#include <stdbool.h>

/* Call it in every tick. `quiet` says that a stall would not matter. */
void wee_keeper_tick(bool quiet);

/* Saves whatever has changed, at once. */
void wee_keeper_save(void);

#endif
