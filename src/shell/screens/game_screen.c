/* The game, with the count that leads back into it after a pause. */
#include "../../gfx/canvas.h"
#include "../../runtime/cards.h"
#include "../../runtime/demo.h"
#include "../../runtime/labels.h"
#include "../../runtime/pause.h"
#include "../../runtime/stage.h"
#include "obstacle.h"
#include "screens.h"
#include "touch_pad.h"

enum { COUNT_FROM = 3, BEAT_TICKS = WEE_MS(333) };

static const wee_sound beat_sound = {.priority = UINT8_MAX, .notes = {{660, 25}}};

static int count_ticks;

static void enter(void) {
    count_ticks = COUNT_FROM * BEAT_TICKS;
    wee_pause_restore_colors();
}

static void leave(void) {
    wee_demo_stop();
    wee_pause_begin();
}

static bool is_counting(void) {
    return wee_pause_is_on() && wee_current_phase() == WEE_PLAY && count_ticks > 0;
}

static void tick(void) {
    wee_intent intent = wee_input_intent();
    if (wee_game_obstacle(wee_stage_game()).text[0]) {
        if (intent != WEE_INTENT_NONE) {
            wee_show(&wee_launcher_screen);
        }
    } else if (intent == WEE_INTENT_PAUSE) {
        if (!wee_pressed(WEE_MENU)) {
            wee_pause_undo_hold();
        }
        wee_show(&wee_pause_screen);
    } else if (is_counting()) {
        if (count_ticks-- % BEAT_TICKS == 0) {
            wee_play(&beat_sound);
        }
    } else {
        wee_pause_end();
        wee_demo_tick();
        wee_pause_watch();
        wee_stage_tick();
    }
}

static void draw_obstacle(const wee_obstacle *obstacle) {
    const wee_label lines[] = {
        {wee_game_title(wee_stage_game()), WEE_YELLOW, 0},
        {obstacle->text, WEE_WHITE, 0},
        {"PRESS: GAMES", WEE_GRAY, WEE_SMALL},
    };
    wee_clear(WEE_BLACK);
    wee_draw_card(lines, sizeof lines / sizeof *lines);
}

static void draw(void) {
    wee_obstacle obstacle = wee_game_obstacle(wee_stage_game());
    if (obstacle.text[0]) {
        draw_obstacle(&obstacle);
        return;
    }
    if (!wee_demo_draw()) {
        wee_stage_draw(false);
    }
    wee_canvas_lock(false);
    wee_touch_pad_draw();
    if (is_counting()) {
        const char digit[] = {(char)('1' + (count_ticks - 1) / BEAT_TICKS), '\0'};
        wee_draw_labels(wee_height() / 2, &(wee_label){digit, WEE_YELLOW, WEE_DOUBLE}, 1);
    }
}

const wee_screen wee_game_screen = {
    .name = "game",
    .tick = tick,
    .draw = draw,
    .enter = enter,
    .leave = leave,
    .shows_game = true,
    .shape_input = wee_touch_pad_press,
};
