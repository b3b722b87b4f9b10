#include "pacer.h"

#include "weecade.h"

enum { SECOND_US = 1000000, TICK_US = SECOND_US / WEE_TICK_HZ };

/* Only differences of times are compared, so the clock may wrap. */

uint32_t wee_pacer_wait(const wee_pacer *pacer, uint32_t now_us) {
    uint32_t wait = pacer->due_us - now_us;
    return wait <= TICK_US + 1 ? wait : 0;
}

void wee_pacer_advance(wee_pacer *pacer, uint32_t now_us) {
    const uint32_t most_behind = (WEE_CATCH_UP_TICKS - 1) * TICK_US;
    if (now_us - pacer->due_us > most_behind) {
        pacer->due_us = now_us - most_behind;
    }
    pacer->remainder += SECOND_US;
    pacer->due_us += pacer->remainder / WEE_TICK_HZ;
    pacer->remainder %= WEE_TICK_HZ;
}
