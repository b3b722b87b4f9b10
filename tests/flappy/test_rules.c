/* Flappy's rules on its home screen. */
#include "games/flappy/flappy.h"
#include "support/invariants.h"
#include "support/rig.h"
#include "support/test.h"

static wee_flappy_state *game;

static void open_game(uint32_t seed, bool fast_pace) {
    game = rig_open(&wee_flappy, (rig_options){.screen = {128, 64, false},
                                               .buttons = 1,
                                               .seed = seed,
                                               .fast_pace = fast_pace});
}

static void begin_play(bool fast_pace) {
    open_game(1, fast_pace);
    rig_tick(WEE_A);
}

static void wait_ticks(int ticks) {
    for (int i = 0; i < ticks; i++) {
        rig_tick(0);
    }
}

static void autoplay_to(int score) {
    while (wee_score() < score) {
        rig_autoplay();
        assert_true(wee_current_phase() <= WEE_PLAY);
    }
}

static void crash(void) {
    while (wee_current_phase() == WEE_PLAY) {
        rig_tick(0);
    }
}

static float pixels(wee_fixed value) {
    return (float)value / WEE_ONE;
}

static int ticks_of_tone(int hz) {
    int ticks = 0;
    for (; rig_tone() == hz; ticks++) {
        rig_tick(0);
    }
    return ticks;
}

TEST(the_title_waits_and_the_first_press_is_the_first_flap) {
    open_game(1, false);
    wee_flappy_state before = *game;
    wait_ticks(600);
    assert_int_equal(wee_current_phase(), WEE_TITLE);
    assert_int_equal(game->bird_y, before.bird_y);
    assert_int_equal(game->pipe_x, before.pipe_x);

    rig_tick(WEE_A);
    assert_int_equal(wee_current_phase(), WEE_PLAY);
    assert_true(game->bird_y < before.bird_y);
}

TEST(any_button_flaps_and_holding_it_flaps_once) {
    for (wee_buttons button = WEE_LEFT; button <= WEE_A; button *= 2) {
        game = rig_open(&wee_flappy, (rig_options){.buttons = 2});
        for (int i = 0; i < 20; i++) {
            rig_tick(button);
            assert_int_equal(game->since_flap, i);
        }
    }
}

/* 72 ticks are exactly 25 steps at the normal pace, and 48 are at the fast one. */
TEST(the_bird_is_where_whole_steps_would_put_it) {
    float speed = -2.5F;
    float drop = 0;
    for (int step = 0; step < 25; step++) {
        speed += 0.22F;
        drop += speed;
    }
    for (int fast = 0; fast <= 1; fast++) {
        open_game(1, fast);
        wee_fixed start = game->bird_y;
        rig_tick(WEE_A);
        wait_ticks((fast ? 48 : 72) - 1);
        assert_float_equal(pixels(game->bird_y - start), drop, 0.03F);
        assert_float_equal(pixels(game->fall), speed, 0.003F);
        assert_float_equal(pixels(game->pipe_x), 128 - 25, 0.01F);
    }
}

TEST(a_flap_rises_13_pixels_and_is_back_after_22_steps) {
    open_game(1, false);
    wee_fixed start = game->bird_y;
    wee_fixed highest = start;
    rig_tick(WEE_A);
    while (game->bird_y < start) {
        wee_fixed before = game->bird_y;
        rig_tick(0);
        assert_int_not_equal(game->bird_y, before); /* it moves in every tick */
        highest = wee_min(highest, game->bird_y);
    }
    assert_float_equal(pixels(start - highest), 13, 0.1F);
    assert_in_range(wee_ticks(), WEE_MS(21 * 24), WEE_MS(22 * 24));
}

TEST(a_flap_sets_the_speed_whatever_it_was) {
    begin_play(false);
    wee_fixed after_flap = game->fall;
    for (int wait = 5; wait <= 65; wait += 60) {
        wait_ticks(wait);
        rig_tick(WEE_A);
        assert_int_equal(game->fall, after_flap);
    }
}

TEST(the_first_gap_is_30_high_with_its_top_anywhere_from_6_to_28) {
    uint64_t tops = 0;
    for (uint32_t seed = 0; seed < 500; seed++) {
        open_game(seed, false);
        assert_int_equal(game->gap_height, 30);
        tops |= 1ULL << game->gap_top;
    }
    assert_int_equal(tops, (1ULL << 29) - (1ULL << 6));
}

TEST(any_gap_can_follow_any_other_at_any_score) {
    open_game(1, false);
    for (int score = 0; score <= 200; score++) {
        for (game->gap_top = 6; game->gap_top <= 64 - 22 - 6; game->gap_top++) {
            wee_flappy_gaps gaps = wee_flappy_next_gaps(game, score);
            assert_int_equal(gaps.top_min, 6);
            assert_int_equal(gaps.top_max, 64 - gaps.height - 6);
        }
    }
}

static uint64_t first_gaps(uint32_t seed) {
    uint64_t tops = 0;
    open_game(seed, false);
    for (int score = 1; score <= 8; score++) {
        autoplay_to(score);
        tops = tops << 8 | (uint64_t)game->gap_top;
    }
    return tops;
}

