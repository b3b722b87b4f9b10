/* The game, and the pause that leads from it to the launcher. */
#include "../../gfx/canvas.h"
#include "../../runtime/input.h"
#include "../../runtime/labels.h"
#include "../../runtime/sound.h"
#include "../../runtime/stage.h"
#include "menu.h"
#include "screens.h"

enum { BOTH_PAUSE_TICKS = WEE_MS(1000), ONE_PAUSE_TICKS = WEE_MS(1500) };

static void tick_game(void) {
    if (wee_input_held_ticks(WEE_LEFT | WEE_RIGHT) >= BOTH_PAUSE_TICKS ||
        wee_input_held_ticks(WEE_A) >= ONE_PAUSE_TICKS) {
        wee_show(&wee_pause_screen);
    } else {
        wee_stage_tick();
    }
}

static void draw_game(void) {
    wee_stage_draw(false);
}

const wee_screen wee_game_screen = {.name = "game", .tick = tick_game, .draw = draw_game};

enum { RESUME, LAUNCHER, CHOICES };
static int selected;

static void enter_pause(void) {
    selected = RESUME;
    wee_sound_stop();
}

static void tick_pause(void) {
    if (wee_menu_tick(&selected, CHOICES)) {
        wee_show(selected == RESUME ? &wee_game_screen : &wee_launcher_screen);
    }
}

static wee_label choice(int which, const char *plain, const char *marked) {
    return which == selected ? (wee_label){marked, WEE_WHITE, 0} : (wee_label){plain, WEE_GRAY, 0};
}

static void draw_pause(void) {
    wee_stage_draw(true);
    wee_canvas_lock(false);
    const wee_label lines[] = {
        {"PAUSED", WEE_YELLOW, wee_screen_is_tall() ? WEE_DOUBLE : WEE_SMALL},
        choice(RESUME, "RESUME", "> RESUME <"),
        choice(LAUNCHER, "GAMES", "> GAMES <"),
        {wee_menu_hint(), WEE_GRAY, WEE_SMALL},
    };
    wee_draw_card(lines, sizeof lines / sizeof *lines);
}

const wee_screen wee_pause_screen = {
    .name = "paused", .tick = tick_pause, .draw = draw_pause, .enter = enter_pause};
