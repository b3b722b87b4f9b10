#include "encoder.h"

#include <stdlib.h>

enum {
    A_CLOSED = 1,
    B_CLOSED = 2,
    BOTH_CLOSED = A_CLOSED | B_CLOSED,
    SWEEP_EDGES = 80, /* the dial's travel: one turn of the commonest knob */
    /* Some knobs also click with both contacts closed, and show it by resting there. */
    REST_TICKS = WEE_MS(1000),
    STEPS_OWED_MAX = 8,
};

static struct encoder {
    bool is_open;
    int a_pin, b_pin;
    unsigned contacts;
    int edges; /* from the dial's start; they may run past its ends until the next tick */
    int edges_since_detent, steps_owed;
    int still_ticks;
    bool has_half_steps, turned;
} encoder;

static unsigned read_contacts(void) {
    return (wee_board_pin_read(encoder.a_pin) ? 0 : A_CLOSED) |
           (wee_board_pin_read(encoder.b_pin) ? 0 : B_CLOSED);
}

void wee_encoder_take_pins(void) {
    if (encoder.is_open) {
        wee_board_pin_set(encoder.a_pin, WEE_PIN_PULL_UP | WEE_PIN_WATCHED);
        wee_board_pin_set(encoder.b_pin, WEE_PIN_PULL_UP | WEE_PIN_WATCHED);
        encoder.contacts = read_contacts();
    }
}

void wee_encoder_open(int a_pin, int b_pin) {
    encoder = (struct encoder){a_pin != WEE_NO_PIN && b_pin != WEE_NO_PIN, a_pin, b_pin,
                               .edges = SWEEP_EDGES / 2};
    wee_encoder_take_pins();
}

void wee_encoder_close(void) {
    if (encoder.is_open) {
        wee_board_pin_set(encoder.a_pin, WEE_PIN_UNUSED);
        wee_board_pin_set(encoder.b_pin, WEE_PIN_UNUSED);
    }
    encoder.is_open = false;
}

static void move_to(unsigned contacts) {
    /* Clockwise, the contacts go: neither, A, both, B. Skipping one tells us nothing. */
    static const int ways[4][4] = {{0, 1, -1, 0}, {-1, 0, 0, 1}, {1, 0, 0, -1}, {0, -1, 1, 0}};
    int way = ways[encoder.contacts][contacts];
    encoder.still_ticks = contacts == encoder.contacts ? encoder.still_ticks : 0;
    encoder.contacts = contacts;
    encoder.edges += way;
    encoder.edges_since_detent += way;
    if (contacts == 0 || (contacts == BOTH_CLOSED && encoder.has_half_steps)) {
        int step = wee_clamp(encoder.edges_since_detent / 2, -1, 1);
        encoder.steps_owed = wee_clamp(encoder.steps_owed + step, -STEPS_OWED_MAX, STEPS_OWED_MAX);
        encoder.edges_since_detent = 0;
    }
}

void wee_encoder_see_edge(const wee_edge *edge) {
    if (encoder.is_open && (edge->pin == encoder.a_pin || edge->pin == encoder.b_pin)) {
        unsigned contact = edge->pin == encoder.a_pin ? A_CLOSED : B_CLOSED;
        move_to(edge->level ? encoder.contacts & ~contact : encoder.contacts | contact);
    }
}

wee_input wee_encoder_read(void) {
    if (!encoder.is_open) {
        return (wee_input){0};
    }
    encoder.still_ticks += encoder.still_ticks < REST_TICKS;
    encoder.has_half_steps |= encoder.contacts == BOTH_CLOSED && encoder.still_ticks == REST_TICKS;
    move_to(read_contacts()); /* in case edges were lost */
    encoder.edges = wee_clamp(encoder.edges, 0, SWEEP_EDGES);
    encoder.turned |= abs(encoder.edges - SWEEP_EDGES / 2) > 1;
    int turn = wee_clamp(encoder.steps_owed, -1, 1);
    encoder.steps_owed -= turn;
    return (wee_input){encoder.turned ? WEE_DIAL : 0, encoder.edges * WEE_DIAL_MAX / SWEEP_EDGES,
                       .turn = turn};
}
