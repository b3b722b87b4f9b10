/* Soccer's colours. */
#ifndef WEE_GAMES_SOCCER_COLORS_H
#define WEE_GAMES_SOCCER_COLORS_H

#include "weecade.h"

enum {
    WEE_SOCCER_SHADOW = WEE_SLATE,
    WEE_SOCCER_GRASS = WEE_FOREST,
    WEE_SOCCER_MOWN_GRASS = WEE_GREEN,
    WEE_SOCCER_CHALK = WEE_PINK,
    WEE_SOCCER_AWAY_SHIRT = WEE_CYAN,
    WEE_SOCCER_AWAY_SHORTS = WEE_BLUE,
};

void wee_soccer_set_colors(void);

#endif
