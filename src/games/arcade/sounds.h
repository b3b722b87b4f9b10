#ifndef WEE_GAMES_ARCADE_SOUNDS_H
#define WEE_GAMES_ARCADE_SOUNDS_H

#include "weecade.h"

typedef enum arcade_sound {
    SOUND_WALL,
    SOUND_LASER,
    SOUND_PADDLE,
    SOUND_DENT,
    SOUND_BRICK,
    SOUND_EXPLOSION,
    SOUND_POINTS,
    SOUND_POWER_UP,
    SOUND_POWER_DOWN,
    SOUND_LOST_BALL,
    SOUND_LEVEL_COMPLETE,
    SOUND_COUNT
} arcade_sound;

extern const wee_sound wee_arcade_sounds[SOUND_COUNT];

static inline void arcade_play(arcade_sound sound) {
    wee_play(&wee_arcade_sounds[sound]);
}

#endif
