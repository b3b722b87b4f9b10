/* What the launcher asks when the game that is chosen is the one that is paused. */
#include "../library/launch.h"
#include "../library/library.h"
#include "menu.h"
#include "screens.h"

enum { RESUME, START_AGAIN, ANSWERS };

static int selected;

static void enter(void) {
    selected = RESUME;
}

static wee_menu_row row(int index) {
    return (wee_menu_row){.label = index == RESUME ? "RESUME" : "START AGAIN"};
}

static wee_menu menu(void) {
    return (wee_menu){wee_library_entry(wee_launch_index()).title, ANSWERS, .row = row};
}

static void tick(void) {
    wee_intent intent = wee_menu_tick(menu(), &selected);
    if (intent == WEE_INTENT_LEAVE) {
        wee_show(&wee_launcher_screen);
    } else if (intent == WEE_INTENT_CHOOSE) {
        if (selected == START_AGAIN) {
            wee_launch(wee_launch_index());
        }
        wee_show(&wee_game_screen);
    }
}

static void draw(void) {
    wee_menu_draw(menu(), selected);
}

const wee_screen wee_resume_screen = {
    .name = "launcher", .tick = tick, .draw = draw, .enter = enter};
