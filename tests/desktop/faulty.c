/* A maker's game with bugs: left crashes it, and right sends it round a loop for ever. */
#include <signal.h>
#include <stdio.h>

#include "weecade_desktop.h"

static void update(void *state) {
    (void)state;
    if (wee_pressed(WEE_LEFT)) {
        raise(SIGSEGV);
    }
    if (wee_pressed(WEE_RIGHT)) {
        fclose(fopen("looping", "w"));
    }
    while (wee_held(WEE_RIGHT)) {
    }
}

static void draw(const void *state) {
    (void)state;
}

int main(int argc, char **argv) {
    static const wee_game faulty = {.name = "faulty", .update = update, .draw = draw};
    static const wee_game *const games[] = {&faulty, NULL};
    return wee_desktop_main(argc, argv, games);
}
