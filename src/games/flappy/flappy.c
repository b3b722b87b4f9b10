/* Flappy as weecade sees it. */
#include "flappy.h"

#include "art/art.h"
#include "colors.h"

static const char title_tune[] = "Flappy:d=8,o=6,b=152:g5,c,e,4g,e,a,g,p,f,e,d,4e,c,4g5,"
                                 "a5,c,f,4a,f,g,e,p,d,e,d,b5,4c,2p";

static void start(void *state) {
    wee_flappy_start(state);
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
    .icon = &icon_sprite,
    .background = WEE_FLAPPY_SKY_HIGH,
    .title_music = title_tune,
    .author = "weecade",
    .instructions = "Press to flap through the gaps.",
};
