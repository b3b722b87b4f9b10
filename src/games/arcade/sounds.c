#include "sounds.h"

const wee_sound wee_arcade_sounds[SOUND_COUNT] = {
    [SOUND_WALL] = {0, {{294, 15}}},
    [SOUND_LASER] = {0, {{2600, 8}, {2000, 8}, {1500, 8}}},
    [SOUND_PADDLE] = {1, {{440, 35}}},
    [SOUND_DENT] = {1, {{784, 25}}},
    [SOUND_BRICK] = {1, {{1175, 16}, {1568, 25}}},
    [SOUND_EXPLOSION] = {2, {{220, 16}, {130, 16}, {185, 16}, {110, 50}}},
    [SOUND_POINTS] = {2, {{1976, 33}, {2637, 66}}},
    [SOUND_POWER_UP] = {3, {{659, 40}, {880, 40}, {1109, 40}, {1319, 75}}},
    [SOUND_POWER_DOWN] = {3, {{622, 50}, {466, 50}, {311, 90}}},
    [SOUND_LOST_BALL] = {4, {{392, 100}, {330, 100}, {262, 100}, {196, 150}}},
    [SOUND_LEVEL_COMPLETE] = {4, {{1047, 75}, {1319, 75}, {1568, 75}, {1319, 50}, {2093, 175}}},
};
