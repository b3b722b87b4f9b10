/* A paused game outlasts the power. */
#include "host/session.h"
#include "support/test.h"

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
static uint32_t build;

static void stamp(sim_hardware *hardware) {
    hardware->build = build;
}

static void power_on(run_setup setup, bool keep_flash) {
    setup.board = setup.board ? setup.board : "handheld";
    session_options options = {games, setup, .entropy = 5, .keep_flash = keep_flash,
                               .adjust_hardware = stamp};
    assert_null(session_start(&options).problem);
    session_run_ticks(2);
}

static void press_menu(void) {
    session_hold(WEE_MENU);
    session_hold(0);
    session_run_ticks(WEE_TICK_HZ / 2);
}

static void autoplay(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        session_hold(wee_system_autopilot());
        session_run_ticks(1);
    }
    session_hold(0);
    session_run_ticks(3);
}

static void play_and_pause(const char *game) {
    build = 7;
    power_on((run_setup){.game = game}, false);
    autoplay(300);
    press_menu();
}

static uint32_t hash_after_resuming(void) {
    press_menu();
    session_run_ticks(100);
    return wee_system_status().hash;
}

static void assert_state(const char *state) {
    assert_string_equal(wee_system_status().state, state);
}

TEST(every_game_goes_on_as_if_the_power_had_stayed) {
    for (const wee_game *const *game = games; *game; game++) {
        play_and_pause((*game)->name);
        wee_status paused = wee_system_status();
        uint32_t resumed = hash_after_resuming();
        play_and_pause((*game)->name);
        for (int boot = 0; boot < 2; boot++) {
            power_on((run_setup){.game = NULL}, true);
            assert_state("paused");
            assert_int_equal(wee_system_status().hash, paused.hash);
        }
        assert_int_equal(hash_after_resuming(), resumed);
        power_on((run_setup){.game = NULL}, true);
        assert_string_not_equal(wee_system_status().state, "paused");
    }
}

TEST(a_state_made_for_anything_else_is_not_read) {
    static const run_setup changes[] = {
        {.game = NULL}, {.rotation = 90}, {.settings = "pace fast"}, {.board = "tft"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        play_and_pause("breakout");
        build += i == 0;
        power_on(changes[i], true);
        assert_state("title");
        build = 7;
        power_on((run_setup){.game = NULL}, true);
        assert_state("paused");
    }
}

TEST(a_panel_that_is_slow_to_wake_loses_no_game) {
    power_on((run_setup){"soccer", .board = "oled"}, false);
    press_menu();
    power_on((run_setup){.board = "oled", .fresh = true, .faults = "late-panel"}, true);
    session_run_ticks(3 * WEE_TICK_HZ);
    assert_state("paused");
}

TEST(a_game_that_was_since_played_afresh_does_not_come_back) {
    play_and_pause("breakout");
    power_on((run_setup){.game = "flappy"}, true);
    session_type("play breakout");
    autoplay(4 * WEE_TICK_HZ);
    power_on((run_setup){.game = "breakout"}, true);
    assert_state("title");
}

TEST(a_cut_while_it_is_saved_gives_the_game_whole_or_not_at_all) {
    int resumed = 0;
    for (size_t steps = 0; steps < 1500; steps += 97) {
        power_on((run_setup){.game = "breakout"}, false);
        autoplay(80);
        uint32_t hash = wee_system_status().hash;
        sim_cut_power_after(steps);
        press_menu();
        power_on((run_setup){.game = NULL}, true);
        resumed += wee_system_status().hash == hash;
        assert_state(wee_system_status().hash == hash ? "paused" : "title");
    }
    assert_in_range(resumed, 1, 14);
}

TEST(a_game_that_fell_asleep_is_there_after_its_battery_ran_out) {
    power_on((run_setup){.game = "soccer", .board = "oled", .settings = "sleep on"}, false);
    session_run_ticks(121 * WEE_TICK_HZ);
    assert_state("paused");
    uint32_t hash = wee_system_status().hash;
    power_on((run_setup){.board = "oled"}, true);
    assert_int_equal(wee_system_status().hash, hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_goes_on_as_if_the_power_had_stayed),
        cmocka_unit_test(a_state_made_for_anything_else_is_not_read),
        cmocka_unit_test(a_panel_that_is_slow_to_wake_loses_no_game),
        cmocka_unit_test(a_game_that_was_since_played_afresh_does_not_come_back),
        cmocka_unit_test(a_cut_while_it_is_saved_gives_the_game_whole_or_not_at_all),
        cmocka_unit_test(a_game_that_fell_asleep_is_there_after_its_battery_ran_out),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    session_stop();
    return failures;
}
