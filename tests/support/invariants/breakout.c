#include "support/invariants.h"

#include "games/breakout/breakout.h"
#include "support/invariants/ball.h"

const char *breakout_invariants(const void *state) {
    const breakout_state *game = state;
    int standing = 0;
    for (int row = 0; row < BREAKOUT_ROWS; row++) {
        for (int column = 0; column < BREAKOUT_COLUMNS; column++) {
            standing += game->bricks[row][column];
        }
    }
    if (standing != game->bricks_left) {
        return "the count of bricks is wrong";
    }
    if (wee_score() != 10 * (BREAKOUT_ROWS * BREAKOUT_COLUMNS - standing)) {
        return "the score is not 10 a brick";
    }
    if (game->speed != wee_min(120 + 2 * game->paddle_hits, 180)) {
        return "the speed does not follow the paddle hits";
    }
    if ((wee_current_phase() == WEE_WON) != (standing == 0)) {
        return "a win and a cleared wall do not go together";
    }
    bool missed = standing > 0 && game->ball.y >= WEE_FIXED(wee_height());
    if ((wee_current_phase() == WEE_OVER) != missed) {
        return "a miss and game over do not go together";
    }
    const char *broken = paddle_invariants(&game->court, &game->paddle);
    return broken ? broken
                  : ball_invariants(&game->court, &game->paddle, &game->ball,
                                    wee_breakout_has_brick, game);
}
