/* Steering on any controls: a d-pad or a finger names a way, and the others turn to one side. */
#include <stdlib.h>

#include "snake.h"

enum { DIAL_NOTCHES = 16, LEFT_TURN = SNAKE_WAYS - 1, RIGHT_TURN = 1 };

static int last_way(const snake_state *game) {
    return game->turn_count > 0 ? game->turns[game->turn_count - 1] : game->way;
}

static bool is_level(int way) {
    return way == SNAKE_EAST || way == SNAKE_WEST;
}

/* Only a turn to one side counts. Two are kept, so that a quick U-turn works. */
static void ask_for(snake_state *game, int way) {
    if (is_level(way) != is_level(last_way(game)) && game->turn_count < 2) {
        game->turns[game->turn_count++] = way;
    }
}

static void turn(snake_state *game, int side) {
    ask_for(game, (last_way(game) + side) % SNAKE_WAYS);
}

/* The way across the snake's path in which something lies, at x, y from its head. */
static int way_towards(const snake_state *game, int x, int y) {
    if (is_level(last_way(game))) {
        return y < 0 ? SNAKE_NORTH : SNAKE_SOUTH;
    }
    return x < 0 ? SNAKE_WEST : SNAKE_EAST;
}

int wee_snake_likely_turn(const snake_state *game) {
    const snake_grid open = wee_snake_open_cells(game);
    snake_cell head = game->body[0];
    int way = way_towards(game, game->apple.x - head.x, game->apple.y - head.y);
    return snake_grid_has(&open, snake_step(head, way)) ? way : (way + 2) % SNAKE_WAYS;
}

static void follow_pointer(snake_state *game) {
    int x, y;
    if (!wee_pointer(&x, &y)) {
        game->dial = -1;
    } else if (wee_pressed(WEE_TOUCH)) {
        ask_for(game, way_towards(game, x - game->left - game->body[0].x * game->cell,
                                  y - game->top - game->body[0].y * game->cell));
    } else if (game->dial < 0 || wee_held(WEE_TOUCH)) {
        game->dial = x;
    } else if (abs(x - game->dial) >= wee_width() / DIAL_NOTCHES) {
        turn(game, x < game->dial ? LEFT_TURN : RIGHT_TURN);
        game->dial = x;
    }
}

void wee_snake_steer(snake_state *game) {
    if (wee_controls() & WEE_UP) {
        for (int way = 0; way < SNAKE_WAYS; way++) {
            if (wee_pressed(snake_button(way))) {
                ask_for(game, way);
            }
        }
    } else if (wee_pressed(WEE_LEFT | WEE_RIGHT)) {
        turn(game, wee_pressed(WEE_LEFT) ? LEFT_TURN : RIGHT_TURN);
    } else if (wee_pressed(WEE_A) && !wee_held(WEE_TOUCH)) {
        ask_for(game, wee_snake_likely_turn(game));
    }
    follow_pointer(game);
}
