#include "support/invariants.h"

#include "games/comet/comet.h"

const char *comet_invariants(const void *state) {
    const comet_state *game = state;
    if (game->x < 0 || game->x > WEE_FIXED(wee_width())) {
        return "the ship is off the screen";
    }
    if (game->lives < 0 || (game->lives == 0) != (wee_current_phase() == WEE_OVER)) {
        return "the lives and the game did not end together";
    }
    return (game->boss.at.kind != 0) == (game->scene == COMET_BOSS) ? NULL
                                                                    : "a boss is out of its turn";
}
