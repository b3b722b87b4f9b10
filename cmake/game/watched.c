/* What a running program looks for in a game that `make watch` has built again. */
#include "weecade_system.h"

#include "game_list.h"

const wee_game *const wee_watched_games[] = {GAME_LIST};
