/* Flappy's state, and what its rules, drawing and autopilot share.
 *
 * The rules are written for a 128x64 "home" screen that moves on in steps of about three ticks. A
 * layout scales them to the real screen, and to single ticks. */
#ifndef WEE_GAMES_FLAPPY_H
#define WEE_GAMES_FLAPPY_H

#include "weecade.h"

enum { WEE_FLAPPY_DAY, WEE_FLAPPY_SUNSET, WEE_FLAPPY_NIGHT, WEE_FLAPPY_SKIES };

/* The home screen's figures, fitted to this screen and pace. Lengths are in pixels. */
typedef struct wee_flappy_layout {
    int32_t floor; /* the first row below the sky */
    int32_t bird_x, bird_size;
    int32_t pipe_width;
    wee_fixed zoom_x, zoom_y; /* pixels here for one on the home screen */
    wee_fixed tick;           /* as a part of a step */
} wee_flappy_layout;

typedef struct wee_flappy_state {
    wee_flappy_layout layout;
    wee_fixed bird_y; /* its top */
    wee_fixed fall;   /* home pixels a step */
    wee_fixed pipe_x; /* its left side */
    int32_t gap_top, gap_height;
    int32_t pipe_passed;
    int32_t since_flap; /* ticks */
    uint32_t travelled; /* in 1/65536 pixels; it moves the scenery, and may wrap */
    int32_t sky;
} wee_flappy_state;

extern const wee_game wee_flappy;

/* rules.c */
void wee_flappy_start(wee_flappy_state *game);
void wee_flappy_update(wee_flappy_state *game, bool flap);
void wee_flappy_idle(wee_flappy_state *game);

/* Moves the bird on by one tick. */
void wee_flappy_fly(wee_flappy_state *game);

/* Whether the bird touches the pipe, the top or the bottom. */
bool wee_flappy_crashed(const wee_flappy_state *game);

/* Home pixels a step, at this score. */
wee_fixed wee_flappy_pipe_speed(int score);

/* The height of the gap that follows this one at `score`, and the range of its top. */
typedef struct wee_flappy_gaps {
    int height, top_min, top_max;
} wee_flappy_gaps;
wee_flappy_gaps wee_flappy_next_gaps(const wee_flappy_state *game, int score);

/* autopilot.c */
bool wee_flappy_should_flap(const wee_flappy_state *game);
wee_buttons wee_flappy_autopilot(const void *state);

/* draw.c */
void wee_flappy_draw(const void *state);
void wee_flappy_draw_title(const void *state);

#endif
