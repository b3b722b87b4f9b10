#include "support/invariants.h"

#include "games/soccer/cup.h"

#include <stdlib.h>

enum { LENGTH = WEE_FIXED(WEE_SOCCER_LENGTH), RADIUS = WEE_FIXED(WEE_SOCCER_BALL_RADIUS) };

static const char *check_ball(const wee_soccer_state *game) {
    const wee_soccer_ball *ball = &game->ball;
    bool in_play = game->phase == WEE_SOCCER_OPEN_PLAY || game->phase == WEE_SOCCER_BRIEFING;
    int64_t speed_squared =
        (int64_t)ball->velocity.x * ball->velocity.x + (int64_t)ball->velocity.y * ball->velocity.y;
    int64_t slowest = WEE_RATIO(15, 10);
    int64_t fastest = WEE_RATIO(45, 10);

    if (abs(ball->at.y) > game->side - RADIUS) {
        return "the ball is over a touch line";
    }
    if ((ball->at.x < RADIUS || ball->at.x > LENGTH - RADIUS) &&
        abs(ball->at.y) > WEE_SOCCER_POST) {
        return "the ball is in an end wall";
    }
    if (in_play && (ball->at.x <= 0 || ball->at.x >= LENGTH)) {
        return "the ball is in a goal, and play goes on";
    }
    if (game->person.carrier == WEE_SOCCER_NOBODY &&
        (speed_squared < slowest * slowest || speed_squared > fastest * fastest)) {
        return "the ball is too slow or too fast";
    }
    return NULL;
}

static const char *check_players(const wee_soccer_state *game) {
    for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
        wee_soccer_vector at = game->players[i].at;
        wee_fixed radius = WEE_FIXED(WEE_SOCCER_PLAYER_RADIUS);
        if (at.x < radius || at.x > LENGTH - radius || abs(at.y) > game->side - radius) {
            return "a player is off the pitch";
        }
    }
    if (game->person.carrier < WEE_SOCCER_NOBODY ||
        game->person.carrier >= wee_max(game->people, 1) * WEE_SOCCER_TEAM_SIZE) {
        return "the carrier is not on a person's team";
    }
    return abs(game->person.aim) > WEE_FIXED(WEE_SOCCER_AIM_MAX) ? "the aim is too wide" : NULL;
}

static const char *check_match(const wee_soccer_state *game) {
    if (wee_current_phase() != WEE_PLAY) {
        return "soccer has stopped";
    }
    if (game->played > WEE_SOCCER_MINUTES * WEE_TICK_HZ || game->waited > WEE_MS(4000)) {
        return "a match or a break has gone on too long";
    }
    if (game->goals[0] > game->all_goals[0] || game->goals[1] > game->all_goals[1]) {
        return "a goal is missing from the total";
    }
    if (wee_score() > 0 && game->goals[WEE_SOCCER_LEFT] == 0) {
        return "there are points without a goal";
    }
    return NULL;
}

const char *soccer_invariants(const void *state) {
    const char *broken = check_ball(state);
    broken = broken ? broken : check_players(state);
    return broken ? broken : check_match(state);
}

const char *cup_invariants(const void *state) {
    const cup_state *cup = state;
    if (cup->match.people == 0) {
        return wee_score() == 0 ? NULL : "there are points before the first match";
    }
    if (cup->match.phase == WEE_SOCCER_RESULT && wee_soccer_lead(&cup->match) == 0) {
        return "a match has ended in a draw";
    }
    const char *broken = check_ball(&cup->match);
    return broken ? broken : check_players(&cup->match);
}
