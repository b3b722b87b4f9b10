#include "arcade/scene.h"
#include "support/invariants.h"

enum { OWN_LEVELS = 14, THIRD = OWN_LEVELS / 3 };

typedef struct tally {
    int hits, good_drops, bad_drops;
} tally;

static tally tally_levels(int first, int last) {
    tally sum = {0};
    for (int level = first; level <= last; level++) {
        begin((rig_options){.first_level = level});
        for (int i = 0; i < LEVEL_ROWS * LEVEL_COLUMNS; i++) {
            arcade_cell cell = game->cells[i / LEVEL_COLUMNS][i % LEVEL_COLUMNS];
            sum.hits += brick_must_be_cleared(cell.brick) ? cell.hits_left : 0;
            sum.good_drops += cell.bonus && wee_arcade_bonus(cell.bonus)->worth == BONUS_GOOD;
            sum.bad_drops += cell.bonus && wee_arcade_bonus(cell.bonus)->worth == BONUS_BAD;
        }
    }
    return sum;
}

TEST(they_are_a_sound_set) {
    wee_level_report report = {0};
    assert_true(
        wee_arcade.check_levels(wee_arcade_own_levels, wee_arcade_own_levels_size, &report));
    assert_int_equal(report.count, OWN_LEVELS);
}

TEST(they_get_harder_and_their_drops_less_kind) {
    tally early = tally_levels(1, THIRD);
    tally middle = tally_levels(THIRD + 1, 2 * THIRD);
    tally late = tally_levels(OWN_LEVELS - THIRD + 1, OWN_LEVELS);
    assert_true(early.hits < middle.hits && middle.hits < late.hits);
    assert_true(early.good_drops > 4 * THIRD && early.bad_drops == 0);
    assert_true(middle.bad_drops > 0 && late.bad_drops > middle.bad_drops);
}

static void autopilot_clears_all(rig_options options) {
    game = rig_open(&wee_arcade, options);
    for (int tick = 0; wee_current_phase() <= WEE_PLAY; tick++) {
        autoplay_checked(arcade_invariants, game);
        assert_true(tick < 3600 * WEE_TICK_HZ);
        if (tick % 200 == 0) {
            rig_draw();
        }
    }
    assert_int_equal(game->levels_cleared, OWN_LEVELS);
}

TEST(the_autopilot_clears_them_all_on_each_home_screen) {
    autopilot_clears_all((rig_options){.seed = 1});
    autopilot_clears_all((rig_options){{128, 64, false}, .buttons = 1, .seed = 1});
}

TEST(it_clears_the_last_on_every_screen_with_one_button_or_two) {
    for (int i = 0; i < 2 * RIG_SCREENS; i++) {
        begin((rig_options){rig_screens[i / 2], 1 + i % 2, .first_level = OWN_LEVELS});
        while (wee_current_phase() == WEE_PLAY) {
            autoplay_checked(arcade_invariants, game);
        }
        assert_int_equal(game->levels_cleared, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_are_a_sound_set),
        cmocka_unit_test(they_get_harder_and_their_drops_less_kind),
        cmocka_unit_test(the_autopilot_clears_them_all_on_each_home_screen),
        cmocka_unit_test(it_clears_the_last_on_every_screen_with_one_button_or_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
