#include <string.h>

#include "host/saves/save.h"
#include "host/session.h"
#include "support/glass.h"
#include "support/test.h"

/* Counts presses, so that the tests can see just what reached a game. */
static int presses, last_press_tick;

static void count_presses(void *state) {
    (void)state;
    if (wee_pressed(WEE_ANY)) {
        presses++;
        last_press_tick = (int)wee_system_ticks();
        wee_add_score(1);
    }
}

static void draw_score(const void *state) {
    (void)state;
    wee_number(0, 0, wee_score(), WEE_WHITE, 0);
}

static void report(const void *state, wee_stat *stats) {
    (void)state;
    stats[0] = (wee_stat){"say \"two\"", {1, 2}, true};
}

static const wee_game counter = {
    .name = "counter", .update = count_presses, .draw = draw_score, .report = report};
static const wee_game *const counter_alone[] = {&counter, NULL};
static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};

static recording script;

static session_result start_counter(run_setup setup, const char *text) {
    recording_free(&script);
    assert_null(recording_read(&script, text, strlen(text)));
    presses = 0;
    return session_start(
        &(session_options){.games = counter_alone, .setup = setup, .script = &script});
}

TEST(the_board_suits_the_game_and_the_panel) {
    static const struct {
        run_setup given;
        const char *board, *panel;
    } cases[] = {
        {{.game = NULL}, "tft", "st7735"},
        {{.game = "breakout"}, "tft", "st7735"},
        {{.game = "arcade"}, "tft", "st7735"},
        {{.game = "flappy"}, "oled", "ssd1306"},
        {{.game = "soccer"}, "oled-only", "ssd1306"},
        {{.game = "soccer", .panel = "sh1106"}, "oled-only", "sh1106"},
        {{.game = "soccer", .panel = "ili9341"}, "tft", "ili9341"},
        {{.game = "arcade", .panel = "sh1106"}, "oled", "sh1106"},
        {{.board = "cyd"}, "cyd", "ili9341"},
        {{.board = "t-display", .rotation = 90}, "t-display", "st7789-135x240"},
        {{.board = "oled", .chip = "esp32c3", .fresh = true}, "oled", "ssd1306"},
        {{.panel = "ssd1306", .settings = "address 0x3d page-only on"}, "oled", "ssd1306"},
        {{.chip = "esp32s3", .settings = "sck 17 dc 18"}, "tft", "st7735"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(
            session_start(&(session_options){.games = games, .setup = cases[i].given}).problem);
        session_run_ticks(5);
        session_finish_frame();
        assert_string_equal(wee_system_status().wiring, cases[i].board);
        assert_string_equal(wee_system_status().panel, cases[i].panel);
        assert_glass_is_canvas();
    }
}

TEST(what_cannot_work_is_blamed_on_its_source) {
    static const struct {
        run_setup setup;
        const char *script;
        session_culprit culprit;
        const char *words;
    } cases[] = {
        {{.game = "pong"}, "", SESSION_BAD_SETUP, "'pong' is not a game"},
        {{.board = "vga"}, "", SESSION_BAD_SETUP, "'vga' is not a board"},
        {{.chip = "z80"}, "", SESSION_BAD_SETUP, "'z80' is not a chip"},
        {{.board = "tft", .panel = "sh1106"}, "", SESSION_BAD_SETUP, "does not fit"},
        {{.board = "cyd", .chip = "esp32c3"}, "", SESSION_BAD_SETUP, "not made with"},
        {{.settings = "left 7"}, "", SESSION_BAD_SETUP, "flash"},
        {{.rotation = 45}, "", SESSION_BAD_SETUP, "rotation"},
        {{.game = NULL}, "panel crt", SESSION_BAD_SCRIPT, "'crt' is not a panel"},
        {{.board = "oled"}, "1 +a\n\n2 +left", SESSION_BAD_SCRIPT, "line 3: board oled has no"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        session_result result = start_counter(cases[i].setup, cases[i].script);
        assert_int_equal(result.culprit, cases[i].culprit);
        assert_non_null(strstr(result.problem, cases[i].words));
    }
    session_options options = {.games = games, .save = "hello", .save_size = 5};
    assert_int_equal(session_start(&options).culprit, SESSION_BAD_SAVE);
}

TEST(a_press_lands_on_its_tick_on_every_board) {
    static const char *const boards[] = {"tft", "oled", "oled-only", "t-display", "cyd"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        start_counter((run_setup){.game = "counter", .board = boards[i]}, "30 +a\n30 -a");
        session_run_ticks(60);
        assert_int_equal(presses, 1);
        assert_int_equal(last_press_tick, 30);
    }
}

TEST(tick_0_is_a_press_only_if_a_game_is_named) {
    start_counter((run_setup){.game = "counter"}, "0 +left");
    session_run_ticks(10);
    assert_int_equal(presses, 1);
    assert_int_equal(last_press_tick, 0);

    start_counter((run_setup){0}, "0 +left");
    session_run_ticks(10);
    assert_int_equal(presses, 0);

    start_counter((run_setup){0}, "");
    session_hold(WEE_LEFT);
    session_hold(0);
    session_run_ticks(10);
    assert_int_equal(presses, 1);
    assert_int_equal(last_press_tick, 1);
}

TEST(a_players_missing_button_counts_as_a) {
    start_counter((run_setup){.game = "counter", .board = "oled"}, "");
    assert_int_equal(session_buttons(), WEE_A);
    session_hold(WEE_RIGHT);
    session_run_ticks(1);
    assert_int_equal(presses, 1);
}

TEST(virtual_time_keeps_step_in_pieces_of_any_size) {
    static const uint64_t pieces_us[] = {100, 6944, 16667, 1000000};
    for (int i = 0; i < COUNT_OF(pieces_us); i++) {
        session_start(&(session_options){.games = games, .setup = {.game = "soccer"}});
        session_run_ticks(1);
        uint64_t start_us = sim_now_us();
        uint64_t asked_us = 0;
        for (; asked_us < 3000000; asked_us += pieces_us[i]) {
            session_run_us(pieces_us[i]);
        }
        assert_in_range(sim_now_us() - start_us, asked_us, asked_us + 9000);
        assert_in_range(wee_system_ticks(), 360, 362);
    }
}

TEST(the_callers_settings_are_added_to_the_scripts) {
    start_counter((run_setup){.settings = "sound off"}, "settings pace fast");
    assert_true(wee_fast_pace());
    assert_null(
        start_counter((run_setup){.settings = "pace normal"}, "settings pace fast").problem);
    assert_false(wee_fast_pace());
}

TEST(a_run_stops_at_its_length) {
    start_counter((run_setup){0}, "ticks 7");
    session_run_us(5000000);
    session_run_ticks(5);
    session_finish_frame();
    assert_true(session_is_over());
    assert_int_equal(wee_system_ticks(), 7);
}

TEST(stats_are_one_line_of_json) {
    start_counter((run_setup){.game = "counter"}, "seed 9\n2 +a");
    session_run_ticks(10);
    buffer stats = {0};
    session_write_stats(&stats);
    static const char start[] =
        "{\"game\": \"counter\", \"board\": \"tft\", \"panel\": \"st7735\", "
        "\"seed\": 9, \"ticks\": 10, \"frames\": ";
    assert_memory_equal(stats.bytes, start, strlen(start));
    assert_non_null(strstr(stats.bytes, "\"state\": \"play\", \"score\": 1, \"best\": 1, "));
    assert_non_null(strstr(stats.bytes, "\"violations\": 0, "));
    assert_non_null(strstr(stats.bytes, ", \"say \\u0022two\\u0022\": [1, 2]}\n"));
    buffer_free(&stats);
}

static int best_in(const buffer *save) {
    session_options options = {
        .games = counter_alone, .save = save->bytes, .save_size = save->size};
    assert_null(session_start(&options).problem);
    return wee_best();
}

static buffer save_after(const char *text, const buffer *save) {
    recording_free(&script);
    assert_null(recording_read(&script, text, strlen(text)));
    session_start(&(session_options){
        .games = counter_alone, .script = &script, .save = save->bytes, .save_size = save->size});
    session_run_ticks(40);
    wee_system_save();
    buffer result = {0};
    session_write_save(&result);
    return result;
}

TEST(a_replay_adds_to_a_save_and_takes_nothing_from_it) {
    buffer two = save_after("1 +a\n1 -a\n9 +a", &(buffer){0});
    buffer worse = save_after("format 1\n1 +a", &two);
    assert_int_equal(wee_best(), 1); /* it ran on the recording's empty flash */
    buffer better = save_after("format 1\n1 +a\n1 -a\n9 +a\n9 -a\n19 +a", &two);
    assert_int_equal(best_in(&two), 2);
    assert_int_equal(best_in(&worse), 2);
    assert_int_equal(best_in(&better), 3);

    two.bytes[two.size / 2] ^= 1;
    session_options options = {.games = counter_alone, .save = two.bytes, .save_size = two.size};
    assert_non_null(session_start(&options).warning);
    buffer_free(&two);
    buffer_free(&worse);
    buffer_free(&better);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_suits_the_game_and_the_panel),
        cmocka_unit_test(what_cannot_work_is_blamed_on_its_source),
        cmocka_unit_test(a_press_lands_on_its_tick_on_every_board),
        cmocka_unit_test(tick_0_is_a_press_only_if_a_game_is_named),
        cmocka_unit_test(a_players_missing_button_counts_as_a),
        cmocka_unit_test(virtual_time_keeps_step_in_pieces_of_any_size),
        cmocka_unit_test(the_callers_settings_are_added_to_the_scripts),
        cmocka_unit_test(a_run_stops_at_its_length),
        cmocka_unit_test(stats_are_one_line_of_json),
        cmocka_unit_test(a_replay_adds_to_a_save_and_takes_nothing_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
