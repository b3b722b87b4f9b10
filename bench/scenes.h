/* Moving pictures that are not our games, drawn straight on the canvas. */
#ifndef BENCH_SCENES_H
#define BENCH_SCENES_H

#include "weecade.h"

typedef struct scene {
    const char *name;
    void (*start)(void);      /* once the canvas is open; may be NULL */
    void (*update)(int tick); /* each tick; may be NULL */
    void (*draw)(int tick);   /* the whole picture */
} scene;

/* The three games at their normal speeds, with no art and no effects: soccer and Flappy for a
 * 128x64 canvas, and Breakout for 128x160. */
enum { PLAIN_SCENES = 3 };
extern const scene plain_scenes[PLAIN_SCENES];

/* What other people's games will have, on a canvas of any size. The last has no name. */
extern const scene other_scenes[];

/* Any of both lists, or NULL. */
const scene *scene_named(const char *name);

void scene_start(const scene *playing);
void scene_update(const scene *playing, int tick);

/* A game with no title that plays the scene, until this is called again. */
const wee_game *scene_as_game(const scene *playing);

/* The ground of the scrolling scenes: textured tiles of 8x8 pixels. */
const wee_map *scene_map(void);

/* One sequence for all scenes, from `low` to `high`. */
void scene_seed(uint32_t seed);
int scene_random(int low, int high);

#endif
