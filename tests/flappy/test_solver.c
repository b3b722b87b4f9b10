/* Shows that Flappy never asks the impossible. The autopilot is the solver: it tries each move on
 * the real physics, and flaps at most eight times a second. */
#include "games/flappy/flappy.h"
#include "support/invariants.h"
#include "support/rig.h"
#include "support/test.h"

enum { TOP_SCORE = 100, ENTRIES = 4 };

static void clear_pipes(rig_options options, int pipes) {
    const wee_flappy_state *game = rig_open(&wee_flappy, options);
    while (wee_score() < pipes) {
        rig_autoplay();
        const char *broken = wee_current_phase() == WEE_OVER ? "crashed" : flappy_invariants(game);
        if (broken) {
            fail_msg("%dx%d, seed %u, pipe %d: %s", wee_width(), wee_height(),
                     (unsigned)options.seed, wee_score() + 1, broken);
        }
    }
}

TEST(the_solver_clears_100_pipes_on_each_of_1000_seeds) {
    for (uint32_t seed = 0; seed < 1000; seed++) {
        rig_options options = {.screen = {128, 64, false}, .buttons = 1, .seed = 50000 + seed};
        options.fast_pace = seed % 2;
        clear_pipes(options, 100);
    }
}

TEST(the_solver_clears_150_pipes_on_every_screen_at_both_paces) {
    for (int i = 0; i < 4 * RIG_SCREENS; i++) {
        clear_pipes((rig_options){.screen = rig_screens[i / 4],
                                  .buttons = 1 + i % 2,
                                  .fast_pace = i / 2 % 2,
                                  .seed = 60000 + (uint32_t)i},
                    150);
    }
}

/* The rules alone, as the runtime gives no points outside a tick: so the speed stays the same. */
static bool flies_through(wee_flappy_state *game) {
    while (!game->pipe_passed && !wee_flappy_crashed(game)) {
        wee_flappy_update(game, wee_flappy_should_flap(game));
    }
    return game->pipe_passed;
}

/* Leaves the gap at `from` in one of several ways, and flies on until the next pipe appears. */
static wee_flappy_state leave_gap(wee_flappy_state game, int from, int entry) {
    int room = game.gap_height - game.layout.bird_size;
    game.gap_top = from;
    game.pipe_x = WEE_FIXED(wee_width());
    game.pipe_passed = false;
    game.bird_y = WEE_FIXED(from + room * (entry + 1) / (ENTRIES + 1));
    game.fall = 0;
    game.since_flap = WEE_TICK_HZ;
    assert_true(flies_through(&game));
    while (game.pipe_passed) {
        wee_flappy_update(&game, wee_flappy_should_flap(&game));
        assert_false(wee_flappy_crashed(&game));
    }
    return game;
}

static int reach_gaps_from(const wee_flappy_state *at_top_speed, int from) {
    wee_flappy_state before = *at_top_speed;
    before.gap_top = from;
    wee_flappy_gaps gaps = wee_flappy_next_gaps(&before, TOP_SCORE);
    for (int entry = 0; entry < ENTRIES; entry++) {
        wee_flappy_state left = leave_gap(before, from, entry);
        for (int to = gaps.top_min; to <= gaps.top_max; to++) {
            /* The longest moves are tried from every entry, and the others from one. */
            bool longest = to == gaps.top_min || to == gaps.top_max;
            wee_flappy_state game = left;
            game.gap_top = to;
            if ((longest || to % ENTRIES == entry) && !flies_through(&game)) {
                fail_msg("%dx%d, %s pace: no way from a gap at %d to one at %d", wee_width(),
                         wee_height(), wee_fast_pace() ? "fast" : "normal", from, to);
            }
        }
    }
    return gaps.top_max - gaps.top_min + 1;
}

TEST(every_gap_can_be_reached_from_the_one_before_at_top_speed) {
    int pairs = 0;
    for (int i = 0; i < 2 * RIG_SCREENS; i++) {
        const wee_flappy_state *game =
            rig_open(&wee_flappy, (rig_options){.screen = rig_screens[i / 2], .fast_pace = i % 2});
        while (wee_score() < TOP_SCORE && wee_current_phase() != WEE_OVER) {
            rig_autoplay();
        }
        assert_int_equal(wee_flappy_pipe_speed(wee_score()), WEE_RATIO(38, 10));
        int margin = wee_floor(6 * game->layout.zoom_y);
        for (int from = margin; from <= game->layout.floor - game->gap_height - margin; from++) {
            pairs += reach_gaps_from(game, from);
        }
    }
    print_message("%d pairs of gaps\n", pairs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_clears_100_pipes_on_each_of_1000_seeds),
        cmocka_unit_test(the_solver_clears_150_pipes_on_every_screen_at_both_paces),
        cmocka_unit_test(every_gap_can_be_reached_from_the_one_before_at_top_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
