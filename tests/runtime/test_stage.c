#include <limits.h>

#include "gfx/canvas.h"
#include "runtime/stage.h"
#include "support/rig.h"
#include "support/test.h"

typedef struct counter {
    int updates, presses, idles, roll;
} counter;

static void (*also_in_update)(void);

static void update(void *memory) {
    counter *state = memory;
    state->updates++;
    state->presses += wee_pressed(WEE_ANY);
    state->roll = wee_random(0, 1000000);
    if (also_in_update) {
        also_in_update();
    }
}

static void idle(void *memory) {
    ((counter *)memory)->idles++;
}

static void draw_and_meddle(const void *memory) {
    (void)memory;
    wee_pixel(wee_random(0, 9), 0, WEE_RED);
    wee_add_score(5);
    wee_remember(0, 5);
    wee_finish(WEE_OVER);
}

static wee_game game;

static counter *open_game(bool restart_with_both, uint32_t seed) {
    game = (wee_game){.name = "counter",
                      .state_size = WEE_STATE(counter),
                      .update = update,
                      .idle = idle,
                      .draw = draw_and_meddle,
                      .restart_with_both = restart_with_both};
    also_in_update = NULL;
    return rig_open(&game, (rig_options){.seed = seed});
}

static void hold(wee_buttons contacts, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        rig_tick(contacts);
    }
}

static void run_in_update(void (*action)(void), wee_buttons contacts) {
    also_in_update = action;
    rig_tick(contacts);
    also_in_update = NULL;
}

static void lose_with_seven(void) {
    wee_add_score(7);
    wee_finish(WEE_OVER);
}

TEST(the_first_update_sees_the_press_that_left_the_title) {
    const counter *state = open_game(false, 1);
    hold(0, 10);
    assert_int_equal(wee_current_phase(), WEE_TITLE);
    assert_int_equal(state->idles, 10);
    assert_true(rig_quiet());
    rig_tick(WEE_RIGHT);
    assert_int_equal(wee_current_phase(), WEE_PLAY);
    assert_int_equal(state->presses, 1);
    assert_false(rig_quiet());
}

TEST(playing_again_waits_half_a_second_and_keeps_only_the_best) {
    const counter *state = open_game(false, 1);
    run_in_update(lose_with_seven, WEE_A);
    hold(0, 55);
    hold(WEE_A, 100);
    assert_int_equal(wee_current_phase(), WEE_OVER);
    hold(0, 2);
    rig_tick(WEE_LEFT);
    assert_int_equal(wee_current_phase(), WEE_PLAY);
    assert_int_equal(state->updates, 1);
    assert_int_equal(wee_score(), 0);
    assert_int_equal(wee_best(), 7);
}

static bool shows_yellow(void) {
    rig_draw();
    for (int i = 0; i < wee_width() * wee_height(); i++) {
        if (wee_canvas_read(wee_canvas_get()->words, i % wee_width(), i / wee_width()) ==
            WEE_YELLOW) {
            return true;
        }
    }
    return false;
}

TEST(a_delayed_result_leaves_the_picture_clear_and_cannot_be_skipped) {
    const counter *state = open_game(false, 1);
    game.result_delay = 100;
    run_in_update(lose_with_seven, WEE_A);
    hold(0, 80);
    hold(WEE_A, 5);
    hold(0, 14);
    assert_int_equal(state->idles, 99);
    assert_false(shows_yellow());
    rig_tick(0);
    assert_true(shows_yellow());
    rig_tick(WEE_A);
    assert_int_equal(wee_current_phase(), WEE_PLAY);
}

TEST(a_button_left_over_from_play_is_not_half_of_both) {
    open_game(true, 1);
    run_in_update(lose_with_seven, WEE_LEFT);
    hold(WEE_LEFT | WEE_RIGHT, 80);
    hold(0, 2);
    hold(WEE_RIGHT, 5);
    assert_int_equal(wee_current_phase(), WEE_OVER);
    rig_tick(WEE_LEFT | WEE_RIGHT);
    assert_int_equal(wee_current_phase(), WEE_PLAY);
}

