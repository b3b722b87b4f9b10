/* Soccer with someone at the buttons. */
#include "soccer/match.h"

static wee_soccer_state *join(int buttons) {
    wee_soccer_state *game = open_match((rig_options){.buttons = buttons});
    rig_tick(buttons == 2 ? WEE_LEFT : WEE_A);
    wait_for(game, WEE_SOCCER_OPEN_PLAY);
    return game;
}

static void receive_ball(wee_soccer_state *game, int x) {
    place_ball(game, vector(x + 5, 0), vector(-2, 0));
    game->players[1].at = vector(x, 0);
    rig_tick(0);
    assert_int_equal(game->person.carrier, 1);
}

static void shoot_goal(wee_soccer_state *game) {
    receive_ball(game, 110);
    rig_tick(WEE_A);
    wait_for(game, WEE_SOCCER_GOAL);
    assert_int_equal(game->scorers, WEE_SOCCER_LEFT);
    wait_for(game, WEE_SOCCER_OPEN_PLAY);
}

static void let_in_goal_for(wee_soccer_state *game, int team) {
    roll_in_goal_for(game, team);
    wait_for(game, WEE_SOCCER_OPEN_PLAY);
}

TEST(any_press_joins_and_the_match_waits_while_it_says_how_to_play) {
    for (wee_buttons button = WEE_LEFT; button <= WEE_A; button *= 2) {
        wee_soccer_state *game = open_match((rig_options){.buttons = 2});
        hold_for(0, 50);
        assert_false(wee_soccer_joined(game));
        rig_tick(button);
        assert_true(wee_soccer_joined(game) && rig_quiet());
        assert_int_equal(wait_for(game, WEE_SOCCER_OPEN_PLAY), WEE_MS(3000) - 1);
        assert_int_equal(game->played, 50);
    }
}

TEST(a_later_press_skips_the_briefing_but_a_double_press_does_not) {
    wee_soccer_state *game = open_match((rig_options){0});
    hold_for(WEE_A, 10);
    hold_for(0, 10);
    hold_for(WEE_A, WEE_MS(700));
    hold_for(0, 10);
    assert_int_equal(game->phase, WEE_SOCCER_BRIEFING);
    rig_tick(WEE_A);
    assert_int_equal(game->phase, WEE_SOCCER_OPEN_PLAY);
}

TEST(with_one_button_the_aim_swings_both_ways_and_a_press_kicks_along_it) {
    wee_soccer_state *game = join(1);
    wee_fixed least = 0;
    wee_fixed most = 0;
    receive_ball(game, 30);
    for (int tick = 0; tick < WEE_MS(1300); tick++) {
        rig_tick(0);
        least = wee_min(least, game->person.aim);
        most = wee_max(most, game->person.aim);
    }
    assert_int_equal(-least, WEE_FIXED(45));
    assert_int_equal(most, WEE_FIXED(45));

    game->person.aim = WEE_FIXED(30);
    rig_tick(WEE_A);
    assert_int_equal(game->person.carrier, WEE_SOCCER_NOBODY);
    assert_in_range(game->ball.velocity.x, WEE_RATIO(380, 100), WEE_RATIO(382, 100));
    assert_in_range(game->ball.velocity.y, WEE_RATIO(219, 100), WEE_RATIO(221, 100));
}

TEST(with_two_buttons_holding_turns_the_aim_and_letting_go_kicks) {
    for (int way = -1; way <= 1; way += 2) {
        wee_soccer_state *game = join(2);
        receive_ball(game, 30);
        hold_for(0, 20);
        assert_int_equal(game->person.aim, 0);
        hold_for(way < 0 ? WEE_LEFT : WEE_RIGHT, 60);
        assert_int_equal(game->person.aim * way, WEE_FIXED(45));
        assert_int_equal(game->person.carrier, 1);
        rig_tick(0);
        assert_int_equal(game->person.carrier, WEE_SOCCER_NOBODY);
        assert_true(game->ball.velocity.x > 0 && game->ball.velocity.y * way > 0);
    }
}

TEST(a_hurried_shot_is_weaker) {
    wee_soccer_state *game = join(1);
    receive_ball(game, 30);
    rig_tick(WEE_A);
    assert_int_equal(game->ball.velocity.x, WEE_RATIO(25, 10));
}

TEST(the_carrier_runs_unaided_but_never_into_the_net_and_is_tackled_in_the_end) {
    for (int x = 30; x <= 120; x += 45) {
        wee_soccer_state *game = join(1);
        int ticks = 0;
        receive_ball(game, x);
        for (; game->person.carrier == 1; ticks++) {
            rig_tick(0);
            check_invariants(game);
        }
        assert_in_range(ticks, WEE_MS(1400), WEE_MS(4000));
        assert_true(x > 100 || game->players[1].at.x > WEE_FIXED(x + 10));
        assert_int_equal(wee_soccer_team_of(game->ball.kicker), WEE_SOCCER_RIGHT);
        assert_int_equal(game->goals[WEE_SOCCER_LEFT], 0);
    }
}

