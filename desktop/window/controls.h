/* The keyboard, mouse and gamepads as the player's hands. */
#ifndef DESKTOP_WINDOW_CONTROLS_H
#define DESKTOP_WINDOW_CONTROLS_H

#include <SDL.h>

/* Tells the session of any event that works a control. `glass` is where the window shows that. */
void window_controls_notice(const SDL_Event *event, SDL_Rect glass);

#endif
