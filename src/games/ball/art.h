/* The look that Breakout and Arcade share. */
#ifndef WEE_GAMES_BALL_ART_H
#define WEE_GAMES_BALL_ART_H

#include "ball.h"

enum { WEE_LOGO_ROWS = 5 };

/* A word spelled in bricks: rows of one length, with '#' for a brick. */
typedef struct wee_logo {
    const char *rows[WEE_LOGO_ROWS];
    uint8_t colors[WEE_LOGO_ROWS];
} wee_logo;

/* The colours of a lit and of a shaded edge of something in `color`. */
wee_color wee_art_light(wee_color color);
wee_color wee_art_shade(wee_color color);

/* A bevelled block, or in one colour a plain one. */
void wee_art_block(int x, int y, int width, int height, wee_color color);

/* A rectangle with its corner pixels left out, if it is large enough to spare them. */
void wee_art_rounded(int x, int y, int width, int height, wee_color color);

/* Draws the walls and the stars. Then it clips to the court, so that nothing covers the score. */
void wee_art_court(const wee_court *court, wee_color walls);

void wee_art_paddle(const wee_court *court, const wee_paddle *paddle, wee_color ends);
void wee_art_ball(const wee_court *court, const wee_ball *ball, wee_color color);

/* A score in at most `room` pixels: in small digits if need be, and then in thousands. */
void wee_art_score(int x, int y, int room, int score, wee_color color);

/* A title screen: the logo, over a ball that bounces on a paddle if there is room. */
void wee_art_title(const wee_court *court, const wee_logo *logo, const char *caption);

#endif
