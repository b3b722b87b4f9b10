/* The rules of a soccer match that plays by itself. */
#include "soccer/match.h"

#include <stdlib.h>

enum { WATCH_TICKS = 200000 };

/* The least and greatest of many values, to check that a range is both kept to and used. */
typedef struct range {
    int low, high, count;
} range;

static void note(range *seen, int value) {
    seen->low = seen->count ? wee_min(seen->low, value) : value;
    seen->high = seen->count++ ? wee_max(seen->high, value) : value;
}

static void assert_spans(range seen, int low, int high) {
    int slack = (high - low) / 20;
    assert_in_range(seen.low, low, low + slack);
    assert_in_range(seen.high, high - slack, high);
}

static wee_fixed distance(wee_soccer_vector a, wee_soccer_vector b) {
    return wee_length(a.x - b.x, a.y - b.y);
}

/* Plays on until a tick of open play has passed, and gives the state before it. */
static wee_soccer_state step(const wee_soccer_state *game) {
    wee_soccer_state before;
    do {
        before = *game;
        rig_tick(0);
    } while (before.phase != WEE_SOCCER_OPEN_PLAY || game->phase != WEE_SOCCER_OPEN_PLAY);
    return before;
}

TEST(it_plays_from_power_on_and_each_seed_is_another_match) {
    uint32_t hashes[3];
    for (uint32_t i = 0; i < 3; i++) {
        wee_soccer_state *game = open_match((rig_options){.seed = i / 2});
        assert_int_equal(wee_current_phase(), WEE_PLAY);
        hold_for(0, 100);
        assert_int_equal(game->played, 100);
        hashes[i] = (uint32_t)game->ball.at.y;
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_not_equal(hashes[0], hashes[2]);
}

TEST(players_run_nine_tenths_of_a_pixel_in_a_step_of_40_or_16_ms) {
    for (int fast = 0; fast <= 1; fast++) {
        wee_soccer_state *game = open_match((rig_options){.fast_pace = fast});
        range strides = {0};
        for (int tick = 0; tick < 5000; tick++) {
            wee_soccer_state before = step(game);
            int i = tick % WEE_SOCCER_PLAYERS;
            wee_fixed stride = distance(before.players[i].at, game->players[i].at);
            if (stride > 0) {
                note(&strides, stride);
            }
        }
        int expected = WEE_RATIO(900, WEE_TICK_HZ * (fast ? 16 : 40));
        assert_true(strides.count > 2500);
        assert_in_range(strides.low, expected - 8, expected + 8);
        assert_in_range(strides.high, expected - 8, expected + 8);
    }
}

TEST(the_nearest_of_each_team_chases_and_rethinks_every_100_ms) {
    wee_soccer_state *game = open_match((rig_options){.seed = 2});
    for (int tick = 0; tick < 20000; tick++) {
        wee_soccer_state before = step(game);
        int chasers[2] = {0};
        for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
            if (!game->players[i].chasing) {
                continue;
            }
            int mate = wee_soccer_team_of(i) * WEE_SOCCER_TEAM_SIZE + tick % WEE_SOCCER_TEAM_SIZE;
            chasers[wee_soccer_team_of(i)]++;
            assert_true(distance(before.players[i].at, before.ball.at) <=
                        distance(before.players[mate].at, before.ball.at) + WEE_ONE / 5);
            assert_in_range(game->players[i].rethink, 1, WEE_MS(100));
            if (i % WEE_SOCCER_TEAM_SIZE != 0 && game->players[i].rethink == WEE_MS(100)) {
                assert_true(distance(game->players[i].target, before.ball.at) < WEE_FIXED(19));
            }
        }
        assert_true(chasers[0] == 1 && chasers[1] == 1);
    }
}

TEST(the_others_drift_towards_their_own_end_and_rethink_every_400_to_900_ms) {
    wee_soccer_state *game = open_match((rig_options){.seed = 3});
    range targets[2] = {{0}};
    range waits = {0};
    for (int tick = 0; tick < WATCH_TICKS; tick++) {
        wee_soccer_state before = step(game);
        for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
            if (!game->players[i].chasing && before.players[i].rethink == 1) {
                note(&targets[wee_soccer_team_of(i)], game->players[i].target.x);
                note(&waits, game->players[i].rethink);
            }
        }
    }
    assert_spans(targets[WEE_SOCCER_LEFT], WEE_FIXED(8), WEE_FIXED(85));
    assert_spans(targets[WEE_SOCCER_RIGHT], WEE_FIXED(43), WEE_FIXED(120));
    assert_spans(waits, WEE_MS(400), WEE_MS(900));
}

