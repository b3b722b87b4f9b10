#include "games/burrow/burrow.h"
#include "games/play.h"

enum { DELAY = WEE_MS(200), PATIENCE = 120 * WEE_TICK_HZ };

static burrow_state *begin_level(int level) {
    burrow_state *game = begin(&wee_burrow, (rig_options){.first_level = level});
    while (game->scene != BURROW_PLAYING) {
        rig_tick(0);
    }
    return game;
}

/* Each thing that the autopilot decides reaches the buttons `delay` ticks later. */
static bool gets_through(burrow_state *game, int delay) {
    wee_buttons on_the_way[DELAY + 1] = {0}, decided = 0;
    for (int tick = 0; tick < PATIENCE && game->scene != BURROW_LEAVING; tick++) {
        decided = wee_ticks() % BURROW_BEAT == 0 ? wee_stage_autopilot() : decided;
        on_the_way[(tick + delay) % COUNT_OF(on_the_way)] = decided;
        rig_tick(on_the_way[tick % COUNT_OF(on_the_way)]);
        if (game->faints > 5) {
            break;
        }
    }
    return game->scene == BURROW_LEAVING;
}

TEST(the_autopilot_gets_home_with_every_acorn_and_never_faints) {
    burrow_state *game = begin(&wee_burrow, (rig_options){0});
    assert_int_equal(autoplay_to_the_end(15 * 60), WEE_WON);
    assert_int_equal(game->faints, 0);
    assert_int_equal(wee_recall(BURROW_MEMORY_ACORNS), (1 << BURROW_LEVELS) - 1);
}

TEST(a_clumsy_player_gets_through_the_first_levels_and_not_the_last) {
    for (int level = 1; level <= 3; level++) {
        assert_true(gets_through(begin_level(level), DELAY));
    }
    burrow_state *game = begin_level(BURROW_LEVELS);
    assert_false(gets_through(game, DELAY));
    assert_true(game->faints > 5);
}

static int height_of_jump(int ticks_held) {
    burrow_state *game = begin_level(1);
    hold(0, 10);
    int ground = game->mole.body.box.y, top = ground;
    for (int tick = 0; tick < 100; tick++) {
        rig_tick(tick < ticks_held ? WEE_A : 0);
        top = wee_min(top, game->mole.body.box.y);
    }
    return ground - top;
}

TEST(a_longer_press_jumps_higher) {
    assert_in_range(height_of_jump(2), 9, 14);
    assert_in_range(height_of_jump(60), 27, 30);
}

TEST(a_jump_counts_just_after_leaving_the_ground_and_just_before_landing) {
    for (int late = WEE_MS(80); late <= WEE_MS(160); late += WEE_MS(80)) {
        burrow_state *game = begin_level(1);
        hold(0, 10);
        game->mole.body.box.y -= 60;
        hold(0, late);
        hold(WEE_A, 2);
        assert_int_equal(game->mole.body.dy < 0, late == WEE_MS(80));
    }
    burrow_state *game = begin_level(1);
    hold(0, 10);
    int ground = game->mole.body.box.y;
    hold(WEE_A, 50);
    while (game->mole.body.box.y < ground - 8) {
        rig_tick(0);
    }
    hold(WEE_A, 30);
    assert_true(game->mole.body.box.y < ground - 16);
}

TEST(a_mole_that_faints_wakes_at_the_last_lantern_with_its_gems) {
    burrow_state *game = begin_level(7);
    while (game->lantern == 0) {
        rig_autoplay();
    }
    int x = game->mole.body.box.x;
    while (game->faints == 0) {
        rig_tick(WEE_RIGHT);
    }
    int gems = game->gems;
    hold(0, BURROW_FAINT_TICKS + 1);
    assert_int_equal(game->scene, BURROW_PLAYING);
    assert_in_range(game->mole.body.box.x, x, x + 8);
    assert_true(gems > 0 && game->gems == gems);
}

TEST(the_title_offers_the_levels_that_have_been_reached_and_no_others) {
    burrow_state *game =
        rig_open(&wee_burrow, (rig_options){.memories = {[BURROW_MEMORY_FURTHEST] = 2}});
    assert_int_equal(game->level, 2);
    tap(WEE_RIGHT);
    assert_int_equal(game->level, 0);
    tap(WEE_A);
    hold(0, BURROW_SCENE_TICKS);
    assert_true(gets_through(game, 0));
    assert_int_equal(wee_recall(BURROW_MEMORY_FURTHEST), 2);
}

TEST(every_level_fits_the_state_and_lists_the_way_through_it_first) {
    for (int level = 0; level < BURROW_LEVELS; level++) {
        const wee_map *map = wee_burrow_map(level);
        assert_in_range(map->object_count, 2, BURROW_THINGS_MAX);
        for (int i = 1; i < map->object_count; i++) {
            assert_true(wee_burrow_is_on_the_way(&map->objects[i - 1]) >=
                        wee_burrow_is_on_the_way(&map->objects[i]));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_gets_home_with_every_acorn_and_never_faints),
        cmocka_unit_test(a_clumsy_player_gets_through_the_first_levels_and_not_the_last),
        cmocka_unit_test(a_longer_press_jumps_higher),
        cmocka_unit_test(a_jump_counts_just_after_leaving_the_ground_and_just_before_landing),
        cmocka_unit_test(a_mole_that_faints_wakes_at_the_last_lantern_with_its_gems),
        cmocka_unit_test(the_title_offers_the_levels_that_have_been_reached_and_no_others),
        cmocka_unit_test(every_level_fits_the_state_and_lists_the_way_through_it_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
