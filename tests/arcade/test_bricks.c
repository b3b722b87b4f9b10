/* Every kind of brick. Most scenes keep one spare at the far right, so that the level goes on. */
#include <string.h>

#include "arcade/scene.h"

static void scene_of(char brick) {
    char row[] = "?............d";
    row[0] = brick;
    scene(row, "");
}

static int hits_to_break(char brick) {
    scene_of(brick);
    int hits = 0;
    for (; game->cells[0][0].brick && hits < 10; hits++) {
        shoot(0, 0);
        assert_true(game->balls[0].flight.dy > 0);
    }
    return hits;
}

static const char *filled(char brick) {
    static char rows[LEVEL_ROWS * (LEVEL_COLUMNS + 1) + 1];
    memset(rows, brick, sizeof rows - 1);
    for (int row = 1; row <= LEVEL_ROWS; row++) {
        rows[row * (LEVEL_COLUMNS + 1) - 1] = '|';
    }
    return rows;
}

TEST(each_kind_takes_its_number_of_hits_and_gives_ten_points_for_each) {
    static const char *const by_hits[] = {"", "defghijkFGHIJKax*!", "by", "cz", "v"};
    for (int hits = 1; hits < COUNT_OF(by_hits); hits++) {
        for (const char *brick = by_hits[hits]; *brick; brick++) {
            assert_int_equal(hits_to_break(*brick), hits);
            assert_int_equal(wee_score(), 10 * hits);
        }
    }
}

TEST(d_to_k_have_eight_colours) {
    scene("defghijk", "");
    unsigned seen = 0;
    for (int column = 0; column < 8; column++) {
        seen |= 1U << cell_color(column, 0);
    }
    assert_int_equal(__builtin_popcount(seen & ~(1U << WEE_BLACK)), 8);
}

static uint32_t cell_picture(int column, int row) {
    const wee_court *court = &game->court;
    uint32_t sum = 0;
    for (int i = 0; i < court->cell_width * court->cell_height; i++) {
        sum = sum * 31 + drawn_pixel(wee_cell_left(court, column) + i % court->cell_width,
                                     wee_cell_top(court, row) + i / court->cell_width);
    }
    return sum;
}

TEST(a_kind_looks_the_same_in_a_run_as_alone_and_unlike_others) {
    static const int twins[][2] = {{0, 6}, {1, 7}, {1, 8}, {2, 13}, {3, 10}, {3, 11}};
    for (int i = 0; i < RIG_SCREENS; i++) {
        scene_with((rig_options){.screen = rig_screens[i]}, "dc*b!.dccdbb.*", "");
        for (int pair = 0; pair < COUNT_OF(twins); pair++) {
            assert_int_equal(cell_picture(twins[pair][0], 0), cell_picture(twins[pair][1], 0));
        }
        for (int column = 0; column < 5; column++) {
            assert_int_not_equal(cell_picture(column, 0), cell_picture((column + 1) % 5, 0));
        }
    }
}

TEST(v_is_invisible_until_it_is_hit) {
    scene_of('v');
    assert_int_equal(cell_color(0, 0), WEE_BLACK);
    shoot(0, 0);
    run_parked(1);
    assert_int_equal(cell_color(0, 0), WEE_GRAY);
}

TEST(z_heals_one_hit_every_four_seconds_and_c_does_not) {
    scene("zc", "");
    for (int i = 0; i < 4; i++) {
        shoot(i < 2, 0);
    }
    static const int expected[][2] = {{3900, 1}, {200, 2}, {3800, 2}, {200, 3}, {9000, 3}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        run_parked(WEE_MS(expected[i][0]));
        assert_int_equal(game->cells[0][0].hits_left, expected[i][1]);
        assert_int_equal(game->cells[0][1].hits_left, 1);
    }
}

TEST(an_explosion_takes_the_breakable_neighbours_and_no_more) {
    scene("dddd|cvEd|#*zd|..@d", "");
    shoot(1, 2);
    run_parked(WEE_TICK_HZ);
    assert_int_equal(game->bricks_left, 7);
    assert_true(game->cells[1][2].brick && game->cells[2][0].brick && game->cells[3][2].brick);
    assert_false(game->cells[1][0].brick || game->cells[1][1].brick || game->cells[2][2].brick);
}

TEST(a_chain_through_a_whole_wall_of_bombs_with_a_bonus_in_each_loses_no_brick) {
    char bricks[LEVEL_ROWS * (LEVEL_COLUMNS + 1) + 1];
    memcpy(bricks, filled('*'), sizeof bricks);
    scene(bricks, filled('w'));
    shoot(0, LEVEL_ROWS - 1);
    while (game->stage == STAGE_RALLY) {
        run_parked(1);
    }
    assert_int_equal(game->levels_cleared, 1);
    assert_int_equal(wee_score(), 10 * LEVEL_ROWS * LEVEL_COLUMNS + 500);
}

TEST(a_growing_brick_fills_the_empty_cells_round_it) {
    scene("|.E|..!", "");
    shoot(2, 2);
    run_parked(WEE_MS(200));
    assert_int_equal(game->stage, STAGE_RALLY);
    assert_int_equal(game->bricks_left, 7);
    assert_int_equal(game->cells[1][1].brick, 'E');
    assert_int_equal(game->cells[2][2].brick, 0);
}

