/* The names that a maker can give a new game. */
#ifndef HOST_GAME_NAME_H
#define HOST_GAME_NAME_H

/* Returns NULL, or why the name cannot be used. */
const char *host_check_game_name(const char *name);

#endif