static uint32_t hash_after_drawing_every(int ticks, uint32_t seed) {
    open_game(false, seed);
    for (int tick = 0; tick < 100; tick++) {
        rig_tick(WEE_A);
        if (tick % ticks == 0) {
            rig_draw();
        }
    }
    assert_int_equal(wee_recall(0), 0);
    return rig_hash();
}

TEST(dropped_frames_cannot_change_a_game) {
    assert_int_equal(hash_after_drawing_every(1, 3), hash_after_drawing_every(7, 3));
    assert_int_not_equal(hash_after_drawing_every(1, 3), hash_after_drawing_every(1, 4));
}

static void scribble(void) {
    wee_clip(0, 0, 50, 50);
    wee_clear(WEE_WHITE);
}

TEST(an_update_cannot_draw_on_a_frame_that_is_going_out) {
    open_game(false, 1);
    run_in_update(scribble, WEE_A);
    assert_int_equal(wee_canvas_read(wee_canvas_get()->words, 20, 20), WEE_BLACK);
}

static void push_every_limit(void) {
    wee_add_score(INT_MAX);
    wee_add_score(INT_MAX);
    assert_int_equal(wee_score(), WEE_SCORE_MAX);
    wee_add_score(INT_MIN);
    assert_int_equal(wee_score(), 0);
    wee_remember(-1, 9);
    wee_remember(WEE_MEMORIES, 9);
    wee_remember(WEE_MEMORIES - 1, 8);
    assert_int_equal(wee_recall(WEE_MEMORIES - 1), 8);
    assert_int_equal(wee_recall(-1), 0);
    assert_int_equal(wee_best(), WEE_SCORE_MAX);
    assert_int_not_equal(wee_random(INT_MIN, INT_MAX), wee_random(INT_MIN, INT_MAX));
    assert_int_equal(wee_random(INT_MAX, INT_MAX), INT_MAX);
}

TEST(scores_memories_and_ranges_stay_within_their_limits) {
    open_game(false, 1);
    run_in_update(push_every_limit, WEE_A);
}

TEST(resetting_the_scores_clears_only_the_memories_that_hold_scores) {
    open_game(false, 0);
    game.score_memories = 2;
    rig_open(&game, (rig_options){.best = 70, .memories = {70, 40, 900}});
    assert_true(wee_recall(0) == 70 && wee_recall(1) == 40 && wee_recall(2) == 900);
    rig_open(&game, (rig_options){.best = 0, .memories = {70, 40, 900}});
    assert_true(wee_recall(0) == 0 && wee_recall(1) == 0 && wee_recall(2) == 900);
    assert_non_null(wee_progress_changes());

    game.score_memories = INT_MAX;
    rig_open(&game, (rig_options){.memories = {[WEE_MEMORIES - 1] = 5}});
    assert_int_equal(wee_recall(WEE_MEMORIES - 1), 0);
}

TEST(the_level_set_can_be_asked_for_without_its_size) {
    open_game(false, 0);
    assert_null(wee_level_set(NULL));
}

static void roll_dice(void) {
    int faces[6] = {0};
    for (int roll = 0; roll < 60000; roll++) {
        faces[wee_random(3, -2) + 2]++;
    }
    for (int face = 0; face < 6; face++) {
        assert_in_range(faces[face], 9600, 10400);
    }
}

TEST(random_numbers_cover_their_range_evenly) {
    open_game(false, 0);
    run_in_update(roll_dice, WEE_A);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_update_sees_the_press_that_left_the_title),
        cmocka_unit_test(playing_again_waits_half_a_second_and_keeps_only_the_best),
        cmocka_unit_test(a_delayed_result_leaves_the_picture_clear_and_cannot_be_skipped),
        cmocka_unit_test(a_button_left_over_from_play_is_not_half_of_both),
        cmocka_unit_test(dropped_frames_cannot_change_a_game),
        cmocka_unit_test(an_update_cannot_draw_on_a_frame_that_is_going_out),
        cmocka_unit_test(scores_memories_and_ranges_stay_within_their_limits),
        cmocka_unit_test(resetting_the_scores_clears_only_the_memories_that_hold_scores),
        cmocka_unit_test(the_level_set_can_be_asked_for_without_its_size),
        cmocka_unit_test(random_numbers_cover_their_range_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
