/* The pause, which leads back to the game or on to the launcher. */
#include "../../gfx/canvas.h"
#include "../../runtime/labels.h"
#include "../../runtime/pause.h"
#include "../../runtime/stage.h"
#include "menu.h"
#include "screens.h"
#include "touch_pad.h"

enum { RESUME, LAUNCHER, CHOICES };

static int selected;

static void enter(void) {
    selected = RESUME;
    wee_pause_restore_colors();
}

/* The lines are too small for a finger, so each has its half of the screen. */
static int choice_at(wee_menu menu, int chosen, int x, int y) {
    (void)menu;
    (void)chosen;
    (void)x;
    if (y >= wee_height()) {
        return -1;
    }
    return y < wee_height() / 2 + (wee_screen_is_tall() ? 4 : 0) ? RESUME : LAUNCHER;
}

static void tick(void) {
    wee_intent intent = wee_menu_tick((wee_menu){.count = CHOICES, .row_at = choice_at}, &selected);
    if (intent == WEE_INTENT_CHOOSE && selected == LAUNCHER) {
        wee_show(&wee_launcher_screen);
    } else if (intent == WEE_INTENT_CHOOSE || intent == WEE_INTENT_LEAVE) {
        wee_show(&wee_game_screen);
    }
}

static wee_label choice(int which, const char *plain, const char *marked) {
    return which == selected ? (wee_label){marked, WEE_WHITE, 0} : (wee_label){plain, WEE_GRAY, 0};
}

static void draw(void) {
    wee_stage_draw(true);
    wee_canvas_lock(false);
    wee_touch_pad_draw_keys();
    const wee_label lines[] = {
        {"PAUSED", WEE_YELLOW, wee_screen_is_tall() ? WEE_DOUBLE : WEE_SMALL},
        choice(RESUME, "RESUME", "> RESUME <"),
        choice(LAUNCHER, "GAMES", "> GAMES <"),
        {wee_menu_own_hint(), WEE_GRAY, WEE_SMALL},
    };
    wee_draw_card(lines, sizeof lines / sizeof *lines);
}

const wee_screen wee_pause_screen = {.name = "paused",
                                     .tick = tick,
                                     .draw = draw,
                                     .enter = enter,
                                     .shape_input = wee_touch_pad_press_keys,
                                     .shows_game = true};
