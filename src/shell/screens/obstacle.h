/* What keeps a game from being played on this board. */
#ifndef WEE_SHELL_SCREENS_OBSTACLE_H
#define WEE_SHELL_SCREENS_OBSTACLE_H

#include "weecade.h"

typedef struct wee_obstacle {
    char text[24];
} wee_obstacle;

/* A few words, such as "NEEDS D-PAD B", or none. */
wee_obstacle wee_game_obstacle(const wee_game *game);

#endif
