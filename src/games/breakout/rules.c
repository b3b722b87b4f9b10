/* Breakout's rules. The ball and the paddle themselves are in ../ball. */
#include "breakout.h"

#include <string.h>

#include "art/art.h"

enum {
    LAUNCH_TICKS = WEE_MS(180),
    START_SPEED = 120,
    SPEED_GAIN = 2,
    TOP_SPEED = 180,
    BRICK_POINTS = 10,
    WINNING_SCORE = BRICK_POINTS * BREAKOUT_ROWS * BREAKOUT_COLUMNS,
    LONGEST_TICKS = 999 * WEE_TICK_HZ,
};

static const char title_tune[] = "Bricks:d=8,o=5,b=160:c,g,c6,g,e6,g,c6,g,a4,e,a,e,c6,e,a,e,"
                                 "f,a,c6,f6,g,b,d6,g6,4e6,d6,b,4c6,2p";

static const wee_sound paddle_sound = {1, {{440, 35}}};
static const wee_sound lost_sound = {3, {{330, 110}, {262, 110}, {196, 220}}};
static const wee_sound won_sound = {3, {{1047, 80}, {1319, 80}, {1568, 80}, {2093, 200}}};
static const uint16_t row_pitches[BREAKOUT_ROWS] = {1760, 1568, 1319, 1175, 1047};

static void start(void *state) {
    breakout_state *game = state;
    wee_court *court = &game->court;
    *court = wee_court_for_screen(BREAKOUT_COLUMNS);
    court->cell_height = wee_clamp((wee_height() + 24) / 26, 3, 10);
    court->ball_size = wee_clamp(wee_height() / 32 + 1, 2, 5);
    game->first_row = wee_clamp(wee_height() / 50, wee_height() > 32 ? 1 : 0, 2);
    court->rows = game->first_row + BREAKOUT_ROWS;
    game->paddle = wee_paddle_centered(court);
    wee_ball_seat(&game->ball, court, &game->paddle, 0);
    wee_fixed slant = wee_random(WEE_ONE / 4, WEE_ONE / 2);
    wee_ball_aim(&game->ball, wee_random(0, 1) ? slant : -slant);
    game->speed = START_SPEED;
    game->bricks_left = BREAKOUT_ROWS * BREAKOUT_COLUMNS;
    memset(game->bricks, 1, sizeof game->bricks);
    /* A time with no winning score beside it dates from before the scores were reset. */
    game->to_beat =
        wee_best() >= WINNING_SCORE ? breakout_invert_time(wee_recall(BREAKOUT_MEMORY_FASTEST)) : 0;
}

bool wee_breakout_has_brick(const void *state, int column, int row) {
    const breakout_state *game = state;
    return row >= game->first_row && game->bricks[row - game->first_row][column];
}

static wee_surface strike(void *state, int column, int row) {
    breakout_state *game = state;
    if (!wee_breakout_has_brick(game, column, row)) {
        return WEE_SURFACE_OPEN;
    }
    int brick_row = row - game->first_row;
    game->bricks[brick_row][column] = 0;
    game->bricks_left--;
    wee_add_score(BRICK_POINTS);
    wee_play(&(wee_sound){1, {{row_pitches[brick_row], 40}}});
    wee_sparks_from_cell(&game->sparks, &game->court, column, row, breakout_row_color(brick_row));
    return WEE_SURFACE_BRICK;
}

static void move_ball(breakout_state *game) {
    const wee_ball_world world = {&game->court, &game->paddle, BREAKOUT_SPREAD, .strike = strike,
                                  .game = game};
    unsigned events = wee_ball_move(&game->ball, &world, wee_court_speed(game->speed));
    if (events & WEE_BALL_HIT_WALL) {
        wee_tone(294, 15);
    }
    if (events & WEE_BALL_HIT_PADDLE) {
        game->paddle_hits++;
        game->speed = wee_min(game->speed + SPEED_GAIN, TOP_SPEED);
        wee_play(&paddle_sound);
    }
    if (game->bricks_left == 0) {
        if (game->to_beat == 0 || game->played < game->to_beat) {
            wee_remember(BREAKOUT_MEMORY_FASTEST, breakout_invert_time(game->played));
        }
        wee_play(&won_sound);
        wee_finish(WEE_WON);
    } else if (events & WEE_BALL_LOST) {
        wee_play(&lost_sound);
        wee_finish(WEE_OVER);
    }
}

static void update(void *state) {
    breakout_state *game = state;
    game->played = wee_min(game->played + 1, LONGEST_TICKS);
    wee_paddle_steer(&game->paddle, &game->court);
    wee_sparks_update(&game->sparks);
    if (wee_ticks() < LAUNCH_TICKS) {
        wee_ball_seat(&game->ball, &game->court, &game->paddle, 0);
    } else {
        move_ball(game);
    }
}

static void idle(void *state) {
    breakout_state *game = state;
    wee_sparks_update(&game->sparks);
}

const wee_game wee_breakout = {
    .name = "breakout",
    .title = "BREAKOUT",
    .state_size = WEE_STATE(breakout_state),
    .start = start,
    .update = update,
    .idle = idle,
    .draw = wee_breakout_draw,
    .draw_title = wee_breakout_draw_title,
    .autopilot = wee_breakout_autopilot,
    .icon = &icon_sprite,
    .restart_with_both = true,
    .title_music = title_tune,
    .author = "weecade",
    .instructions = "Keep the ball in play, and clear the wall.",
};
