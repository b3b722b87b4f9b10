/* When a headless run with no length ends: a moment after the last thing that drives it. */
#ifndef DESKTOP_RUN_ENDING_H
#define DESKTOP_RUN_ENDING_H

#include "desktop/run/options.h"

typedef struct wee_ending {
    int64_t tick;          /* the earliest end that is known so far */
    int autopilot_minutes; /* after which its game is given up on */
    bool awaits_console, awaits_autopilot;
} wee_ending;

/* For a session that has started. Returns false, and reports it, if nothing would end the run. */
bool wee_ending_plan(wee_ending *ending, const wee_run_options *options);

/* Call it before each tick. */
bool wee_ending_has_come(wee_ending *ending);

#endif