TEST(the_pipes_follow_the_seed) {
    assert_int_equal(first_gaps(1), first_gaps(1));
    assert_int_not_equal(first_gaps(1), first_gaps(2));
}

static bool crashes_at(int bird_y, int pipe_x) {
    game->bird_y = WEE_FIXED(bird_y);
    game->pipe_x = WEE_FIXED(pipe_x);
    game->gap_top = 20;
    return wee_flappy_crashed(game);
}

TEST(a_4x4_bird_at_24_touches_a_pipe_12_wide_by_one_pixel) {
    open_game(1, false);
    assert_false(crashes_at(10, 28));
    assert_true(crashes_at(10, 27));
    assert_true(crashes_at(10, 13));
    assert_false(crashes_at(10, 12));

    assert_true(crashes_at(19, 20));
    assert_false(crashes_at(20, 20));
    assert_false(crashes_at(46, 20));
    assert_true(crashes_at(47, 20));

    assert_true(crashes_at(-1, 100));
    assert_false(crashes_at(0, 100));
    assert_false(crashes_at(60, 100));
    assert_true(crashes_at(61, 100));
}

TEST(the_bottom_the_top_and_a_pipe_each_end_the_game) {
    begin_play(false);
    crash();
    assert_int_equal(wee_current_phase(), WEE_OVER);
    assert_int_equal(wee_floor(game->bird_y), 60);

    begin_play(false);
    while (wee_current_phase() == WEE_PLAY) {
        rig_tick(wee_ticks() % 10 < 5 ? WEE_A : 0);
    }
    assert_int_equal(game->bird_y, 0);

    begin_play(false);
    game->pipe_x = WEE_FIXED(29);
    game->bird_y = WEE_FIXED(5);
    wait_ticks(3);
    assert_int_equal(wee_current_phase(), WEE_OVER);
    assert_int_equal(wee_score(), 0);
}

TEST(each_pipe_gives_one_point_and_comes_round_again) {
    int pipes = 0;
    open_game(3, false);
    while (pipes < 30) {
        wee_fixed before = game->pipe_x;
        rig_autoplay();
        if (game->pipe_x > before) {
            assert_in_range(wee_floor(before) + 12, 1, 2);
            assert_int_equal(game->pipe_x, WEE_FIXED(128));
            pipes++;
        }
        assert_int_equal(wee_score(), pipes + (wee_floor(game->pipe_x) + 12 <= 24));
    }
}

TEST(every_5_points_the_pipe_speeds_up_and_the_gap_narrows_to_their_limits) {
    open_game(4, false);
    for (int score = 1; score <= 120; score++) {
        autoplay_to(score);
        while (game->pipe_passed) {
            rig_autoplay();
        }
        rig_autoplay();
        int stage = score / 5;
        float speed = pixels(WEE_FIXED(128) - game->pipe_x) * 2.88F; /* ticks in a step */
        assert_float_equal(speed, stage < 19 ? 1 + 0.15F * (float)stage : 3.8F, 0.002F);
        assert_int_equal(game->gap_height, wee_max(30 - stage, 22));
    }
}

TEST(a_flap_chirps_and_a_crash_buzzes) {
    begin_play(false);
    assert_int_equal(ticks_of_tone(1800), WEE_MS(25));
    crash();
    assert_int_equal(ticks_of_tone(350), WEE_MS(300));
}

TEST(the_bird_drops_after_a_crash_and_a_press_starts_afresh_with_the_best_kept) {
    open_game(5, false);
    autoplay_to(6);
    crash();
    wait_ticks(WEE_MS(1500));
    assert_int_equal(wee_floor(game->bird_y), 60);
    assert_null(flappy_invariants(game));

    rig_tick(WEE_A);
    assert_int_equal(wee_current_phase(), WEE_PLAY);
    assert_int_equal(wee_score(), 0);
    assert_int_equal(wee_best(), 6);
    assert_int_equal(game->gap_height, 30);
    assert_true(game->fall < 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_waits_and_the_first_press_is_the_first_flap),
        cmocka_unit_test(any_button_flaps_and_holding_it_flaps_once),
        cmocka_unit_test(the_bird_is_where_whole_steps_would_put_it),
        cmocka_unit_test(a_flap_rises_13_pixels_and_is_back_after_22_steps),
        cmocka_unit_test(a_flap_sets_the_speed_whatever_it_was),
        cmocka_unit_test(the_first_gap_is_30_high_with_its_top_anywhere_from_6_to_28),
        cmocka_unit_test(any_gap_can_follow_any_other_at_any_score),
        cmocka_unit_test(the_pipes_follow_the_seed),
        cmocka_unit_test(a_4x4_bird_at_24_touches_a_pipe_12_wide_by_one_pixel),
        cmocka_unit_test(the_bottom_the_top_and_a_pipe_each_end_the_game),
        cmocka_unit_test(each_pipe_gives_one_point_and_comes_round_again),
        cmocka_unit_test(every_5_points_the_pipe_speeds_up_and_the_gap_narrows_to_their_limits),
        cmocka_unit_test(a_flap_chirps_and_a_crash_buzzes),
        cmocka_unit_test(the_bird_drops_after_a_crash_and_a_press_starts_afresh_with_the_best_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
