/* What each character of a level file stands for. */
#ifndef WEE_GAMES_ARCADE_KINDS_H
#define WEE_GAMES_ARCADE_KINDS_H

#include "weecade.h"

typedef enum brick_nature {
    BRICK_NONE,
    BRICK_UNBREAKABLE,
    BRICK_ARMORED,    /* only the energy ball breaks it */
    BRICK_SCATTERING, /* the same, and it bounces at random */
    /* From here on, they must be cleared. */
    BRICK_PLAIN,
    BRICK_HARD,
    BRICK_HIDDEN,
    BRICK_HEALING,
    BRICK_EXPLOSIVE,
    BRICK_GROWING,
} brick_nature;

typedef struct brick_kind {
    uint8_t nature, hits, color;
} brick_kind;

/* The first are effects, which last for a time. The first six are three pairs of opposites. */
typedef enum bonus_action {
    EFFECT_WIDE,
    EFFECT_NARROW,
    EFFECT_SLOW,
    EFFECT_FAST,
    EFFECT_ATTRACT_GOOD,
    EFFECT_ATTRACT_BAD,
    EFFECT_STICKY,
    EFFECT_FROZEN,
    EFFECT_LASER,
    EFFECT_GHOST,
    EFFECT_ENERGY,
    EFFECT_EXPLOSIVE,
    EFFECT_WEAK,
    EFFECT_CHAOTIC,
    EFFECT_FLOOR,
    EFFECT_DARKNESS,
    EFFECT_SHOWER,
    EFFECT_COUNT,
    ACTION_POINTS = EFFECT_COUNT,
    ACTION_MULTI_BALL,
    ACTION_LIFE,
    ACTION_JOKER,
    ACTION_RANDOM,
    ACTION_END_EFFECTS,
    ACTION_EXTEND_EFFECTS,
} bonus_action;

typedef enum bonus_worth { BONUS_POINTS, BONUS_GOOD, BONUS_MIXED, BONUS_BAD } bonus_worth;

typedef struct bonus_kind {
    char symbol; /* in a level file */
    char letter; /* on its capsule */
    uint8_t worth, action;
    uint16_t amount;  /* points, or an effect's seconds */
    const char *name; /* shown when it is caught */
} bonus_kind;

enum { BRICK_SYMBOLS = 128 };

/* By symbol. One that stands for no brick has the nature BRICK_NONE. */
extern const brick_kind wee_arcade_bricks[BRICK_SYMBOLS];

/* NULL if the symbol stands for no bonus. */
const bonus_kind *wee_arcade_bonus(int symbol);

static inline bool brick_must_be_cleared(int symbol) {
    return wee_arcade_bricks[symbol].nature >= BRICK_PLAIN;
}

#endif
