#include "sound.h"

#include "weecade.h"

enum { LOWEST_HZ = 100, HIGHEST_HZ = 8000 };

static wee_sound current;
static int note;
static int ticks_into_note;

static bool playing(void) {
    return note < WEE_NOTES_MAX && current.notes[note].ms > 0;
}

void wee_play(const wee_sound *sound) {
    if (sound && (!playing() || sound->priority >= current.priority)) {
        current = *sound;
        note = 0;
        ticks_into_note = 0;
    }
}

void wee_tone(int hz, int ms) {
    wee_note only = {(uint16_t)wee_clamp(hz, 0, UINT16_MAX),
                     (uint16_t)wee_clamp(ms, 0, UINT16_MAX)};
    wee_play(&(wee_sound){.notes = {only}});
}

void wee_sound_stop(void) {
    note = WEE_NOTES_MAX;
}

int wee_sound_tick(void) {
    if (!playing()) {
        return 0;
    }
    wee_note now = current.notes[note];
    if (++ticks_into_note * 1000 >= now.ms * WEE_TICK_HZ) {
        note++;
        ticks_into_note = 0;
    }
    return now.hz > 0 ? wee_clamp(now.hz, LOWEST_HZ, HIGHEST_HZ) : 0;
}
