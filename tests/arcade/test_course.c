/* Lives, speed, levels, and what is kept from one game to the next. */
#include <stdlib.h>
#include <string.h>

#include "arcade/scene.h"
#include "games/arcade/sounds.h"

static void clear_level(void) {
    run_to(STAGE_RALLY);
    shoot(0, 0);
    assert_int_equal(game->stage, STAGE_CLEARED);
    run(WEE_TICK_HZ);
}

TEST(there_are_three_lives) {
    scene("d", "");
    for (int lives = 3; lives > 0; lives--) {
        run_to(STAGE_RALLY);
        assert_int_equal(game->lives, lives);
        miss();
    }
    run(WEE_TICK_HZ);
    assert_int_equal(wee_current_phase(), WEE_OVER);
}

TEST(every_ten_thousand_points_give_a_life) {
    scene("d", "");
    for (int thousands = 1; thousands <= 25; thousands++) {
        catch_bonus('5');
        assert_int_equal(game->lives, 3 + thousands / 10);
    }
}

TEST(after_a_loss_the_ball_starts_above_the_paddle_moving_down_and_lands_on_it) {
    for (int i = 0; i < 20 * RIG_SCREENS; i++) {
        scene_with((rig_options){rig_screens[i % RIG_SCREENS], .buttons = 1 + i / RIG_SCREENS % 2},
                   "d", "");
        wee_arcade_award(game, '>');
        game->paddle.x = wee_random(WEE_FIXED(game->court.left),
                                    WEE_FIXED(game->court.right - game->paddle.width));
        miss();
        run_to(STAGE_RALLY);
        const wee_ball *ball = &game->balls[0].flight;
        assert_true(ball->dy > 0);
        assert_true(ball->y < WEE_FIXED(game->court.paddle_top - game->court.ball_size));
        assert_true(abs(wee_ball_place(ball, &game->court, &game->paddle)) < 8);
        assert_int_equal(wee_arcade_speed(game), ARCADE_START_SPEED);
        run(WEE_MS(250));
        assert_int_equal(game->paddle_hits, 1);
    }
}

static wee_fixed measured_step(void) {
    put_ball(10, 125, 180);
    run(1);
    return game->balls[0].flight.y - WEE_FIXED(125);
}

TEST(speed_rises_with_the_bricks_broken_to_one_and_a_half_times_the_start) {
    scene("d.d", "");
    wee_fixed start = measured_step();
    wee_fixed last = start;
    for (int i = 0; i < 300; i++) {
        game->cells[0][0] = game->cells[0][2];
        game->bricks_left = 2;
        shoot(0, 0);
        wee_fixed step = measured_step();
        assert_true(step >= last && (i != 20 || (step > start && step < start * 5 / 4)));
        last = step;
    }
    assert_true(abs(2 * last - 3 * start) <= 3);
}

TEST(the_ball_leaves_the_paddle_within_sixty_degrees_of_vertical) {
    scene("d", "");
    wee_fixed widest = 0;
    for (int x = -3; x < game->paddle.width; x++) {
        for (int degrees = 110; degrees <= 250; degrees += 10) {
            put_ball(wee_floor(game->paddle.x) + x, game->court.paddle_top - 2, degrees);
            run(1);
            assert_true(-game->balls[0].flight.dy >= WEE_ONE / 2);
            widest = wee_max(widest, abs(game->balls[0].flight.dx));
        }
    }
    assert_true(widest > wee_sin(59));
}

TEST(levels_follow_one_another_with_a_rest_between_and_the_last_wins) {
    scene("d", "");
    for (int level = 1; level <= 3; level++) {
        wee_stat stats[WEE_STATS_MAX] = {0};
        wee_arcade.report(game, stats);
        assert_string_equal(stats[0].name, "level");
        assert_int_equal(stats[0].values[0], level);
        assert_string_equal(stats[1].name, "lives");
        assert_int_equal(stats[1].values[0], 3);
        assert_false(level == 1 && rig_quiet());
        clear_level();
        run(1);
        assert_true(rig_quiet());
    }
    assert_int_equal(wee_current_phase(), WEE_WON);
    assert_int_equal(wee_score(), 3 * 510);
}

TEST(a_level_with_nothing_to_break_is_shown_and_passed) {
    scene("E#@", "");
    assert_int_equal(game->stage, STAGE_CLEARED);
}

