/* Where the pitch lies on this screen, and the drawing that depends on it. */
#ifndef WEE_GAMES_SOCCER_VIEW_H
#define WEE_GAMES_SOCCER_VIEW_H

#include "soccer.h"

typedef struct wee_soccer_view {
    int header, footer;      /* rows above and below the ground, for the score and the hint */
    int x, y, width, height; /* the pitch, lines included */
    bool upright;            /* on a tall screen the left team plays up it */
} wee_soccer_view;

/* pitch.c */
wee_soccer_view wee_soccer_fit_screen(void);

/* The breadth of pitch, for the rules, that best fills the view. */
int wee_soccer_breadth(const wee_soccer_view *view);

void wee_soccer_draw_pitch(const wee_soccer_state *game, const wee_soccer_view *view);

/* A player of `team` standing at x, y of the screen. */
void wee_soccer_draw_badge(int x, int y, int team);

/* draw.c */
void wee_soccer_draw(const void *state);

#endif
