#include "forecast.h"

#include <stdlib.h>

enum { STRIDE = 16, STRIDES_MAX = 14 };

typedef struct view {
    wee_cell_test is_solid;
    const void *game;
} view;

static wee_surface look(void *context, int column, int row) {
    const view *seen = context;
    return seen->is_solid(seen->game, column, row) ? WEE_SURFACE_BRICK : WEE_SURFACE_OPEN;
}

wee_landing wee_forecast_landing(const wee_ball *ball, const wee_court *court,
                                 wee_cell_test is_solid, const void *game) {
    const wee_paddle everywhere = {.x = WEE_FIXED(court->left), .width = wee_court_width(court)};
    view seen = {is_solid, game};
    const wee_ball_world world = {court, &everywhere, .strike = look, .game = &seen};
    wee_ball copy = *ball;
    wee_fixed distance = 0;
    for (int i = 0; i < STRIDES_MAX; i++) {
        wee_fixed y = copy.y;
        wee_fixed dy = copy.dy;
        copy.staleness = 0; /* nudges cannot be foreseen */
        if (wee_ball_move(&copy, &world, WEE_FIXED(STRIDE)) & WEE_BALL_HIT_PADDLE) {
            distance += wee_div(abs(copy.y - y), abs(dy));
            break;
        }
        distance += WEE_FIXED(STRIDE);
    }
    return (wee_landing){copy.x + WEE_FIXED(court->ball_size) / 2, distance};
}

wee_fixed wee_forecast_stance(const wee_court *court, const wee_paddle *paddle, wee_fixed spread,
                              wee_fixed x, int column, int row) {
    wee_fixed across = WEE_FIXED(wee_cell_left(court, column) + court->cell_width / 2) - x;
    wee_fixed up = WEE_FIXED(court->paddle_top - wee_cell_top(court, row + 1));
    wee_fixed place = wee_div(wee_div(across, wee_length(across, up)), spread);
    /* Chasing wobbles by a step or two, which must not take the paddle from under the ball. */
    wee_fixed reach = WEE_FIXED(paddle->width + court->ball_size) / 2 - 3 * wee_paddle_step(court);
    reach = wee_max(reach, 0);
    return x - wee_clamp(wee_clamp(place, -WEE_ONE, WEE_ONE) * paddle->width / 2, -reach, reach);
}
