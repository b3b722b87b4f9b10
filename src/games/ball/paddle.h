/* The paddle, and how buttons, a dial or a finger move it. */
#ifndef WEE_GAMES_BALL_PADDLE_H
#define WEE_GAMES_BALL_PADDLE_H

#include "court.h"

typedef struct wee_paddle {
    wee_fixed x;     /* its left end */
    int32_t width;   /* in pixels */
    int32_t heading; /* -1, 0 or 1: the way that buttons last moved it */
    int32_t follows; /* whether a dial or a finger moved it last */
} wee_paddle;

/* A paddle of the usual width in the middle of the court. */
wee_paddle wee_paddle_centered(const wee_court *court);

/* How far the paddle moves in a tick. */
wee_fixed wee_paddle_step(const wee_court *court);

/* Moves it by one tick of the buttons, or straight to where the player points. */
void wee_paddle_steer(wee_paddle *paddle, const wee_court *court);

/* Changes the width about the middle, as far as the walls allow. */
void wee_paddle_resize(wee_paddle *paddle, const wee_court *court, int width);

static inline wee_fixed wee_paddle_middle(const wee_paddle *paddle) {
    return paddle->x + WEE_FIXED(paddle->width) / 2;
}

/* For autopilots: the buttons that bring the paddle's middle to `target`. */
wee_buttons wee_paddle_chase(const wee_paddle *paddle, const wee_court *court, wee_fixed target);

#endif
