#include "support/invariants.h"

#include "games/stack/stack.h"

#include <string.h>

const char *stack_invariants(const void *state) {
    const stack_state *game = state;
    for (int row = 0; row < STACK_ROWS; row++) {
        bool is_full = !memchr(game->well.cells[row], STACK_NONE, STACK_COLUMNS);
        if (is_full != (game->full_rows >> row & 1)) {
            return "a full row is not being cleared, or another one is";
        }
    }
    bool overlaps = game->piece.shape && !wee_stack_fits(&game->well, game->piece);
    return overlaps ? "the piece is in a wall or a block" : NULL;
}
