#include "screens.h"

#include "../../runtime/input.h"

static const wee_screen *shown;

void wee_screens_open(void) {
    shown = &wee_game_screen;
}

void wee_show(const wee_screen *screen) {
    if (shown->leave) {
        shown->leave();
    }
    wee_input_swallow();
    shown = screen;
    if (shown->enter) {
        shown->enter();
    }
}

const wee_screen *wee_shown(void) {
    return shown;
}

bool wee_game_is_shown(void) {
    return shown->shows_game;
}