TEST(no_brick_grows_on_a_ball) {
    scene("||..!", "");
    shoot(2, 2);
    while (game->cells[2][2].fuse) {
        put_ball(wee_cell_left(&game->court, 2) + 2, wee_cell_top(&game->court, 3), 180);
        run(1);
    }
    assert_int_equal(game->bricks_left, 7);
    assert_int_equal(game->cells[3][2].brick, 0);
}

TEST(walls_withstand_a_plain_ball_and_need_not_be_cleared) {
    for (const char *brick = "E#@"; *brick; brick++) {
        assert_int_equal(hits_to_break(*brick), 10);
        shoot(13, 0);
        assert_int_equal(game->levels_cleared, 1);
    }
}

TEST(the_energy_ball_goes_through_all_but_e) {
    scene("E............d|#|@|v|z|c|d", "");
    wee_arcade_award(game, 'm');
    shoot(0, 6);
    wee_fixed highest = game->balls[0].flight.y;
    while (game->balls[0].flight.dy < 0) {
        run(1);
        highest = wee_min(highest, game->balls[0].flight.y);
    }
    assert_int_equal(wee_floor(highest), wee_cell_top(&game->court, 1));
    for (int row = 0; row < 7; row++) {
        assert_int_equal(game->cells[row][0].brick, row ? 0 : 'E');
    }
}

TEST(at_bounces_at_random_and_hash_does_not) {
    scene("@#...........d", "");
    int lefts = 0;
    for (int i = 0; i < 100; i++) {
        shoot(0, 0);
        lefts += game->balls[0].flight.dx < 0;
        assert_true(game->balls[0].flight.dx != 0 && game->balls[0].flight.dy > 0);
        shoot(1, 0);
        assert_int_equal(game->balls[0].flight.dx, 0);
    }
    assert_in_range(lefts, 30, 70);
}

TEST(the_most_balls_at_once_lose_no_brick) {
    scene(filled('d'), "");
    while (game->stage == STAGE_RALLY) {
        wee_arcade_award(game, 'w');
        wee_arcade_award(game, 'b');
        run(1);
        assert_int_equal(wee_score() - 500 * game->levels_cleared,
                         10 * (LEVEL_ROWS * LEVEL_COLUMNS - game->bricks_left));
    }
    assert_int_equal(game->levels_cleared, 1);
}

TEST(short_screens_fold_rows_without_closing_a_way_or_losing_a_breakable_cell) {
    scene_with((rig_options){.screen = {128, 64, false}}, "EEEd|Ed.c", "|...+");
    assert_int_equal(game->court.rows, 9);
    assert_int_equal(game->cells[0][0].brick, 'E');
    assert_int_equal(game->cells[0][1].brick, 'd');
    assert_int_equal(game->cells[0][2].brick, 0);
    assert_int_equal(game->cells[0][3].bonus, '+');
    for (int i = 0; i < RIG_SCREENS; i++) {
        scene_with((rig_options){.screen = rig_screens[i]}, filled('d'), "");
        const wee_court *court = &game->court;
        assert_int_equal(court->rows, wee_height() == 32 ? 6 : wee_height() == 64 ? 9 : 18);
        assert_true(court->ball_size >= 2 && court->ball_size < court->cell_height);
        assert_true(court->paddle_top - wee_cell_top(court, court->rows) >= 4 * court->ball_size);
    }
}

TEST(without_colour_the_top_row_stands_clear_of_the_ceiling) {
    for (int height = 32; height <= 64; height += 32) {
        scene_with((rig_options){.screen = {128, height, false}}, "dddddddddddddd", "");
        int x = wee_cell_left(&game->court, 3);
        assert_int_equal(drawn_pixel(x, game->court.top), WEE_BLACK);
        assert_int_not_equal(drawn_pixel(x, game->court.top + 1), WEE_BLACK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_takes_its_number_of_hits_and_gives_ten_points_for_each),
        cmocka_unit_test(d_to_k_have_eight_colours),
        cmocka_unit_test(a_kind_looks_the_same_in_a_run_as_alone_and_unlike_others),
        cmocka_unit_test(v_is_invisible_until_it_is_hit),
        cmocka_unit_test(z_heals_one_hit_every_four_seconds_and_c_does_not),
        cmocka_unit_test(an_explosion_takes_the_breakable_neighbours_and_no_more),
        cmocka_unit_test(a_chain_through_a_whole_wall_of_bombs_with_a_bonus_in_each_loses_no_brick),
        cmocka_unit_test(a_growing_brick_fills_the_empty_cells_round_it),
        cmocka_unit_test(no_brick_grows_on_a_ball),
        cmocka_unit_test(walls_withstand_a_plain_ball_and_need_not_be_cleared),
        cmocka_unit_test(the_energy_ball_goes_through_all_but_e),
        cmocka_unit_test(at_bounces_at_random_and_hash_does_not),
        cmocka_unit_test(the_most_balls_at_once_lose_no_brick),
        cmocka_unit_test(short_screens_fold_rows_without_closing_a_way_or_losing_a_breakable_cell),
        cmocka_unit_test(without_colour_the_top_row_stands_clear_of_the_ceiling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
