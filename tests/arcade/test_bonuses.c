#include <string.h>

#include "arcade/scene.h"

static const char all_bonuses[] = "012345g+-sfp~bm*Wc><lwdj?!&}{";

static void scene_under(char bonus) {
    scene("|||ddddddddddddd|dddddddddddddd", "");
    catch_bonus(bonus);
}

static int drops_falling(void) {
    int count = 0;
    for (int i = 0; i < ARCADE_DROPS_MAX; i++) {
        count += game->drops[i].bonus != 0;
    }
    return count;
}

static void land_ball(void) {
    put_ball(wee_floor(game->paddle.x) + 4, game->court.paddle_top - game->court.ball_size, 180);
    run(1);
}

TEST(each_bonus_falls_from_its_brick_and_is_caught) {
    for (const char *bonus = all_bonuses; *bonus; bonus++) {
        char row[] = "......?";
        row[6] = *bonus;
        scene("......d......E|.............E|.............d", row);
        shoot(6, 0);
        assert_int_equal(game->drops[0].bonus, *bonus);
        while (game->drops[0].bonus) {
            run_parked(1);
        }
        assert_true(*bonus == '?' ? game->caught && game->caught != '?' : game->caught == *bonus);
        assert_true(rig_tone() != 0);
    }
}

TEST(a_drop_that_is_missed_does_nothing) {
    scene("d............d", "l");
    shoot(0, 0);
    run_parked(5 * WEE_TICK_HZ);
    assert_int_equal(drops_falling(), 0);
    assert_int_equal(game->lives, 3);
}

TEST(digits_give_points_and_the_shower_puts_some_in_every_brick) {
    static const int points[] = {20, 50, 100, 200, 500, 1000};
    for (int i = 0; i < COUNT_OF(points); i++) {
        scene_under((char)('0' + i));
        assert_int_equal(wee_score(), points[i]);
    }
    scene_under('g');
    shoot(0, 4);
    assert_int_equal(wee_arcade_bonus(game->drops[0].bonus)->action, ACTION_POINTS);
}

TEST(wide_and_narrow_undo_each_other_and_wear_off) {
    scene_under('+');
    int usual = wee_paddle_centered(&game->court).width;
    game->paddle.x = WEE_FIXED(game->court.left);
    run_parked(WEE_TICK_HZ);
    assert_int_equal(game->paddle.width, usual * 3 / 2);
    wee_arcade_award(game, '-');
    run_parked(WEE_TICK_HZ);
    assert_int_equal(game->paddle.width, usual * 2 / 3);
    run_parked(12 * WEE_TICK_HZ);
    assert_int_equal(game->paddle.width, usual);
}

TEST(a_stuck_ball_leaves_after_two_seconds_or_on_a_press) {
    for (int buttons = 1; buttons <= 2; buttons++) {
        scene_with((rig_options){.buttons = buttons}, "d", "");
        wee_arcade_award(game, 's');
        land_ball();
        const wee_ball *ball = &game->balls[0].flight;
        wee_fixed seated = ball->y;
        run(2 * WEE_TICK_HZ);
        assert_int_equal(ball->y, seated);
        run(1);
        assert_true(ball->y < seated);
        land_ball();
        run(10);
        assert_int_equal(ball->y, seated);
        hold_for(buttons == 1 ? WEE_A : WEE_LEFT, 2);
        assert_true(ball->y < seated);
    }
}

TEST(a_frozen_paddle_stands_still_for_a_second) {
    scene_under('f');
    wee_fixed x = game->paddle.x;
    hold_for(WEE_LEFT, WEE_TICK_HZ);
    assert_int_equal(game->paddle.x, x);
    rig_tick(WEE_LEFT);
    assert_true(game->paddle.x < x);
}

TEST(the_laser_fires_by_itself_and_stops_at_a_wall) {
    scene("......dd|......EE|......bb|......dd", "");
    wee_arcade_award(game, 'p');
    run_parked(10 * WEE_TICK_HZ);
    assert_int_equal(game->bricks_left, 4);
    assert_int_equal(wee_score(), 30);
}

TEST(a_ghost_paddle_is_hard_to_see_but_still_there) {
    scene_under('~');
    assert_int_equal(drawn_pixel(wee_width() / 2, game->court.paddle_top + 1), WEE_BLACK);
    land_ball();
    assert_true(game->balls[0].flight.dy < 0);
}

