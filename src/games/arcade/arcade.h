/* Arcade: Breakout with levels, lives and power-ups. This is what its files share. */
#ifndef WEE_GAMES_ARCADE_H
#define WEE_GAMES_ARCADE_H

#include "../ball/ball.h"
#include "../ball/sparks.h"
#include "kinds.h"
#include "level_file.h"

enum {
    ARCADE_BALLS_MAX = 8,
    ARCADE_DROPS_MAX = 10,
    ARCADE_SHOTS_MAX = 4,
    ARCADE_LIVES_MAX = 9,
    ARCADE_BURST_SPARKS = 8,
    ARCADE_DROP_WIDTH = 9,
    ARCADE_DROP_HEIGHT = 7,
    ARCADE_START_SPEED = 110, /* pixels a second on a 128x160 screen */
    ARCADE_TOP_SPEED = ARCADE_START_SPEED * 3 / 2,
    ARCADE_FALL_SPEED = 45,
    ARCADE_CHOICE_TICKS = WEE_MS(3000),     /* until a question takes the answer that shows */
    ARCADE_OFFER_TICKS = 60 * WEE_TICK_HZ,  /* without progress, until the offer to move on */
    ARCADE_RESCUE_TICKS = 30 * WEE_TICK_HZ, /* away and idle, until a ball is brought back */
    ARCADE_SHAKE_PERIOD = WEE_TICK_HZ,      /* a shake repaints bricks, so it is rationed */
    ARCADE_EVERY_ROW = -1,
    ARCADE_MEMORY_FURTHEST = 0,
};

/* A little under the sine of 60 degrees. */
#define ARCADE_SPREAD WEE_RATIO(865, 1000)

typedef enum arcade_stage {
    STAGE_CHOICE, /* continue, or start from level 1 */
    STAGE_INTRO,
    STAGE_SERVE, /* the ball waits above the paddle */
    STAGE_RALLY,
    STAGE_MISS,
    STAGE_OFFER, /* move on, or keep trying */
    STAGE_CLEARED,
} arcade_stage;

typedef struct arcade_cell {
    uint8_t brick, bonus; /* their symbols, or 0 */
    uint8_t hits_left;
    /* These count down the wall's rounds. When a fuse runs out, a brick blows up; an empty cell
     * with a fuse held a growing brick, and sprouts. */
    uint8_t healing, fuse;
} arcade_cell;

typedef struct arcade_ball {
    wee_ball flight;
    wee_fixed place;     /* along the paddle, while it is stuck */
    int16_t stuck_ticks; /* left */
    int16_t idle_ticks;  /* since it met the paddle or damaged a brick */
} arcade_ball;

typedef struct arcade_drop {
    wee_fixed x, y; /* the middle of its top edge */
    int32_t bonus;  /* its symbol, or 0 for no drop */
} arcade_drop;

typedef struct arcade_shot {
    int16_t x, y; /* its tip; an x of 0 is no shot */
} arcade_shot;

typedef struct arcade_state {
    wee_court court;
    wee_paddle paddle;
    wee_sparks sparks;
    arcade_cell cells[LEVEL_ROWS][LEVEL_COLUMNS];
    arcade_ball balls[ARCADE_BALLS_MAX];
    arcade_drop drops[ARCADE_DROPS_MAX];
    arcade_shot shots[ARCADE_SHOTS_MAX];
    int32_t effects[EFFECT_COUNT]; /* ticks left */
    char title[LEVEL_TITLE_SIZE];

    int32_t stage, stage_ticks;
    int32_t level; /* counted from 1 */
    int32_t levels_cleared;
    int32_t lives, next_life_score;
    int32_t ball_count;
    int32_t bricks_left; /* that must be cleared, and cells about to sprout */
    int32_t broken;      /* since the serve; it sets the speed */
    int32_t ticks_without_progress;
    int32_t moving_on; /* 1 while that is the answer to the offer */
    int32_t paddle_hits, brick_hits;
    int32_t caught, caught_ticks; /* the last bonus, and how long its name stays up */
    int32_t shake_ticks;          /* left of ARCADE_SHAKE_PERIOD */
    int32_t shake_row;
} arcade_state;

static inline bool arcade_has(const arcade_state *game, bonus_action effect) {
    return game->effects[effect] > 0;
}

/* Shakes the bricks in a row and its neighbours, or with ARCADE_EVERY_ROW all of them. */
static inline void arcade_shake(arcade_state *game, int row) {
    if (game->shake_ticks == 0 || row == ARCADE_EVERY_ROW) {
        game->shake_ticks = ARCADE_SHAKE_PERIOD;
        game->shake_row = row;
    }
}

/* ---- wall.c ---- */

typedef enum arcade_blow { BLOW_PLAIN, BLOW_EXPLOSIVE, BLOW_ENERGY } arcade_blow;

/* The court for this screen. A short one has fewer than LEVEL_ROWS rows. */
wee_court wee_arcade_court(void);

void wee_arcade_build_wall(arcade_state *game, const arcade_level *level);

/* Hits the brick in a cell. Returns whether that broke it. */
bool wee_arcade_hit(arcade_state *game, int column, int row, arcade_blow blow);

/* Runs a tick of healing, explosions and growth. */
void wee_arcade_tend_wall(arcade_state *game);

/* ---- balls.c ---- */

/* In pixels a second on a 128x160 screen. */
int wee_arcade_speed(const arcade_state *game);

/* Holds a single ball above the paddle, pointing down. */
void wee_arcade_hold_serve(arcade_state *game);

/* Launches another ball from `place` on the paddle, if there is room for one. */
void wee_arcade_add_ball(arcade_state *game, wee_fixed place);

void wee_arcade_move_balls(arcade_state *game);

/* ---- bonuses.c ---- */

/* Lets a bonus fall from a cell, if there is room for another. */
void wee_arcade_drop(arcade_state *game, int symbol, int column, int row);

void wee_arcade_award(arcade_state *game, int symbol);

/* The symbol that a '?' turns out to be, on a level counted from 1. */
int wee_arcade_random_bonus(int level);

/* Runs a tick of drops, effects and the laser. */
void wee_arcade_update_bonuses(arcade_state *game);

/* Ends every effect, and takes drops and shots away. */
void wee_arcade_clear_bonuses(arcade_state *game);

/* ---- Drawing and the autopilot ---- */

void wee_arcade_draw_wall(const arcade_state *game);

/* For wee_game's `draw_level`. It shows hidden bricks too. Its stack is too deep for a chip. */
bool wee_arcade_draw_level(const char *text, size_t size, size_t *place,
                           char title[WEE_TITLE_SIZE]);

void wee_arcade_draw(const void *state);
void wee_arcade_draw_grid(wee_box floor, int ticks, wee_color color);
void wee_arcade_draw_title(const void *state);
wee_buttons wee_arcade_autopilot(const void *state);

#endif
