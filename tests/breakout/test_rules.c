#include <stdlib.h>

#include "games/breakout/breakout.h"
#include "support/ball_games.h"
#include "support/invariants.h"
#include "support/test.h"
#include "weecade_system.h"

static breakout_state *game;

/* Starts a game, and waits until the ball is in the air. */
static void launch(rig_options options) {
    game = rig_open(&wee_breakout, options);
    hold_for(options.buttons == 1 ? WEE_A : WEE_LEFT, 2);
    hold_for(0, WEE_MS(180));
}

static void put_ball(int x, int y, int degrees) {
    game->ball =
        (wee_ball){WEE_FIXED(x), WEE_FIXED(y), wee_sin(degrees), .dy = -wee_sin(degrees + 90)};
}

static void put_ball_under(int column, int row) {
    put_ball(wee_cell_left(&game->court, column) + 4,
             wee_cell_top(&game->court, game->first_row + row + 1), 10);
}

static void bounce_at(wee_fixed place) {
    put_ball(0, 0, 180);
    wee_ball_seat(&game->ball, &game->court, &game->paddle, place);
    rig_tick(0);
}

static void miss(void) {
    put_ball(game->court.left, wee_height() - 1, 180);
    hold_for(0, 2);
}

/* In pixels a second. */
static int measured_speed(void) {
    put_ball(60, 80, 180);
    hold_for(0, 30);
    return wee_floor((game->ball.y - WEE_FIXED(80)) * 4 + WEE_ONE / 2);
}

TEST(either_button_starts_and_the_ball_launches_180_ms_later) {
    for (wee_buttons button = WEE_LEFT; button <= WEE_RIGHT; button++) {
        game = rig_open(&wee_breakout, (rig_options){0});
        wee_fixed seated = game->ball.y;
        hold_for(0, 100);
        assert_int_equal(wee_current_phase(), WEE_TITLE);
        hold_for(button, WEE_MS(180));
        assert_int_equal(wee_current_phase(), WEE_PLAY);
        assert_int_equal(game->ball.y, seated);
        rig_tick(0);
        assert_true(game->ball.y < seated);
    }
    assert_string_equal(wee_breakout.title, "BREAKOUT");
}

TEST(five_rows_run_from_red_to_cyan_on_black) {
    static const wee_color colors[] = {WEE_RED,   WEE_ORANGE, WEE_YELLOW,
                                       WEE_GREEN, WEE_CYAN,   WEE_BLACK};
    launch((rig_options){0});
    for (int row = 0; row < COUNT_OF(colors); row++) {
        for (int column = 0; column < BREAKOUT_COLUMNS; column++) {
            assert_int_equal(drawn_pixel(wee_cell_left(&game->court, column) + 8,
                                         wee_cell_top(&game->court, game->first_row + row) + 3),
                             colors[row]);
        }
    }
}

TEST(a_brick_gives_ten_points_and_its_bottom_reverses_the_vertical_speed) {
    launch((rig_options){0});
    put_ball_under(3, 4);
    wee_ball before = game->ball;
    rig_tick(0);
    assert_int_equal(wee_score(), 10);
    assert_int_equal(game->bricks[4][3], 0);
    assert_int_equal(game->ball.dx, before.dx);
    assert_int_equal(game->ball.dy, -before.dy);
}

TEST(the_side_of_a_brick_reverses_the_horizontal_speed) {
    launch((rig_options){0});
    game->bricks[4][3] = 0;
    put_ball(wee_cell_left(&game->court, 4) - game->court.ball_size,
             wee_cell_top(&game->court, game->first_row + 4) + 1, 120);
    wee_ball before = game->ball;
    rig_tick(0);
    assert_int_equal(game->bricks[4][4], 0);
    assert_int_equal(game->ball.dx, -before.dx);
    assert_int_equal(game->ball.dy, before.dy);
}

TEST(the_paddle_moves_steadily_while_a_button_is_held_and_stops_at_the_walls) {
    launch((rig_options){0});
    for (int i = 0; i < 20; i++) {
        wee_fixed before = game->paddle.x;
        rig_tick(i < 10 ? WEE_RIGHT : 0);
        assert_int_equal(game->paddle.x - before, i < 10 ? WEE_FIXED(160) / WEE_TICK_HZ : 0);
    }
    hold_for(WEE_RIGHT, 40);
    assert_int_equal(game->paddle.x, WEE_FIXED(game->court.right - game->paddle.width));
    hold_for(WEE_LEFT, 80);
    assert_int_equal(game->paddle.x, WEE_FIXED(game->court.left));
}

TEST(with_one_button_the_paddle_keeps_moving_and_a_press_turns_it_round) {
    launch((rig_options){.buttons = 1});
    int heading = game->paddle.heading;
    hold_for(WEE_A, 5);
    assert_int_equal(game->paddle.heading, -heading);
    int turns = 0;
    for (int i = 0; i < 200; i++) {
        put_ball(60, 80, 180);
        wee_paddle before = game->paddle;
        rig_tick(0);
        assert_int_not_equal(game->paddle.x, before.x);
        turns += game->paddle.heading != before.heading;
    }
    assert_int_equal(turns, 2);
}

TEST(the_ball_starts_at_120_and_gains_2_at_each_paddle_hit_up_to_180) {
    launch((rig_options){0});
    for (int hits = 0; hits < 40; hits++) {
        assert_int_equal(measured_speed(), wee_min(120 + 2 * hits, 180));
        bounce_at(0);
    }
}

