#include "contact.h"

#include <limits.h>

enum {
    SHORTEST_GAP_US = 20000, /* between two taps; anything shorter is chatter */
    TAP_TICKS = 4,           /* in which a hidden tap is replayed: two closed and two open */
    HIDDEN_TAPS_MAX = 8,
};

wee_contact wee_contact_start(bool closed, bool gives_up) {
    return (wee_contact){
        .closed_ticks = closed, .was_closed = closed, .ignored = closed, .gives_up = gives_up};
}

void wee_contact_see_edge(wee_contact *it, bool closed, uint32_t us) {
    if (!closed) {
        it->has_opened = true;
        it->opened_us = us;
    } else if (!it->has_closed && !it->was_closed) {
        it->has_closed = true;
    } else if (it->has_opened && us - it->opened_us >= SHORTEST_GAP_US &&
               it->ticks_to_replay < HIDDEN_TAPS_MAX * TAP_TICKS) {
        it->ticks_to_replay += TAP_TICKS + (it->ticks_to_replay == 0);
    }
}

bool wee_contact_tick(wee_contact *it, bool closed) {
    it->was_closed = closed;
    closed |= it->has_closed;
    it->has_closed = it->has_opened = false;
    if (it->ticks_to_replay > 0) {
        closed = it->ticks_to_replay-- % TAP_TICKS < TAP_TICKS / 2;
    }
    it->let_go_after = 0;
    it->open_ticks = (uint8_t)(closed ? 0 : wee_min(it->open_ticks + 1, WEE_OPEN_TICKS));
    if (it->open_ticks == WEE_OPEN_TICKS) {
        it->let_go_after = it->closed_ticks;
        it->closed_ticks = 0;
        it->ignored = false;
    } else if (closed || it->closed_ticks > 0) {
        it->closed_ticks += it->closed_ticks < INT_MAX;
    }
    it->ignored |= it->gives_up && it->closed_ticks > WEE_STUCK_TICKS;
    return closed && !it->ignored;
}

bool wee_contact_is_stuck(const wee_contact *it) {
    return it->ignored || it->closed_ticks > WEE_STUCK_TICKS;
}
