/* Burrow: a mole's long way home. This is what its rules, drawing and autopilot share.
 *
 * The levels are Tiled maps. Each thing on one follows a path that depends on the clock alone, so
 * the state need only say what is gone, and the autopilot can look ahead. */
#ifndef WEE_GAMES_BURROW_H
#define WEE_GAMES_BURROW_H

#include "weecade.h"

enum {
    BURROW_LOOKS = 3, /* the meadow, the mine and the deep */
    BURROW_LEVELS_A_LOOK = 6,
    BURROW_LEVELS = BURROW_LOOKS * BURROW_LEVELS_A_LOOK,
    BURROW_THINGS_MAX = 128, /* on a level */
    BURROW_NEAR_MAX = 16,    /* things in a burrow_view */
    BURROW_PUFFS = 8,
    BURROW_PUFF_TICKS = WEE_MS(270),
    BURROW_SCENE_TICKS = WEE_MS(1400), /* of arriving, and of leaving */
    BURROW_FAINT_TICKS = WEE_MS(700),
    BURROW_BEAT = 4, /* the autopilot makes up its mind once in this many ticks */
};

/* The furthest level, counted from 0, and a bit for each level whose acorn has been found. */
enum { BURROW_MEMORY_FURTHEST, BURROW_MEMORY_ACORNS };

typedef enum burrow_scene {
    BURROW_ARRIVING,
    BURROW_PLAYING,
    BURROW_FAINTING,
    BURROW_LEAVING,
    BURROW_HOME
} burrow_scene;

typedef struct burrow_mole {
    wee_body body;
    int facing;       /* -1 or 1 */
    wee_buttons held; /* in the last tick */
    int grace;        /* ticks for which it can still jump, having left the ground */
    int eagerness;    /* ticks for which a press still counts, having come too soon */
    int grip;         /* the side on which it holds roots, or 0 */
    int kick;         /* ticks for which a jump off roots cannot be steered */
    bool can_cut;     /* letting go ends this rise early */
    int riding;       /* the thing that it stands on, or -1 */
    int digging;      /* ticks spent on this piece of soft earth */
    int reached;      /* the last thing that it has passed on the way through the level */
} burrow_mole;

typedef struct burrow_puff {
    int16_t x, y;
    int16_t ticks, is_sparkle;
} burrow_puff;

typedef struct burrow_state {
    int level;              /* counted from 0 */
    int scene, scene_ticks; /* a burrow_scene, and the ticks spent in it */
    int clock;              /* ticks of play in this level, from 1 */
    burrow_mole mole;
    int lantern; /* the thing at which the mole wakes after fainting */
    int gems, faints;
    int found_at; /* the clock at the last find */
    /* For each thing, the clock at which it was taken, flattened or first stood on, or 0. */
    int32_t spent_at[BURROW_THINGS_MAX];
    wee_changes changes;
    wee_fixed camera_x, camera_y; /* the middle of the view */
    burrow_puff puffs[BURROW_PUFFS];
} burrow_state;

/* ---- things.c ---- */

const wee_map *wee_burrow_map(int level);

/* Where a thing is at this time. It has no width while it is gone. */
wee_box wee_burrow_place(const burrow_state *game, int thing, int clock);

/* Whether the way through the level leads by this thing. Such things come first, in that order. */
bool wee_burrow_is_on_the_way(const wee_object *thing);

/* The part of the level that a mole can meet soon. */
typedef struct burrow_view {
    const burrow_state *game;
    const wee_map *map;
    int count;
    uint8_t things[BURROW_NEAR_MAX];
} burrow_view;

/* With the things that come within `reach` pixels of the mole, to the left or right. */
burrow_view wee_burrow_look_around(const burrow_state *game, int reach);

/* ---- mole.c ---- */

/* What can happen in a step, joined with |. */
enum {
    BURROW_JUMPED = 1,
    BURROW_LANDED = 2,
    BURROW_SPRANG = 4,
    BURROW_DUG = 8,
    BURROW_HURT = 16,
};

typedef struct burrow_step {
    unsigned events;
    int met; /* a thing that it touched, stood on or flattened, or -1 */
} burrow_step;

/* Whether it is on the ground or on steam. */
bool wee_burrow_is_held_up(const burrow_mole *mole);

/* One tick of the mole. It changes nothing else, so it also serves to look ahead. */
burrow_step wee_burrow_step(const burrow_view *view, burrow_mole *mole, wee_buttons held,
                            int clock);

/* ---- draw.c, scenes.c and autopilot.c ---- */

/* The first frame of each pose on the mole's sheet. */
enum { BURROW_STANDS, BURROW_RUNS, BURROW_RISES = 5, BURROW_FALLS, BURROW_DIGS, BURROW_FAINTS = 9 };

enum { BURROW_SKY = WEE_NAVY }; /* the game's `background`, which each look gives its own colour */

void wee_burrow_draw_backdrop(int look, int camera_x, int horizon);
void wee_burrow_draw_mole(int x, int feet, int pose, wee_style style);
void wee_burrow_draw_acorn(int x, int y);
void wee_burrow_draw_level(const burrow_state *game);
void wee_burrow_draw(const void *state);
void wee_burrow_draw_title(const void *state);
wee_buttons wee_burrow_autopilot(const void *state);

#endif
