/* Sets up soccer matches for tests. */
#ifndef TESTS_SOCCER_MATCH_H
#define TESTS_SOCCER_MATCH_H

#include "games/soccer/soccer.h"
#include "support/invariants.h"
#include "support/rig.h"
#include "support/test.h"
#include "weecade_system.h"

/* On the home screen, with one button, unless the options say otherwise. */
static inline wee_soccer_state *open_match(rig_options options) {
    options.screen = options.screen.width ? options.screen : (rig_screen){128, 64, false};
    options.buttons = options.buttons ? options.buttons : 1;
    return rig_open(&wee_soccer, options);
}

static inline void check_invariants(const wee_soccer_state *game) {
    const char *broken = soccer_invariants(game);
    if (broken) {
        fail_msg("%dx%d, tick %d: %s", wee_width(), wee_height(), wee_ticks(), broken);
    }
}

static inline void hold_for(wee_buttons buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
        rig_tick(buttons);
    }
}

/* Returns the ticks that it took. */
static inline int wait_for(const wee_soccer_state *game, wee_soccer_phase phase) {
    int ticks = 0;
    for (; game->phase != (int32_t)phase; ticks++) {
        assert_true(ticks < 600 * WEE_TICK_HZ);
        rig_tick(0);
    }
    return ticks;
}

static inline wee_soccer_vector vector(int x, int y) {
    return (wee_soccer_vector){WEE_FIXED(x), WEE_FIXED(y)};
}

/* Sends everyone to the far touch line, out of the ball's way. */
static inline void place_ball(wee_soccer_state *game, wee_soccer_vector at,
                              wee_soccer_vector velocity) {
    for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
        game->players[i] = (wee_soccer_player){.at = vector(50 + 5 * i, at.y > 0 ? -25 : 25)};
    }
    game->ball.at = at;
    game->ball.velocity = velocity;
    game->ball.flight = 0;
}

/* Returns in the tick of the goal. */
static inline void roll_in_goal_for(wee_soccer_state *game, int team) {
    place_ball(game, vector(team == WEE_SOCCER_LEFT ? 126 : 2, 0),
               vector(2 * wee_soccer_forward(team), 0));
    assert_in_range(wait_for(game, WEE_SOCCER_GOAL), 1, 6);
}

static inline void end_match_now(wee_soccer_state *game) {
    game->played = WEE_SOCCER_MINUTES * WEE_TICK_HZ - 1;
    assert_int_equal(wait_for(game, WEE_SOCCER_RESULT), 1);
}

#endif
