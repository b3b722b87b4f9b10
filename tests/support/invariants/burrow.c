#include "support/invariants.h"

#include "games/burrow/burrow.h"

const char *burrow_invariants(const void *state) {
    const burrow_state *game = state;
    wee_box box = game->mole.body.box;
    for (int corner = 0; corner < 4; corner++) {
        int x = box.x + corner % 2 * (box.width - 1), y = box.y + corner / 2 * (box.height - 1);
        if (wee_tile_at(wee_burrow_map(game->level), &game->changes, x, y).kinds & WEE_SOLID) {
            return "the mole is in the rock";
        }
    }
    return game->changes.count < WEE_CHANGES_MAX ? NULL : "no more tiles can be taken or dug";
}
