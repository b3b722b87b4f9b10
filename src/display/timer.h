/* A wait that survives the wrap of the board's clock. */
#ifndef WEE_DISPLAY_TIMER_H
#define WEE_DISPLAY_TIMER_H

#include "weecade_board.h"

typedef struct wee_timer {
    uint32_t since, length; /* in microseconds; one of no length is over */
} wee_timer;

static inline wee_timer wee_timer_for(uint32_t length) {
    return (wee_timer){wee_board_micros(), length};
}

/* Once this has given 0 it always does, even when the clock comes round again. */
static inline uint32_t wee_time_left(wee_timer *timer) {
    const uint32_t passed = timer->length == 0 ? 0 : wee_board_micros() - timer->since;
    if (passed >= timer->length) {
        timer->length = 0;
        return 0;
    }
    return timer->length - passed;
}

#endif
