/* Flappy as weecade sees it. */
#include "flappy.h"

#include "art.h"

static void start(void *state) {
    wee_flappy_state *game = state;
    wee_flappy_start(game);
    if (wee_has_color()) {
        wee_flappy_set_colors(game->sky);
    }
}

static void update(void *state) {
    wee_flappy_update(state, wee_pressed(WEE_ANY));
}

static void idle(void *state) {
    wee_flappy_idle(state);
}

const wee_game wee_flappy = {
    .name = "flappy",
    .title = "FLAPPY",
    .state_size = WEE_STATE(wee_flappy_state),
    .start = start,
    .update = update,
    .idle = idle,
    .draw = wee_flappy_draw,
    .draw_title = wee_flappy_draw_title,
    .autopilot = wee_flappy_autopilot,
    .icon = &wee_flappy_icon,
    .background = WEE_FLAPPY_SKY_HIGH,
};
