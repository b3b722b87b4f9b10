/* Swept ball physics. The ball is a square that stops at each grid line and paddle edge on its
 * path, so at any speed it meets the first face in its way and looks at no other cells. */
#ifndef WEE_GAMES_BALL_BALL_H
#define WEE_GAMES_BALL_BALL_H

#include "paddle.h"

/* The least part of a ball's speed that is vertical: the sine of 15 degrees. */
#define WEE_BALL_CLIMB_MIN WEE_RATIO(26, 100)

typedef struct wee_ball {
    wee_fixed x, y;    /* its top left corner */
    wee_fixed dx, dy;  /* its direction, of length 1 */
    int32_t staleness; /* grows with each bounce that achieves nothing, and ends in a nudge */
} wee_ball;

/* What a cell does to a ball. Of two that are met at once, the later in this list decides. */
typedef enum wee_surface {
    WEE_SURFACE_OPEN,
    WEE_SURFACE_WALL,    /* reflects it and is unchanged */
    WEE_SURFACE_BRICK,   /* reflects it and takes damage */
    WEE_SURFACE_SCATTER, /* sends it back at a random angle */
} wee_surface;

/* All that a ball can meet. */
typedef struct wee_ball_world {
    const wee_court *court;
    const wee_paddle *paddle;
    wee_fixed spread; /* the part of the speed that is horizontal after a hit on a paddle's end */
    bool has_floor;   /* level with the paddle's underside */
    /* Called as the ball reaches a cell of the grid. It must not fill any cell. */
    wee_surface (*strike)(void *game, int column, int row);
    void *game;
} wee_ball_world;

/* What happened in a move: 0, or these joined with |. */
enum { WEE_BALL_HIT_WALL = 1, WEE_BALL_HIT_PADDLE = 2, WEE_BALL_LOST = 4 };

/* Moves the ball `distance` pixels, or until it meets the paddle. */
unsigned wee_ball_move(wee_ball *ball, const wee_ball_world *world, wee_fixed distance);

/* Points the ball up, with `dx` of its speed horizontal. */
void wee_ball_aim(wee_ball *ball, wee_fixed dx);

/* Stands the ball on the paddle at `place`, from -WEE_ONE (the left end) to WEE_ONE. */
void wee_ball_seat(wee_ball *ball, const wee_court *court, const wee_paddle *paddle,
                   wee_fixed place);

/* The reverse: where along the paddle the ball is. */
wee_fixed wee_ball_place(const wee_ball *ball, const wee_court *court, const wee_paddle *paddle);

bool wee_ball_in_cell(const wee_ball *ball, const wee_court *court, int column, int row);
bool wee_ball_in_paddle(const wee_ball *ball, const wee_court *court, const wee_paddle *paddle);

#endif
