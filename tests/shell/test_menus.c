/* Pausing, the launcher, the settings, and what happens when nobody plays. */
#include <string.h>

#include "support/glass.h"
#include "support/maker.h"
#include "support/test.h"

enum { BOTH = WEE_LEFT | WEE_RIGHT, MINUTE_MS = 60000 };

static bool has_two(void) {
    return session_buttons() & WEE_LEFT;
}

static void next(int times) {
    for (int i = 0; i < times; i++) {
        maker_tap(has_two() ? WEE_LEFT : WEE_A);
    }
}

static void choose(void) {
    maker_hold_ms(has_two() ? WEE_RIGHT : WEE_A, has_two() ? 80 : 700);
}

static void pause_game(void) {
    maker_hold_ms(has_two() ? BOTH : WEE_A, has_two() ? 1020 : 1520);
    assert_state("paused");
}

static const wee_game *const builtin_games[] = {WEE_BUILTIN_GAMES};

static void open_settings(const char *board) {
    maker_boot((session_options){.setup = {.game = "breakout", .board = board}});
    assert_done("play");
    next(COUNT_OF(builtin_games));
    choose();
    assert_state("settings");
}

TEST(every_game_leads_to_the_launcher_and_on_to_the_next) {
    const char *const boards[] = {"tft", "oled", "oled-only"};
    for (int board = 0; board < COUNT_OF(boards); board++) {
        maker_boot((session_options){.setup = {.game = "breakout", .board = boards[board]}});
        for (int index = 1; index <= COUNT_OF(builtin_games); index++) {
            const wee_game *game = builtin_games[index % COUNT_OF(builtin_games)];
            if (strcmp(wee_system_status().state, "launcher") != 0) {
                pause_game();
                next(1);
                choose();
            }
            assert_state("launcher");
            next(index == COUNT_OF(builtin_games) ? 2 : 1);
            choose();
            if (game->needs) { /* which these boards lack */
                assert_state("launcher");
            } else {
                assert_string_equal(wee_system_status().game, game->name);
                assert_state(game->plays_itself ? "play" : "title");
            }
        }
        assert_int_equal(sim_violations(), 0);
    }
}

TEST(a_pause_freezes_the_game_however_long_its_press_lasts) {
    maker_boot((session_options){.setup = {.game = "soccer"}});
    maker_hold_ms(WEE_A, 1400);
    assert_state("play");
    maker_hold_ms(WEE_A, 6000);
    assert_state("paused");
    uint32_t hash = wee_system_status().hash;
    maker_wait_ms(1000);
    assert_int_equal(wee_system_status().hash, hash);
    maker_hold_ms(WEE_A, 6000);
    assert_state("play");
}

TEST(holding_both_again_resumes_and_one_direction_never_pauses) {
    maker_boot((session_options){.setup = {.game = "soccer", .board = "tft"}});
    maker_hold_ms(WEE_LEFT, 5000);
    assert_state("play");
    pause_game();
    maker_hold_ms(BOTH, 1020);
    assert_state("play");
}

TEST(settings_take_effect_and_survive_a_restart) {
    open_settings("oled");
    int full = sim_get_glass().brightness;
    for (int item = 0; item < 5; item++) {
        choose();
        next(1);
    }
    maker_restart();
    maker_wait_ms(200);
    assert_true(wee_fast_pace());
    assert_in_range(sim_get_glass().brightness, 1, full / 4);
    session_hold(WEE_A);
    for (int tick = 0; tick < 100; tick++) {
        session_run_ticks(1);
        assert_int_equal(sim_buzzer_hz(), 0);
    }
}

TEST(resetting_scores_asks_first) {
    maker_boot((session_options){.setup = {.game = "breakout", .has_seed = true, .seed = 1}});
    while (wee_best() == 0) {
        session_hold(wee_system_autopilot());
        session_run_ticks(1);
    }
    session_hold(0);
    assert_done("play");
    next(COUNT_OF(builtin_games));
    choose();
    next(4); /* this wiring has no brightness */
    choose();
    assert_true(wee_best() > 0);
    choose();
    assert_int_equal(wee_best(), 0);
    maker_restart();
    assert_contains(maker_type("scores"), "breakout: 0\n");
}

static bool is_dark(void) {
    static uint32_t pixels[SIM_GLASS_PIXELS_MAX];
    sim_glass glass = sim_get_glass();
    sim_glass_read(pixels);
    uint32_t light = 0;
    for (int i = 0; i < glass.width * glass.height; i++) {
        light |= pixels[i];
    }
    return light == 0;
}

TEST(an_idle_title_blanks_and_the_waking_press_does_nothing_else) {
    const char *const games[] = {"flappy", "breakout"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        maker_boot((session_options){.setup = {.game = games[i]}});
        maker_wait_ms(MINUTE_MS);
        assert_false(is_dark());
        maker_wait_ms(MINUTE_MS + 1000);
        assert_true(is_dark());
        assert_state("title");
        maker_hold_ms(WEE_A, 2000);
        assert_state("title");
        session_finish_frame();
        assert_glass_is_canvas();
        maker_tap(WEE_A);
        assert_state("play");
    }
}

static uint32_t soccer_hash_after_idling(wee_buttons then_pressed) {
    maker_boot((session_options){.setup = {.game = "soccer", .has_seed = true, .seed = 5}});
    maker_wait_ms(500);
    int full = sim_get_glass().brightness;
    maker_wait_ms(2 * MINUTE_MS);
    assert_true(sim_get_glass().showing);
    assert_in_range(sim_get_glass().brightness, 1, full / 4);
    maker_hold_ms(then_pressed, 500);
    assert_int_equal(sim_get_glass().brightness == full, then_pressed != 0);
    return wee_system_status().hash;
}

TEST(soccer_left_alone_dims_and_waking_it_does_not_join_the_match) {
    assert_int_equal(soccer_hash_after_idling(WEE_A), soccer_hash_after_idling(0));
}

TEST(a_button_that_sticks_is_reported_and_leaves_boot_working) {
    maker_boot((session_options){.setup = {.game = "soccer", .board = "oled"}});
    sim_stick_buttons(SIM_A);
    maker_wait_ms(31000);
    assert_state("paused");
    assert_contains(maker_type("status"), "stuck: a\n");
    sim_stick_buttons(SIM_A | SIM_BOOT);
    maker_wait_ms(700);
    assert_state("play");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_leads_to_the_launcher_and_on_to_the_next),
        cmocka_unit_test(a_pause_freezes_the_game_however_long_its_press_lasts),
        cmocka_unit_test(holding_both_again_resumes_and_one_direction_never_pauses),
        cmocka_unit_test(settings_take_effect_and_survive_a_restart),
        cmocka_unit_test(resetting_scores_asks_first),
        cmocka_unit_test(an_idle_title_blanks_and_the_waking_press_does_nothing_else),
        cmocka_unit_test(soccer_left_alone_dims_and_waking_it_does_not_join_the_match),
        cmocka_unit_test(a_button_that_sticks_is_reported_and_leaves_boot_working),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