static void stall_for_a_minute(void) {
    run_parked(59 * WEE_TICK_HZ);
    assert_int_equal(game->stage, STAGE_RALLY);
    run_parked(WEE_TICK_HZ);
    assert_int_equal(game->stage, STAGE_OFFER);
}

TEST(a_minute_without_progress_offers_to_move_on) {
    scene("d.d", "");
    run_parked(50 * WEE_TICK_HZ);
    shoot(0, 0);
    stall_for_a_minute();
    run(WEE_TICK_HZ);
    hold_for(WEE_LEFT, 2);
    run_to(STAGE_INTRO);
    assert_int_equal(game->level, 2);
    assert_int_equal(game->levels_cleared, 0);
    assert_int_equal(wee_score(), 10);
}

TEST(the_offer_outlasts_a_stray_press_and_comes_again_if_declined) {
    scene("d", "");
    for (int i = 0; i < 2; i++) {
        stall_for_a_minute();
        hold_for(WEE_LEFT, 2);
        run_to(STAGE_RALLY);
        assert_int_equal(game->level, 1);
        assert_int_equal(game->lives, 3);
    }
}

TEST(a_ball_that_is_shut_in_comes_back_and_waits_on_the_paddle) {
    scene("|||EEEEEEEEEEEEEE|d", "");
    put_ball(50, game->court.top + 2, 30);
    run(29 * WEE_TICK_HZ);
    assert_true(game->balls[0].flight.y < WEE_FIXED(wee_cell_top(&game->court, 3)));
    run(2 * WEE_TICK_HZ);
    assert_int_equal(game->balls[0].flight.y,
                     WEE_FIXED(game->court.paddle_top - game->court.ball_size));
}

TEST(the_furthest_level_is_remembered) {
    scene("d", "");
    clear_level();
    assert_int_equal(wee_recall(ARCADE_MEMORY_FURTHEST), 2);
    scene_with((rig_options){.first_level = 1, .memories = {3}}, "d", "");
    clear_level();
    assert_int_equal(wee_recall(ARCADE_MEMORY_FURTHEST), 3);
}

TEST(a_game_continues_from_the_furthest_level_unless_a_press_starts_over) {
    for (int presses = 0; presses < 3; presses++) {
        begin((rig_options){.memories = {7}});
        hold_for(WEE_LEFT, 5); /* too soon to be meant */
        for (int i = 0; i < presses; i++) {
            run(WEE_TICK_HZ);
            hold_for(WEE_A, 2);
        }
        run_to(STAGE_RALLY);
        assert_int_equal(game->level, presses == 1 ? 1 : 7);
        assert_int_equal(wee_recall(ARCADE_MEMORY_FURTHEST), 7);
    }
}

TEST(a_level_out_of_range_becomes_the_nearest) {
    scene_with((rig_options){.first_level = 2, .memories = {3}}, "d", "");
    assert_int_equal(game->level, 2);
    scene_with((rig_options){.memories = {INT32_MAX}}, "d", "");
    assert_int_equal(game->level, 3);
    scene_with((rig_options){.memories = {INT32_MIN}}, "d", "");
    assert_int_equal(game->level, 1);
}

TEST(sounds_are_distinct_and_under_half_a_second) {
    for (int i = 0; i < SOUND_COUNT; i++) {
        const wee_note *notes = wee_arcade_sounds[i].notes;
        int ticks = 0;
        for (int note = 0; note < WEE_NOTES_MAX; note++) {
            ticks += (notes[note].ms * WEE_TICK_HZ + 999) / 1000;
        }
        assert_in_range(ticks, 1, WEE_TICK_HZ / 2 - 1);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(notes[0].hz, wee_arcade_sounds[other].notes[0].hz);
        }
    }
}

static void assert_sounding(arcade_sound sound) {
    assert_int_equal(rig_tone(), wee_arcade_sounds[sound].notes[0].hz);
    hold_for(0, WEE_MS(200));
}

TEST(each_event_plays_its_sound) {
    scene("d.d", "");
    put_ball(wee_width() / 2, game->court.paddle_top - 2, 180);
    run(1);
    assert_sounding(SOUND_PADDLE);
    shoot(2, 0);
    assert_sounding(SOUND_BRICK);
    catch_bonus('+');
    assert_sounding(SOUND_POWER_UP);
    miss();
    assert_sounding(SOUND_LOST_BALL);
    run_to(STAGE_RALLY);
    shoot(0, 0);
    assert_sounding(SOUND_LEVEL_COMPLETE);
}

