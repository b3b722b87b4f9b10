/* The garden: its size on this screen, its rocks, and where there is room. */
#include "art/art.h"
#include "snake.h"

enum { OPEN_SIDES_FOR_FOOD = 3 };

void wee_snake_fit_screen(snake_state *game) {
    int least = wee_min(wee_width(), wee_height());
    int header = wee_height() < 48 ? 6 : wee_has_color() ? 11 : 7;
    int hedge = wee_has_color() ? 3 : 1;
    game->cell = least < 48 ? 4 : least < 100 ? 6 : 8;
    game->columns = wee_min((wee_width() - 2 * hedge) / game->cell, SNAKE_SIDE_MAX - 1);
    game->rows = wee_min((wee_height() - header - 2 * hedge) / game->cell, SNAKE_SIDE_MAX - 1);
    game->left = (wee_width() - game->columns * game->cell) / 2;
    game->top = (wee_height() + header - game->rows * game->cell) / 2;
}

/* Each garden's plan is stretched over the cells that this screen has. The snake starts in the
 * middle row, so that is kept clear, and so is a path inside the hedge. */
void wee_snake_lay_rocks(snake_state *game) {
    const wee_map *plans = &gardens_map;
    int side = plans->rows * plans->cell_height;
    game->rocks = (snake_grid){{0}};
    for (int y = 1; y < game->rows - 1; y++) {
        for (int x = 1; x < game->columns - 1 && y != game->rows / 2; x++) {
            int across = (2 * x + 1) * side / (2 * game->columns);
            int down = (2 * y + 1) * side / (2 * game->rows);
            wee_tile tile = wee_tile_at(plans, NULL, (game->garden - 1) * side + across, down);
            game->rocks.rows[y] |= (uint32_t)(tile.number != 0) << x;
        }
    }
}

snake_grid wee_snake_open_cells(const snake_state *game) {
    snake_grid open = {{0}};
    for (int y = 0; y < game->rows; y++) {
        open.rows[y] = ((1U << game->columns) - 1) & ~game->rocks.rows[y];
    }
    int staying = game->growth > 0 ? game->length : game->length - 1;
    for (int i = 0; i < staying; i++) {
        open.rows[game->body[i].y] &= ~(1U << game->body[i].x);
    }
    return open;
}

/* Food in a dead end would be a trap. */
static bool suits_food(const snake_state *game, const snake_grid *open, snake_cell cell) {
    int open_sides = 0;
    for (int way = 0; way < SNAKE_WAYS; way++) {
        open_sides += snake_grid_has(open, snake_step(cell, way));
    }
    return snake_grid_has(open, cell) && open_sides >= OPEN_SIDES_FOR_FOOD &&
           !snake_same(cell, game->apple) && !snake_same(cell, game->berry);
}

snake_cell wee_snake_place_for_food(const snake_state *game) {
    const snake_grid open = wee_snake_open_cells(game);
    int cells = game->columns * game->rows;
    int first = wee_random(0, cells - 1);
    for (int i = first; i < first + cells; i++) {
        snake_cell cell = {(int8_t)(i % game->columns), (int8_t)(i % cells / game->columns)};
        if (suits_food(game, &open, cell)) {
            return cell;
        }
    }
    return game->body[game->length];
}
