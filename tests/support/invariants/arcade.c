#include "support/invariants.h"

#include "games/arcade/arcade.h"
#include "support/invariants/ball.h"

static bool has_brick(const void *state, int column, int row) {
    const arcade_state *game = state;
    return game->cells[row][column].brick != 0;
}

static const char *check_wall(const arcade_state *game) {
    int left = 0;
    for (int row = 0; row < game->court.rows; row++) {
        for (int column = 0; column < LEVEL_COLUMNS; column++) {
            arcade_cell cell = game->cells[row][column];
            if (cell.brick == 0) {
                left += cell.fuse > 0;
            } else if (cell.hits_left < 1 || cell.hits_left > wee_arcade_bricks[cell.brick].hits) {
                return "a brick has too few or too many hits left";
            } else {
                left += brick_must_be_cleared(cell.brick);
            }
        }
    }
    return left != game->bricks_left ? "the count of bricks is wrong" : NULL;
}

static const char *check_balls(const arcade_state *game) {
    if (game->ball_count < (game->stage == STAGE_RALLY) || game->ball_count > ARCADE_BALLS_MAX) {
        return "there are too few or too many balls";
    }
    for (int i = 0; i < game->ball_count; i++) {
        const arcade_ball *ball = &game->balls[i];
        if (ball->idle_ticks >= ARCADE_RESCUE_TICKS || ball->stuck_ticks > WEE_MS(2000)) {
            return "a ball is trapped";
        }
        const char *broken =
            ball_invariants(&game->court, &game->paddle, &ball->flight, has_brick, game);
        if (broken) {
            return broken;
        }
    }
    return wee_arcade_speed(game) * 2 > ARCADE_START_SPEED * 3 ? "the ball is too fast" : NULL;
}

static const char *check_course(const arcade_state *game) {
    if (game->lives < (game->stage != STAGE_MISS) || game->lives > ARCADE_LIVES_MAX) {
        return "there are too few or too many lives";
    }
    if (game->levels_cleared > game->level) {
        return "more levels are cleared than were played";
    }
    if (game->stage == STAGE_OFFER && game->ticks_without_progress < ARCADE_OFFER_TICKS) {
        return "the offer to move on came early";
    }
    for (int i = 0; i < ARCADE_DROPS_MAX; i++) {
        const arcade_drop *drop = &game->drops[i];
        if (drop->bonus &&
            (drop->x < WEE_FIXED(game->court.left) || drop->x > WEE_FIXED(game->court.right))) {
            return "a drop is outside the court";
        }
    }
    return paddle_invariants(&game->court, &game->paddle);
}

const char *arcade_invariants(const void *state) {
    const char *broken = check_wall(state);
    broken = broken ? broken : check_balls(state);
    return broken ? broken : check_course(state);
}
