/* Soccer as weecade sees it. */
#include "art.h"
#include "view.h"

static void start(void *state) {
    wee_soccer_view view = wee_soccer_fit_screen();
    wee_soccer_start(state, wee_soccer_breadth(&view));
    if (wee_has_color()) {
        wee_soccer_set_colors();
    }
}

static void update(void *state) {
    wee_soccer_update(state);
}

static void report(const void *state, wee_stat *stats) {
    const wee_soccer_state *game = state;
    stats[0] = (wee_stat){
        .name = "goals",
        .values = {game->all_goals[WEE_SOCCER_LEFT], game->all_goals[WEE_SOCCER_RIGHT]},
        .is_pair = true,
    };
}

const wee_game wee_soccer = {
    .name = "soccer",
    .title = "SOCCER",
    .state_size = WEE_STATE(wee_soccer_state),
    .start = start,
    .update = update,
    .draw = wee_soccer_draw,
    .autopilot = wee_soccer_autopilot,
    .report = report,
    .icon = &wee_soccer_icon,
    .background = WEE_SOCCER_GRASS,
    .plays_itself = true,
};
