/* The invariants that Breakout and Arcade share. Each returns NULL, or what broke. */
#ifndef TESTS_SUPPORT_INVARIANTS_BALL_H
#define TESTS_SUPPORT_INVARIANTS_BALL_H

#include "games/ball/forecast.h"

const char *paddle_invariants(const wee_court *court, const wee_paddle *paddle);

const char *ball_invariants(const wee_court *court, const wee_paddle *paddle, const wee_ball *ball,
                            wee_cell_test is_solid, const void *game);

#endif
