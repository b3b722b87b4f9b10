#include "rtttl.h"

#include <ctype.h>
#include <string.h>

enum { DURATION_MAX = 128, OCTAVE_MAX = 8, BEATS_MAX = 2000, NUMBER_MAX = 9999, REST = -2 };

static bool refuse(wee_tune *tune, const char *problem) {
    tune->problem = problem;
    return false;
}

/* The next character that is not a space, in lower case, or 0 at the end. */
static int peek(wee_tune *tune) {
    while (tune->next < tune->end && isspace((unsigned char)*tune->next)) {
        tune->next++;
    }
    return tune->next < tune->end ? tolower((unsigned char)*tune->next) : 0;
}

static bool take(wee_tune *tune, char wanted) {
    bool found = peek(tune) == wanted;
    tune->next += found;
    return found;
}

/* Leaves `number` alone if there is none. Returns false, from its start, if it is out of range. */
static bool take_number(wee_tune *tune, int low, int high, uint16_t *number) {
    if (!isdigit(peek(tune))) {
        return true;
    }
    const char *digit = tune->next;
    int value = 0;
    for (; digit < tune->end && isdigit((unsigned char)*digit) && value <= NUMBER_MAX; digit++) {
        value = value * 10 + (*digit - '0');
    }
    if (value < low || value > high) {
        return false;
    }
    tune->next = digit;
    *number = (uint16_t)value;
    return true;
}

static bool take_duration(wee_tune *tune, uint16_t *duration) {
    return take_number(tune, 1, DURATION_MAX, duration) ||
           refuse(tune, "a duration is from 1 to 128");
}

static bool take_octave(wee_tune *tune, uint16_t *octave) {
    return take_number(tune, 0, OCTAVE_MAX, octave) || refuse(tune, "an octave is from 0 to 8");
}

static void skip_word(wee_tune *tune) {
    while (tune->next < tune->end && isalnum((unsigned char)*tune->next)) {
        tune->next++;
    }
}

static bool take_setting(wee_tune *tune) {
    int name = peek(tune);
    skip_word(tune);
    if (!isalpha(name) || !take(tune, '=') || (strchr("dobl", name) && !isdigit(peek(tune)))) {
        return refuse(tune, "expected a setting, such as d=4, o=5 or b=120");
    }
    switch (name) {
    case 'd':
        return take_duration(tune, &tune->duration);
    case 'o':
        return take_octave(tune, &tune->octave);
    case 'b':
        if (!take_number(tune, 1, BEATS_MAX, &tune->beats_a_minute)) {
            return refuse(tune, "b is from 1 to 2000 beats a minute");
        }
        skip_word(tune); /* as in b=120bpm */
        return true;
    case 'l':
        return take_number(tune, 0, WEE_PLAYS_FOR_EVER, &tune->plays) ||
               refuse(tune, "l is up to 14 plays, or 15 for ever");
    default: /* The notation says to pass over settings that are not known. */
        peek(tune);
        skip_word(tune);
        return true;
    }
}

/* Returns whether anything follows the commas. */
static bool skip_commas(wee_tune *tune) {
    while (take(tune, ',') || take(tune, ';')) {
    }
    return peek(tune) != 0;
}

/* The settings are what lies between the last two colons, as a name may have colons of its own.
 * With one colon there is no name or there are no settings, and with none there are only notes. */
static bool read_settings(wee_tune *tune, const char *text) {
    const char *colon = strrchr(text, ':');
    tune->notes = colon ? colon + 1 : text;
    tune->end = tune->next = colon ? colon : text;
    while (tune->next > text && tune->next[-1] != ':') {
        tune->next--;
    }
    if (tune->next == text && !memchr(text, '=', (size_t)(tune->end - text))) {
        return true;
    }
    while (skip_commas(tune)) {
        if (!take_setting(tune)) {
            return false;
        }
    }
    return true;
}

static int take_dots(wee_tune *tune) {
    int dots = take(tune, '.');
    return dots + take(tune, '.');
}

static int take_sharp(wee_tune *tune) {
    return take(tune, '#') || take(tune, '_');
}

static int pitch_of(int semitone, int octave) {
    /* Octave 8, from the B below it to the C above. */
    static const uint16_t highest[] = {3951, 4186, 4435, 4699, 4978, 5274, 5588,
                                       5920, 6272, 6645, 7040, 7459, 7902, 8372};
    return ((2 * highest[semitone + 1] >> (OCTAVE_MAX - octave)) + 1) / 2;
}

/* People write the dot and the sharp before, between and after a note's other parts. */
bool wee_tune_next(wee_tune *tune, wee_tune_note *note) {
    static const char letters[] = "cdefgabhp";
    static const int16_t semitones[] = {0, 2, 4, 5, 7, 9, 11, 11, REST};
    uint16_t duration = tune->duration;
    uint16_t octave = tune->octave;
    if (!skip_commas(tune) || !take_duration(tune, &duration)) {
        return false;
    }
    int dots = take_dots(tune);
    int sharp = take_sharp(tune);
    const char *letter = memchr(letters, peek(tune), sizeof letters - 1);
    if (!letter) {
        return refuse(tune, "expected a note from a to g, or p for a pause");
    }
    tune->next++;
    sharp |= take_sharp(tune);
    bool follows_space = isspace((unsigned char)tune->next[-1]); /* "a b" lacks a comma */
    bool flat = !sharp && !follows_space && take(tune, 'b');
    dots |= take_dots(tune);
    if (!take_octave(tune, &octave)) {
        return false;
    }
    sharp |= take_sharp(tune);
    dots |= take_dots(tune);
    if (peek(tune) != 0 && peek(tune) != ',' && peek(tune) != ';') {
        return refuse(tune, "expected a comma after the note");
    }
    int semitone = semitones[letter - letters];
    int quarters = dots > 1 ? 7 : dots ? 6 : 4;
    *note = (wee_tune_note){semitone == REST ? 0 : pitch_of(semitone + sharp - flat, octave),
                            WEE_BEAT_PARTS * quarters / duration};
    return true;
}

bool wee_tune_open(wee_tune *tune, const char *text) {
    *tune =
        (wee_tune){.duration = 4, .octave = 6, .beats_a_minute = 63, .plays = WEE_PLAYS_FOR_EVER};
    if (!read_settings(tune, text)) {
        return false;
    }
    tune->next = tune->notes;
    tune->end = tune->notes + strlen(tune->notes);
    if (!skip_commas(tune)) {
        return refuse(tune, "there are no notes");
    }
    for (wee_tune_note note; wee_tune_next(tune, &note);) {
    }
    tune->next = tune->problem ? tune->next : tune->notes;
    return !tune->problem;
}
