/* A KY-040 rotary encoder: two contacts to ground, each of which bounces for 2 ms as it moves. */
#include "sim/controls/models.h"

enum {
    DETENT_US = 10000,
    BOUNCE_US = 2000,
    CHATTER_US = 250,
    CYCLE = 4,        /* edges */
    SWEEP_EDGES = 80, /* in a turn of the knob, which stands for the dial's whole travel */
    DIAL_MAX = 1000,
};

static struct encoder {
    int edges, wanted_edges; /* clockwise, since power-on */
    int last_edges;
    uint64_t moved_us;
    bool turning;
} encoder;

static const sim_encoder *wiring(void) {
    return &sim_get_hardware()->controls.encoder;
}

static int edges_in_a_detent(void) {
    return wiring()->half_steps ? CYCLE / 2 : CYCLE;
}

static void show(int edges) {
    unsigned phase = (unsigned)edges % CYCLE;
    sim_hold_pin(wiring()->a, phase == 1 || phase == 2 ? 0 : SIM_OPEN);
    sim_hold_pin(wiring()->b, phase == 2 || phase == 3 ? 0 : SIM_OPEN);
}

static void move(void) {
    uint64_t since_us = sim_now_us() - encoder.moved_us;
    if (!encoder.turning || since_us >= (uint64_t)(DETENT_US / edges_in_a_detent())) {
        encoder.turning = encoder.edges != encoder.wanted_edges;
        encoder.last_edges = encoder.edges;
        encoder.edges +=
            (encoder.wanted_edges > encoder.edges) - (encoder.wanted_edges < encoder.edges);
        encoder.moved_us = sim_now_us();
        since_us = 0;
    }
    bool bounces = since_us > 0 && since_us < BOUNCE_US && sim_noise(1) > 0;
    show(bounces ? encoder.last_edges : encoder.edges);
    if (encoder.turning) {
        sim_alarm(sim_now_us() + CHATTER_US, move);
    }
}

void sim_turn_encoder(int detents) {
    encoder.wanted_edges += detents * edges_in_a_detent();
    if (wiring()->wired && !encoder.turning) {
        move();
    }
}

void sim_encoder_set_dial(int position) {
    int each = edges_in_a_detent();
    int detent = (position * SWEEP_EDGES / each + DIAL_MAX / 2) / DIAL_MAX;
    sim_turn_encoder(detent - (encoder.wanted_edges + SWEEP_EDGES / 2) / each);
}

void sim_encoder_start(void) {
    encoder = (struct encoder){0};
    if (wiring()->wired) {
        sim_rest_pin(wiring()->a, SIM_SUPPLY_MV);
        sim_rest_pin(wiring()->b, SIM_SUPPLY_MV);
    }
}
