/* A cart that stops before its title. */
#include "weecade.h"

static void start(void *state) {
    wee_add_score(1000 / *(volatile int *)state);
}

static void draw(const void *state) {
    (void)state;
}

const wee_game broken_game = {
    .name = "broken", .state_size = WEE_STATE(int), .start = start, .update = start, .draw = draw};
