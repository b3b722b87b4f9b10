/* Panel set-up, worked as a person would: looking only at the glass. */
#include "support/glass.h"
#include "support/maker.h"
#include "support/test.h"

static bool looks_right(void) {
    maker_wait_ms(700);
    session_finish_frame();
    return glass_difference() == NULL;
}

/* With BOOT, which works whatever the board believes its wiring to be. */
static void enter_setup(void) {
    sim_stick_buttons(SIM_BOOT);
    maker_wait_ms(3100);
    sim_stick_buttons(0);
    maker_wait_ms(50);
    assert_state("setup");
}

static void accept(void) {
    maker_hold_ms(WEE_A, 1100);
}

static void tap_until_right(void) {
    for (int taps = 0; !looks_right(); taps++) {
        assert_in_range(taps, 0, 25);
        maker_tap(WEE_A);
    }
}

static void assert_right_after_restart(void) {
    assert_string_not_equal(wee_system_status().state, "setup");
    assert_true(looks_right());
    maker_restart();
    assert_true(looks_right());
    assert_glass_is_canvas();
}

static void set_up(void) {
    enter_setup();
    for (int question = 0; question < 3; question++) {
        tap_until_right();
        accept();
    }
    assert_right_after_restart();
}

TEST(presses_alone_set_up_every_panel) {
    for (int i = 0; sim_module_at(i); i++) {
        maker_boot((session_options){.setup = {.panel = sim_module_at(i)->name, .fresh = true}});
        set_up();
    }
}

static void attach_a_clone(sim_hardware *hardware) {
    hardware->page_only = true;
}

TEST(an_oled_with_only_page_addressing_is_legible_throughout) {
    maker_boot((session_options){.setup = {.board = "oled", .fresh = true},
                                 .adjust_hardware = attach_a_clone});
    set_up();
    assert_contains(maker_type("get page-only"), "page-only: on\n");
}

TEST(the_second_question_turns_the_picture) {
    maker_boot((session_options){.setup = {.board = "tft", .rotation = 270, .fresh = true}});
    enter_setup();
    accept();
    tap_until_right();
    accept();
    accept();
    assert_right_after_restart();
    assert_contains(maker_type("get rotation"), "rotation: 270\n");
}

static void attach_odd_colors(sim_hardware *hardware) {
    static sim_module odd;
    odd = *hardware->module;
    odd.bgr = !odd.bgr;
    odd.inverted = !odd.inverted;
    hardware->module = &odd;
}

TEST(the_third_question_mends_the_colours) {
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true},
                                 .adjust_hardware = attach_odd_colors});
    enter_setup();
    accept();
    accept();
    tap_until_right();
    accept();
    assert_right_after_restart();
}

TEST(set_up_undoes_any_bad_setting) {
    const char *const mistakes[][2] = {
        {"tft", "set panel ili9341 rotation 90 invert on clock 80000000"},
        {"tft", "set sck 13 mosi 14 left 32 right 33"},
        {"tft", "set panel st7789-135x240 offset-x 40"},
        {"tft", "set clock 100000"},
        {"oled", "set clock 10000"},
        {"tft", "set wiring cyd"},
        {"tft", "set wiring oled"},
        {"tft", "set sda 13 scl 14"},
        {"oled", "set address 0x48 panel sh1106"},
        {"oled-only", "set wiring tft"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        maker_boot((session_options){.setup = {.board = mistakes[i][0], .fresh = true}});
        assert_done(mistakes[i][1]);
        maker_restart();
        set_up();
    }
}

TEST(set_up_that_is_left_alone_changes_nothing) {
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true}});
    enter_setup();
    maker_tap(WEE_LEFT);
    accept();
    assert_false(looks_right());
    maker_wait_ms(61000);
    assert_right_after_restart();
    assert_int_equal(sim_find_record(sim_get_flash(), "hardware"), -1);
}

static void hold_from_power_on(void) {
    sim_stick_buttons(SIM_RIGHT);
}

TEST(only_an_early_long_press_that_ends_enters_set_up) {
    const session_options fresh = {.setup = {.board = "tft", .fresh = true}};
    maker_boot(fresh);
    maker_hold_ms(WEE_LEFT, 2800);
    maker_hold_ms(WEE_LEFT, 3500);
    assert_string_not_equal(wee_system_status().state, "setup");

    maker_boot((session_options){.setup = {.game = "breakout"}});
    maker_hold_ms(WEE_LEFT, 3500);
    assert_string_not_equal(wee_system_status().state, "setup");

    maker_boot((session_options){.setup = fresh.setup, .before_boot = hold_from_power_on});
    maker_wait_ms(3100);
    assert_state("title");
    sim_stick_buttons(0);
    maker_wait_ms(50);
    assert_state("setup");
}

TEST(a_tap_that_chatters_as_it_ends_is_one_tap) {
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true}});
    enter_setup();
    session_hold(WEE_LEFT);
    maker_wait_ms(80);
    for (int tick = 0; tick < 2; tick++) {
        session_hold(tick == 1 ? WEE_LEFT : 0);
        session_run_ticks(1);
    }
    session_hold(0);
    maker_wait_ms(200);
    assert_string_equal(wee_system_status().panel, "st7735-red");
}

TEST(set_up_saves_its_answers_and_not_what_held_only_for_the_run) {
    maker_boot((session_options){.setup = {.board = "tft", .settings = "sound off buzzer 27"}});
    set_up();
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true}, .keep_flash = true});
    const char *settings = maker_type("get");
    assert_contains(settings, "sound: on (auto)\n");
    assert_contains(settings, "wiring: tft (auto)\npanel: st7735\n");
    assert_contains(settings, "buzzer: 25 (auto)\n");
}

TEST(the_last_button_cannot_be_set_away) {
    maker_boot((session_options){.setup = {.board = "oled-only", .fresh = true}});
    assert_contains(maker_type("set buzzer 0"), "error: buzzer: GPIO 0 is BOOT, the only button");
    assert_done("set buzzer 0 a 26");
    assert_contains(maker_type("set a none"), "the only button");
    assert_done("set buzzer auto a 0");
}

TEST(a_screenshot_ends_with_an_error_if_the_panel_changes_under_it) {
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true}});
    enter_setup();
    sim_serial_send("screenshot\n", 11);
    maker_tap(WEE_LEFT);
    maker_wait_ms(1000);
    assert_contains(maker_read(), "\nerror: the panel was changed");
    assert_done("screenshot");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presses_alone_set_up_every_panel),
        cmocka_unit_test(an_oled_with_only_page_addressing_is_legible_throughout),
        cmocka_unit_test(the_second_question_turns_the_picture),
        cmocka_unit_test(the_third_question_mends_the_colours),
        cmocka_unit_test(set_up_undoes_any_bad_setting),
        cmocka_unit_test(set_up_that_is_left_alone_changes_nothing),
        cmocka_unit_test(only_an_early_long_press_that_ends_enters_set_up),
        cmocka_unit_test(a_tap_that_chatters_as_it_ends_is_one_tap),
        cmocka_unit_test(set_up_saves_its_answers_and_not_what_held_only_for_the_run),
        cmocka_unit_test(the_last_button_cannot_be_set_away),
        cmocka_unit_test(a_screenshot_ends_with_an_error_if_the_panel_changes_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
