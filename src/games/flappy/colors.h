/* Flappy's colours. */
#ifndef WEE_GAMES_FLAPPY_COLORS_H
#define WEE_GAMES_FLAPPY_COLORS_H

#include "weecade.h"

/* What the redefined colours are for. On a one-colour panel the first three stay dark. */
enum {
    WEE_FLAPPY_SKY_HIGH = WEE_NAVY,
    WEE_FLAPPY_SKY_MIDDLE = WEE_SLATE,
    WEE_FLAPPY_PIPE_SHADE = WEE_FOREST,
    WEE_FLAPPY_INK = WEE_BROWN,
    WEE_FLAPPY_SAND = WEE_PEACH,
    WEE_FLAPPY_PIPE = WEE_GREEN,
    WEE_FLAPPY_SKY_LOW = WEE_CYAN,
    WEE_FLAPPY_TOWN = WEE_BLUE,
    WEE_FLAPPY_BUSH = WEE_PURPLE,
    WEE_FLAPPY_PIPE_SHINE = WEE_PINK,
};

void wee_flappy_set_colors(int sky);

#endif
