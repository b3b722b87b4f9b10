/* A maker's own game that never ends: a point for each press after the first. */
#include "weecade_desktop.h"

static void update(void *state) {
    (void)state;
    if (wee_pressed(WEE_ANY) && wee_ticks() > 1) {
        wee_add_score(1);
        wee_tone(1000, 500);
    }
}

static void draw(const void *state) {
    (void)state;
    wee_number(2, 2, wee_score(), WEE_WHITE, 0);
}

int main(int argc, char **argv) {
    static const wee_game tally = {.name = "tally", .update = update, .draw = draw};
    static const wee_game *const games[] = {&tally, NULL};
    return wee_desktop_main(argc, argv, games);
}
