/* Plays many soak runs, each in a process of its own, so that a crash or a hang is a failure like
 * any other, and each run starts as its replay will. */
#ifndef TESTS_SOAK_SOAK_H
#define TESTS_SOAK_SOAK_H

#include <stdio.h>

#include "soak/run.h"

enum { SOAK_JOBS_MAX = 64 };

typedef struct soak_options {
    const soak_subject *subjects;
    uint64_t ticks;
    uint32_t run_length; /* up to SOAK_RUN_TICKS_MAX */
    uint32_t first_seed;
    int jobs;
    FILE *progress; /* a terminal, or NULL */
} soak_options;

typedef struct soak_totals {
    uint64_t ticks, ticks_in_play, glass_checks;
    int runs, failures;
} soak_totals;

/* Starts no more runs after a failure. `report` gets the first one: a recording that reproduces
 * it, with what broke as a comment. */
soak_totals soak(const soak_options *options, buffer *report);

#endif
