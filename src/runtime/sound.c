#include "sound.h"

enum {
    LOWEST_HZ = 100,
    HIGHEST_HZ = 8000,
    TICK_PARTS = 1000, /* so that a millisecond is a whole number of them */
    TICKS_A_MINUTE = 60 * WEE_TICK_HZ,
    TITLE_PLAYS = 2,
};

static wee_sound_state now;
static bool music_muted;

void wee_sound_stop(void) {
    now = (wee_sound_state){0};
}

wee_sound_state *wee_sound_get_state(void) {
    return &now;
}

void wee_sound_set_music(bool heard) {
    music_muted = !heard;
}

/* ---- Effects ---- */

/* In thousandths of a tick; 0 once the sound is over. */
static int note_length(void) {
    int note = now.effect.note;
    return note < WEE_NOTES_MAX ? now.effect.sound.notes[note].ms * WEE_TICK_HZ : 0;
}

void wee_play(const wee_sound *sound) {
    if (sound && (note_length() == 0 || sound->priority >= now.effect.sound.priority)) {
        now.effect = (struct wee_effect_state){.sound = *sound};
    }
}

void wee_tone(int hz, int ms) {
    wee_note only = {(uint16_t)wee_clamp(hz, 0, UINT16_MAX),
                     (uint16_t)wee_clamp(ms, 0, UINT16_MAX)};
    wee_play(&(wee_sound){.notes = {only}});
}

static int effect_tick(void) {
    int hz = now.effect.sound.notes[now.effect.note].hz;
    now.effect.elapsed += TICK_PARTS;
    while (note_length() > 0 && now.effect.elapsed >= note_length()) {
        now.effect.elapsed -= note_length();
        now.effect.note++;
    }
    return hz > 0 ? wee_clamp(hz, LOWEST_HZ, HIGHEST_HZ) : 0;
}

/* ---- Music ---- */

/* A note that a buzzer cannot play moves by octaves, and so stays in tune. */
static int within_reach(int hz) {
    while (hz > 0 && hz < LOWEST_HZ) {
        hz *= 2;
    }
    return hz > HIGHEST_HZ ? hz / 2 : hz;
}

static void start_next_note(void) {
    wee_tune *tune = &now.music.tune;
    wee_tune_note note = {0};
    now.music.playing = wee_tune_next(tune, &note);
    if (!now.music.playing && tune->plays > 1) {
        tune->plays = tune->plays == WEE_PLAYS_FOR_EVER ? tune->plays : (uint16_t)(tune->plays - 1);
        tune->next = tune->notes;
        now.music.playing = wee_tune_next(tune, &note);
    }
    now.music.hz = within_reach(note.hz);
    now.music.left += note.parts * TICKS_A_MINUTE;
}

void wee_music(const char *rtttl) {
    if (rtttl == now.music.text) {
        return;
    }
    now.music = (struct wee_music_state){.text = rtttl};
    wee_tune *tune = &now.music.tune;
    if (rtttl && wee_tune_open(tune, rtttl)) {
        start_next_note();
    } else if (rtttl) {
        wee_log("wee_music: \"%.20s\" is wrong at character %d, \"%.12s\": %s", rtttl,
                (int)(tune->next - rtttl) + 1, tune->next, tune->problem);
    }
}

void wee_sound_start_title(const char *tune) {
    wee_music(tune);
    now.music.tune.plays = (uint16_t)wee_min(now.music.tune.plays, TITLE_PLAYS);
}

void wee_sound_end_title(const char *tune) {
    if (tune == now.music.text) {
        wee_music(NULL);
    }
}

bool wee_music_playing(void) {
    return now.music.playing;
}

static int music_tick(void) {
    if (!now.music.playing) {
        return 0;
    }
    int hz = now.music.hz;
    int tick = now.music.tune.beats_a_minute * WEE_BEAT_PARTS;
    now.music.left -= tick;
    bool ends = now.music.left <= 0;
    while (now.music.playing && now.music.left <= 0) {
        start_next_note();
    }
    /* Without a break, two notes of one pitch would be heard as one. */
    bool repeats = ends && now.music.hz == hz && now.music.left > tick;
    return repeats || music_muted ? 0 : hz;
}

int wee_sound_tick(void) {
    int music_hz = music_tick();
    return note_length() > 0 ? effect_tick() : music_hz;
}
