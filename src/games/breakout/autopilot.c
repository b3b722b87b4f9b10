#include "../ball/forecast.h"
#include "breakout.h"

/* Returns each ball at the lowest brick of a column, trying another column each time. */
wee_buttons wee_breakout_autopilot(const void *state) {
    const breakout_state *game = state;
    const wee_court *court = &game->court;
    wee_fixed x = wee_forecast_landing(&game->ball, court, wee_breakout_has_brick, game).x;
    for (int i = 0; i < BREAKOUT_COLUMNS; i++) {
        int column = (game->paddle_hits * 3 + i) % BREAKOUT_COLUMNS;
        for (int row = court->rows - 1; row >= 0; row--) {
            if (wee_breakout_has_brick(game, column, row)) {
                x = wee_forecast_stance(court, &game->paddle, BREAKOUT_SPREAD, x, column, row);
                return wee_paddle_chase(&game->paddle, court, x);
            }
        }
    }
    return 0;
}
