#include "games/play.h"
#include "games/stack/stack.h"

#include <string.h>

enum { FLOOR = STACK_ROWS - 1 };

static stack_state *begin_with(int shape) {
    stack_state *game = begin(&wee_stack, (rig_options){0});
    game->piece = wee_stack_new_piece(shape);
    game->piece.y = 4;
    return game;
}

TEST(every_seven_pieces_hold_each_shape_once) {
    stack_state *game = begin(&wee_stack, (rig_options){.seed = 5});
    for (int bag = 0; bag < 10; bag++) {
        unsigned seen = 0;
        for (int i = 0; i < STACK_SHAPES; i++) {
            int next = game->queue[0];
            seen |= 1U << game->piece.shape;
            game->well = (stack_well){{{0}}};
            tap(WEE_UP);
            assert_int_equal(game->piece.shape, next);
        }
        assert_int_equal(seen, 0xFE);
    }
}

TEST(a_held_direction_moves_once_and_then_repeats_to_the_wall) {
    stack_state *game = begin_with(STACK_O);
    int x = game->piece.x;
    hold(WEE_LEFT, WEE_MS(150));
    assert_int_equal(game->piece.x, x - 1);
    hold(WEE_LEFT, WEE_MS(150));
    assert_int_equal(game->piece.x, 0);
}

TEST(a_piece_against_the_wall_is_kicked_out_to_turn) {
    stack_state *game = begin_with(STACK_I);
    tap(WEE_A);
    hold(WEE_LEFT, WEE_MS(400));
    assert_int_equal(wee_stack_block(game->piece, 0).x, 0);
    tap(WEE_A);
    assert_int_equal(game->piece.turns, 2);
    assert_int_equal(game->piece.x, 0);
}

TEST(a_piece_can_be_held_once_until_the_next_one_lands) {
    stack_state *game = begin_with(STACK_T);
    int next = game->queue[0];
    tap(WEE_B);
    tap(WEE_B);
    assert_int_equal(game->held, STACK_T);
    assert_int_equal(game->piece.shape, next);
    tap(WEE_UP);
    tap(WEE_B);
    assert_int_equal(game->piece.shape, STACK_T);
}

TEST(four_lines_score_800_and_what_was_above_them_drops) {
    stack_state *game = begin_with(STACK_I);
    for (int row = FLOOR - 3; row <= FLOOR; row++) {
        memset(&game->well.cells[row][1], STACK_J, STACK_COLUMNS - 1);
    }
    game->well.cells[FLOOR - 4][9] = STACK_Z;
    game->piece = (stack_piece){STACK_I, 1, -2, FLOOR - 3};
    tap(WEE_UP);
    hold(0, STACK_CLEAR_TICKS);
    assert_int_equal(wee_score(), 800);
    assert_int_equal(game->lines, 4);
    assert_int_equal(game->well.cells[FLOOR][9], STACK_Z);
    assert_int_equal(game->well.cells[FLOOR][8], STACK_NONE);
}

TEST(a_piece_on_the_ground_waits_half_a_second_and_cannot_be_kept_there_for_ever) {
    stack_state *game = begin_with(STACK_O);
    game->piece = wee_stack_landing(&game->well, game->piece);
    for (int i = 0; i < 10; i++) {
        hold(0, WEE_MS(400));
        tap(i % 2 ? WEE_LEFT : WEE_RIGHT);
    }
    assert_int_equal(game->piece.y, FLOOR - 1);
    for (int i = 0; i < 5; i++) {
        hold(0, WEE_MS(400));
        tap(i % 2 ? WEE_LEFT : WEE_RIGHT);
    }
    assert_int_equal(game->well.cells[FLOOR][5], STACK_O);
}

TEST(left_alone_the_well_fills_and_the_game_is_over) {
    begin(&wee_stack, (rig_options){0});
    hold(0, 150 * WEE_TICK_HZ);
    assert_int_equal(wee_current_phase(), WEE_OVER);
}

TEST(the_timed_mode_ends_after_two_minutes_and_keeps_its_own_best) {
    stack_state *game = rig_open(&wee_stack, (rig_options){0});
    tap(WEE_DOWN);
    tap(WEE_A);
    assert_int_equal(game->mode, STACK_TIMED);
    tap(WEE_UP);
    game->played = STACK_TIMED_TICKS - 2;
    hold(0, 2);
    assert_int_equal(wee_current_phase(), WEE_WON);
    assert_true(wee_score() > 0);
    assert_int_equal(wee_recall(STACK_TIMED), wee_score());
    assert_int_equal(wee_recall(STACK_MARATHON), 0);
}

TEST(the_autopilot_wins_a_marathon) {
    stack_state *game = begin(&wee_stack, (rig_options){.seed = 21});
    assert_int_equal(autoplay_to_the_end(300), WEE_WON);
    assert_int_equal(game->level, STACK_LAST_LEVEL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seven_pieces_hold_each_shape_once),
        cmocka_unit_test(a_held_direction_moves_once_and_then_repeats_to_the_wall),
        cmocka_unit_test(a_piece_against_the_wall_is_kicked_out_to_turn),
        cmocka_unit_test(a_piece_can_be_held_once_until_the_next_one_lands),
        cmocka_unit_test(four_lines_score_800_and_what_was_above_them_drops),
        cmocka_unit_test(
            a_piece_on_the_ground_waits_half_a_second_and_cannot_be_kept_there_for_ever),
        cmocka_unit_test(left_alone_the_well_fills_and_the_game_is_over),
        cmocka_unit_test(the_timed_mode_ends_after_two_minutes_and_keeps_its_own_best),
        cmocka_unit_test(the_autopilot_wins_a_marathon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
