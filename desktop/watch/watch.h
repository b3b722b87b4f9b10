/* `make watch`: when the game has been built again as a library, plays the run so far on that. */
#ifndef DESKTOP_WATCH_WATCH_H
#define DESKTOP_WATCH_WATCH_H

#include "host/session.h"

/* Call it between ticks. `link` names the newest library, once there is one, or is NULL. The
 * session must be recorded. Returns false, having said why, if there is no longer a session to go
 * on with. */
bool wee_watch(const char *link, const session_options *first);

#endif
