/* What the tests of Breakout and Arcade share. */
#ifndef TESTS_BALL_GAMES_H
#define TESTS_BALL_GAMES_H

#include "games/ball/court.h"
#include "support/rig.h"

/* Runs ticks with these contacts closed. */
void hold_for(wee_buttons contacts, int ticks);

/* Draws a frame, and gives the colour of one pixel. */
wee_color drawn_pixel(int x, int y);

/* Draws a frame, and gives a checksum of all that is outside the court and its walls. */
uint32_t drawn_outside(const wee_court *court);

/* One tick of the autopilot. Fails the test if an invariant breaks, or if the buttons are held in a
 * way that could pause the game. */
void autoplay_checked(const char *(*invariants)(const void *state), const void *state);

#endif
