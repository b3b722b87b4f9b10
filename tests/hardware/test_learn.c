/* Learning the buttons, on wires that the firmware knows nothing of. */
#include "bench.h"
#include "shell/controls/buttons.h"
#include "shell/screens/screens.h"
#include "sim/wires.h"
#include "support/test.h"

static void wire_a_pad(sim_hardware *hardware) {
    sim_button *buttons = hardware->controls.buttons;
    buttons[0] = (sim_button){SIM_TO_GROUND, .pin = 21}; /* which the wiring calls right */
    buttons[1] = (sim_button){SIM_TO_SUPPLY, .pin = 13};
    buttons[2] = (sim_button){SIM_TO_GROUND, .pin = 34, .has_resistor = true};
    buttons[3] = (sim_button){SIM_TO_SUPPLY, .pin = 35, .has_resistor = true};
    buttons[4] = (sim_button){SIM_TO_GROUND, .pin = 32};
}

static void fail_if_driven(int pin) {
    bool is_the_wiring_s = pin == 18 || pin == 23 || pin == 5 || pin == 2 || pin == 4 || pin == 25;
    assert_true(is_the_wiring_s || sim_pin_duty(pin) == SIM_OPEN);
}

static void start_learning(void) {
    static const sim_part watcher = {.pin_changed = fail_if_driven};
    maker_boot(
        (session_options){.setup = {.board = "tft", .fresh = true}, .adjust_hardware = wire_a_pad});
    maker_wait_ms(2500);
    sim_attach(&watcher);
    sim_set_bounce(4000);
    assert_done("learn");
    assert_state("learning");
}

static void press(sim_buttons button) {
    sim_stick_buttons(button);
    maker_wait_ms(150);
    sim_stick_buttons(0);
    maker_wait_ms(150);
}

TEST(each_press_gives_its_pin_and_polarity_and_no_pin_is_driven) {
    start_learning();
    maker_wait_ms(1000);
    const sim_buttons presses[] = {SIM_LEFT, SIM_RIGHT, SIM_A, SIM_UP, SIM_DOWN, SIM_LEFT};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        press(presses[i]);
    }
    maker_wait_ms(5100);
    assert_state("launcher");
    assert_string_equal(sim_first_violation(), "");
    maker_restart();
    assert_contains(maker_type("get"), "left: 21\nright: 13:high\na: 34\nup: 35:high\ndown: 32\n"
                                       "b: none (auto)\nmenu: none (auto)\n");
    session_hold(WEE_RIGHT | WEE_UP);
    maker_wait_ms(50);
    assert_true(wee_held(WEE_RIGHT) && wee_held(WEE_UP) && !wee_held(WEE_LEFT));
}

TEST(the_press_that_began_it_is_no_answer) {
    start_learning();
    sim_stick_buttons(SIM_BOOT);
    maker_wait_ms(1500);
    sim_stick_buttons(0);
    maker_wait_ms(1000);
    press(SIM_DOWN);
    maker_wait_ms(31000);
    assert_string_equal(setting("left"), "32");
    assert_string_equal(setting("right"), "none");
}

TEST(left_alone_it_changes_nothing) {
    start_learning();
    maker_wait_ms(37000);
    assert_state("launcher");
    assert_int_equal(sim_find_record(sim_get_flash(), "config"), -1);
    assert_string_equal(setting("left"), "19 (auto)");
}

TEST(ladders_are_kept) {
    boot_named("odroid-go");
    assert_done("learn");
    maker_wait_ms(1000);
    press(SIM_B);
    press(SIM_A);
    press(SIM_MENU);
    assert_contains(maker_type("get"), "right: 34:1650 (auto)\na: 33\n");
    assert_string_equal(setting("b"), "32");
    assert_string_equal(sim_first_violation(), "");
}

/* Each of the two buttons is pressed for any one question, or for none. */
TEST(no_answers_leave_a_board_whose_menus_cannot_be_worked) {
    for (int answers = 0; answers < (WEE_BUTTONS + 1) * (WEE_BUTTONS + 1); answers += 3) {
        boot_named(answers % 2 ? "t-display" : "m5stickc-plus");
        assert_done("learn");
        maker_wait_ms(1000);
        sim_buttons earlier = 0;
        for (int question = 0; question < WEE_BUTTONS; question++) {
            sim_buttons button = question == answers % (WEE_BUTTONS + 1)   ? SIM_LEFT
                                 : question == answers / (WEE_BUTTONS + 1) ? SIM_RIGHT
                                                                           : earlier;
            earlier = button;
            if (button) {
                press(button);
            } else {
                maker_wait_ms(5000);
            }
        }
        assert_state("launcher");
        for (sim_buttons button = SIM_LEFT; button <= SIM_RIGHT && !wee_game_is_shown(); button++) {
            sim_stick_buttons(button);
            maker_wait_ms(700);
            press(0);
        }
        assert_string_not_equal(wee_system_status().state, "launcher");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_press_gives_its_pin_and_polarity_and_no_pin_is_driven),
        cmocka_unit_test(the_press_that_began_it_is_no_answer),
        cmocka_unit_test(left_alone_it_changes_nothing),
        cmocka_unit_test(no_answers_leave_a_board_whose_menus_cannot_be_worked),
        cmocka_unit_test(ladders_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
