/* Plays one game on the runtime alone, with no panel or shell, for millions of ticks. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "runtime/input.h"
#include "runtime/stage.h"

typedef struct rig_screen {
    int width, height;
    bool color;
} rig_screen;

/* Every canvas that a panel can give, at any rotation. */
enum { RIG_SCREENS = 14 };
extern const rig_screen rig_screens[RIG_SCREENS];

typedef struct rig_options {
    rig_screen screen;    /* 128x160 in colour by default */
    int buttons;          /* 2 by default */
    wee_buttons controls; /* besides those and what the game needs */
    uint32_t seed;
    bool fast_pace;
    const char *level_set;
    size_t level_set_size;
    int first_level;
    int best;
    int memories[WEE_MEMORIES];
    wee_stage_memory memory; /* a cart's */
} rig_options;

/* Opens the game at its title, and returns its state. The calls of weecade.h then read it too. */
void *rig_open(const wee_game *game, rig_options options);

/* One tick with these contacts closed, through the debouncer. */
void rig_tick(wee_buttons contacts);

/* The same with a dial or a finger. */
void rig_tick_with(wee_input input);

/* One tick with the autopilot at the buttons, from the title on. */
void rig_autoplay(void);

/* Draws the frame, for wee_canvas_read. */
void rig_draw(void);

/* The pitch that sounded in the last tick, or 0. */
int rig_tone(void);

/* Whether the last tick was a quiet one: outside play, or the game called wee_rest. */
bool rig_quiet(void);

uint32_t rig_hash(void);

#endif