TEST(multi_ball_adds_two_up_to_the_limit_and_only_the_last_costs_a_life) {
    scene_under('b');
    assert_int_equal(game->ball_count, 3);
    for (int i = 0; i < 10; i++) {
        wee_arcade_award(game, 'b');
    }
    for (int left = ARCADE_BALLS_MAX; left > 0; left--) {
        assert_int_equal(game->ball_count, left);
        assert_int_equal(game->lives, 3);
        miss();
    }
    assert_int_equal(game->lives, 2);
}

TEST(an_explosive_ball_blows_up_what_it_hits) {
    scene_under('*');
    shoot(5, 4);
    run_parked(WEE_TICK_HZ);
    assert_int_equal(wee_score(), 60);
}

TEST(a_weak_ball_often_does_no_damage) {
    int broken = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        scene_with((rig_options){.seed = seed}, "dd", "");
        wee_arcade_award(game, 'W');
        shoot(0, 0);
        broken += game->broken;
    }
    assert_in_range(broken, 45, 75);
}

TEST(a_chaotic_ball_leaves_bricks_at_random) {
    scene_under('c');
    shoot(5, 4);
    assert_int_not_equal(game->balls[0].flight.dx, 0);
    assert_int_equal(game->broken, 1);
}

TEST(fast_is_the_top_speed_and_slow_is_below_the_start) {
    scene_under('>');
    assert_int_equal(wee_arcade_speed(game), ARCADE_START_SPEED * 3 / 2);
    wee_arcade_award(game, '<');
    assert_int_equal(wee_arcade_speed(game), ARCADE_START_SPEED * 2 / 3);
}

TEST(lives_are_added_up_to_the_limit) {
    scene_under('l');
    assert_int_equal(game->lives, 4);
    for (int i = 0; i < 10; i++) {
        wee_arcade_award(game, 'l');
    }
    assert_int_equal(game->lives, ARCADE_LIVES_MAX);
}

TEST(the_floor_returns_a_missed_ball_on_every_screen) {
    for (int i = 0; i < RIG_SCREENS; i++) {
        scene_with((rig_options){.screen = rig_screens[i]}, "d", "");
        wee_arcade_award(game, 'w');
        put_ball(game->court.left + 1, game->court.paddle_top - game->court.ball_size, 180);
        run(25);
        assert_int_equal(game->ball_count, 1);
        assert_true(game->balls[0].flight.dy < 0);
    }
}

TEST(darkness_hides_all_but_the_bricks_near_the_ball) {
    scene_under('d');
    put_ball(game->court.left, wee_cell_top(&game->court, 6), 0);
    assert_int_equal(cell_color(0, 4), WEE_RED);
    assert_int_equal(cell_color(10, 4), WEE_BLACK);
}

TEST(the_joker_collects_good_drops_and_destroys_bad_ones) {
    scene("d", "");
    wee_arcade_drop(game, 'l', 0, 0);
    wee_arcade_drop(game, 'f', 7, 0);
    wee_arcade_award(game, 'j');
    run_parked(1);
    assert_int_equal(drops_falling(), 0);
    assert_int_equal(game->lives, 4);
    assert_false(arcade_has(game, EFFECT_FROZEN));
}

TEST(effects_can_be_extended_and_ended) {
    scene_under('m');
    wee_arcade_award(game, '&');
    assert_int_equal(game->effects[EFFECT_ENERGY], 12 * WEE_TICK_HZ);
    assert_false(arcade_has(game, EFFECT_WIDE));
    wee_arcade_award(game, '!');
    assert_false(arcade_has(game, EFFECT_ENERGY));
}

TEST(each_magnet_pulls_its_own_kind_of_drop) {
    for (int bad = 0; bad < 2; bad++) {
        scene_under(bad ? '{' : '}');
        wee_arcade_drop(game, '+', 0, 0);
        wee_arcade_drop(game, '-', 0, 0);
        run_parked(WEE_TICK_HZ);
        assert_true(game->drops[bad].x > game->drops[!bad].x + WEE_FIXED(20));
    }
}

TEST(random_drops_are_helpful_early_and_chaotic_later) {
    scene("d", "");
    int bad[20] = {0};
    for (int level = 1; level < COUNT_OF(bad); level++) {
        for (int i = 0; i < 2000; i++) {
            bad[level] += wee_arcade_bonus(wee_arcade_random_bonus(level))->worth == BONUS_BAD;
        }
    }
    assert_int_equal(bad[1] + bad[2] + bad[3] + bad[4], 0);
    assert_true(bad[6] > 0 && bad[9] > bad[6] && bad[12] > bad[9]);
    assert_in_range(bad[19], 800, 1300);
}

