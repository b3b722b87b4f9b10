/* What the autopilots share: where a ball will come down, and where to stand to return it. */
#ifndef WEE_GAMES_BALL_FORECAST_H
#define WEE_GAMES_BALL_FORECAST_H

#include "ball.h"

typedef struct wee_landing {
    wee_fixed x;        /* of the ball's middle as it comes level with the paddle */
    wee_fixed distance; /* that it flies until then */
} wee_landing;

typedef bool (*wee_cell_test)(const void *game, int column, int row);

/* Flies a copy of the ball among the cells that are solid now. It looks a limited way ahead; for a
 * ball that is still up by then, it gives where that ball has got to. */
wee_landing wee_forecast_landing(const wee_ball *ball, const wee_court *court,
                                 wee_cell_test is_solid, const void *game);

/* Where the paddle's middle should be to send a ball that lands at `x` towards a cell. */
wee_fixed wee_forecast_stance(const wee_court *court, const wee_paddle *paddle, wee_fixed spread,
                              wee_fixed x, int column, int row);

#endif
