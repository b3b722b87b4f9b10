/* The seven shapes, and how they move and turn in the well. */
#include "stack.h"

enum { KICKS = 5 };

static const struct shape {
    int8_t side; /* of the square that it turns in */
    int8_t blocks[STACK_BLOCKS][2];
} shapes[STACK_SHAPES + 1] = {
    [STACK_I] = {4, {{0, 1}, {1, 1}, {2, 1}, {3, 1}}},
    [STACK_O] = {2, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
    [STACK_T] = {3, {{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
    [STACK_S] = {3, {{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
    [STACK_Z] = {3, {{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
    [STACK_J] = {3, {{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
    [STACK_L] = {3, {{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
};

/* Where a piece may go if it has no room to turn on the spot, from each of its four positions.
 * They are the kicks that players of such games have in their fingers. */
static const int8_t short_kicks[4][KICKS][2] = {
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
    {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
};
static const int8_t long_kicks[4][KICKS][2] = {
    {{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}},
    {{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}},
    {{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, 2}},
    {{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}},
};

stack_piece wee_stack_new_piece(int shape) {
    return (stack_piece){.shape = shape, .x = (STACK_COLUMNS - shapes[shape].side) / 2};
}

stack_cell wee_stack_block(stack_piece piece, int block) {
    const struct shape *shape = &shapes[piece.shape];
    stack_cell cell = {shape->blocks[block][0], shape->blocks[block][1]};
    for (int turn = 0; turn < piece.turns; turn++) {
        cell = (stack_cell){shape->side - 1 - cell.y, cell.x};
    }
    return (stack_cell){piece.x + cell.x, piece.y + cell.y};
}

bool wee_stack_fits(const stack_well *well, stack_piece piece) {
    for (int block = 0; block < STACK_BLOCKS; block++) {
        stack_cell cell = wee_stack_block(piece, block);
        if (cell.x < 0 || cell.x >= STACK_COLUMNS || cell.y < 0 || cell.y >= STACK_ROWS ||
            well->cells[cell.y][cell.x]) {
            return false;
        }
    }
    return true;
}

bool wee_stack_move(const stack_well *well, stack_piece *piece, int x, int y) {
    stack_piece moved = {piece->shape, piece->turns, piece->x + x, piece->y + y};
    if (!wee_stack_fits(well, moved)) {
        return false;
    }
    *piece = moved;
    return true;
}

bool wee_stack_turn(const stack_well *well, stack_piece *piece) {
    stack_piece turned = {piece->shape, (piece->turns + 1) % 4, piece->x, piece->y};
    for (int i = 0; i < KICKS; i++) {
        const int8_t *kick = (piece->shape == STACK_I ? long_kicks : short_kicks)[piece->turns][i];
        if (wee_stack_move(well, &turned, kick[0], kick[1])) {
            *piece = turned;
            return true;
        }
    }
    return false;
}

stack_piece wee_stack_landing(const stack_well *well, stack_piece piece) {
    int drop = STACK_ROWS;
    for (int block = 0; block < STACK_BLOCKS; block++) {
        stack_cell cell = wee_stack_block(piece, block);
        int below = cell.y + 1;
        while (below < STACK_ROWS && !well->cells[below][cell.x]) {
            below++;
        }
        drop = wee_min(drop, below - cell.y - 1);
    }
    piece.y += drop;
    return piece;
}
