/* Breakout: one wall, one life. */
#ifndef WEE_GAMES_BREAKOUT_H
#define WEE_GAMES_BREAKOUT_H

#include "../ball/ball.h"
#include "../ball/sparks.h"

enum { BREAKOUT_COLUMNS = 8, BREAKOUT_ROWS = 5, BREAKOUT_MEMORY_FASTEST = 0 };

/* Turns a win's ticks into what is remembered, and back. When two saves are merged the higher
 * memory is kept, so a faster win has to be a higher number. */
static inline int breakout_invert_time(int ticks) {
    return ticks > 0 ? INT32_MAX - ticks : 0;
}

/* The part of the ball's speed that is horizontal after a hit on an end of the paddle. */
#define BREAKOUT_SPREAD WEE_RATIO(70, 100)

typedef struct breakout_state {
    wee_court court;
    wee_paddle paddle;
    wee_ball ball;
    wee_sparks sparks;
    int32_t speed;     /* in pixels a second on a 128x160 screen */
    int32_t first_row; /* the row of the court's grid that holds the red bricks */
    int32_t bricks_left;
    int32_t paddle_hits;
    int32_t played;  /* ticks */
    int32_t to_beat; /* the ticks of the fastest earlier win, or 0 */
    uint8_t bricks[BREAKOUT_ROWS][BREAKOUT_COLUMNS]; /* 1 for each that stands */
} breakout_state;

/* Whether a brick stands in a cell of the court's grid. */
bool wee_breakout_has_brick(const void *state, int column, int row);

static inline wee_color breakout_row_color(int row) {
    return WEE_RED + row; /* the palette runs red, orange, yellow, green, cyan */
}

void wee_breakout_draw_stars(int left, int top, int width, int height);

/* Ticks as seconds and tenths, after `label`. */
void wee_breakout_draw_time(int x, int y, const char *label, int ticks, wee_color color,
                            wee_style style);

void wee_breakout_draw(const void *state);
void wee_breakout_draw_title(const void *state);
wee_buttons wee_breakout_autopilot(const void *state);

#endif
