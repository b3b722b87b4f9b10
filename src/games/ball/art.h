/* The look that Breakout and Arcade share. */
#ifndef WEE_GAMES_BALL_ART_H
#define WEE_GAMES_BALL_ART_H

#include "ball.h"

/* The colour of a shaded edge of something in `color`. */
wee_color wee_art_shade(wee_color color);

/* A bevelled block, or in one colour a plain one. */
void wee_art_block(int x, int y, int width, int height, wee_color color);

/* A rectangle with its corner pixels left out, if it is large enough to spare them. */
void wee_art_rounded(int x, int y, int width, int height, wee_color color);

/* A line round the top and sides of the court, starting `outset` pixels outside it. */
void wee_art_frame(const wee_court *court, int outset, int thickness, wee_color color);

/* Clips to the court, so that nothing covers the score. */
void wee_art_clip(const wee_court *court);

void wee_art_paddle(const wee_court *court, const wee_paddle *paddle, wee_color ends);
void wee_art_ball(const wee_court *court, const wee_ball *ball, wee_color color);

#endif
