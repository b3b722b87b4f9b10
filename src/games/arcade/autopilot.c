/* Meets the ball that lands first, aims it at a brick, and fetches drops when there is time. */
#include <stdlib.h>

#include "../ball/forecast.h"
#include "arcade.h"

enum {
    PATIENCE_TICKS = 5 * ARCADE_OFFER_TICKS, /* before it takes the offer to move on */
    AIMLESS_TICKS = 8 * WEE_TICK_HZ,         /* before it tries shots at random */
    SPARE_TICKS = 12,
};

/* Where the paddle must be, and in how many ticks. */
typedef struct appointment {
    wee_fixed x;
    int ticks;
} appointment;

static bool stops_ball(const void *state, int column, int row) {
    const arcade_state *game = state;
    int nature = wee_arcade_bricks[game->cells[row][column].brick].nature;
    return arcade_has(game, EFFECT_ENERGY) ? nature == BRICK_UNBREAKABLE : nature != BRICK_NONE;
}

static appointment next_landing(const arcade_state *game) {
    const wee_court *court = &game->court;
    wee_landing first = {WEE_FIXED(court->left + court->right) / 2, WEE_FIXED(1000)};
    for (int i = 0; i < game->ball_count; i++) {
        const arcade_ball *ball = &game->balls[i];
        if (ball->stuck_ticks == 0) {
            wee_landing landing = wee_forecast_landing(&ball->flight, court, stops_ball, game);
            first = landing.distance < first.distance ? landing : first;
        }
    }
    return (appointment){first.x, first.distance / wee_court_speed(wee_arcade_speed(game))};
}

/* The same number from one paddle hit to the next, so that the aim holds still. */
static int whim(const arcade_state *game, int count) {
    uint32_t bits = (uint32_t)game->paddle_hits * 2654435761U;
    return (int)((bits ^ bits >> 15) * 2246822519U >> 16) % count;
}

static wee_fixed stance(const arcade_state *game, wee_fixed x) {
    const wee_court *court = &game->court;
    int column = whim(game, LEVEL_COLUMNS);
    int row = whim(game, court->rows * LEVEL_COLUMNS) / LEVEL_COLUMNS;
    bool aims = game->ticks_without_progress < AIMLESS_TICKS || game->paddle_hits % 2;
    for (int i = 0; aims && i < LEVEL_COLUMNS; i++) {
        int tried = (column + i) % LEVEL_COLUMNS;
        for (int lowest = court->rows - 1; lowest >= 0; lowest--) {
            if (brick_must_be_cleared(game->cells[lowest][tried].brick)) {
                return wee_forecast_stance(court, &game->paddle, ARCADE_SPREAD, x, tried, lowest);
            }
        }
    }
    return wee_forecast_stance(court, &game->paddle, ARCADE_SPREAD, x, column, row);
}

static appointment drop_landing(const arcade_state *game, const arcade_drop *drop) {
    wee_fixed height = WEE_FIXED(game->court.paddle_top - ARCADE_DROP_HEIGHT) - drop->y;
    return (appointment){drop->x, wee_max(height / wee_court_speed(ARCADE_FALL_SPEED), 0)};
}

static bool has_time(const arcade_state *game, appointment errand, appointment ball) {
    int way_back = abs(errand.x - ball.x) / wee_paddle_step(&game->court);
    return errand.ticks + way_back + SPARE_TICKS < ball.ticks;
}

wee_buttons wee_arcade_autopilot(const void *state) {
    const arcade_state *game = state;
    if (game->stage == STAGE_OFFER) {
        bool gives_up = game->ticks_without_progress >= PATIENCE_TICKS && !game->moving_on;
        return gives_up && !wee_held(WEE_ANY) ? (wee_button_count() == 2 ? WEE_RIGHT : WEE_A) : 0;
    }
    if (game->stage != STAGE_RALLY) {
        return 0;
    }
    appointment ball = next_landing(game);
    appointment next = {stance(game, ball.x), ball.ticks};
    for (int i = 0; i < ARCADE_DROPS_MAX; i++) {
        const arcade_drop *drop = &game->drops[i];
        if (drop->bonus && wee_arcade_bonus(drop->bonus)->worth <= BONUS_GOOD) {
            appointment errand = drop_landing(game, drop);
            next = errand.ticks < next.ticks && has_time(game, errand, ball) ? errand : next;
        }
    }
    return wee_paddle_chase(&game->paddle, &game->court, next.x);
}