TEST(left_alone_for_10_s_of_play_it_plays_by_itself_again) {
    wee_soccer_state *game = join(1);
    while (wee_soccer_joined(game)) {
        rig_tick(0);
    }
    assert_int_equal(game->played, WEE_MS(10000));
    for (int tick = 0; tick < 50000; tick++) {
        rig_tick(0);
        assert_int_equal(game->person.carrier, WEE_SOCCER_NOBODY);
    }
    assert_true(game->all_goals[WEE_SOCCER_LEFT] > 0);
    assert_int_equal(wee_best(), 0);
}

TEST(a_carrier_who_is_left_alone_kicks_for_no_points) {
    wee_soccer_state *game = join(1);
    receive_ball(game, 118);
    game->patience = 1;
    wait_for(game, WEE_SOCCER_GOAL);
    assert_int_equal(game->scorers, WEE_SOCCER_LEFT);
    assert_int_equal(wee_best(), 0);
}

TEST(points_come_from_the_persons_goals_and_win_and_last_one_match) {
    wee_soccer_state *game = join(1);
    let_in_goal_for(game, WEE_SOCCER_LEFT);
    assert_int_equal(wee_score(), 0);
    shoot_goal(game);
    shoot_goal(game);
    assert_int_equal(wee_score(), 200);
    let_in_goal_for(game, WEE_SOCCER_RIGHT);
    assert_int_equal(wee_score(), 150);
    end_match_now(game);
    assert_int_equal(wee_score(), 350);
    wait_for(game, WEE_SOCCER_OPEN_PLAY);
    assert_int_equal(wee_score(), 0);
    assert_int_equal(wee_best(), 350);
    assert_true(wee_soccer_joined(game));
}

TEST(there_is_no_bonus_for_a_draw_or_for_joining_a_won_match) {
    wee_soccer_state *game = join(1);
    shoot_goal(game);
    let_in_goal_for(game, WEE_SOCCER_RIGHT);
    end_match_now(game);
    assert_int_equal(wee_score(), 50);

    game = join(1);
    game->goals[WEE_SOCCER_LEFT] = game->all_goals[WEE_SOCCER_LEFT] = 5;
    end_match_now(game);
    assert_int_equal(wee_best(), 0);
}

TEST(the_autopilot_wins_on_every_screen_and_never_pauses) {
    for (int i = 0; i < 4 * RIG_SCREENS; i++) {
        wee_soccer_state *game = open_match((rig_options){.screen = rig_screens[i / 4],
                                                          .buttons = 1 + i % 2,
                                                          .fast_pace = i / 2 % 2,
                                                          .seed = (uint32_t)i});
        int held = 0;
        while (game->all_goals[0] + game->all_goals[1] < 100) {
            rig_autoplay();
            check_invariants(game);
            held = wee_held(WEE_A) ? held + 1 : 0;
            assert_true(held < WEE_MS(100) && !(wee_held(WEE_LEFT) && wee_held(WEE_RIGHT)));
        }
        assert_true(game->all_goals[WEE_SOCCER_LEFT] > game->all_goals[WEE_SOCCER_RIGHT]);
        assert_true(wee_best() > 0);
    }
}

TEST(pressing_blindly_loses) {
    wee_soccer_state *game = open_match((rig_options){0});
    for (int tick = 0; tick < 200000; tick++) {
        rig_tick(tick % 30 < 8 ? WEE_A : 0);
        check_invariants(game);
    }
    assert_true(game->all_goals[WEE_SOCCER_LEFT] < game->all_goals[WEE_SOCCER_RIGHT]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_press_joins_and_the_match_waits_while_it_says_how_to_play),
        cmocka_unit_test(a_later_press_skips_the_briefing_but_a_double_press_does_not),
        cmocka_unit_test(with_one_button_the_aim_swings_both_ways_and_a_press_kicks_along_it),
        cmocka_unit_test(with_two_buttons_holding_turns_the_aim_and_letting_go_kicks),
        cmocka_unit_test(a_hurried_shot_is_weaker),
        cmocka_unit_test(the_carrier_runs_unaided_but_never_into_the_net_and_is_tackled_in_the_end),
        cmocka_unit_test(left_alone_for_10_s_of_play_it_plays_by_itself_again),
        cmocka_unit_test(a_carrier_who_is_left_alone_kicks_for_no_points),
        cmocka_unit_test(points_come_from_the_persons_goals_and_win_and_last_one_match),
        cmocka_unit_test(there_is_no_bonus_for_a_draw_or_for_joining_a_won_match),
        cmocka_unit_test(the_autopilot_wins_on_every_screen_and_never_pauses),
        cmocka_unit_test(pressing_blindly_loses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
