/* A recording gives the same game, whatever the clock, the bus and the buzzer do. */
#include <string.h>

#include "host/session.h"
#include "runtime/checksum.h"
#include "support/test.h"

enum { TICKS = 20 * WEE_TICK_HZ };

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
static recording script;
static int tones;

static uint32_t add_hash(uint32_t history) {
    uint32_t hash = wee_system_status().hash;
    return wee_crc32(history, &hash, sizeof hash);
}

static void keep_recording(void) {
    buffer text = {0};
    session_write_recording(&text);
    recording_free(&script);
    assert_null(recording_read(&script, text.bytes, text.size));
    buffer_free(&text);
}

/* Returns a checksum of the game's hash after every tick. */
static uint32_t run(session_options options) {
    options.games = games;
    assert_null(session_start(&options).problem);
    uint32_t history = 0;
    while (!session_is_over()) {
        session_run_ticks(1);
        history = add_hash(history);
    }
    assert_string_equal(sim_first_violation(), "");
    return history;
}

static uint32_t record_autopilot(const char *game) {
    uint32_t history = run((session_options){
        .setup = {.game = game, .has_length = true, .length = TICKS},
        .autoplay = true,
        .record = true,
        .entropy = 77,
    });
    keep_recording();
    return history;
}

static void start_before_wrap(sim_hardware *hardware) {
    hardware->clock_start_us = 0U - 5000000;
}

static void slow_bus(sim_hardware *hardware) {
    hardware->bus_limit_hz = sim_module_bus(hardware->module) == WEE_BUS_SPI ? 100000 : 20000;
}

TEST(every_game_replays_across_the_wrap_and_on_a_slow_bus) {
    for (int i = 0; games[i]; i++) {
        uint32_t history = record_autopilot(games[i]->name);
        assert_true(script.event_count > 0);
        assert_int_equal(run((session_options){.script = &script}), history);
        uint64_t time_us = sim_now_us();
        uint32_t frames = session_get_counts().frames;

        assert_int_equal(
            run((session_options){.script = &script, .adjust_hardware = start_before_wrap}),
            history);
        assert_int_equal(sim_now_us(), time_us);
        assert_int_equal(session_get_counts().frames, frames);

        assert_int_equal(run((session_options){.script = &script, .adjust_hardware = slow_bus}),
                         history);
        assert_in_range(session_get_counts().frames, 1, frames * 9 / 10);

        assert_int_not_equal(run((session_options){.script = &script, .setup.has_seed = true}),
                             history);
    }
}

static void count_tones(void *context, const sim_event *event) {
    (void)context;
    tones += event->kind == SIM_EVENT_TONE;
}

TEST(a_muted_run_is_the_same_game) {
    sim_listen((sim_listener){.on_event = count_tones});
    for (int i = 0; games[i]; i++) {
        tones = 0;
        uint32_t history = record_autopilot(games[i]->name);
        assert_true(tones > 0);
        tones = 0;
        assert_int_equal(run((session_options){.script = &script, .setup.settings = "sound off"}),
                         history);
        assert_int_equal(tones, 0);
    }
    sim_listen((sim_listener){0});
}

/* Taps between ticks and long holds, which also reach the pause, the launcher and the settings. */
static void mash(uint32_t seed) {
    while (wee_system_ticks() < TICKS) {
        seed = wee_crc32(seed, "mash", 4);
        session_hold(seed & WEE_ANY);
        session_run_us(seed >> 28 == 0 ? 1700000 : seed >> 27 < 10 ? 1000 : seed >> 15);
    }
}

TEST(a_player_at_the_buttons_replays_from_a_used_board) {
    static const char *const boards[] = {"tft", "oled", "t-display"};
    session_start(&(session_options){.games = games, .setup = {.game = "flappy"}});
    sim_serial_send("set pace fast\n", strlen("set pace fast\n"));
    session_run_ticks(10);
    buffer save = {0};
    session_write_save(&save);

    for (uint32_t seed = 0; seed < 6; seed++) {
        session_start(&(session_options){
            .games = games,
            .setup.board = boards[seed % COUNT_OF(boards)],
            .record = true,
            .entropy = seed,
            .save = save.bytes,
            .save_size = save.size,
        });
        assert_string_equal(wee_system_status().game, "flappy");
        assert_true(wee_fast_pace());
        mash(seed);
        wee_status played = wee_system_status();
        keep_recording();

        run((session_options){.script = &script});
        assert_int_equal(wee_system_status().hash, played.hash);
        assert_string_equal(wee_system_status().state, played.state);
    }
    buffer_free(&save);
}

TEST(a_handover_lets_go_for_the_player_and_keeps_the_rest_of_the_script) {
    static const char text[] = "2 +right\n3 type status\n50 -right\n60 type scores\n";
    recording_free(&script);
    assert_null(recording_read(&script, text, sizeof text - 1));
    assert_null(
        session_start(&(session_options){games, {.game = "breakout"}, &script, .record = true})
            .problem);
    session_run_ticks(10);
    session_hold(WEE_LEFT);
    session_run_ticks(10);
    buffer out = {0};
    session_write_handover(&out);
    assert_string_equal(strstr(out.bytes, "2 +right"),
                        "2 +right\n3 type status\n10 +left\n20 -left\n"
                        "50 -right\n60 type scores\n");
    session_stop();
    recording_free(&script);
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handover_lets_go_for_the_player_and_keeps_the_rest_of_the_script),
        cmocka_unit_test(every_game_replays_across_the_wrap_and_on_a_slow_bus),
        cmocka_unit_test(a_muted_run_is_the_same_game),
        cmocka_unit_test(a_player_at_the_buttons_replays_from_a_used_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
