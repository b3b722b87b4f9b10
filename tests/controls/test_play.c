/* Whole games and menus on a d-pad, a dial and a touch screen. */
#include <stdlib.h>
#include <string.h>

#include "games/breakout/breakout.h"
#include "host/session.h"
#include "runtime/stage.h"
#include "shell/screens/obstacle.h"
#include "support/test.h"
#include "weecade_display.h"

static wee_buttons seen;

static void note_buttons(void *state) {
    (void)state;
    seen = 0;
    for (wee_buttons button = 1; button & WEE_ANY; button <<= 1) {
        seen |= wee_held(button) ? button : 0;
    }
}

static void draw_nothing(const void *state) {
    (void)state;
}

static const wee_game padded = {"padded", .update = note_buttons, .draw = draw_nothing,
                                .needs = WEE_ANY};
static const wee_game *const games[] = {&wee_breakout, &wee_arcade, &wee_flappy, &padded, NULL};

static void start(run_setup setup) {
    assert_null(session_start(&(session_options){games, setup, .record = true}).problem);
    session_run_ticks(30);
}

static void tap(wee_buttons button) {
    session_hold(button);
    session_run_ticks(4);
    session_hold(0);
    session_run_ticks(4);
}

static void touch(int x, int y) {
    session_touch(x, y);
    session_run_ticks(6);
    session_end_touch();
    session_run_ticks(6);
}

static void assert_state(const char *state) {
    assert_string_equal(wee_system_status().state, state);
}

static int paddle_middle(void) {
    return wee_floor(wee_paddle_middle(&((const breakout_state *)wee_stage_state())->paddle));
}

static void assert_replays(void) {
    buffer text = {0};
    recording script;
    session_write_recording(&text);
    uint32_t hash = wee_system_status().hash;
    assert_null(recording_read(&script, text.bytes, text.size));
    assert_null(session_start(&(session_options){games, .script = &script}).problem);
    session_run_ticks(UINT32_MAX);
    assert_null(session_check_replay());
    assert_int_equal(wee_system_status().hash, hash);
    session_stop();
    recording_free(&script);
    buffer_free(&text);
}

TEST(with_no_board_named_a_game_gets_what_it_needs) {
    start((run_setup){.game = "padded"});
    assert_int_equal(wee_controls(), WEE_ANY | WEE_MENU);
    tap(WEE_A);
    session_hold(WEE_UP | WEE_B);
    session_run_ticks(1);
    assert_int_equal(seen, WEE_UP | WEE_B);
    assert_replays();
}

TEST(a_board_that_lacks_them_says_so_and_leads_to_the_launcher) {
    start((run_setup){.game = "padded", .board = "tft"});
    assert_string_equal(wee_game_obstacle(&padded).text, "NEEDS D-PAD B");
    tap(WEE_LEFT);
    assert_state("launcher");
    tap(WEE_RIGHT);
    assert_state("launcher");
}

TEST(a_d_pad_works_the_menus) {
    start((run_setup){.game = "flappy", .board = "handheld"});
    assert_int_equal(wee_button_count(), 2);
    static const wee_buttons to_settings[] = {WEE_MENU,  WEE_DOWN,  WEE_A,
                                              WEE_RIGHT, WEE_RIGHT, WEE_A};
    for (int i = 0; i < COUNT_OF(to_settings); i++) {
        tap(to_settings[i]);
    }
    assert_state("settings");
    tap(WEE_B);
    tap(WEE_LEFT);
    tap(WEE_A);
    assert_string_equal(wee_system_status().game, "arcade");
}

TEST(a_dial_steers_the_paddle_and_works_the_menus) {
    static const char *const dials[] = {"dial 34", "encoder-a 32 encoder-b 33"};
    for (int i = 0; i < COUNT_OF(dials); i++) {
        start((run_setup){.game = "breakout", .board = "oled", .settings = dials[i]});
        session_turn_dial(250);
        session_run_ticks(20);
        tap(WEE_A);
        assert_in_range(paddle_middle(), 30, 34);
        session_turn_dial(600);
        session_run_ticks(20);
        assert_in_range(paddle_middle(), 74, 78);
        tap(WEE_MENU);
        for (int place = 600; wee_input_intent() != WEE_INTENT_NEXT; place++) {
            assert_in_range(place, 600, 660);
            session_turn_dial(place);
            session_run_ticks(1);
        }
        tap(WEE_A);
        assert_state("launcher");
        assert_replays();
    }
}

