/* Soccer's state, and what its rules, drawing and autopilot share.
 *
 * The rules measure in pixels of a 128x64 screen, whatever the real one: x runs from the left
 * team's goal line, and y from the middle of the goals. Speeds are in pixels a step, which is
 * about five ticks, or two at the fast pace. */
#ifndef WEE_GAMES_SOCCER_H
#define WEE_GAMES_SOCCER_H

#include "weecade.h"

enum {
    WEE_SOCCER_LENGTH = 128,
    WEE_SOCCER_HOME_BREADTH = 56,
    WEE_SOCCER_POST = WEE_FIXED(11), /* the y of a goal post: half of the mouth */
    WEE_SOCCER_BALL_RADIUS = 3,
    WEE_SOCCER_PLAYER_RADIUS = 2,
    WEE_SOCCER_TEAM_SIZE = 3,
    WEE_SOCCER_PLAYERS = 2 * WEE_SOCCER_TEAM_SIZE,
    WEE_SOCCER_NOBODY = -1,
    WEE_SOCCER_MINUTES = 90,
    WEE_SOCCER_AIM_MAX = 45, /* degrees to either side */

    WEE_SOCCER_FLASHES = 3,
    WEE_SOCCER_FLASH_ON = WEE_MS(400),
    WEE_SOCCER_FLASH_PERIOD = WEE_SOCCER_FLASH_ON + WEE_MS(200),
};

enum { WEE_SOCCER_LEFT, WEE_SOCCER_RIGHT };

typedef enum wee_soccer_phase {
    WEE_SOCCER_OPEN_PLAY,
    WEE_SOCCER_BRIEFING, /* people are told how to play, or whom */
    WEE_SOCCER_GOAL,
    WEE_SOCCER_RESULT,
} wee_soccer_phase;

typedef struct wee_soccer_vector {
    wee_fixed x, y;
} wee_soccer_vector;

typedef struct wee_soccer_player {
    wee_soccer_vector at, target;
    wee_soccer_vector stride; /* a tick */
    int32_t strides;          /* left before the target */
    int32_t rethink;          /* ticks to go */
    int32_t chasing;
    wee_fixed recovery; /* steps before this player can kick again */
} wee_soccer_player;

typedef struct wee_soccer_ball {
    wee_soccer_vector at, velocity;
    wee_fixed flight;    /* steps before anyone can kick it again */
    wee_fixed kicked_at; /* the x of the last kick */
    int32_t kicker;      /* the last player to touch it, or nobody */
} wee_soccer_ball;

/* How well a team plays. All zeros is an ordinary one. */
typedef struct wee_soccer_skill {
    int32_t pace;     /* percent faster */
    int32_t pressing; /* ticks sooner that they tackle a person */
    int32_t reflex;   /* if not 0, the most ticks that the keeper takes to notice a shot */
    int32_t finish;   /* percent of their shots that are placed wide of the keeper */
} wee_soccer_skill;

/* The ball as a person plays it. */
typedef struct wee_soccer_person {
    int32_t carrier; /* the player who has the ball, or nobody */
    int32_t shield;  /* ticks before the carrier can be tackled */
    int32_t wind_up; /* ticks before a shot has its full speed */
    wee_fixed aim;   /* degrees */
    int32_t swing;   /* the way that the aim moves by itself: -1 or 1 */
    int32_t kicked;  /* whether the last touch was theirs */
} wee_soccer_person;

typedef struct wee_soccer_state {
    wee_fixed tick;         /* as a part of a step */
    wee_fixed side;         /* the y of a touch line */
    int32_t phase, waited;  /* a wee_soccer_phase, and the ticks spent in it */
    int32_t played, length; /* ticks of open play in this match: so far, and in all */
    int32_t needs_winner;   /* a draw goes on until the next goal */
    int32_t people;         /* who kick: 0, 1 for the left team, or 2 for both */
    int32_t patience;       /* in a friendly, ticks until it plays by itself again */
    wee_soccer_skill skills[2];
    int32_t goals[2], all_goals[2];
    int32_t scorers; /* the team that scored last */
    wee_soccer_ball ball;
    wee_soccer_player players[WEE_SOCCER_PLAYERS]; /* the left team, then the right */
    wee_soccer_person person;
} wee_soccer_state;

static inline int wee_soccer_team_of(int player) {
    return player / WEE_SOCCER_TEAM_SIZE;
}

/* 1 for the team that plays towards a greater x, and -1 for the other. */
static inline int wee_soccer_forward(int team) {
    return team == WEE_SOCCER_LEFT ? 1 : -1;
}

/* Turns a distance from the team's own goal line into x, and back. */
static inline wee_fixed wee_soccer_upfield(int team, wee_fixed distance) {
    return team == WEE_SOCCER_LEFT ? distance : WEE_FIXED(WEE_SOCCER_LENGTH) - distance;
}

static inline bool wee_soccer_joined(const wee_soccer_state *game) {
    return game->people > 0;
}

static inline bool wee_soccer_is_persons(const wee_soccer_state *game, int player) {
    return wee_soccer_team_of(player) < game->people;
}

/* The left team's goals less the right team's. */
static inline int wee_soccer_lead(const wee_soccer_state *game) {
    return game->goals[WEE_SOCCER_LEFT] - game->goals[WEE_SOCCER_RIGHT];
}

/* match.c */
void wee_soccer_prepare(wee_soccer_state *game, int breadth);
void wee_soccer_start_match(wee_soccer_state *game, int seconds);

/* Holds play, so that people can read a card. */
void wee_soccer_brief(wee_soccer_state *game);

typedef enum wee_soccer_news {
    WEE_SOCCER_NO_NEWS,
    WEE_SOCCER_SCORED,    /* by `scorers` */
    WEE_SOCCER_FULL_TIME, /* the result now shows */
    WEE_SOCCER_ALL_OVER,  /* it has shown for long enough */
} wee_soccer_news;

/* One tick of the match. */
wee_soccer_news wee_soccer_update(wee_soccer_state *game);

/* ball.c */
void wee_soccer_serve(wee_soccer_state *game, int towards_team);
void wee_soccer_kick(wee_soccer_state *game, int player, wee_soccer_vector velocity);

/* Moves the ball on by one tick, and returns the team that scored, or nobody. */
int wee_soccer_roll(wee_soccer_state *game);

/* The y at which a ball would pass `x`, after any bounces off the sides. */
wee_fixed wee_soccer_crossing(const wee_soccer_state *game, wee_soccer_vector from,
                              wee_soccer_vector velocity, wee_fixed x);

/* players.c */
void wee_soccer_line_up(wee_soccer_state *game);
void wee_soccer_run(wee_soccer_state *game);

/* The player who can play the ball now, or nobody. */
int wee_soccer_challenger(const wee_soccer_state *game);

/* The kick that a player chooses when left alone. */
wee_soccer_vector wee_soccer_choose_kick(const wee_soccer_state *game, int player);

/* person.c */
void wee_soccer_trap(wee_soccer_state *game, int player);

/* False if the aim swings by itself, as it does for anyone with one button. */
bool wee_soccer_aims_by_hand(const wee_soccer_state *game);

/* One tick of dribbling, aiming and perhaps kicking. */
void wee_soccer_carry(wee_soccer_state *game);

/* The velocity of the carrier's kick if it went now, at this many degrees. */
wee_soccer_vector wee_soccer_shot(const wee_soccer_person *person, int degrees);

/* autopilot.c */
wee_buttons wee_soccer_autopilot(const void *state);

#endif
