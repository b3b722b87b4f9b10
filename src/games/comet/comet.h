/* Comet: a shooter that scrolls. This is what its rules, drawing and autopilot share.
 *
 * Places are pixels of the screen, as wee_fixed, and are the middles of things. */
#ifndef WEE_GAMES_COMET_H
#define WEE_GAMES_COMET_H

#include "weecade.h"

enum {
    COMET_STAGES = 3,
    COMET_FOES_MAX = 20,
    COMET_SHOTS_MAX = 18,
    COMET_SPARKS_MAX = 32,
    COMET_GIFTS_MAX = 3,
    COMET_BLASTS_MAX = 8,
    COMET_POWER_MAX = 3,
    COMET_SCROLL_TICKS = 8, /* for a pixel of the map */
    COMET_BLAST_TICKS = WEE_MS(330),
    COMET_BANNER_TICKS = WEE_MS(2000),
    COMET_SHIP_SPEED = WEE_RATIO(3, 4), /* a tick, on a screen 128 wide */
    COMET_SHIP_RADIUS = 2,
};

typedef enum comet_scene {
    COMET_ARRIVING,
    COMET_WAVES,
    COMET_WARNING,
    COMET_BOSS,
    COMET_CLEAR
} comet_scene;
typedef enum comet_gift { COMET_POWER = 1, COMET_SHIELD, COMET_BOMB, COMET_LIFE } comet_gift;

/* The kind of a mote that needs no other: a shot, a spark, the ship or a boss. */
enum { COMET_PLAIN = 1 };

/* Anything that flies: a shot of the ship's, a spark of the foes', a foe, a gift or a blast. */
typedef struct comet_mote {
    /* 0 for none. Else COMET_PLAIN, a foe's class, a comet_gift, or the ticks left of a blast. */
    int kind;
    wee_fixed x, y, dx, dy;
} comet_mote;

typedef struct comet_foe {
    comet_mote at; /* its kind is its class in Tiled */
    int health, age;
    int flash;      /* ticks for which a hit shows */
    int gift;       /* what it leaves behind */
    wee_fixed lane; /* the x at which it came in */
} comet_foe;

typedef struct comet_state {
    int stage; /* counted from 0 */
    int scene, scene_ticks;
    bool is_mirrored; /* its waves, so that no two games are quite alike */
    int travelled;    /* ticks of this stage */
    wee_fixed x;      /* of the ship */
    int way;          /* in which it is moving: -1, 0 or 1 */
    bool has_pointed; /* with a dial or a finger */
    bool shield;
    int lives, power;
    int safe;   /* ticks for which nothing can hit it */
    int reload; /* ticks until its next shot */
    comet_foe boss;
    comet_foe foes[COMET_FOES_MAX];
    comet_mote shots[COMET_SHOTS_MAX], sparks[COMET_SPARKS_MAX];
    comet_mote gifts[COMET_GIFTS_MAX], blasts[COMET_BLASTS_MAX];
} comet_state;

/* These fit a speed that is given for 128x160 to this screen. A low one is slowed by a little less
 * than its height would suggest. */
static inline wee_fixed comet_across(wee_fixed speed) {
    return speed * wee_width() / 128;
}

static inline wee_fixed comet_down(wee_fixed speed) {
    return speed * (wee_height() + 16) / 176;
}

static inline wee_fixed comet_ship_y(void) {
    int margin = wee_height() / 32 * 2 + (wee_height() < 100 ? 2 : 5);
    return WEE_FIXED(wee_height() - margin);
}

/* ---- motes.c ---- */

/* Puts it in a free place, if there is one. */
void wee_comet_add(comet_mote *motes, int count, comet_mote mote);

/* Moves each, and drops those that leave the screen. */
void wee_comet_move(comet_mote *motes, int count);

/* Whether x, y is within `across` and `down` pixels of the mote. */
bool wee_comet_is_near(const comet_mote *mote, wee_fixed x, wee_fixed y, int across, int down);

/* Fires a spark at `degrees` from straight down, or from the line to the ship if `is_aimed`. */
void wee_comet_fire(comet_state *game, const comet_mote *from, int degrees, bool is_aimed);

/* ---- foes.c ---- */

typedef struct comet_breed {
    int health, points;
    int radius;
    int frame; /* the first of its two on the sheet of foes */
    void (*fly)(comet_state *game, comet_foe *foe);
} comet_breed;

const wee_map *wee_comet_map(int stage);
const comet_breed *wee_comet_breed(int kind);
void wee_comet_add_foe(comet_state *game, int kind, wee_fixed x, wee_fixed y, int gift);

/* Brings in the foes whose place on the map has reached the top of the screen. */
void wee_comet_call_wave(comet_state *game);
void wee_comet_fly_foes(comet_state *game);

/* ---- bosses.c ---- */

enum { COMET_BOSS_ACROSS = 14, COMET_BOSS_DOWN = 7 };

int wee_comet_boss_health(int stage);
const char *wee_comet_boss_name(int stage);
void wee_comet_fly_boss(comet_state *game);

/* ---- draw.c and autopilot.c ---- */

void wee_comet_draw(const void *state);
void wee_comet_draw_title(const void *state);
wee_buttons wee_comet_autopilot(const void *state);

#endif
