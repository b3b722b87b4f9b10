/* What the window looks like: a panel module, and under it the keys to press. */
#ifndef DESKTOP_WINDOW_FACE_H
#define DESKTOP_WINDOW_FACE_H

#include <SDL.h>

#include "weecade.h"

typedef struct wee_face {
    const char *panel;
    int width, height; /* of the glass */
    bool is_oled;
    wee_buttons controls, held;
} wee_face;

typedef struct wee_face_layout {
    SDL_Rect glass;
    int scale; /* window pixels to a glass pixel */
    int unit;  /* window pixels to a pixel of everything else */
} wee_face_layout;

/* The window's size for glass at this scale. */
SDL_Point wee_face_size(const wee_face *face, int scale, int unit);

/* Draws everything but the glass, which gets the largest whole scale that fits. */
wee_face_layout wee_face_draw(SDL_Surface *surface, const wee_face *face);

/* Draws only the keys again, and returns where. */
SDL_Rect wee_face_draw_keys(SDL_Surface *surface, const wee_face *face, wee_face_layout layout);

#endif
