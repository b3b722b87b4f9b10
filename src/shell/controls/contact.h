/* Anything that opens and closes: keeps the taps that fall between two ticks, and keeps one that is
 * stuck from blocking the rest. */
#ifndef WEE_SHELL_CONTROLS_CONTACT_H
#define WEE_SHELL_CONTROLS_CONTACT_H

#include "weecade.h"

enum {
    WEE_OPEN_TICKS = 3, /* longer than any chatter */
    WEE_STUCK_TICKS = 30 * WEE_TICK_HZ,
};

typedef struct wee_contact {
    int closed_ticks;
    int let_go_after;   /* its closed_ticks, in the tick that it is found open */
    uint32_t opened_us; /* if `has_opened` */
    uint8_t open_ticks;
    uint8_t ticks_to_replay;     /* of taps that a stall hid */
    bool has_closed, has_opened; /* since the last tick */
    bool was_closed;             /* at it */
    bool ignored;
    bool gives_up; /* is ignored once it has been closed for WEE_STUCK_TICKS */
} wee_contact;

/* One that is closed now is ignored until it opens. */
wee_contact wee_contact_start(bool closed, bool gives_up);

void wee_contact_see_edge(wee_contact *contact, bool closed, uint32_t us);

/* Takes how it is now, and returns whether it counts as closed in this tick. */
bool wee_contact_tick(wee_contact *contact, bool closed);

/* Whether a tick that finds it open would change nothing. */
static inline bool wee_contact_is_at_rest(const wee_contact *contact) {
    return contact->closed_ticks == 0 && contact->ticks_to_replay == 0 && !contact->has_closed &&
           !contact->has_opened;
}

bool wee_contact_is_stuck(const wee_contact *contact);

#endif
