/* Drops, and the effects that catching them has. */
#include <stdlib.h>
#include <string.h>

#include "arcade.h"
#include "sounds.h"

enum {
    DROPS_IN_ONE_COLOR = 4, /* those panels are small, and usually on a far slower bus */
    MAGNET_SPEED = 35,
    NAME_TICKS = WEE_MS(900),
    EFFECT_TICKS_MAX = 60 * WEE_TICK_HZ,
    LASER_PERIOD = WEE_MS(350),
    SHOT_STEP = 2, /* less than any cell's height */
};

/* Drops move a pixel every few ticks. Starting each a different part of a pixel down makes them
 * take turns, so that no one frame has them all to send. */
static wee_fixed stagger(int slot) {
    uint32_t fallen = (uint32_t)wee_ticks() * (uint32_t)wee_court_speed(ARCADE_FALL_SPEED);
    return (wee_fixed)((fallen + (uint32_t)slot * WEE_RATIO(618, 1000)) % WEE_ONE);
}

void wee_arcade_drop(arcade_state *game, int symbol, int column, int row) {
    const wee_court *court = &game->court;
    int x =
        wee_clamp(wee_cell_left(court, column) + court->cell_width / 2,
                  court->left + ARCADE_DROP_WIDTH / 2, court->right - 1 - ARCADE_DROP_WIDTH / 2);
    for (int i = 0; i < (wee_has_color() ? ARCADE_DROPS_MAX : DROPS_IN_ONE_COLOR); i++) {
        if (game->drops[i].bonus == 0) {
            game->drops[i] = (arcade_drop){
                WEE_FIXED(x), WEE_FIXED(wee_cell_top(court, row)) + stagger(i), symbol};
            return;
        }
    }
}

/* Returns whether the paddle caught the drop. Caught or missed, it goes. */
static bool fall(const arcade_state *game, arcade_drop *drop) {
    const wee_court *court = &game->court;
    drop->y += wee_court_speed(ARCADE_FALL_SPEED);
    int top = wee_floor(drop->y);
    bool caught = top + ARCADE_DROP_HEIGHT > court->paddle_top &&
                  top < court->paddle_top + court->paddle_height &&
                  abs(drop->x - wee_paddle_middle(&game->paddle)) <
                      WEE_FIXED(game->paddle.width + ARCADE_DROP_WIDTH) / 2;
    if (caught || top >= wee_height()) {
        drop->bonus = 0;
    }
    return caught;
}

/* Each level adds the next of this list to the choice, and every second level retires the first. */
int wee_arcade_random_bonus(int level) {
    static const char helpful_to_chaotic[] = "+<swp+bmb*g>c-~Wdf";
    enum { LAST = sizeof helpful_to_chaotic - 2, LAST_AT_FIRST = 6 };
    int progress = wee_min(level - 1, LAST - LAST_AT_FIRST);
    return helpful_to_chaotic[wee_random(progress / 2, LAST_AT_FIRST + progress)];
}

static void start_effect(arcade_state *game, bonus_action effect, int seconds) {
    game->effects[effect] = wee_max(game->effects[effect], seconds * WEE_TICK_HZ);
    if (effect <= EFFECT_ATTRACT_BAD) {
        bonus_action opposite = effect % 2 == 0 ? effect + 1 : effect - 1;
        game->effects[opposite] = 0;
    }
}

static void extend_effects(arcade_state *game, int seconds) {
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (game->effects[effect] > 0 && effect != EFFECT_FROZEN) {
            game->effects[effect] =
                wee_min(game->effects[effect] + seconds * WEE_TICK_HZ, EFFECT_TICKS_MAX);
        }
    }
}

/* Bad drops vanish, and the rest jump to the paddle, to be caught in turn. */
static void play_joker(arcade_state *game) {
    for (int i = 0; i < ARCADE_DROPS_MAX; i++) {
        arcade_drop *drop = &game->drops[i];
        if (drop->bonus && wee_arcade_bonus(drop->bonus)->worth <= BONUS_GOOD) {
            drop->x = wee_paddle_middle(&game->paddle);
            drop->y = WEE_FIXED(game->court.paddle_top - ARCADE_DROP_HEIGHT + 1);
        } else {
            drop->bonus = 0;
        }
    }
}