TEST(a_finger_alone_plays_pauses_and_changes_game) {
    start((run_setup){.game = "breakout", .board = "cyd"});
    assert_int_equal(wee_button_count(), 1);
    touch(60, 300);
    session_run_ticks(20);
    assert_in_range(paddle_middle(), 29, 31);
    session_touch(180, 300);
    session_run_ticks(200);
    assert_string_not_equal(wee_system_status().state, "paused");
    session_end_touch();
    session_run_ticks(6);
    touch(230, 30);
    assert_state("paused");
    touch(120, 185);
    assert_state("launcher");
    touch(210, 135);
    assert_string_equal(wee_system_status().game, "padded");
    assert_int_equal(wee_controls() & WEE_ANY, WEE_ANY);

    static const wee_buttons keys[] = {WEE_LEFT | WEE_A, WEE_UP,   WEE_RIGHT | WEE_A, WEE_B,
                                       WEE_LEFT,         WEE_DOWN, WEE_RIGHT,         WEE_A};
    assert_int_equal(wee_height(), 120);
    touch(120, 100);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        session_touch(30 + 60 * (i % 4), 260 + 40 * (i / 4));
        session_run_ticks(4);
        assert_int_equal(seen, keys[i]);
    }
    assert_int_equal(sim_violations(), 0);
    assert_replays();
}

/* From a hand's move, at any moment, to the end of the frame that shows the paddle there. */
static int mean_delay_us(run_setup setup, void (*move)(bool right)) {
    enum { MOVES = 16, STEP_US = 100 };
    uint64_t total_us = 0;
    start(setup);
    move(true);
    tap(WEE_A);
    for (int i = 0; i < MOVES; i++) {
        session_run_us(25000 + 8333 / MOVES);
        uint64_t moved_us = sim_now_us();
        int before = paddle_middle();
        move(i % 2);
        while (abs(paddle_middle() - before) < 4) {
            session_run_us(STEP_US);
        }
        while (wee_display_busy()) {
            session_run_us(STEP_US);
        }
        total_us += sim_now_us() - moved_us;
    }
    assert_state("play");
    print_message("%s, %s: %d us\n", setup.board, setup.settings ? setup.settings : "touch",
                  (int)(total_us / MOVES));
    return (int)(total_us / MOVES);
}

static void move_dial(bool right) {
    sim_set_dial(right ? 650 : 600);
}

static void move_finger(bool right) {
    sim_touch_at(right ? 130 : 115, 300);
}

TEST(a_dial_or_a_finger_is_on_the_panel_within_10_ms_on_average) {
    assert_in_range(mean_delay_us((run_setup){"breakout", "tft", .settings = "dial 34"}, move_dial),
                    1, 10000);
    assert_in_range(
        mean_delay_us((run_setup){"breakout", "oled", .settings = "dial 34"}, move_dial), 1, 10000);
    assert_in_range(mean_delay_us((run_setup){"breakout", .board = "cyd"}, move_finger), 1, 10000);
}

static uint32_t frames_in(uint32_t ticks) {
    uint32_t before = session_get_counts().frames;
    session_run_ticks(ticks);
    return session_get_counts().frames - before;
}

TEST(a_still_screen_is_seldom_drawn_and_a_blank_one_never) {
    start((run_setup){.game = "flappy"});
    assert_in_range(frames_in(WEE_TICK_HZ), 100, WEE_TICK_HZ);
    tap(WEE_MENU);
    session_run_ticks(2 * WEE_TICK_HZ);
    assert_in_range(frames_in(10 * WEE_TICK_HZ), 1, 20);
    assert_in_range(wee_system_status().frame_rate, 119, 121);
    session_hold(WEE_A);
    assert_in_range(frames_in(10), 9, 10);
    session_hold(0);
    session_run_ticks(121 * WEE_TICK_HZ);
    assert_int_equal(frames_in(WEE_TICK_HZ), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_board_named_a_game_gets_what_it_needs),
        cmocka_unit_test(a_board_that_lacks_them_says_so_and_leads_to_the_launcher),
        cmocka_unit_test(a_d_pad_works_the_menus),
        cmocka_unit_test(a_dial_steers_the_paddle_and_works_the_menus),
        cmocka_unit_test(a_finger_alone_plays_pauses_and_changes_game),
        cmocka_unit_test(a_dial_or_a_finger_is_on_the_panel_within_10_ms_on_average),
        cmocka_unit_test(a_still_screen_is_seldom_drawn_and_a_blank_one_never),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    session_stop();
    return failures;
}
