/* Whether a replay ended as its recording did. */
#ifndef HOST_RECORDINGS_RESULT_H
#define HOST_RECORDINGS_RESULT_H

#include "host/recordings/recording.h"

run_result result_now(void);

/* Returns NULL, or what is wrong. `given` is what was set besides `script`, or NULL if a player has
 * taken part. `script` may be NULL. */
const char *result_check(const recording *script, const run_setup *given);

#endif
