// A game of your own: press as soon as the light comes on, and not before.
// To have weecade's games beside it, add WEE_BUILTIN_GAMES to the list.
#include <weecade_esp32.h>

struct Duel {
    int wait; // ticks until the light; below 0 once it is on
};

static void start(void *state) {
    static_cast<Duel *>(state)->wait = wee_random(WEE_MS(800), WEE_MS(2500));
}

static void update(void *state) {
    int wait = --static_cast<Duel *>(state)->wait;
    bool pressed = wee_pressed(WEE_ANY) && wee_ticks() > 0; // not the press that began the game
    if (pressed && wait < 0) {
        wee_add_score(1);
        wee_tone(1500, 60);
        start(state);
    } else if (pressed || wait < wee_score() * 2 - WEE_MS(600)) {
        wee_finish(WEE_OVER);
    }
}

static void draw(const void *state) {
    int x = wee_width() / 2, y = wee_height() / 2, radius = wee_min(x, y) - 2;
    wee_circle(x, y, radius, WEE_GRAY);
    if (static_cast<const Duel *>(state)->wait < 0) {
        wee_fill_circle(x, y, radius - 2, WEE_GREEN);
    }
    wee_number(1, 1, wee_score(), WEE_WHITE, 0);
}

static const wee_game duel = {
    .name = "duel", .state_size = WEE_STATE(Duel), .start = start, .update = update, .draw = draw};

static const wee_game *const games[] = {&duel, nullptr};
static const wee_options options = {.games = games};

SET_LOOP_TASK_STACK_SIZE(12 * 1024)

void setup() {
    wee_esp32_run(&options); // never returns
}

void loop() {
}
