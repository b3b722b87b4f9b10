#include "games/comet/comet.h"
#include "games/play.h"

static void drop_on_ship(comet_state *game, comet_mote *place, int kind) {
    *place = (comet_mote){kind, game->x, comet_ship_y(), 0, 0};
    rig_tick(0);
}

TEST(buttons_and_a_dial_both_steer) {
    comet_state *game = begin(&wee_comet, (rig_options){.controls = WEE_DIAL});
    hold(WEE_LEFT, WEE_TICK_HZ);
    assert_in_range(wee_floor(game->x), 0, 6);
    for (int tick = 0; tick < 40; tick++) {
        rig_tick_with((wee_input){.down = WEE_DIAL, .dial = 750});
    }
    assert_in_range(wee_floor(game->x), 94, 97);
}

TEST(with_one_button_a_press_turns_the_ship_round) {
    comet_state *game = begin(&wee_comet, (rig_options){.buttons = 1});
    int way = game->way;
    tap(WEE_A);
    assert_true(way != 0 && game->way == -way);
}

TEST(a_shield_takes_one_hit_and_the_next_costs_a_life_and_some_power) {
    comet_state *game = begin(&wee_comet, (rig_options){0});
    drop_on_ship(game, game->gifts, COMET_SHIELD);
    drop_on_ship(game, game->gifts, COMET_POWER);
    drop_on_ship(game, game->sparks, COMET_PLAIN);
    drop_on_ship(game, game->sparks, COMET_PLAIN);
    assert_true(game->lives == 3 && game->power == 1 && !game->shield);
    game->safe = 0;
    drop_on_ship(game, game->sparks, COMET_PLAIN);
    assert_true(game->lives == 2 && game->power == 0);
}

TEST(a_life_that_comes_with_the_last_hit_saves_the_game) {
    comet_state *game = begin(&wee_comet, (rig_options){0});
    game->lives = 1;
    game->sparks[0] = (comet_mote){COMET_PLAIN, game->x, comet_ship_y(), 0, 0};
    drop_on_ship(game, game->gifts, COMET_LIFE);
    assert_int_equal(game->lives, 1);
    assert_int_equal(wee_current_phase(), WEE_PLAY);
}

TEST(a_bomb_clears_the_sky) {
    comet_state *game = begin(&wee_comet, (rig_options){0});
    hold(WEE_LEFT, WEE_MS(3200));
    assert_true(game->foes[0].at.kind && game->foes[1].at.kind);
    drop_on_ship(game, game->gifts, COMET_BOMB);
    assert_false(game->foes[0].at.kind || game->foes[1].at.kind);
}

TEST(a_ship_that_never_moves_is_lost_in_the_first_stage) {
    comet_state *game = begin(&wee_comet, (rig_options){0});
    hold(0, 120 * WEE_TICK_HZ);
    assert_int_equal(wee_current_phase(), WEE_OVER);
    assert_int_equal(game->stage, 0);
}

TEST(the_autopilot_beats_all_three_bosses_in_colour_and_with_one_button_on_an_oled) {
    for (int i = 0; i < 2; i++) {
        comet_state *game =
            begin(&wee_comet,
                  (rig_options){.seed = 21, .screen = {128, i ? 64 : 160, !i}, .buttons = 2 - i});
        assert_int_equal(autoplay_to_the_end(400), WEE_WON);
        assert_int_equal(game->stage, COMET_STAGES - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_and_a_dial_both_steer),
        cmocka_unit_test(with_one_button_a_press_turns_the_ship_round),
        cmocka_unit_test(a_shield_takes_one_hit_and_the_next_costs_a_life_and_some_power),
        cmocka_unit_test(a_life_that_comes_with_the_last_hit_saves_the_game),
        cmocka_unit_test(a_bomb_clears_the_sky),
        cmocka_unit_test(a_ship_that_never_moves_is_lost_in_the_first_stage),
        cmocka_unit_test(
            the_autopilot_beats_all_three_bosses_in_colour_and_with_one_button_on_an_oled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
