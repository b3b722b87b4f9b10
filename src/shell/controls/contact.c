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

void wee_contact_see_edge(wee_contact *contact, bool closed, uint32_t us) {
    if (!closed) {
        contact->has_opened = true;
        contact->opened_us = us;
    } else if (!contact->has_closed && !contact->was_closed) {
        contact->has_closed = true;
    } else if (contact->has_opened && us - contact->opened_us >= SHORTEST_GAP_US &&
               contact->ticks_to_replay < HIDDEN_TAPS_MAX * TAP_TICKS) {
        /* The first is replayed a tick later, after the press that led it. */
        int ticks = wee_max(contact->ticks_to_replay, 1) + TAP_TICKS;
        contact->ticks_to_replay = (uint8_t)ticks;
    }
}

bool wee_contact_tick(wee_contact *contact, bool closed) {
    contact->was_closed = closed;
    closed |= contact->has_closed;
    contact->has_closed = contact->has_opened = false;
    if (contact->ticks_to_replay > 0) {
        closed = contact->ticks_to_replay-- % TAP_TICKS < TAP_TICKS / 2;
    }
    contact->let_go_after = 0;
    contact->open_ticks = (uint8_t)(closed ? 0 : wee_min(contact->open_ticks + 1, WEE_OPEN_TICKS));
    if (contact->open_ticks == WEE_OPEN_TICKS) {
        contact->let_go_after = contact->closed_ticks;
        contact->closed_ticks = 0;
        contact->ignored = false;
    } else if (closed || contact->closed_ticks > 0) {
        contact->closed_ticks += contact->closed_ticks < INT_MAX;
    }
    contact->ignored |= contact->gives_up && contact->closed_ticks > WEE_STUCK_TICKS;
    return closed && !contact->ignored;
}

bool wee_contact_is_stuck(const wee_contact *contact) {
    return contact->ignored || contact->closed_ticks > WEE_STUCK_TICKS;
}
