/* The keyboard and gamepads as the board's buttons. */
#ifndef DESKTOP_WINDOW_CONTROLS_H
#define DESKTOP_WINDOW_CONTROLS_H

#include <SDL.h>

#include "weecade.h"

void wee_controls_notice(const SDL_Event *event);

/* The buttons that are down, or have been since the last call, so that no tap is too short. */
wee_buttons wee_controls_take(void);

#endif
