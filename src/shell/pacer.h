/* Says when ticks are due. */
#ifndef WEE_SHELL_PACER_H
#define WEE_SHELL_PACER_H

#include <stdint.h>

/* After a longer stall than this, the lost time is given up rather than rushed through. */
enum { WEE_CATCH_UP_TICKS = 4 };

typedef struct wee_pacer {
    uint32_t due_us;
    uint32_t remainder; /* a tick is not a whole number of microseconds */
} wee_pacer;

/* Microseconds from `now_us` to the next tick, or 0 if it is due. */
uint32_t wee_pacer_wait(const wee_pacer *pacer, uint32_t now_us);

/* Counts the tick that was due as done. */
void wee_pacer_advance(wee_pacer *pacer, uint32_t now_us);

#endif