TEST(the_nearest_player_within_7_pixels_gets_the_ball) {
    wee_soccer_state *game = open_match((rig_options){0});
    place_ball(game, vector(64, 0), vector(2, 0));
    game->players[1].at = (wee_soccer_vector){WEE_FIXED(64), WEE_RATIO(71, 10)};
    assert_int_equal(wee_soccer_challenger(game), WEE_SOCCER_NOBODY);
    game->players[1].at = vector(64, 7);
    assert_int_equal(wee_soccer_challenger(game), 1);
    game->players[5].at = vector(68, -4);
    assert_int_equal(wee_soccer_challenger(game), 5);
}

TEST(kicks_go_towards_the_other_goal_within_their_ranges) {
    wee_soccer_state *game = open_match((rig_options){.seed = 4});
    range along = {0};
    range across[2] = {{0}};
    for (int tick = 0; tick < WATCH_TICKS; tick++) {
        wee_soccer_state before = step(game);
        check_invariants(game); /* among them, a speed of 1.5 to 4.5 */
        if (game->ball.flight > before.ball.flight) {
            int kicker = game->ball.kicker;
            assert_true(distance(game->players[kicker].at, game->ball.at) < WEE_RATIO(71, 10));
            note(&along, game->ball.velocity.x * wee_soccer_forward(wee_soccer_team_of(kicker)));
            note(&across[game->ball.velocity.y > 0], abs(game->ball.velocity.y));
        }
    }
    assert_spans(along, WEE_RATIO(22, 10), WEE_RATIO(39, 10));
    assert_spans(across[0], WEE_RATIO(4, 10), WEE_RATIO(17, 10));
    assert_spans(across[1], WEE_RATIO(4, 10), WEE_RATIO(17, 10));
}

TEST(after_a_kick_only_a_keeper_at_home_can_play_the_ball_at_once) {
    wee_soccer_state *game = open_match((rig_options){0});
    place_ball(game, vector(15, 0), vector(2, 0));
    wee_soccer_kick(game, 4, vector(-3, 1));
    game->players[4].at = vector(16, 0);
    game->players[1].at = vector(12, 0);
    assert_int_equal(wee_soccer_challenger(game), WEE_SOCCER_NOBODY);
    game->players[0].at = vector(10, 0);
    assert_int_equal(wee_soccer_challenger(game), 0);
    game->ball.flight = 0;
    assert_int_equal(wee_soccer_challenger(game), 1); /* the kicker, though nearer, waits longer */
}

TEST(a_second_kick_from_the_same_spot_flies_for_longer) {
    wee_soccer_state *game = open_match((rig_options){0});
    wee_soccer_kick(game, 1, vector(3, 1));
    assert_int_equal(game->ball.flight, WEE_FIXED(4));
    game->ball.at.x += WEE_FIXED(15);
    wee_soccer_kick(game, 4, vector(-3, 1));
    assert_int_equal(game->ball.flight, WEE_FIXED(9));
    game->ball.at.x -= WEE_FIXED(16);
    wee_soccer_kick(game, 2, vector(3, 1));
    assert_int_equal(game->ball.flight, WEE_FIXED(4));
}

TEST(a_defender_passes_to_the_mate_who_is_farthest_up) {
    wee_soccer_state *game = open_match((rig_options){0});
    place_ball(game, vector(10, 0), vector(2, 0));
    game->players[1].at = vector(40, 10);
    game->players[2].at = vector(70, -20);
    wee_soccer_vector pass = wee_soccer_choose_kick(game, 0);
    wee_fixed arrival = wee_soccer_crossing(game, game->ball.at, pass, WEE_FIXED(70));
    assert_true(abs(arrival - WEE_FIXED(-20)) < WEE_ONE / 10);
}

TEST(the_ball_bounces_off_the_sides) {
    for (int way = -1; way <= 1; way += 2) {
        wee_soccer_state *game = open_match((rig_options){0});
        place_ball(game, vector(64, 24 * way), vector(1, 2 * way));
        hold_for(0, 5);
        assert_true(game->ball.velocity.x > 0 && game->ball.velocity.y * way < 0);
    }
}

TEST(the_ball_goes_in_through_a_mouth_22_high_and_bounces_elsewhere) {
    for (int i = 0; i < 2 * 51; i++) {
        int team = i % 2;
        int y = i / 2 - 25;
        int way = wee_soccer_forward(team);
        wee_soccer_state *game = open_match((rig_options){0});
        place_ball(game, vector(64 + 58 * way, y), vector(3 * way, 0));
        hold_for(0, 15);
        assert_int_equal(game->goals[team], abs(y) <= 11);
        assert_int_equal(game->goals[1 - team], 0);
        assert_int_equal(game->ball.velocity.x * way<0, abs(y)> 11);
    }
}

