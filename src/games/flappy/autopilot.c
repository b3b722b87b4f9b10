/* Flappy's autopilot: it flaps just before it would sink through the bottom of the gap. */
#include "flappy.h"

enum { FLAP_INTERVAL = WEE_MS(125) }; /* no quicker than a thumb */

/* Until the next gap shows it waits a little below the middle of where that may be, as a climb can
 * start at once, but a drop has to wait for the last flap to end. */
static int sill(const wee_flappy_state *game) {
    if (!game->pipe_passed) {
        return game->gap_top + game->gap_height;
    }
    wee_flappy_gaps gaps = wee_flappy_next_gaps(game, wee_score());
    return (2 * gaps.top_min + 3 * gaps.top_max) / 5 + gaps.height;
}

bool wee_flappy_should_flap(const wee_flappy_state *game) {
    if (game->since_flap + 1 < FLAP_INTERVAL) {
        return false;
    }
    wee_flappy_state ahead = *game;
    wee_flappy_fly(&ahead);
    return wee_floor(ahead.bird_y) + game->layout.bird_size >= sill(game);
}

wee_buttons wee_flappy_autopilot(const void *state) {
    if (wee_held(WEE_ANY) || !wee_flappy_should_flap(state)) {
        return 0;
    }
    return wee_button_count() == 2 ? WEE_RIGHT : WEE_A;
}
