#include "games/breakout/breakout.h"

static void update(void *state) {
    (void)state;
    wee_finish(WEE_OVER);
}

static void draw(const void *state) {
    (void)state;
}

const wee_game wee_arcade = {.name = "arcade", .title = "ARCADE", .update = update, .draw = draw};