TEST(a_goal_rests_for_three_flashes_and_a_pause) {
    wee_soccer_state *game = open_match((rig_options){0});
    rig_tick(0);
    assert_false(rig_quiet());
    roll_in_goal_for(game, WEE_SOCCER_LEFT);
    int played = game->played;
    assert_int_not_equal(rig_tone(), 0);
    for (int tick = 0; tick < WEE_MS(3 * 600 + 500); tick++) {
        assert_int_equal(game->phase, WEE_SOCCER_GOAL);
        rig_tick(0);
        assert_true(rig_quiet());
    }
    assert_int_equal(game->phase, WEE_SOCCER_OPEN_PLAY);
    assert_int_equal(game->played, played);
}

TEST(play_restarts_from_the_centre_towards_the_side_that_conceded) {
    range slants[2] = {{0}};
    range starts[2] = {{0}};
    for (uint32_t seed = 0; seed < 600; seed++) {
        int team = (int)seed % 2;
        wee_soccer_state *game = open_match((rig_options){.seed = seed});
        roll_in_goal_for(game, team);
        wait_for(game, WEE_SOCCER_OPEN_PLAY);
        assert_int_equal(distance(game->ball.at, vector(64, 0)), 0);
        assert_int_equal(game->ball.velocity.x * wee_soccer_forward(team), WEE_FIXED(2));
        note(&slants[game->ball.velocity.y > 0], abs(game->ball.velocity.y));
        for (int i = 0; i < WEE_SOCCER_PLAYERS; i++) {
            note(&starts[wee_soccer_team_of(i)], game->players[i].at.x);
        }
    }
    assert_spans(slants[0], WEE_RATIO(8, 10), WEE_RATIO(19, 10));
    assert_spans(slants[1], WEE_RATIO(8, 10), WEE_RATIO(19, 10));
    assert_spans(starts[WEE_SOCCER_LEFT], WEE_FIXED(10), WEE_FIXED(55));
    assert_spans(starts[WEE_SOCCER_RIGHT], WEE_FIXED(73), WEE_FIXED(118));
}

TEST(matches_end_and_start_again_and_the_report_counts_all_their_goals) {
    wee_soccer_state *game = open_match((rig_options){.seed = 5});
    int goals[2] = {0};
    for (int match = 0; match < 5; match++) {
        wait_for(game, WEE_SOCCER_RESULT);
        assert_int_equal(game->played, 90 * WEE_TICK_HZ);
        goals[0] += game->goals[0];
        goals[1] += game->goals[1];
        assert_int_equal(wait_for(game, WEE_SOCCER_OPEN_PLAY), WEE_MS(4000));
        assert_true(rig_quiet());
        assert_int_equal(game->goals[0] + game->goals[1] + game->played, 0);
    }
    wee_stat stats[WEE_STATS_MAX] = {0};
    wee_soccer.report(game, stats);
    assert_string_equal(stats[0].name, "goals");
    assert_true(stats[0].is_pair && goals[0] > 0 && goals[1] > 0);
    assert_memory_equal(stats[0].values, goals, sizeof goals);
    assert_int_equal(wee_best(), 0);
}

TEST(a_goal_in_the_last_tick_counts_and_is_celebrated) {
    wee_soccer_state *game = open_match((rig_options){0});
    place_ball(game, (wee_soccer_vector){1, 0}, vector(-2, 0));
    game->played = 90 * WEE_TICK_HZ - 1;
    assert_int_equal(wait_for(game, WEE_SOCCER_RESULT), 1 + WEE_MS(2300));
    assert_int_equal(game->goals[WEE_SOCCER_RIGHT], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_from_power_on_and_each_seed_is_another_match),
        cmocka_unit_test(players_run_nine_tenths_of_a_pixel_in_a_step_of_40_or_16_ms),
        cmocka_unit_test(the_nearest_of_each_team_chases_and_rethinks_every_100_ms),
        cmocka_unit_test(the_others_drift_towards_their_own_end_and_rethink_every_400_to_900_ms),
        cmocka_unit_test(the_nearest_player_within_7_pixels_gets_the_ball),
        cmocka_unit_test(kicks_go_towards_the_other_goal_within_their_ranges),
        cmocka_unit_test(after_a_kick_only_a_keeper_at_home_can_play_the_ball_at_once),
        cmocka_unit_test(a_second_kick_from_the_same_spot_flies_for_longer),
        cmocka_unit_test(a_defender_passes_to_the_mate_who_is_farthest_up),
        cmocka_unit_test(the_ball_bounces_off_the_sides),
        cmocka_unit_test(the_ball_goes_in_through_a_mouth_22_high_and_bounces_elsewhere),
        cmocka_unit_test(a_goal_rests_for_three_flashes_and_a_pause),
        cmocka_unit_test(play_restarts_from_the_centre_towards_the_side_that_conceded),
        cmocka_unit_test(matches_end_and_start_again_and_the_report_counts_all_their_goals),
        cmocka_unit_test(a_goal_in_the_last_tick_counts_and_is_celebrated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
