/* What weecade draws over every game's title and end. */
#ifndef WEE_RUNTIME_CARDS_H
#define WEE_RUNTIME_CARDS_H

#include "weecade.h"

const char *wee_game_title(const wee_game *game);

/* By its author, so that a program need not link games that it does not offer. */
bool wee_game_is_builtin(const wee_game *game);

void wee_draw_title_card(const wee_game *game);
void wee_draw_end_card(const wee_game *game, bool new_best);

#endif
