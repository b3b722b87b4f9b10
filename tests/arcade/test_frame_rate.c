/* Frames and bus time on the virtual board, whose time is modelled and so the same in every run. */
#include "arcade/scene.h"
#include "host/session.h"
#include "runtime/stage.h"
#include "support/glass.h"

typedef struct figures {
    int ticks, frames;
    int frames_under_500_us, slowest_us; /* of bus time */
    int worst_second;
    int most_balls;
} figures;

/* Until then, the gaps between frames also carry whole pictures, for a panel that woke late. */
enum { START_UP_US = 3000000 };

static int frames_shown, frames_under_500_us, slowest_us;
static uint64_t busy_ns; /* at the end of the last frame */

static void count_frame(void *context, const sim_event *event) {
    (void)context;
    if (event->kind == SIM_EVENT_FRAME) {
        const int us = (int)((sim_get_traffic().busy_ns - busy_ns) / 1000);
        busy_ns = sim_get_traffic().busy_ns;
        slowest_us = sim_now_us() < START_UP_US ? 0 : wee_max(slowest_us, us);
        frames_under_500_us += us < 500;
        frames_shown++;
    }
}

/* The autopilot plays until the game ends, or for `seconds`. */
static figures measure(run_setup setup, int seconds) {
    static const wee_game *const games[] = {&wee_arcade, &wee_breakout, NULL};
    setup.has_seed = true;
    setup.seed = 1;
    sim_listen((sim_listener){.on_event = count_frame});
    assert_null(session_start(&(session_options){games, setup, .autoplay = true}).problem);
    while (wee_current_phase() == WEE_TITLE) {
        session_run_ticks(1);
    }
    session_finish_frame(); /* the one that replaces the title is nearly a whole frame */
    figures found = {.worst_second = WEE_TICK_HZ};
    int second_ago[WEE_TICK_HZ];
    frames_under_500_us = slowest_us = 0;
    for (frames_shown = 0; wee_current_phase() == WEE_PLAY && found.ticks < seconds * WEE_TICK_HZ;
         found.ticks++) {
        int *before = &second_ago[found.ticks % WEE_TICK_HZ];
        if (found.ticks >= WEE_TICK_HZ) {
            found.worst_second = wee_min(found.worst_second, frames_shown - *before);
        }
        *before = frames_shown;
        session_run_ticks(1);
        if (wee_stage_game() == &wee_arcade) {
            game = wee_stage_state();
            found.most_balls = wee_max(found.most_balls, game->ball_count);
        }
    }
    found.frames = frames_shown;
    found.frames_under_500_us = frames_under_500_us;
    found.slowest_us = slowest_us;
    session_finish_frame();
    assert_glass_is_canvas();
    session_stop();
    print_message("%.1f frames a second, %d in the worst second, up to %d balls\n",
                  found.frames * 120.0 / found.ticks, found.worst_second, found.most_balls);
    return found;
}

static void assert_smooth(figures found) {
    assert_true(found.frames * WEE_TICK_HZ >= 110 * found.ticks);
    assert_true(found.worst_second >= 60);
}

TEST(a_storm_of_balls_drops_and_explosions_keeps_110_frames_a_second) {
    static char set[8000];
    size_t size = 0;
    for (int level = 0; level < 10; level++) {
        size += write_level(set + size,
                            "cccccccccccccc|**************|defghijkdefghi|**************|"
                            "jkdefghijkdefg|!*!*!*!*!*!*!*|cccccccccccccc|*d*e*f*g*h*i*j|"
                            "defghijkdefghi|**************|hijkdefghijkde|bbbbbbbbbbbbbb|"
                            "defghijkdefghi|kjihgfedkjihgf",
                            "bbbbbbbbbbbbbb|5555555555555|bwbwbwbwbwbwbw||bbbbbbbbbbbbbb||"
                            "*b*b*b*b*b*b*b||gbgbgbgbgbgbgb||pbpbpbpbpbpbpb|bbbbbbbbbbbbbb|"
                            "bbbbbbbbbbbbbb|bwbwbwbwbwbwbw");
    }
    figures found = measure((run_setup){"arcade", .level_set = set, .level_set_size = size}, 90);
    assert_int_equal(found.most_balls, ARCADE_BALLS_MAX);
    assert_smooth(found);
}

TEST(so_do_our_own_levels) {
    assert_smooth(measure((run_setup){"arcade", .first_level = 7}, 120));
}

TEST(breakout_has_998_frames_in_1000_under_500_us_of_bus_time_and_none_over_a_tick) {
    figures found = measure((run_setup){.game = "breakout"}, 120);
    assert_true(found.frames * 1000 >= found.ticks * 998);
    assert_true(found.frames_under_500_us * 1000 >= found.frames * 998);
    assert_in_range(found.slowest_us, 0, 1000000 / WEE_TICK_HZ);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_storm_of_balls_drops_and_explosions_keeps_110_frames_a_second),
        cmocka_unit_test(so_do_our_own_levels),
        cmocka_unit_test(
            breakout_has_998_frames_in_1000_under_500_us_of_bus_time_and_none_over_a_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
