#include "support/invariants.h"

#include "games/snake/snake.h"

#include <stdlib.h>

const char *snake_invariants(const void *state) {
    const snake_state *game = state;
    snake_grid taken = game->rocks;
    if (game->length >= SNAKE_LENGTH_MAX) {
        return "the snake is too long for its state";
    }
    for (int i = 0; i < game->length; i++) {
        snake_cell cell = game->body[i], ahead = game->body[wee_max(i - 1, 0)];
        if (cell.x < 0 || cell.x >= game->columns || cell.y < 0 || cell.y >= game->rows ||
            snake_grid_has(&taken, cell)) {
            return "the snake is in the hedge, a rock or itself";
        }
        if (abs(cell.x - ahead.x) + abs(cell.y - ahead.y) != (i > 0)) {
            return "the snake is broken";
        }
        taken.rows[cell.y] |= 1U << cell.x;
    }
    return snake_grid_has(&game->rocks, game->apple) ? "the apple is in a rock" : NULL;
}
