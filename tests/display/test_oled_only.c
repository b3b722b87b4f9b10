/* The whole arcade, with the table of panels and the canvas of a build for OLEDs alone. */
#include <string.h>

#include "display/fixture.h"
#include "host/session.h"

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};

static void assert_plays(run_setup setup) {
    setup.game = "flappy";
    assert_null(session_start(&(session_options){games, setup, .autoplay = true}).problem);
    session_run_us(3 * (uint64_t)SECOND);
    session_finish_frame();
    assert_glass_is_canvas();
    session_stop();
}

TEST(every_oled_plays_and_a_tft_is_refused_with_the_reason) {
    for (int i = 0; wee_panel_at(i); i++) {
        const wee_display_config config = {.panel = wee_panel_at(i)->name};
        if (wee_panel_has_color(wee_panel_at(i))) {
            assert_non_null(strstr(wee_display_check(&config), "OLEDs alone"));
        } else {
            assert_plays((run_setup){.panel = config.panel});
        }
    }
}

TEST(a_new_board_waits_for_an_oled_that_is_missing_at_first) {
    assert_plays((run_setup){.board = "oled", .fresh = true, .faults = "late-panel"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_oled_plays_and_a_tft_is_refused_with_the_reason),
        cmocka_unit_test(a_new_board_waits_for_an_oled_that_is_missing_at_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
