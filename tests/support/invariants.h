/* What must be true of each game's state after every tick. Each returns NULL if it all holds, and
 * otherwise says what broke. */
#ifndef TESTS_INVARIANTS_H
#define TESTS_INVARIANTS_H

const char *breakout_invariants(const void *state);
const char *arcade_invariants(const void *state);
const char *flappy_invariants(const void *state);
const char *soccer_invariants(const void *state);
const char *cup_invariants(const void *state);
const char *snake_invariants(const void *state);
const char *stack_invariants(const void *state);
const char *burrow_invariants(const void *state);
const char *comet_invariants(const void *state);

#endif
