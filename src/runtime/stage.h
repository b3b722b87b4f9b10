/* The one game that is open: its state, phase, score and random numbers. */
#ifndef WEE_RUNTIME_STAGE_H
#define WEE_RUNTIME_STAGE_H

#include "progress.h"
#include "weecade.h"

/* For a game that holds its own state, as a cart does among its globals. */
typedef struct wee_stage_memory {
    uint8_t *bytes, *copy; /* `size` of each: all that a pause puts back, and room for a copy */
    size_t size, state_at;
    uint32_t build; /* differs with each version of the game; 0 keeps its state out of flash */
} wee_stage_memory;

typedef struct wee_stage_options {
    const wee_game *game;
    wee_stage_memory memory; /* optional */
    const char *level_set;
    size_t level_set_size;
    int first_level;
    uint32_t seed;
    bool fast_pace;
} wee_stage_options;

/* Starts the game at its title. The canvas, the input and its progress must be open. */
void wee_stage_open(const wee_stage_options *options);

void wee_stage_tick(void);

/* Draws the game and, unless `bare`, its title or result. */
void wee_stage_draw(bool bare);

wee_buttons wee_stage_autopilot(void);

/* Whether the last tick was outside play, or one that the game called a rest. */
bool wee_stage_is_quiet(void);

const wee_game *wee_stage_game(void);
void *wee_stage_state(void);
uint32_t wee_stage_hash(void);

/* How far the game has got, apart from its own memory. */
typedef struct wee_stage_course {
    wee_phase phase;
    int ticks;
    int score, best_at_start;
    uint32_t random;
    int is_demo; /* then it changes no best score or memory */
} wee_stage_course;

/* For a pause, which copies these out and back, and a demo. */
const wee_stage_memory *wee_stage_get_memory(void);
wee_stage_course *wee_stage_get_course(void);

/* Rises with each game that is opened, from 1. */
unsigned wee_stage_openings(void);

#endif
