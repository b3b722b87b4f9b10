// weecade's games. It finds a breadboard's wiring by itself; type help in the Serial Monitor for
// more. Keep partitions.csv beside this file: it makes room for saves, level sets and carts.
#include <weecade_esp32.h>

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, nullptr};
static const wee_options options = {.games = games, .carts = &wee_carts};

SET_LOOP_TASK_STACK_SIZE(12 * 1024)

void setup() {
    wee_esp32_run(&options); // never returns
}

void loop() {
}
