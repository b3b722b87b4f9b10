/* Where everything goes in a ball game, worked out from the size of the screen. */
#ifndef WEE_GAMES_BALL_COURT_H
#define WEE_GAMES_BALL_COURT_H

#include "weecade.h"

/* In pixels. A grid of cells hangs from the ceiling and fills the court from wall to wall. */
typedef struct wee_court {
    int32_t left, right, top; /* the inner faces of the walls and the ceiling */
    int32_t wall;             /* their thickness */
    int32_t columns, rows;
    int32_t cell_width, cell_height;
    int32_t paddle_top, paddle_height;
    int32_t ball_size;
    int32_t panel_left; /* where the score panel starts if it is beside the court, else 0 */
} wee_court;

/* Lays out all but `rows`, `cell_height` and `ball_size`, which are the game's to choose. */
wee_court wee_court_for_screen(int columns);

/* A speed of up to 240 pixels a second on the 128x160 screen, as pixels a tick on this one. */
wee_fixed wee_court_speed(int home_speed);

static inline int wee_court_width(const wee_court *court) {
    return (int)(court->right - court->left);
}

static inline int wee_cell_left(const wee_court *court, int column) {
    return (int)(court->left + column * court->cell_width);
}

static inline int wee_cell_top(const wee_court *court, int row) {
    return (int)(court->top + row * court->cell_height);
}

#endif