void wee_arcade_award(arcade_state *game, int symbol) {
    const bonus_kind *bonus = wee_arcade_bonus(symbol);
    if (bonus->action == ACTION_RANDOM) {
        bonus = wee_arcade_bonus(wee_arcade_random_bonus(game->level));
    }
    switch (bonus->action) {
    case ACTION_POINTS:
        wee_add_score(bonus->amount);
        break;
    case ACTION_MULTI_BALL:
        wee_arcade_add_ball(game, -WEE_ONE / 2);
        wee_arcade_add_ball(game, WEE_ONE / 3);
        break;
    case ACTION_LIFE:
        game->lives = wee_min(game->lives + 1, ARCADE_LIVES_MAX);
        break;
    case ACTION_JOKER:
        play_joker(game);
        break;
    case ACTION_END_EFFECTS:
        memset(game->effects, 0, sizeof game->effects);
        break;
    case ACTION_EXTEND_EFFECTS:
        extend_effects(game, bonus->amount);
        break;
    default:
        start_effect(game, bonus->action, bonus->amount);
    }
    game->caught = (uint8_t)bonus->symbol;
    game->caught_ticks = NAME_TICKS;
    arcade_play(bonus->worth == BONUS_POINTS ? SOUND_POINTS
                : bonus->worth == BONUS_BAD  ? SOUND_POWER_DOWN
                                             : SOUND_POWER_UP);
}

static void move_drop(arcade_state *game, arcade_drop *drop) {
    int symbol = drop->bonus;
    bonus_worth worth = wee_arcade_bonus(symbol)->worth;
    if (worth != BONUS_MIXED &&
        arcade_has(game, worth == BONUS_BAD ? EFFECT_ATTRACT_BAD : EFFECT_ATTRACT_GOOD)) {
        wee_fixed pull = wee_court_speed(MAGNET_SPEED);
        drop->x += wee_clamp(wee_paddle_middle(&game->paddle) - drop->x, -pull, pull);
    }
    if (fall(game, drop)) {
        wee_arcade_award(game, symbol);
    }
}

static void move_shot(arcade_state *game, arcade_shot *shot) {
    const wee_court *court = &game->court;
    shot->y -= SHOT_STEP;
    int column = (shot->x - court->left) / court->cell_width;
    int row = (shot->y - court->top) / court->cell_height;
    if (shot->y < court->top) {
        shot->x = 0;
    } else if (row < court->rows && game->cells[row][column].brick) {
        wee_arcade_hit(game, column, row, BLOW_PLAIN);
        shot->x = 0;
    }
}

static void update_laser(arcade_state *game) {
    bool fires = game->effects[EFFECT_LASER] % LASER_PERIOD == 1;
    for (int i = 0; i < ARCADE_SHOTS_MAX; i++) {
        arcade_shot *shot = &game->shots[i];
        if (shot->x) {
            move_shot(game, shot);
        } else if (fires) {
            *shot = (arcade_shot){(int16_t)wee_floor(wee_paddle_middle(&game->paddle)),
                                  (int16_t)(game->court.paddle_top - SHOT_STEP)};
            fires = false;
            arcade_play(SOUND_LASER);
        }
    }
}

static int wanted_paddle_width(const arcade_state *game) {
    int usual = wee_paddle_centered(&game->court).width;
    if (arcade_has(game, EFFECT_WIDE)) {
        return usual * 3 / 2;
    }
    return arcade_has(game, EFFECT_NARROW) ? usual * 2 / 3 : usual;
}

void wee_arcade_update_bonuses(arcade_state *game) {
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        game->effects[effect] = wee_max(game->effects[effect] - 1, 0);
    }
    game->caught_ticks = wee_max(game->caught_ticks - 1, 0);
    for (int i = 0; i < ARCADE_DROPS_MAX; i++) {
        if (game->drops[i].bonus) {
            move_drop(game, &game->drops[i]);
        }
    }
    update_laser(game);
    int width = game->paddle.width;
    wee_paddle_resize(&game->paddle, &game->court,
                      wee_clamp(wanted_paddle_width(game), width - 1, width + 1));
}

void wee_arcade_clear_bonuses(arcade_state *game) {
    memset(game->effects, 0, sizeof game->effects);
    memset(game->drops, 0, sizeof game->drops);
    memset(game->shots, 0, sizeof game->shots);
    game->caught_ticks = 0;
    wee_paddle_resize(&game->paddle, &game->court, wanted_paddle_width(game));
}
