/* The balls in play, and what effects do to them. */
#include "arcade.h"
#include "sounds.h"

enum {
    SLOW_SPEED = ARCADE_START_SPEED * 2 / 3,
    STICKY_TICKS = 2 * WEE_TICK_HZ,
    WEAK_FAILURE_PERCENT = 40,
    /* A brick adds (RAMP_BASE + level) / RAMP_DIVISOR to the speed. */
    RAMP_BASE = 4,
    RAMP_DIVISOR = 16,
    RAMP_LEVEL_MAX = 12,
};

int wee_arcade_speed(const arcade_state *game) {
    if (arcade_has(game, EFFECT_SLOW)) {
        return SLOW_SPEED;
    }
    int gain = game->broken * (RAMP_BASE + wee_min(game->level, RAMP_LEVEL_MAX)) / RAMP_DIVISOR;
    return arcade_has(game, EFFECT_FAST) ? ARCADE_TOP_SPEED
                                         : wee_min(ARCADE_START_SPEED + gain, ARCADE_TOP_SPEED);
}

/* The fall is short and leans the way that the paddle is going, so that it is hard to miss. */
void wee_arcade_hold_serve(arcade_state *game) {
    const wee_court *court = &game->court;
    game->ball_count = 1;
    game->balls[0] = (arcade_ball){0};
    wee_ball *ball = &game->balls[0].flight;
    wee_ball_seat(ball, court, &game->paddle, 0);
    ball->y = wee_max(ball->y - WEE_FIXED(wee_height() / 12),
                      WEE_FIXED(wee_cell_top(court, court->rows)));
    wee_ball_aim(ball, game->paddle.heading ? game->paddle.heading * WEE_ONE * 2 / 3 : WEE_ONE / 4);
    ball->dy = -ball->dy;
}

static void launch(arcade_state *game, arcade_ball *ball, wee_fixed place) {
    *ball = (arcade_ball){.place = place};
    wee_ball_seat(&ball->flight, &game->court, &game->paddle, place);
    wee_ball_aim(&ball->flight, wee_mul(place, ARCADE_SPREAD));
}

void wee_arcade_add_ball(arcade_state *game, wee_fixed place) {
    if (game->ball_count < ARCADE_BALLS_MAX) {
        launch(game, &game->balls[game->ball_count++], place);
    }
}

static wee_surface strike(void *state, int column, int row) {
    arcade_state *game = state;
    int brick = game->cells[row][column].brick;
    if (brick == 0 ||
        (arcade_has(game, EFFECT_ENERGY) && wee_arcade_hit(game, column, row, BLOW_ENERGY))) {
        return WEE_SURFACE_OPEN;
    }
    bool damages = brick_must_be_cleared(brick) &&
                   !(arcade_has(game, EFFECT_WEAK) && wee_random(1, 100) <= WEAK_FAILURE_PERCENT);
    if (damages) {
        wee_arcade_hit(game, column, row,
                       arcade_has(game, EFFECT_EXPLOSIVE) ? BLOW_EXPLOSIVE : BLOW_PLAIN);
    }
    if (arcade_has(game, EFFECT_CHAOTIC) || wee_arcade_bricks[brick].nature == BRICK_SCATTERING) {
        return WEE_SURFACE_SCATTER;
    }
    return damages ? WEE_SURFACE_BRICK : WEE_SURFACE_WALL;
}

/* Nudges end every cycle, but bricks can close round a ball, and a maze can hold one for longer
 * than is fun. It leaves in a puff, and waits on the paddle to be seen. */
static void rescue(arcade_state *game, arcade_ball *ball) {
    wee_sparks_throw(&game->sparks, wee_floor(ball->flight.x), wee_floor(ball->flight.y), WEE_WHITE,
                     ARCADE_BURST_SPARKS);
    arcade_play(SOUND_POWER_UP);
    launch(game, ball, wee_random(-WEE_ONE / 2, WEE_ONE / 2));
    ball->stuck_ticks = STICKY_TICKS;
}

/* Returns whether the ball is still in play. */
static bool fly(arcade_state *game, arcade_ball *ball) {
    const wee_ball_world world = {
        &game->court, &game->paddle, ARCADE_SPREAD, arcade_has(game, EFFECT_FLOOR), strike, game};
    int hits = game->brick_hits;
    unsigned events = wee_ball_move(&ball->flight, &world, wee_court_speed(wee_arcade_speed(game)));
    if (events & WEE_BALL_HIT_WALL) {
        arcade_play(SOUND_WALL);
    }
    if (events & WEE_BALL_HIT_PADDLE) {
        game->paddle_hits++;
        ball->place = wee_ball_place(&ball->flight, &game->court, &game->paddle);
        ball->stuck_ticks = arcade_has(game, EFFECT_STICKY) ? STICKY_TICKS : 0;
        arcade_play(SOUND_PADDLE);
    }
    if (events & WEE_BALL_HIT_PADDLE || game->brick_hits != hits) {
        ball->idle_ticks = 0;
    } else if (++ball->idle_ticks >= ARCADE_RESCUE_TICKS) {
        rescue(game, ball);
    }
    return !(events & WEE_BALL_LOST);
}

void wee_arcade_move_balls(arcade_state *game) {
    for (int i = game->ball_count - 1; i >= 0; i--) {
        arcade_ball *ball = &game->balls[i];
        if (ball->stuck_ticks > 0) {
            wee_ball_seat(&ball->flight, &game->court, &game->paddle, ball->place);
            ball->stuck_ticks = (int16_t)(wee_pressed(WEE_ANY) ? 0 : ball->stuck_ticks - 1);
        } else if (!fly(game, ball)) {
            *ball = game->balls[--game->ball_count];
        }
    }
}
