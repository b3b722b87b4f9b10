/* A game's own title, menu, colours and title music. */
#include <string.h>

#include "gfx/canvas.h"
#include "runtime/sound.h"
#include "runtime/stage.h"
#include "support/rig.h"
#include "support/test.h"

static bool update_title(void *state) {
    return wee_choose(state, 3);
}

static void lose_after_a_second(void *state) {
    (void)state;
    wee_music("play::c");
    if (wee_ticks() == WEE_TICK_HZ) {
        wee_finish(WEE_OVER);
    }
}

static void draw(const void *state) {
    (void)state;
}

static void draw_menu(const void *state) {
    wee_draw_choices((wee_box){0, 20, 128, 25}, "A\nB\nC", *(const int *)state, WEE_WHITE, 0);
}

static const wee_game game = {.name = "menu",
                              .state_size = WEE_STATE(int),
                              .update = lose_after_a_second,
                              .draw = draw,
                              .palette = (const uint32_t[WEE_COLORS]){0x0000FF},
                              .title_music = "title:b=120:c,d",
                              .update_title = update_title};

static void press(wee_buttons contacts, int ticks) {
    for (int tick = 0; tick < ticks + 5; tick++) {
        rig_tick(tick < ticks ? contacts : 0);
    }
}

/* How far up from the bottom the frame has anything on it. */
static int rows_written(void) {
    wee_stage_draw(false);
    const wee_canvas *canvas = wee_canvas_get();
    int rows = 0;
    for (int i = canvas->stride * canvas->rows - 1; i >= 0; i--) {
        rows = canvas->words[i] ? canvas->rows - i / canvas->stride : rows;
    }
    return rows;
}

TEST(a_games_own_title_is_left_clear_but_for_a_short_hint_at_the_way_out) {
    rig_open(&game, (rig_options){0});
    assert_int_equal(rows_written(), 0);
    assert_int_equal(wee_canvas_get()->palette[0], 0x001F);
    press(0, 5 * WEE_TICK_HZ);
    assert_int_equal(rows_written(), 0);
    press(0, 2 * WEE_TICK_HZ);
    assert_in_range(rows_written(), 5, 6);
    press(0, 2 * WEE_TICK_HZ);
    assert_int_equal(rows_written(), 0);
}

TEST(its_menu_begins_play_and_is_returned_to) {
    const int *selected = rig_open(&game, (rig_options){0});
    press(WEE_LEFT, 5);
    assert_int_equal(wee_current_phase(), WEE_TITLE);
    press(WEE_RIGHT, 5);
    assert_int_equal(wee_current_phase(), WEE_PLAY);
    assert_int_equal(*selected, 1);
    assert_true(wee_music_playing());
    press(0, 2 * WEE_TICK_HZ);
    assert_false(wee_music_playing());
    press(WEE_RIGHT, 5);
    assert_int_equal(wee_current_phase(), WEE_TITLE);
    assert_int_equal(*selected, 0);
}

TEST(the_autopilot_takes_the_first_choice_whenever_it_starts) {
    for (int wait = 0; wait < 2 * WEE_TICK_HZ; wait++) {
        const int *selected = rig_open(&game, (rig_options){0});
        press(0, wait);
        for (int tick = 0; tick < 3 * WEE_TICK_HZ / 2; tick++) {
            rig_tick(wee_stage_autopilot());
        }
        assert_int_equal(wee_current_phase(), WEE_PLAY);
        assert_int_equal(*selected, 0);
    }
}

TEST(a_finger_chooses_the_line_under_it) {
    static wee_game with_menu;
    with_menu = game;
    with_menu.draw_title = draw_menu;
    for (int line = 0; line < 3; line++) {
        const int *selected = rig_open(&with_menu, (rig_options){.controls = WEE_TOUCH});
        rig_draw();
        rig_tick_with((wee_input){.down = WEE_TOUCH | WEE_A, .x = 64, .y = 23 + 9 * line});
        assert_int_equal(wee_current_phase(), WEE_PLAY);
        assert_int_equal(*selected, line);
    }
}

TEST(title_music_plays_twice) {
    rig_open(&game, (rig_options){0});
    int ticks = 0;
    for (; wee_music_playing() && ticks < 10 * WEE_TICK_HZ; ticks++) {
        wee_sound_tick();
    }
    assert_int_equal(ticks, 2 * WEE_TICK_HZ);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_games_own_title_is_left_clear_but_for_a_short_hint_at_the_way_out),
        cmocka_unit_test(its_menu_begins_play_and_is_returned_to),
        cmocka_unit_test(the_autopilot_takes_the_first_choice_whenever_it_starts),
        cmocka_unit_test(a_finger_chooses_the_line_under_it),
        cmocka_unit_test(title_music_plays_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
