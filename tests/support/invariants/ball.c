#include "support/invariants/ball.h"

#include <stdlib.h>

const char *paddle_invariants(const wee_court *court, const wee_paddle *paddle) {
    if (paddle->x < WEE_FIXED(court->left) || paddle->x > WEE_FIXED(court->right - paddle->width)) {
        return "the paddle is in a wall";
    }
    return NULL;
}

static bool is_in_brick(const wee_court *court, const wee_ball *ball, wee_cell_test is_solid,
                        const void *game) {
    int first_column = (wee_floor(ball->x) - court->left) / court->cell_width;
    int first_row = (wee_floor(ball->y) - court->top) / court->cell_height;
    for (int row = first_row; row < wee_min(first_row + 3, court->rows); row++) {
        for (int column = first_column; column < wee_min(first_column + 3, court->columns);
             column++) {
            if (is_solid(game, column, row) && wee_ball_in_cell(ball, court, column, row)) {
                return true;
            }
        }
    }
    return false;
}

const char *ball_invariants(const wee_court *court, const wee_paddle *paddle, const wee_ball *ball,
                            wee_cell_test is_solid, const void *game) {
    if (ball->x < WEE_FIXED(court->left) || ball->x > WEE_FIXED(court->right - court->ball_size) ||
        ball->y < WEE_FIXED(court->top)) {
        return "a ball is in a wall";
    }
    if (is_in_brick(court, ball, is_solid, game)) {
        return "a ball is in a brick";
    }
    if (wee_ball_in_paddle(ball, court, paddle)) {
        return "a ball is in the paddle";
    }
    wee_fixed length_squared = wee_mul(ball->dx, ball->dx) + wee_mul(ball->dy, ball->dy);
    if (abs(length_squared - WEE_ONE) > WEE_ONE / 1000) {
        return "a ball's direction has changed its speed";
    }
    return abs(ball->dy) < WEE_BALL_CLIMB_MIN ? "a ball is flat between the walls" : NULL;
}