TEST(the_place_on_the_paddle_sets_the_horizontal_speed) {
    launch((rig_options){0});
    for (int tenths = -10; tenths <= 10; tenths++) {
        bounce_at(WEE_RATIO(tenths, 10));
        assert_true(abs(game->ball.dx - WEE_RATIO(tenths * 7, 100)) < 8);
        assert_true(game->ball.dy < 0);
        assert_null(breakout_invariants(game));
    }
}

TEST(one_miss_ends_the_game_and_it_takes_both_buttons_to_play_again) {
    launch((rig_options){0});
    put_ball_under(3, 4);
    rig_tick(0);
    miss();
    assert_int_equal(wee_current_phase(), WEE_OVER);
    hold_for(0, WEE_TICK_HZ);
    hold_for(WEE_LEFT, 5);
    hold_for(0, 5);
    assert_int_equal(wee_current_phase(), WEE_OVER);
    rig_tick(WEE_LEFT | WEE_RIGHT);
    assert_int_equal(wee_current_phase(), WEE_PLAY);
    assert_int_equal(game->bricks_left, 40);
    assert_int_equal(wee_score(), 0);
    assert_int_equal(wee_best(), 10);
}

TEST(the_paddle_a_brick_and_a_miss_each_have_a_sound) {
    launch((rig_options){0});
    bounce_at(0);
    int paddle = rig_tone();
    put_ball_under(3, 4);
    rig_tick(0);
    int brick = rig_tone();
    miss();
    assert_true(paddle && brick && rig_tone());
    assert_true(paddle != brick && brick != rig_tone() && rig_tone() != paddle);
}

static bool autopilot_wins(rig_options options) {
    game = rig_open(&wee_breakout, options);
    for (int tick = 0; wee_current_phase() <= WEE_PLAY; tick++) {
        autoplay_checked(breakout_invariants, game);
        assert_true(tick < 300 * WEE_TICK_HZ);
    }
    return wee_current_phase() == WEE_WON;
}

TEST(the_autopilot_wins_at_least_95_of_100_seeds) {
    int wins = 0;
    for (uint32_t seed = 1; seed <= 100; seed++) {
        wins += autopilot_wins((rig_options){.seed = seed});
    }
    print_message("won %d of 100\n", wins);
    assert_true(wins >= 95);
}

TEST(the_autopilot_wins_on_every_screen_with_one_button_or_two) {
    for (int i = 0; i < 2 * RIG_SCREENS; i++) {
        assert_true(autopilot_wins((rig_options){rig_screens[i / 2], 1 + i % 2, .seed = i}));
        assert_int_equal(wee_score(), 400);
    }
}

TEST(nothing_in_play_covers_the_score) {
    for (int i = 0; i < RIG_SCREENS; i++) {
        launch((rig_options){.screen = rig_screens[i]});
        uint32_t bare = drawn_outside(&game->court);
        wee_sparks_throw(&game->sparks, game->court.right + game->court.wall + 2, 2, WEE_RED, 1);
        put_ball(game->court.right - game->court.ball_size, game->court.top, 0);
        assert_int_equal(drawn_outside(&game->court), bare);
    }
}

static int win(uint32_t seed, int best, int fastest) {
    game = rig_open(&wee_breakout, (rig_options){.seed = seed,
                                                 .best = best,
                                                 .memories = {[BREAKOUT_MEMORY_FASTEST] =
                                                                  breakout_invert_time(fastest)}});
    while (wee_current_phase() != WEE_WON) {
        rig_autoplay();
    }
    return game->played;
}

TEST(the_fastest_win_is_kept_until_the_scores_are_reset) {
    int ticks = win(1, 0, 0);
    assert_int_equal(breakout_invert_time(wee_recall(BREAKOUT_MEMORY_FASTEST)), ticks);
    int slower = wee_recall(BREAKOUT_MEMORY_FASTEST);
    win(1, 400, ticks - 1);
    assert_true(wee_recall(BREAKOUT_MEMORY_FASTEST) > slower); /* so a merge of saves keeps it */
    assert_int_equal(breakout_invert_time(wee_recall(BREAKOUT_MEMORY_FASTEST)), ticks - 1);
    win(1, 400, ticks + 1);
    assert_int_equal(breakout_invert_time(wee_recall(BREAKOUT_MEMORY_FASTEST)), ticks);
    win(1, 0, 1);
    assert_int_equal(breakout_invert_time(wee_recall(BREAKOUT_MEMORY_FASTEST)), ticks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_button_starts_and_the_ball_launches_180_ms_later),
        cmocka_unit_test(five_rows_run_from_red_to_cyan_on_black),
        cmocka_unit_test(a_brick_gives_ten_points_and_its_bottom_reverses_the_vertical_speed),
        cmocka_unit_test(the_side_of_a_brick_reverses_the_horizontal_speed),
        cmocka_unit_test(the_paddle_moves_steadily_while_a_button_is_held_and_stops_at_the_walls),
        cmocka_unit_test(with_one_button_the_paddle_keeps_moving_and_a_press_turns_it_round),
        cmocka_unit_test(the_ball_starts_at_120_and_gains_2_at_each_paddle_hit_up_to_180),
        cmocka_unit_test(the_place_on_the_paddle_sets_the_horizontal_speed),
        cmocka_unit_test(one_miss_ends_the_game_and_it_takes_both_buttons_to_play_again),
        cmocka_unit_test(the_paddle_a_brick_and_a_miss_each_have_a_sound),
        cmocka_unit_test(the_autopilot_wins_at_least_95_of_100_seeds),
        cmocka_unit_test(the_autopilot_wins_on_every_screen_with_one_button_or_two),
        cmocka_unit_test(nothing_in_play_covers_the_score),
        cmocka_unit_test(the_fastest_win_is_kept_until_the_scores_are_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
