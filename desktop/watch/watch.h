/* `make watch`: when the game has been built again as a library, plays the run so far on that. */
#ifndef DESKTOP_WATCH_WATCH_H
#define DESKTOP_WATCH_WATCH_H

#include "host/session.h"

typedef struct wee_watch_options {
    const char *link;             /* leads to the newest library, once there is one */
    const session_options *first; /* of the session that is running, which must be recorded */
    /* Each returns false once the run is to end. */
    bool (*tick)(void);
    bool (*stand_by)(void); /* waits for a moment, and runs nothing */
} wee_watch_options;

/* Ticks the run to its end. A game that crashes halts it until the next build. */
void wee_watch(const wee_watch_options *options);

/* Whether it is halted, or ended so. None of the game's code can then be run. */
bool wee_watch_is_halted(void);

#endif
