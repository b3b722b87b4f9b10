/* The course of a match: kick-off, goals and the result. */
#include "soccer.h"

enum {
    STEP_MS = 40,
    FAST_STEP_MS = 16,

    GOAL_TICKS = WEE_SOCCER_FLASHES * WEE_SOCCER_FLASH_PERIOD + WEE_MS(500),
    RESULT_TICKS = WEE_MS(4000),
    BRIEFING_TICKS = WEE_MS(3000),
    BRIEFING_GUARD = WEE_MS(500),
};

static const wee_sound whistle = {1, {{2800, 40}, {3000, 40}, {2800, 40}, {3000, 80}}};
static const wee_sound final_whistle = {3,
                                        {{2900, 120}, {0, 80}, {2900, 120}, {0, 80}, {2900, 450}}};
static const wee_sound cheer = {
    2, {{523, 90}, {659, 90}, {784, 90}, {1047, 160}, {784, 80}, {1047, 260}}};
static const wee_sound groan = {2, {{392, 150}, {349, 150}, {311, 150}, {262, 300}}};
static const wee_sound welcome = {2, {{784, 60}, {1175, 120}}};

static void enter(wee_soccer_state *game, wee_soccer_phase phase, const wee_sound *sound) {
    game->phase = phase;
    game->waited = 0;
    wee_play(sound);
}

static void kick_off(wee_soccer_state *game, int towards_team) {
    wee_soccer_line_up(game);
    wee_soccer_serve(game, towards_team);
    game->person.carrier = WEE_SOCCER_NOBODY;
    game->person.kicked = false;
    enter(game, WEE_SOCCER_OPEN_PLAY, &whistle);
}

void wee_soccer_prepare(wee_soccer_state *game, int breadth) {
    game->tick = 1000 * WEE_ONE / (WEE_TICK_HZ * (wee_fast_pace() ? FAST_STEP_MS : STEP_MS));
    game->side = WEE_FIXED(breadth) / 2;
}

void wee_soccer_start_match(wee_soccer_state *game, int seconds) {
    game->played = 0;
    game->length = seconds * WEE_TICK_HZ;
    game->goals[WEE_SOCCER_LEFT] = game->goals[WEE_SOCCER_RIGHT] = 0;
    kick_off(game, wee_random(WEE_SOCCER_LEFT, WEE_SOCCER_RIGHT));
}

void wee_soccer_brief(wee_soccer_state *game) {
    enter(game, WEE_SOCCER_BRIEFING, &welcome);
}

static wee_soccer_news score_goal(wee_soccer_state *game, int team) {
    game->scorers = team;
    game->goals[team]++;
    game->all_goals[team]++;
    enter(game, WEE_SOCCER_GOAL, game->people == 1 && team == WEE_SOCCER_RIGHT ? &groan : &cheer);
    return WEE_SOCCER_SCORED;
}

static bool is_decided(const wee_soccer_state *game) {
    return game->played >= game->length && !(game->needs_winner && wee_soccer_lead(game) == 0);
}

static wee_soccer_news end_match(wee_soccer_state *game) {
    enter(game, WEE_SOCCER_RESULT, &final_whistle);
    return WEE_SOCCER_FULL_TIME;
}

static void contest_ball(wee_soccer_state *game) {
    int player = wee_soccer_challenger(game);
    if (player == WEE_SOCCER_NOBODY) {
        return;
    }
    if (wee_soccer_is_persons(game, player)) {
        wee_soccer_trap(game, player);
    } else {
        wee_soccer_kick(game, player, wee_soccer_choose_kick(game, player));
    }
}

static wee_soccer_news play(wee_soccer_state *game) {
    int scorers = WEE_SOCCER_NOBODY;
    int carrier = game->person.carrier;
    game->played++;
    wee_soccer_run(game);
    if (carrier == WEE_SOCCER_NOBODY) {
        scorers = wee_soccer_roll(game);
    } else if (wee_soccer_joined(game)) {
        wee_soccer_carry(game);
    } else {
        game->person.carrier = WEE_SOCCER_NOBODY;
        wee_soccer_kick(game, carrier, wee_soccer_choose_kick(game, carrier));
    }

    if (scorers != WEE_SOCCER_NOBODY) {
        return score_goal(game, scorers);
    }
    if (is_decided(game)) {
        return end_match(game);
    }
    contest_ball(game);
    return WEE_SOCCER_NO_NEWS;
}

wee_soccer_news wee_soccer_update(wee_soccer_state *game) {
    if (game->phase == WEE_SOCCER_OPEN_PLAY) {
        return play(game);
    }
    wee_rest();
    game->waited++;
    if (game->phase == WEE_SOCCER_BRIEFING) {
        if (game->waited >= (wee_pressed(WEE_ANY) ? BRIEFING_GUARD : BRIEFING_TICKS)) {
            enter(game, WEE_SOCCER_OPEN_PLAY, &whistle);
        }
    } else if (game->phase == WEE_SOCCER_RESULT) {
        if (game->waited >= RESULT_TICKS) {
            return WEE_SOCCER_ALL_OVER;
        }
    } else if (game->waited >= GOAL_TICKS) {
        if (is_decided(game)) {
            return end_match(game);
        }
        kick_off(game, WEE_SOCCER_RIGHT - game->scorers);
    }
    return WEE_SOCCER_NO_NEWS;
}
