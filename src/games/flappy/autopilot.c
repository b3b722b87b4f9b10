/* Flappy's autopilot: it flaps just before it would sink through the bottom of the gap. */
#include "games/flappy/flappy.h"

enum {
    FLAP_INTERVAL = WEE_MS(125), /* no quicker than a thumb */
    LOOK_AHEAD = 2,              /* ticks */
};

bool wee_flappy_should_flap(const wee_flappy_state *game) {
    if (game->since_flap + 1 < FLAP_INTERVAL) {
        return false;
    }
    /* Until the next gap shows, the middle of the sky is the best place to wait. */
    int sill = game->pipe_passed ? (game->layout.floor + game->gap_height) / 2
                                 : game->gap_top + game->gap_height;
    wee_flappy_state ahead = *game;
    for (int i = 0; i < LOOK_AHEAD; i++) {
        wee_flappy_fly(&ahead);
    }
    return ahead.bird_y + game->layout.zoom_y > WEE_FIXED(sill - game->layout.bird_size);
}

wee_buttons wee_flappy_autopilot(const void *state) {
    if (wee_held(WEE_ANY) || !wee_flappy_should_flap(state)) {
        return 0;
    }
    return wee_button_count() == 2 ? WEE_RIGHT : WEE_A;
}
