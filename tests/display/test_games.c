/* One game, named on the command line, in the whole arcade: the glass is checked at every frame. */
#include <string.h>

#include "display/fixture.h"
#include "host/session.h"

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
static const char *game = "breakout";
static int frames;

static void check_frame(void *context, const sim_event *event) {
    (void)context;
    if (event->kind == SIM_EVENT_FRAME) {
        assert_glass_is_canvas();
        frames++;
    }
}

static void start(run_setup setup) {
    setup.game = game;
    setup.has_seed = true;
    sim_listen((sim_listener){.on_event = check_frame});
    const char *problem =
        session_start(&(session_options){.games = games, .setup = setup, .autoplay = true}).problem;
    assert_string_equal(problem ? problem : "", "");
}

/* Plays past the title, and then returns the frames that so many ticks of play gave. */
static int frames_in_play(int ticks) {
    while (wee_current_phase() == WEE_TITLE || wee_ticks() < WEE_MS(250)) {
        session_run_ticks(1);
    }
    frames = 0;
    session_run_ticks((uint32_t)ticks);
    return frames;
}

static void play_briefly(const char *panel, int rotation) {
    start((run_setup){.panel = panel, .rotation = rotation, .seed = (uint32_t)random_below(1000)});
    assert_in_range(frames_in_play(WEE_TICK_HZ / 2), 60 / 2, WEE_TICK_HZ / 2);
    session_stop();
}

TEST(every_panel_at_every_rotation_shows_it_at_60_frames_a_second_or_more) {
    for_each_mounting(play_briefly);
}

TEST(a_long_game_on_its_home_board_shows_every_frame_right) {
    start((run_setup){.seed = 7});
    const int ticks = 45 * WEE_TICK_HZ;
    assert_in_range(frames_in_play(ticks), ticks * 9 / 10, ticks);
    session_stop();
}

TEST(an_oled_at_100_khz_shows_the_same_game_at_a_playable_rate) {
    const int ticks = 10 * WEE_TICK_HZ;
    start((run_setup){.panel = "ssd1306", .seed = 5});
    frames_in_play(ticks);
    const uint32_t hash = wee_system_status().hash;
    start((run_setup){.panel = "ssd1306", .settings = "clock 100000", .seed = 5});
    /* A map that scrolls changes more than such a bus can carry 60 times a second. */
    assert_in_range(frames_in_play(ticks), strcmp(game, "burrow") == 0 ? ticks / 4 : ticks / 2,
                    ticks);
    assert_int_equal(wee_system_status().hash, hash);
    session_stop();
}

int main(int count, char **arguments) {
    game = count > 1 ? arguments[1] : game;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_panel_at_every_rotation_shows_it_at_60_frames_a_second_or_more),
        cmocka_unit_test(a_long_game_on_its_home_board_shows_every_frame_right),
        cmocka_unit_test(an_oled_at_100_khz_shows_the_same_game_at_a_playable_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