TEST(no_two_capsules_look_alike_but_for_points) {
    for (const char *one = strchr(all_bonuses, '5'); *one; one++) {
        for (const char *other = one + 1; *other; other++) {
            const bonus_kind *a = wee_arcade_bonus(*one);
            const bonus_kind *b = wee_arcade_bonus(*other);
            assert_true(a->letter != b->letter ||
                        (a->worth == BONUS_BAD) != (b->worth == BONUS_BAD));
        }
    }
}

TEST(a_drop_from_beside_a_wall_shows_whole) {
    for (int i = 0; i < RIG_SCREENS; i++) {
        scene_with((rig_options){.screen = rig_screens[i]}, "d", "");
        wee_arcade_drop(game, '+', 0, 0);
        wee_arcade_drop(game, '+', LEVEL_COLUMNS - 1, 0);
        assert_true(wee_floor(game->drops[0].x) - ARCADE_DROP_WIDTH / 2 >= game->court.left);
        assert_true(wee_floor(game->drops[1].x) + ARCADE_DROP_WIDTH / 2 < game->court.right);
    }
}

TEST(drops_that_start_together_take_turns_to_move) {
    scene("d", "");
    for (int i = 0; i < ARCADE_DROPS_MAX; i++) {
        wee_arcade_drop(game, '0', i, 0);
    }
    for (int tick = 0; tick < WEE_TICK_HZ; tick++) {
        arcade_state before = *game;
        run_parked(1);
        int moved = 0;
        for (int i = 0; i < ARCADE_DROPS_MAX; i++) {
            moved += wee_floor(game->drops[i].y) != wee_floor(before.drops[i].y);
        }
        assert_in_range(moved, 1, ARCADE_DROPS_MAX / 2);
    }
}

TEST(the_name_of_a_bonus_never_touches_a_ball) {
    scene_with((rig_options){.screen = {128, 64, false}}, "d", "");
    catch_bonus('l');
    int size = game->court.ball_size;
    for (int y = wee_cell_top(&game->court, game->court.rows); y < 55; y++) {
        put_ball(42, y, 0);
        int lit = 0;
        for (int i = 0; i < (size + 2) * (size + 2); i++) {
            lit += drawn_pixel(41 + i % (size + 2), y - 1 + i / (size + 2));
        }
        assert_int_equal(lit, size * size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bonus_falls_from_its_brick_and_is_caught),
        cmocka_unit_test(a_drop_that_is_missed_does_nothing),
        cmocka_unit_test(digits_give_points_and_the_shower_puts_some_in_every_brick),
        cmocka_unit_test(wide_and_narrow_undo_each_other_and_wear_off),
        cmocka_unit_test(a_stuck_ball_leaves_after_two_seconds_or_on_a_press),
        cmocka_unit_test(a_frozen_paddle_stands_still_for_a_second),
        cmocka_unit_test(the_laser_fires_by_itself_and_stops_at_a_wall),
        cmocka_unit_test(a_ghost_paddle_is_hard_to_see_but_still_there),
        cmocka_unit_test(multi_ball_adds_two_up_to_the_limit_and_only_the_last_costs_a_life),
        cmocka_unit_test(an_explosive_ball_blows_up_what_it_hits),
        cmocka_unit_test(a_weak_ball_often_does_no_damage),
        cmocka_unit_test(a_chaotic_ball_leaves_bricks_at_random),
        cmocka_unit_test(fast_is_the_top_speed_and_slow_is_below_the_start),
        cmocka_unit_test(lives_are_added_up_to_the_limit),
        cmocka_unit_test(the_floor_returns_a_missed_ball_on_every_screen),
        cmocka_unit_test(darkness_hides_all_but_the_bricks_near_the_ball),
        cmocka_unit_test(the_joker_collects_good_drops_and_destroys_bad_ones),
        cmocka_unit_test(effects_can_be_extended_and_ended),
        cmocka_unit_test(each_magnet_pulls_its_own_kind_of_drop),
        cmocka_unit_test(random_drops_are_helpful_early_and_chaotic_later),
        cmocka_unit_test(no_two_capsules_look_alike_but_for_points),
        cmocka_unit_test(a_drop_from_beside_a_wall_shows_whole),
        cmocka_unit_test(drops_that_start_together_take_turns_to_move),
        cmocka_unit_test(the_name_of_a_bonus_never_touches_a_ball),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
