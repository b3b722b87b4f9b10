/* One soak run: the whole firmware on the virtual board, checked after every tick. */
#ifndef TESTS_SOAK_RUN_H
#define TESTS_SOAK_RUN_H

#include "host/recordings/recording.h"

enum { SOAK_RUN_TICKS_MAX = 25000 };

typedef struct soak_subject {
    const wee_game *game;
    const char *(*invariants)(const void *state);
} soak_subject;

/* weecade's own games, in the launcher's order. A list ends with an empty entry. */
extern const soak_subject soak_builtin_subjects[];

/* All that is needed to replay a run is kept up to date here, so that it outlives a crash. */
typedef struct soak_run {
    uint32_t seed; /* decides the game, the panel, the settings and the presses */
    uint32_t length;
    uint32_t ticks; /* begun so far */
    uint32_t ticks_in_play, glass_checks;
    char problem[160]; /* empty if all went well */
    uint8_t held[SOAK_RUN_TICKS_MAX];
} soak_run;

/* Plays `run`, which gives only a seed and a length. Consecutive seeds go through every game on
 * every panel. */
void soak_play(const soak_subject *subjects, soak_run *run);

void soak_write_recording(const soak_subject *subjects, const soak_run *run, buffer *out);

#endif
