#include "games/play.h"
#include "games/snake/snake.h"

static snake_state *begin_crawling(rig_options options) {
    snake_state *game = begin(&wee_snake, options);
    while (game->stage != SNAKE_CRAWLING) {
        rig_tick(0);
    }
    rig_tick(0);
    return game;
}

static void take_a_step(const snake_state *game) {
    for (snake_cell head = game->body[0]; snake_same(head, game->body[0]);) {
        assert_int_equal(game->stage, SNAKE_CRAWLING);
        rig_tick(0);
    }
}

TEST(a_pad_names_a_way_and_two_quick_presses_make_a_u_turn) {
    snake_state *game = begin_crawling((rig_options){.controls = WEE_DPAD});
    tap(WEE_LEFT);
    tap(WEE_UP);
    tap(WEE_LEFT);
    take_a_step(game);
    assert_int_equal(game->way, SNAKE_NORTH);
    take_a_step(game);
    assert_int_equal(game->way, SNAKE_WEST);
}

TEST(two_buttons_turn_to_the_snakes_own_sides) {
    snake_state *game = begin_crawling((rig_options){0});
    tap(WEE_RIGHT);
    take_a_step(game);
    assert_int_equal(game->way, SNAKE_SOUTH);
    tap(WEE_LEFT);
    take_a_step(game);
    assert_int_equal(game->way, SNAKE_EAST);
}

TEST(one_button_turns_towards_the_apple) {
    for (int8_t y = 0; y < 16; y += 15) {
        snake_state *game = begin_crawling((rig_options){.buttons = 1});
        game->apple = (snake_cell){10, y};
        tap(WEE_A);
        take_a_step(game);
        assert_int_equal(game->way, y ? SNAKE_SOUTH : SNAKE_NORTH);
    }
}

TEST(a_finger_turns_it_that_way_and_a_dial_turns_it_round) {
    snake_state *game = begin_crawling((rig_options){.buttons = 1, .controls = WEE_TOUCH});
    rig_tick_with((wee_input){.down = WEE_TOUCH, .x = 60, .y = 150});
    take_a_step(game);
    assert_int_equal(game->way, SNAKE_SOUTH);

    game = begin_crawling((rig_options){.buttons = 1, .controls = WEE_DIAL});
    rig_tick_with((wee_input){.down = WEE_DIAL, .dial = 500});
    rig_tick_with((wee_input){.down = WEE_DIAL, .dial = 400});
    take_a_step(game);
    assert_int_equal(game->way, SNAKE_NORTH);
}

TEST(the_hedge_takes_three_lives) {
    snake_state *game = begin(&wee_snake, (rig_options){0});
    hold(0, 20 * WEE_TICK_HZ);
    assert_int_equal(game->lives, 0);
    assert_int_equal(wee_current_phase(), WEE_OVER);
}

/* Closes each open cell that can be reached from `from`, and counts them. */
static int flood(snake_grid *open, snake_cell from) {
    static snake_cell waiting[SNAKE_WAYS * SNAKE_SIDE_MAX * SNAKE_SIDE_MAX];
    int count = 0, left = 1;
    for (waiting[0] = from; left > 0;) {
        snake_cell cell = waiting[--left];
        if (snake_grid_has(open, cell)) {
            open->rows[cell.y] &= ~(1U << cell.x % SNAKE_SIDE_MAX);
            count++;
            for (int way = 0; way < SNAKE_WAYS; way++) {
                waiting[left++] = snake_step(cell, way);
            }
        }
    }
    return count;
}

TEST(no_garden_has_a_cell_that_cannot_be_reached_on_any_screen) {
    for (int i = 0; i < RIG_SCREENS * SNAKE_GARDENS; i++) {
        snake_state *game =
            rig_open(&wee_snake, (rig_options){.screen = rig_screens[i / SNAKE_GARDENS],
                                               .first_level = 1 + i % SNAKE_GARDENS});
        snake_grid open = wee_snake_open_cells(game);
        assert_true(flood(&open, snake_step(game->body[0], SNAKE_EAST)) > 100);
        assert_memory_equal(&open, &(snake_grid){{0}}, sizeof open);
    }
}

TEST(the_autopilot_eats_through_every_garden) {
    begin(&wee_snake, (rig_options){.seed = 21, .controls = WEE_DPAD});
    assert_int_equal(autoplay_to_the_end(400), WEE_WON);
    begin(&wee_snake, (rig_options){.seed = 22, .screen = {128, 64, false}, .buttons = 1});
    assert_int_equal(autoplay_to_the_end(400), WEE_WON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_names_a_way_and_two_quick_presses_make_a_u_turn),
        cmocka_unit_test(two_buttons_turn_to_the_snakes_own_sides),
        cmocka_unit_test(one_button_turns_towards_the_apple),
        cmocka_unit_test(a_finger_turns_it_that_way_and_a_dial_turns_it_round),
        cmocka_unit_test(the_hedge_takes_three_lives),
        cmocka_unit_test(no_garden_has_a_cell_that_cannot_be_reached_on_any_screen),
        cmocka_unit_test(the_autopilot_eats_through_every_garden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
