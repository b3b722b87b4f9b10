#include "support/invariants.h"

#include "games/flappy/flappy.h"

const char *flappy_invariants(const void *state) {
    const wee_flappy_state *game = state;
    const wee_flappy_layout *layout = &game->layout;
    int margin = wee_floor(6 * layout->zoom_y);
    int room = game->gap_height - layout->bird_size;
    int pipe_end = wee_floor(game->pipe_x) + layout->pipe_width;

    if (game->bird_y < 0 || wee_floor(game->bird_y) + layout->bird_size > layout->floor) {
        return "the bird is outside the sky";
    }
    if (game->fall < -WEE_RATIO(25, 10)) {
        return "the bird rises faster than a flap";
    }
    if (game->gap_top < margin || game->gap_top + game->gap_height > layout->floor - margin) {
        return "the gap is too near the top or the bottom";
    }
    if (room < wee_floor(18 * layout->zoom_y) || room > wee_floor(26 * layout->zoom_y)) {
        return "the gap is too narrow or too wide";
    }
    if (game->pipe_x > WEE_FIXED(wee_width())) {
        return "the pipe is beyond the right edge";
    }
    if (wee_current_phase() != WEE_PLAY) {
        return NULL;
    }
    if (pipe_end <= 0) {
        return "the pipe was not recycled";
    }
    if (game->pipe_passed != (pipe_end <= layout->bird_x)) {
        return "a pipe was counted too soon or too late";
    }
    return wee_flappy_crashed(game) ? "the bird crashed and flew on" : NULL;
}
