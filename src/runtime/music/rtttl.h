/* Reads RTTTL, the ring tone notation, a note at a time and in place. */
#ifndef WEE_RUNTIME_MUSIC_RTTTL_H
#define WEE_RUNTIME_MUSIC_RTTTL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A beat is a quarter note. This many parts of one make any usual note whole, dotted or not. */
enum { WEE_BEAT_PARTS = 1920, WEE_PLAYS_FOR_EVER = 15 };

typedef struct wee_tune {
    const char *notes, *end;
    const char *next;
    uint16_t duration, octave; /* of a note that gives none */
    uint16_t beats_a_minute;
    uint16_t plays;
    const char *problem; /* NULL, or what is wrong at `next` */
} wee_tune;

typedef struct wee_tune_note {
    int hz;    /* 0 for a rest */
    int parts; /* of a beat */
} wee_tune_note;

/* Reads the settings and checks every note. Returns false if there is a problem. */
bool wee_tune_open(wee_tune *tune, const char *text);

/* Returns false at the end, or at a problem. Set `next` to `notes` to start again. */
bool wee_tune_next(wee_tune *tune, wee_tune_note *note);

#endif
