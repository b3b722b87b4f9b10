#include "games/play.h"
#include "games/soccer/cup.h"

enum { SEEDS = 8 };

static cup_state *begin_cup(uint32_t seed) {
    return begin(&wee_cup, (rig_options){.screen = {128, 64, false}, .buttons = 1, .seed = seed});
}

TEST(aiming_wins_the_cup_more_often_than_not_and_the_trophy_is_kept) {
    int wins = 0;
    for (uint32_t seed = 0; seed < SEEDS / 2; seed++) {
        begin_cup(100 + seed);
        bool won = autoplay_to_the_end(900) == WEE_WON;
        assert_int_equal(wee_recall(CUP_MEMORY_TROPHIES), won);
        wins += won;
    }
    assert_true(wins >= SEEDS / 4);
}

TEST(pressing_blindly_at_any_rate_never_reaches_the_final) {
    for (int period = WEE_MS(180); period < WEE_MS(1100); period += WEE_MS(200)) {
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            cup_state *cup = begin_cup(100 + seed);
            while (wee_current_phase() == WEE_PLAY) {
                rig_tick(wee_ticks() % period < 4 ? WEE_A : 0);
            }
            assert_true(cup->round < CUP_ROUNDS - 1);
        }
    }
}

TEST(the_teams_are_lined_up_in_the_very_first_frame) {
    cup_state *cup = rig_open(&wee_cup, (rig_options){0});
    while (wee_current_phase() == WEE_TITLE) {
        rig_autoplay();
    }
    assert_int_equal(cup->match.phase, WEE_SOCCER_BRIEFING);
    assert_int_equal(cup->match.ball.at.x, WEE_FIXED(WEE_SOCCER_LENGTH / 2));
}

TEST(a_draw_goes_on_to_the_next_goal) {
    cup_state *cup = begin_cup(3);
    cup->match.played = cup->match.length;
    while (cup->match.phase != WEE_SOCCER_RESULT) {
        rig_tick(0);
    }
    assert_int_equal(cup->match.goals[0] + cup->match.goals[1], 1);
}

TEST(two_people_each_kick_for_their_own_team_and_earn_no_points) {
    static const wee_buttons own[] = {WEE_LEFT, WEE_RIGHT};
    cup_state *cup = rig_open(&wee_cup, (rig_options){0});
    tap(WEE_LEFT);
    tap(WEE_RIGHT);
    assert_int_equal(cup->match.people, 2);
    int kicks[2] = {0};
    while (kicks[0] < 20 || kicks[1] < 20) {
        int carrier = cup->match.person.carrier, team = wee_soccer_team_of(carrier);
        if (carrier == WEE_SOCCER_NOBODY || cup->match.phase != WEE_SOCCER_OPEN_PLAY ||
            cup->match.person.shield < 10 || cup->match.played > cup->match.length - 10) {
            rig_tick(0);
            continue;
        }
        tap(own[!team]);
        assert_int_equal(cup->match.person.carrier, carrier);
        rig_tick(own[team]);
        assert_true(cup->match.person.carrier != carrier);
        assert_true(cup->match.ball.kicker != carrier ||
                    cup->match.ball.velocity.x * wee_soccer_forward(team) > 0);
        hold(0, 3);
        kicks[team]++;
    }
    assert_int_equal(wee_best(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aiming_wins_the_cup_more_often_than_not_and_the_trophy_is_kept),
        cmocka_unit_test(pressing_blindly_at_any_rate_never_reaches_the_final),
        cmocka_unit_test(the_teams_are_lined_up_in_the_very_first_frame),
        cmocka_unit_test(a_draw_goes_on_to_the_next_goal),
        cmocka_unit_test(two_people_each_kick_for_their_own_team_and_earn_no_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
