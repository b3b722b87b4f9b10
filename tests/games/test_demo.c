/* A title that is left alone, on the whole system. */
#include "gfx/canvas.h"
#include "host/session.h"
#include "support/test.h"
#include "weecade_system.h"

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};

typedef struct counter {
    int ticks;
} counter;

static int updates, last_drawn;

static void update(void *state) {
    counter *game = state;
    updates++;
    game->ticks += 1 + wee_random(0, 1) * 1000;
    wee_add_score(wee_held(WEE_RIGHT));
    wee_remember(0, 7);
    wee_tone(440, 100);
    wee_set_color(WEE_RED, 0x0000FF);
}

static void draw(const void *state) {
    last_drawn = ((const counter *)state)->ticks;
}

static wee_buttons autopilot(const void *state) {
    (void)state;
    return WEE_RIGHT;
}

static const wee_game counting = {"counting", .state_size = sizeof(counter), .update = update,
                                  .draw = draw, .autopilot = autopilot};

static void start(const wee_game *const *list, const char *name) {
    session_options options = {.games = list, .setup = {.game = name, .has_seed = true, .seed = 4}};
    assert_null(session_start(&options).problem);
}

static uint32_t hash_after_playing_for_a_second(void) {
    session_hold(WEE_LEFT);
    session_run_ticks(WEE_TICK_HZ);
    assert_string_equal(wee_system_status().state, "play");
    return wee_system_status().hash;
}

TEST(the_demo_plays_unheard_and_leaves_no_trace_on_the_game_that_follows) {
    static const wee_game *const list[] = {&counting, NULL};
    start(list, "counting");
    const uint16_t red = wee_canvas_get()->palette[WEE_RED];
    session_run_ticks(11 * WEE_TICK_HZ);
    assert_int_equal(updates, 0);
    session_run_ticks(5 * WEE_TICK_HZ);
    assert_true(updates > 400 && last_drawn > 400);
    assert_string_equal(wee_system_status().state, "title");
    assert_int_equal(sim_buzzer_hz(), 0);
    assert_int_equal(wee_best() + wee_recall(0), 0);
    session_run_ticks(20 * WEE_TICK_HZ);
    assert_int_equal(last_drawn, 0);
    assert_int_equal(wee_canvas_get()->palette[WEE_RED], red);
    session_run_ticks(14 * WEE_TICK_HZ);
    assert_true(last_drawn > 0);
    uint32_t after_a_demo = hash_after_playing_for_a_second();

    start(list, "counting");
    session_run_ticks(10);
    assert_int_equal(hash_after_playing_for_a_second(), after_a_demo);
    session_stop();
}

TEST(every_title_has_a_tune_that_stops) {
    for (const wee_game *const *game = games; *game; game++) {
        if ((*game)->plays_itself) {
            continue;
        }
        int notes = 0, last_heard = 0;
        start(games, (*game)->name);
        for (int tick = 0, hz = 0; tick < 32 * WEE_TICK_HZ; tick++) {
            session_run_ticks(1);
            notes += sim_buzzer_hz() != hz && sim_buzzer_hz() > 0;
            hz = sim_buzzer_hz();
            last_heard = hz > 0 ? tick : last_heard;
        }
        assert_true(notes >= 2 * 15);
        assert_in_range(last_heard, 5 * WEE_TICK_HZ, 27 * WEE_TICK_HZ);
        assert_int_equal(wee_best(), 0);
        session_stop();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_plays_unheard_and_leaves_no_trace_on_the_game_that_follows),
        cmocka_unit_test(every_title_has_a_tune_that_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
