/* The cup: four knock-out rounds against teams that get better, or a match for two people. */
#ifndef WEE_GAMES_SOCCER_CUP_H
#define WEE_GAMES_SOCCER_CUP_H

#include "soccer.h"

enum { CUP_ROUNDS = 4, CUP_MEMORY_TROPHIES = 0, CUP_CEREMONY_TICKS = WEE_MS(4000) };
enum { CUP_ALONE, CUP_TWO_PEOPLE, CUP_MODES };

typedef struct cup_round {
    const char *name, *team;
    uint32_t shirt, shorts;
    wee_soccer_skill skill;
} cup_round;

extern const cup_round wee_cup_rounds[CUP_ROUNDS];

typedef struct cup_state {
    wee_soccer_state match; /* first, so that soccer's autopilot can read it */
    int mode, round;
    int32_t ceremony; /* ticks for which the trophy has shown */
} cup_state;

void wee_cup_draw(const void *state);
void wee_cup_draw_title(const void *state);

#endif
