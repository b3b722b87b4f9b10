/* Steps through the sound and the tune that are playing. It knows nothing of the buzzer, so muting
 * it cannot change a game. */
#ifndef WEE_RUNTIME_SOUND_H
#define WEE_RUNTIME_SOUND_H

#include "music/rtttl.h"
#include "weecade.h"

/* All that is playing. `music` points into the game, so it cannot be kept in flash. */
typedef struct wee_sound_state {
    struct wee_effect_state {
        wee_sound sound;
        int note;
        int elapsed; /* of that note, in thousandths of a tick */
    } effect;
    struct wee_music_state {
        const char *text; /* as the game last gave it */
        wee_tune tune;
        bool playing;
        int hz;
        int left; /* of the note, in parts of a beat times ticks in a minute */
    } music;
} wee_sound_state;

/* Stops both. */
void wee_sound_stop(void);

/* Starts a tune as wee_music does, but to be played twice at most. */
void wee_sound_start_title(const char *tune);

/* Stops that tune, unless the game has started another. */
void wee_sound_end_title(const char *tune);

/* For a pause, which copies it out and back. */
wee_sound_state *wee_sound_get_state(void);

/* Whether tunes are heard, as they are at first. Either way they keep time. */
void wee_sound_set_music(bool heard);

/* Moves on by a tick, and returns the pitch for that tick, or 0 for silence. */
int wee_sound_tick(void);

#endif
