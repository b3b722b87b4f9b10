#include "runtime/input.h"
#include "support/test.h"

static void tick_with(wee_buttons down) {
    wee_input_tick((wee_input){.down = down});
}

/* One character a tick: '#' for a closed contact. Gives 'P' for a press and 'R' for a release. */
static const char *edges(const char *contacts) {
    static char seen[64];
    wee_input_open(WEE_A);
    int tick = 0;
    for (; contacts[tick]; tick++) {
        tick_with(contacts[tick] == '#' ? WEE_A : 0);
        seen[tick] = (char)(wee_pressed(WEE_A) ? 'P' : wee_released(WEE_A) ? 'R' : '.');
    }
    seen[tick] = '\0';
    return seen;
}

TEST(a_press_counts_on_its_first_edge) {
    assert_string_equal(edges("#####..."), "P....R..");
}

TEST(chatter_on_press_and_on_release_gives_one_press) {
    assert_string_equal(edges(".#.####.#...."), ".P.....R.....");
}

TEST(the_shortest_tap_and_quick_taps_all_count) {
    assert_string_equal(edges("#...##..##.."), "P.R.P.R.P.R.");
}

TEST(buttons_settle_separately) {
    wee_input_open(WEE_A | WEE_LEFT | WEE_RIGHT);
    tick_with(WEE_LEFT);
    tick_with(WEE_LEFT | WEE_RIGHT);
    assert_true(wee_pressed(WEE_RIGHT));
    assert_false(wee_pressed(WEE_LEFT));
    assert_int_equal(wee_input_held_ticks(WEE_LEFT), 2);
    assert_int_equal(wee_input_held_ticks(WEE_LEFT | WEE_RIGHT), 1);
}

TEST(a_swallowed_press_is_unseen_until_the_next) {
    wee_input_open(WEE_A);
    tick_with(WEE_A);
    wee_input_swallow();
    for (int tick = 0; tick < 10; tick++) {
        assert_false(wee_held(WEE_A) || wee_pressed(WEE_A) || wee_released(WEE_A));
        tick_with(tick < 5 ? WEE_A : 0);
    }
    tick_with(WEE_A);
    assert_true(wee_pressed(WEE_A));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_counts_on_its_first_edge),
        cmocka_unit_test(chatter_on_press_and_on_release_gives_one_press),
        cmocka_unit_test(the_shortest_tap_and_quick_taps_all_count),
        cmocka_unit_test(buttons_settle_separately),
        cmocka_unit_test(a_swallowed_press_is_unseen_until_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
