/* Whether soccer is fair and worth watching. It prints the figures of docs/inside/games.md. */
#include "soccer/match.h"

/* The ball is pinned whenever it stays within 16 px, along the pitch, for a second or more. */
enum {
    PIN_SPAN = WEE_FIXED(16),
    SAMPLE_TICKS = 4,
    SAMPLES_A_SECOND = WEE_TICK_HZ / SAMPLE_TICKS,
    HISTORY = 4 * SAMPLES_A_SECOND,
    GOALS_A_SEED = 100,
};

typedef struct figures {
    int ticks, goals, left_goals, own_goals;
    int samples, pinned, longest_stay; /* of open play, in samples */
    int since_kick_off, counted;
    wee_fixed history[HISTORY];
} figures;

static void sample_ball(figures *seen, wee_fixed x) {
    seen->history[++seen->samples % HISTORY] = x;
    seen->since_kick_off++;
    wee_fixed low = x;
    wee_fixed high = x;
    int stay = 0;
    for (; stay < wee_min(seen->since_kick_off, HISTORY); stay++) {
        wee_fixed earlier = seen->history[(seen->samples - stay) % HISTORY];
        low = wee_min(low, earlier);
        high = wee_max(high, earlier);
        if (high - low > PIN_SPAN) {
            break;
        }
    }
    seen->longest_stay = wee_max(seen->longest_stay, stay);
    if (stay >= SAMPLES_A_SECOND) {
        seen->pinned += wee_min(stay, seen->samples - seen->counted);
        seen->counted = seen->samples;
    }
}

static void watch_seed(figures *seen, rig_options options) {
    const wee_soccer_state *game = open_match(options);
    while (game->all_goals[0] + game->all_goals[1] < GOALS_A_SEED) {
        rig_tick(0);
        seen->ticks++;
        if (game->phase != WEE_SOCCER_OPEN_PLAY) {
            seen->since_kick_off = 0;
        } else if (seen->ticks % SAMPLE_TICKS == 0) {
            check_invariants(game);
            sample_ball(seen, game->ball.at.x);
        }
        if (game->phase == WEE_SOCCER_GOAL && game->waited == 0) {
            seen->goals++;
            seen->left_goals += game->scorers == WEE_SOCCER_LEFT;
            seen->own_goals += game->ball.kicker != WEE_SOCCER_NOBODY &&
                               wee_soccer_team_of(game->ball.kicker) != game->scorers;
        }
    }
    assert_int_equal(wee_best(), 0);
}

/* Checks all but fairness, which takes more goals than the rest. Returns the left team's goals. */
static int watch(rig_options options, int goals) {
    figures seen = {0};
    for (; seen.goals < goals; options.seed++) {
        watch_seed(&seen, options);
    }
    double rate = 60.0 * WEE_TICK_HZ * goals / seen.ticks;
    print_message("%dx%d, %s, %d goals: %.1f a minute, left %.1f%%, own %.2f%%, pinned %.2f%%, "
                  "longest %.2f s\n",
                  wee_width(), wee_height(), options.fast_pace ? "fast" : "normal", goals, rate,
                  100.0 * seen.left_goals / goals, 100.0 * seen.own_goals / goals,
                  100.0 * seen.pinned / seen.samples, (double)seen.longest_stay / SAMPLES_A_SECOND);
    assert_true(seen.pinned < seen.samples / 100);
    assert_true(seen.longest_stay < 2 * SAMPLES_A_SECOND);
    assert_true(seen.own_goals < goals * 5 / 100);
    assert_true(options.fast_pace || (rate >= 2 && rate <= 6));
    return seen.left_goals;
}

TEST(over_10000_goals_at_each_pace_it_is_fair_and_lively) {
    assert_in_range(watch((rig_options){.seed = 70000}, 10000), 4800, 5200);
    assert_in_range(watch((rig_options){.seed = 80000, .fast_pace = true}, 10000), 4800, 5200);
}

TEST(it_is_as_lively_on_every_screen) {
    for (uint32_t i = 0; i < RIG_SCREENS; i++) {
        watch((rig_options){.screen = rig_screens[i], .seed = 90000 + 10 * i}, 200);
    }
}

TEST(a_pinned_ball_would_be_noticed) {
    figures seen = {0};
    for (int i = 0; i < 3 * SAMPLES_A_SECOND; i++) {
        sample_ball(&seen, WEE_FIXED(60 + i % 2 * 10));
    }
    assert_int_equal(seen.pinned, seen.samples);
    assert_int_equal(seen.longest_stay, 3 * SAMPLES_A_SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(over_10000_goals_at_each_pace_it_is_fair_and_lively),
        cmocka_unit_test(it_is_as_lively_on_every_screen),
        cmocka_unit_test(a_pinned_ball_would_be_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
