/* The one game that is open: its state, phase, score and random numbers. */
#ifndef WEE_RUNTIME_STAGE_H
#define WEE_RUNTIME_STAGE_H

#include "weecade.h"

enum { WEE_SCORE_MAX = 999999999 };

/* What outlasts the power. It is saved as it stands, so new numbers go at the end. */
enum { WEE_PROGRESS_BEST, WEE_PROGRESS_MEMORIES, WEE_PROGRESS_COUNT = 1 + WEE_MEMORIES };
typedef struct wee_progress {
    int32_t values[WEE_PROGRESS_COUNT];
} wee_progress;

typedef struct wee_stage_options {
    const wee_game *game;
    const char *level_set;
    size_t level_set_size;
    int first_level;
    uint32_t seed;
    bool fast_pace;
    wee_progress progress;
} wee_stage_options;

/* Starts the game at its title. The canvas and the input must be open. */
void wee_stage_open(const wee_stage_options *options);

void wee_stage_tick(void);

/* Draws the game and, unless `bare`, its title or result. */
void wee_stage_draw(bool bare);

wee_buttons wee_stage_autopilot(void);

/* Whether the last tick was outside play, or one that the game called a rest. */
bool wee_stage_is_quiet(void);

const wee_game *wee_stage_game(void);
const wee_progress *wee_stage_progress(void);
void *wee_stage_state(void);
uint32_t wee_stage_hash(void);

#endif
