/* Stack's autopilot: it tries the piece in every place, and steers for the tidiest. */
#include <stdlib.h>

#include "stack.h"

enum {
    BEAT = WEE_MS(50), /* a press and its release, at a speed that can be followed by eye */
    HOLE_COST = 16,
    STEP_COST = 3,
    HEIGHT_COST = 2,
};

/* A well as the height of each column. */
typedef struct skyline {
    int heights[STACK_COLUMNS];
} skyline;

static skyline skyline_of(const stack_well *well) {
    skyline line = {{0}};
    for (int x = 0; x < STACK_COLUMNS; x++) {
        int y = 0;
        while (y < STACK_ROWS && !well->cells[y][x]) {
            y++;
        }
        line.heights[x] = STACK_ROWS - y;
    }
    return line;
}

/* Less is better: a low piece that covers no gap and leaves the top even. */
static int cost_of(skyline line, stack_piece landed) {
    const skyline before = line;
    int cost = -HOLE_COST * STACK_BLOCKS;
    for (int block = 0; block < STACK_BLOCKS; block++) {
        stack_cell cell = wee_stack_block(landed, block);
        line.heights[cell.x] = wee_max(line.heights[cell.x], STACK_ROWS - cell.y);
        cost += HEIGHT_COST * (STACK_ROWS - cell.y);
    }
    for (int x = 0; x < STACK_COLUMNS; x++) {
        cost += HOLE_COST * (line.heights[x] - before.heights[x]);
        cost += x > 0 ? STEP_COST * abs(line.heights[x] - line.heights[x - 1]) / 2 : 0;
    }
    return cost;
}

typedef struct plan {
    int turns, x, cost;
} plan;

static plan best_plan(const stack_well *well, stack_piece piece) {
    const skyline line = skyline_of(well);
    plan best = {.cost = INT32_MAX};
    for (int turns = 0; turns < 4; turns++) {
        for (int way = -1; way <= 1; way += 2) {
            stack_piece tried = piece;
            do {
                int cost = cost_of(line, wee_stack_landing(well, tried));
                best = cost < best.cost ? (plan){turns, tried.x, cost} : best;
            } while (wee_stack_move(well, &tried, way, 0));
        }
        if (!wee_stack_turn(well, &piece)) {
            break;
        }
    }
    return best;
}

wee_buttons wee_stack_autopilot(const void *state) {
    const stack_state *game = state;
    if (!game->piece.shape || wee_ticks() % BEAT != BEAT - 1) {
        return 0;
    }
    plan best = best_plan(&game->well, game->piece);
    stack_piece other = wee_stack_new_piece(game->held ? game->held : game->queue[0]);
    if (!game->has_swapped && wee_stack_fits(&game->well, other) &&
        best_plan(&game->well, other).cost + HOLE_COST / 2 < best.cost) {
        return WEE_B;
    }
    if (best.turns > 0) {
        return WEE_A;
    }
    return best.x < game->piece.x ? WEE_LEFT : best.x > game->piece.x ? WEE_RIGHT : WEE_UP;
}
