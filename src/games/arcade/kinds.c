#include "kinds.h"

const brick_kind wee_arcade_bricks[BRICK_SYMBOLS] = {
    ['E'] = {BRICK_UNBREAKABLE, 1, WEE_SLATE}, ['#'] = {BRICK_ARMORED, 1, WEE_BROWN},
    ['@'] = {BRICK_SCATTERING, 1, WEE_FOREST}, ['a'] = {BRICK_HARD, 1, WEE_GRAY},
    ['b'] = {BRICK_HARD, 2, WEE_GRAY},         ['c'] = {BRICK_HARD, 3, WEE_GRAY},
    ['v'] = {BRICK_HIDDEN, 4, WEE_GRAY},       ['x'] = {BRICK_HEALING, 1, WEE_GREEN},
    ['y'] = {BRICK_HEALING, 2, WEE_GREEN},     ['z'] = {BRICK_HEALING, 3, WEE_GREEN},
    ['*'] = {BRICK_EXPLOSIVE, 1, WEE_ORANGE},  ['!'] = {BRICK_GROWING, 1, WEE_PINK},
    ['d'] = {BRICK_PLAIN, 1, WEE_RED},         ['e'] = {BRICK_PLAIN, 1, WEE_ORANGE},
    ['f'] = {BRICK_PLAIN, 1, WEE_YELLOW},      ['g'] = {BRICK_PLAIN, 1, WEE_GREEN},
    ['h'] = {BRICK_PLAIN, 1, WEE_BLUE},        ['i'] = {BRICK_PLAIN, 1, WEE_CYAN},
    ['j'] = {BRICK_PLAIN, 1, WEE_PURPLE},      ['k'] = {BRICK_PLAIN, 1, WEE_WHITE},
    ['F'] = {BRICK_PLAIN, 1, WEE_PEACH},       ['G'] = {BRICK_PLAIN, 1, WEE_GREEN},
    ['H'] = {BRICK_PLAIN, 1, WEE_BLUE},        ['I'] = {BRICK_PLAIN, 1, WEE_CYAN},
    ['J'] = {BRICK_PLAIN, 1, WEE_PINK},        ['K'] = {BRICK_PLAIN, 1, WEE_WHITE},
};

static const bonus_kind bonuses[] = {
    {'0', '$', BONUS_POINTS, ACTION_POINTS, 20, "+20"},
    {'1', '$', BONUS_POINTS, ACTION_POINTS, 50, "+50"},
    {'2', '$', BONUS_POINTS, ACTION_POINTS, 100, "+100"},
    {'3', '$', BONUS_POINTS, ACTION_POINTS, 200, "+200"},
    {'4', '$', BONUS_POINTS, ACTION_POINTS, 500, "+500"},
    {'5', '$', BONUS_POINTS, ACTION_POINTS, 1000, "+1000"},
    {'g', 'G', BONUS_GOOD, EFFECT_SHOWER, 15, "GOLD SHOWER"},
    {'+', 'W', BONUS_GOOD, EFFECT_WIDE, 20, "WIDE"},
    {'-', '-', BONUS_BAD, EFFECT_NARROW, 12, "NARROW"},
    {'s', 'C', BONUS_GOOD, EFFECT_STICKY, 15, "STICKY"},
    {'f', 'Z', BONUS_BAD, EFFECT_FROZEN, 1, "FROZEN"},
    {'p', 'L', BONUS_GOOD, EFFECT_LASER, 8, "LASER"},
    {'~', 'G', BONUS_BAD, EFFECT_GHOST, 12, "GHOST"},
    {'b', '3', BONUS_GOOD, ACTION_MULTI_BALL, 0, "MULTI-BALL"},
    {'m', 'E', BONUS_GOOD, EFFECT_ENERGY, 5, "ENERGY BALL"},
    {'*', 'X', BONUS_GOOD, EFFECT_EXPLOSIVE, 10, "BOMB BALL"},
    {'W', 'K', BONUS_BAD, EFFECT_WEAK, 10, "WEAK BALL"},
    {'c', 'C', BONUS_BAD, EFFECT_CHAOTIC, 10, "CHAOS"},
    {'>', 'F', BONUS_BAD, EFFECT_FAST, 10, "FAST"},
    {'<', 'S', BONUS_GOOD, EFFECT_SLOW, 12, "SLOW"},
    {'l', '+', BONUS_GOOD, ACTION_LIFE, 0, "EXTRA LIFE"},
    {'w', '=', BONUS_GOOD, EFFECT_FLOOR, 10, "FLOOR"},
    {'d', 'D', BONUS_BAD, EFFECT_DARKNESS, 10, "DARKNESS"},
    {'j', 'J', BONUS_GOOD, ACTION_JOKER, 0, "JOKER"},
    {'?', '?', BONUS_MIXED, ACTION_RANDOM, 0, ""},
    {'!', '!', BONUS_MIXED, ACTION_END_EFFECTS, 0, "RESET"},
    {'&', 'T', BONUS_MIXED, ACTION_EXTEND_EFFECTS, 7, "MORE TIME"},
    {'}', 'U', BONUS_GOOD, EFFECT_ATTRACT_GOOD, 20, "MAGNET"},
    {'{', 'U', BONUS_BAD, EFFECT_ATTRACT_BAD, 12, "BAD MAGNET"},
};

const bonus_kind *wee_arcade_bonus(int symbol) {
    for (size_t i = 0; i < sizeof bonuses / sizeof *bonuses; i++) {
        if (bonuses[i].symbol == symbol) {
            return &bonuses[i];
        }
    }
    return NULL;
}
