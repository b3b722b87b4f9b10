/* Moving pictures that are not our games, drawn straight on the canvas. */
#ifndef BENCH_SCENES_H
#define BENCH_SCENES_H

#include "weecade.h"

typedef struct scene {
    const char *name;
    const char *panel;
    void (*start)(void);      /* once the canvas is open; may be NULL */
    void (*update)(int tick); /* each tick; may be NULL */
    void (*draw)(int tick);   /* the whole picture */
} scene;

/* The three games at their normal speeds, with no art and no effects. */
enum { PLAIN_SCENES = 3 };
extern const scene plain_scenes[PLAIN_SCENES];

/* What other people's games will have. */
enum { OTHER_SCENES = 11 };
extern const scene other_scenes[OTHER_SCENES];

/* One sequence for all scenes, from `low` to `high`. */
void scene_seed(uint32_t seed);
int scene_random(int low, int high);

#endif
