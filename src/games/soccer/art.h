/* Soccer's colours and pictures. */
#ifndef WEE_GAMES_SOCCER_ART_H
#define WEE_GAMES_SOCCER_ART_H

#include "weecade.h"

enum {
    WEE_SOCCER_SHADOW = WEE_SLATE,
    WEE_SOCCER_GRASS = WEE_FOREST,
    WEE_SOCCER_MOWN_GRASS = WEE_GREEN,
    WEE_SOCCER_CHALK = WEE_PINK,
};

void wee_soccer_set_colors(void);

/* Players face right. Frame 0 stands, and 1 and 2 run. */
extern const wee_sprite wee_soccer_reds, wee_soccer_blues;
extern const wee_sprite wee_soccer_leather, wee_soccer_crowd, wee_soccer_icon;

#endif