TEST(an_explosion_shakes_the_wall_in_colour_only) {
    for (int color = 0; color < 2; color++) {
        scene_with((rig_options){.screen = {128, color ? 160 : 64, color}}, "*............d", "");
        int x = wee_cell_left(&game->court, 13);
        int y = game->court.top + !color; /* the brick's first line */
        shoot(0, 0);
        assert_int_equal(drawn_pixel(x, y) == WEE_BLACK, color);
        run_parked(WEE_MS(200));
        assert_int_not_equal(drawn_pixel(x, y), WEE_BLACK);
    }
}

TEST(an_explosion_shakes_only_nearby_rows_and_a_lost_ball_all) {
    scene("*|||||d", "");
    int y = wee_cell_top(&game->court, 5);
    shoot(0, 0);
    assert_int_equal(drawn_pixel(game->court.left, y), WEE_RED);
    miss();
    assert_int_equal(drawn_pixel(game->court.left, y), WEE_BLACK);
}

TEST(nothing_in_play_covers_the_score) {
    for (int i = 0; i < RIG_SCREENS; i++) {
        scene_with((rig_options){.screen = rig_screens[i]}, "dddddddddddddd", "");
        uint32_t bare = drawn_outside(&game->court);
        wee_arcade_drop(game, '+', LEVEL_COLUMNS - 1, 0);
        wee_sparks_throw(&game->sparks, game->court.right + game->court.wall + 2, 2, WEE_RED, 1);
        memset(game->title, 'W', sizeof game->title - 1);
        for (game->stage = STAGE_CHOICE; game->stage <= STAGE_CLEARED; game->stage++) {
            game->shake_ticks = ARCADE_SHAKE_PERIOD - 2 * game->stage;
            assert_int_equal(drawn_outside(&game->court), bare);
        }
    }
}

TEST(a_ball_that_dents_a_brick_is_left_to_its_work) {
    scene("c", "");
    put_ball(wee_cell_left(&game->court, 0) + 2, wee_cell_top(&game->court, 1), 0);
    game->balls[0].idle_ticks = ARCADE_RESCUE_TICKS - 2;
    run(10);
    assert_int_equal(game->cells[0][0].hits_left, 2);
    assert_true(game->balls[0].flight.y < WEE_FIXED(wee_cell_top(&game->court, 4)));
}

TEST(moving_on_from_the_last_level_is_no_win) {
    scene_with((rig_options){.first_level = 3}, "d", "");
    stall_for_a_minute();
    run(WEE_TICK_HZ);
    hold_for(WEE_LEFT, 2);
    run(ARCADE_CHOICE_TICKS);
    assert_int_equal(wee_current_phase(), WEE_OVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_three_lives),
        cmocka_unit_test(every_ten_thousand_points_give_a_life),
        cmocka_unit_test(after_a_loss_the_ball_starts_above_the_paddle_moving_down_and_lands_on_it),
        cmocka_unit_test(speed_rises_with_the_bricks_broken_to_one_and_a_half_times_the_start),
        cmocka_unit_test(the_ball_leaves_the_paddle_within_sixty_degrees_of_vertical),
        cmocka_unit_test(levels_follow_one_another_with_a_rest_between_and_the_last_wins),
        cmocka_unit_test(a_level_with_nothing_to_break_is_shown_and_passed),
        cmocka_unit_test(a_minute_without_progress_offers_to_move_on),
        cmocka_unit_test(the_offer_outlasts_a_stray_press_and_comes_again_if_declined),
        cmocka_unit_test(a_ball_that_is_shut_in_comes_back_and_waits_on_the_paddle),
        cmocka_unit_test(the_furthest_level_is_remembered),
        cmocka_unit_test(a_game_continues_from_the_furthest_level_unless_a_press_starts_over),
        cmocka_unit_test(a_level_out_of_range_becomes_the_nearest),
        cmocka_unit_test(sounds_are_distinct_and_under_half_a_second),
        cmocka_unit_test(each_event_plays_its_sound),
        cmocka_unit_test(an_explosion_shakes_the_wall_in_colour_only),
        cmocka_unit_test(an_explosion_shakes_only_nearby_rows_and_a_lost_ball_all),
        cmocka_unit_test(nothing_in_play_covers_the_score),
        cmocka_unit_test(a_ball_that_dents_a_brick_is_left_to_its_work),
        cmocka_unit_test(moving_on_from_the_last_level_is_no_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
