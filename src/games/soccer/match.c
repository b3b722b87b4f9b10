/* The course of a match: kick-off, goals, the result, and people joining and leaving. */
#include "soccer.h"

enum {
    STEP_MS = 40,
    FAST_STEP_MS = 16,

    MATCH_TICKS = WEE_SOCCER_MINUTES * WEE_TICK_HZ,
    GOAL_TICKS = WEE_SOCCER_FLASHES * WEE_SOCCER_FLASH_PERIOD + WEE_MS(500),
    RESULT_TICKS = WEE_MS(4000),
    BRIEFING_TICKS = WEE_MS(3000),
    BRIEFING_GUARD = WEE_MS(500),
    PATIENCE = WEE_MS(10000),

    GOAL_POINTS = 100,
    CONCEDED_POINTS = -50,
    WIN_POINTS = 200,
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

static void start_match(wee_soccer_state *game) {
    game->played = 0;
    game->goals[WEE_SOCCER_LEFT] = game->goals[WEE_SOCCER_RIGHT] = 0;
    wee_add_score(-wee_score());
    kick_off(game, wee_random(WEE_SOCCER_LEFT, WEE_SOCCER_RIGHT));
}

void wee_soccer_start(wee_soccer_state *game, int breadth) {
    game->tick = 1000 * WEE_ONE / (WEE_TICK_HZ * (wee_fast_pace() ? FAST_STEP_MS : STEP_MS));
    game->side = WEE_FIXED(breadth) / 2;
    start_match(game);
}

static void score_goal(wee_soccer_state *game, int team) {
    bool against_person = wee_soccer_joined(game) && team == WEE_SOCCER_RIGHT;
    game->scorers = team;
    game->goals[team]++;
    game->all_goals[team]++;
    if (against_person) {
        wee_add_score(CONCEDED_POINTS);
    } else if (team == WEE_SOCCER_LEFT && game->person.kicked) {
        wee_add_score(GOAL_POINTS);
    }
    enter(game, WEE_SOCCER_GOAL, against_person ? &groan : &cheer);
}

/* Points in hand show that the person had a part in the win. */
static void end_match(wee_soccer_state *game) {
    if (wee_soccer_joined(game) && wee_score() > 0 &&
        game->goals[WEE_SOCCER_LEFT] > game->goals[WEE_SOCCER_RIGHT]) {
        wee_add_score(WIN_POINTS);
    }
    enter(game, WEE_SOCCER_RESULT, &final_whistle);
}

static void contest_ball(wee_soccer_state *game) {
    int player = wee_soccer_challenger(game);
    if (player == WEE_SOCCER_NOBODY) {
        return;
    }
    if (wee_soccer_joined(game) && wee_soccer_team_of(player) == WEE_SOCCER_LEFT) {
        wee_soccer_trap(game, player);
    } else {
        wee_soccer_kick(game, player, wee_soccer_choose_kick(game, player));
    }
}

static void play(wee_soccer_state *game) {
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
        score_goal(game, scorers);
    } else if (game->played >= MATCH_TICKS) {
        end_match(game);
    } else {
        contest_ball(game);
    }
}

/* Only open play wears out a person's patience: there is nothing to press during a goal. */
static void notice_person(wee_soccer_state *game) {
    bool open_play = game->phase == WEE_SOCCER_OPEN_PLAY;
    if (wee_soccer_joined(game)) {
        game->person.patience = wee_held(WEE_ANY) ? PATIENCE : game->person.patience - open_play;
    } else if (wee_pressed(WEE_ANY)) {
        game->person.patience = PATIENCE;
        if (open_play) {
            enter(game, WEE_SOCCER_BRIEFING, &welcome);
        }
    }
}

void wee_soccer_update(wee_soccer_state *game) {
    notice_person(game);
    if (game->phase == WEE_SOCCER_OPEN_PLAY) {
        play(game);
        return;
    }
    wee_rest();
    game->waited++;
    if (game->phase == WEE_SOCCER_BRIEFING) {
        if (game->waited >= (wee_pressed(WEE_ANY) ? BRIEFING_GUARD : BRIEFING_TICKS)) {
            enter(game, WEE_SOCCER_OPEN_PLAY, &whistle);
        }
    } else if (game->phase == WEE_SOCCER_RESULT) {
        if (game->waited >= RESULT_TICKS) {
            start_match(game);
        }
    } else if (game->waited >= GOAL_TICKS) {
        if (game->played >= MATCH_TICKS) {
            end_match(game);
        } else {
            kick_off(game, WEE_SOCCER_RIGHT - game->scorers);
        }
    }
}
