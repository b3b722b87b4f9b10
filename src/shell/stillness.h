/* Spares the work of drawing a picture that has stopped changing. */
#ifndef WEE_SHELL_STILLNESS_H
#define WEE_SHELL_STILLNESS_H

#include <stdbool.h>

/* Call it once a tick. `lively` says that the picture may well have changed, and `blank` that
 * nobody could see it. Returns whether to draw it. */
bool wee_stillness_tick(bool lively, bool blank);

/* Call it after drawing. */
void wee_stillness_see_frame(void);

#endif
