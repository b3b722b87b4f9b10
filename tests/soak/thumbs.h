/* Works the buttons in a soak run: spells of the autopilot, and of several kinds of nonsense. */
#ifndef TESTS_SOAK_THUMBS_H
#define TESTS_SOAK_THUMBS_H

#include "weecade.h"

typedef struct soak_thumbs {
    uint32_t dice;
    int skill; /* the percentage of spells that go to the autopilot */
    bool piloted;
    int habit, spell; /* how it presses otherwise, and the ticks until it chooses again */
    wee_buttons held;
    int hold; /* ticks until `held` changes */
} soak_thumbs;

/* From 0 to `sides` - 1. It leaves the firmware's own random numbers alone. */
int soak_roll(uint32_t *dice, int sides);

soak_thumbs soak_thumbs_for(uint32_t seed);

/* The contacts to close in the next tick. */
wee_buttons soak_thumbs_tick(soak_thumbs *thumbs, bool in_play);

#endif
