/* Snake's autopilot: the shortest way to the apple that does not box it in. */
#include "snake.h"

enum { NO_WAY = 1000, CRAMPED = 2000 };

/* Wets each open cell that is next to a wet one, a whole row of bits at a time. Returns how many.
 */
static int spread(snake_grid *wet, const snake_grid *open, int rows) {
    int count = 0;
    uint32_t above = 0;
    for (int y = 0; y < rows; y++) {
        uint32_t row = wet->rows[y];
        uint32_t more = (row << 1 | row >> 1 | above | wet->rows[y + 1]) & open->rows[y] & ~row;
        wet->rows[y] |= more;
        above = row;
        for (; more; more &= more - 1) { /* that clears the lowest bit */
            count++;
        }
    }
    return count;
}

/* Floods the open cells from `from`. Less is better: the steps to the apple, if there is room. */
static int cost_of(const snake_state *game, const snake_grid *open, snake_cell from) {
    if (!snake_grid_has(open, from)) {
        return INT32_MAX;
    }
    snake_grid wet = {{0}};
    wet.rows[from.y] = 1U << from.x;
    int steps = NO_WAY, room = 1, before = 0;
    int room_wanted = game->length + game->growth + 4;
    for (int step = 0; room > before && (steps == NO_WAY || room < room_wanted); step++) {
        steps = snake_grid_has(&wet, game->apple) ? wee_min(steps, step) : steps;
        before = room;
        room += spread(&wet, open, game->rows);
    }
    return room < room_wanted ? CRAMPED - room : steps;
}

wee_buttons wee_snake_autopilot(const void *state) {
    const snake_state *game = state;
    bool is_time = game->progress >= WEE_ONE / 2 && game->progress < WEE_RATIO(2, 3);
    if (game->stage != SNAKE_CRAWLING || game->turn_count > 0 || !is_time) {
        return 0;
    }
    const snake_grid open = wee_snake_open_cells(game);
    int best = game->way, least = cost_of(game, &open, snake_step(game->body[0], best));
    for (int side = 1; side < SNAKE_WAYS; side += 2) {
        int way = (game->way + side) % SNAKE_WAYS;
        int cost = cost_of(game, &open, snake_step(game->body[0], way));
        if (cost < least && (wee_button_count() == 2 || way == wee_snake_likely_turn(game))) {
            least = cost;
            best = way;
        }
    }
    if (best == game->way) {
        return 0;
    }
    if (wee_controls() & WEE_UP) {
        return snake_button(best);
    }
    if (wee_button_count() == 1) {
        return WEE_A;
    }
    return best == (game->way + 1) % SNAKE_WAYS ? WEE_RIGHT : WEE_LEFT;
}
