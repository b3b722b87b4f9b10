/* Panel set-up, worked as a person would: looking only at the glass. */
#include <string.h>

#include "bench.h"
#include "shell/hardware/hardware.h"
#include "support/test.h"

static void set_up(void) {
    enter_setup();
    set_up_by_eye();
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
    accept_answer();
    set_up_by_eye();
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
    accept_answer();
    accept_answer();
    set_up_by_eye();
}

TEST(set_up_mends_what_it_asks_about) {
    const char *const mistakes[][2] = {
        {"tft", "set panel ili9341 invert on"},
        {"tft", "set panel st7789-135x240 swap-red-blue on"},
        {"oled", "set panel ssd1306-128x32"},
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
    accept_answer();
    assert_false(looks_right());
    maker_wait_ms(61000);
    assert_true(looks_right());
    assert_int_equal(sim_find_record(sim_get_flash(), "config"), -1);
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
    assert_contains(settings, "wiring: tft (auto)\npanel: st7735 (auto)\n");
    assert_contains(settings, "buzzer: 25 (auto)\n");
}

TEST(boot_s_pin_cannot_become_an_output) {
    maker_boot((session_options){.setup = {.board = "oled-only", .fresh = true}});
    assert_contains(maker_type("set buzzer 0 a 26"), "error: buzzer: GPIO 0 has the BOOT button");
    assert_contains(maker_type("set up 0"), "the menus need a, left or right");
    assert_done("set a 0");
}

static void tap(int times) {
    for (int i = 0; i < times; i++) {
        maker_tap(a_button());
    }
}

TEST(set_up_keeps_what_it_never_asked_about) {
    boot_new("tft");
    assert_done("set offset-x 1 clock 8000000 window-cache off b 13");
    maker_restart();
    enter_setup();
    for (int question = 0; question < 4; question++) {
        tap(question == 1 ? 2 : 0);
        accept_answer();
    }
    maker_restart();
    const char *settings = maker_type("get");
    assert_contains(settings, "rotation: 180\noffset-x: 1\n");
    assert_contains(settings, "clock: 8000000\nwindow-cache: off\n");
    assert_contains(settings, "b: 13\n");
}

static void answer_blindly(int panel_taps, uint32_t *seed) {
    enter_setup();
    for (int question = 0; question < 4; question++) {
        tap(question ? random_below(seed, 4) : panel_taps);
        accept_answer();
    }
    maker_restart();
}

/* A person can tell the panel and the turn from the colours. The model compares whole pictures, so
 * it is told those two. */
static void tap_back_to(const wee_settings *right) {
    const wee_setting asked[] = {WEE_SET_PANEL, WEE_SET_ROTATION};
    enter_setup();
    for (int i = 0; i < COUNT_OF(asked); i++) {
        for (int taps = 0; wee_hardware_value(asked[i]) != right->values[asked[i]]; taps++) {
            assert_in_range(taps, 0, 25);
            tap(1);
        }
        accept_answer();
    }
    set_up_by_eye();
}

static void assert_same_pins(const wee_settings *before) {
    for (wee_setting each = 0; each < WEE_SETTINGS; each++) {
        bool is_unused = each == WEE_SET_BACKLIGHT && !wee_has_color();
        assert_true(is_unused || wee_settings_pin(wee_hardware_settings(), each) ==
                                     wee_settings_pin(before, each));
    }
    assert_int_equal(sim_violations_of(SIM_SHORT_CIRCUIT), 0);
}

/* Set-up's answers are all that presses can change about the picture. On every board, seeded ones
 * leave a way back. On one of each bus, so does every panel that taps can reach. */
TEST(no_presses_strand_any_board) {
    uint32_t seed = 1;
    for (int index = 0; wee_wiring_at(index); index++) {
        const char *name = wee_wiring_at(index)->name;
        bool tries_all = strcmp(name, "t-display") == 0 || strcmp(name, "oled") == 0;
        boot_named(name);
        const wee_settings before = *wee_hardware_settings();
        do {
            answer_blindly(tries_all ? 1 : random_below(&seed, 20), &seed);
            assert_same_pins(&before);
        } while (tries_all && wee_hardware_value(WEE_SET_PANEL) != before.values[WEE_SET_PANEL]);
        tap_back_to(&before);
    }
}

static void lengthen_the_wires(void) {
    sim_set_fault(SIM_FAULT_LONG_WIRES, true);
}

TEST(the_last_question_slows_the_clock_for_long_wires) {
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true},
                                 .before_boot = lengthen_the_wires});
    assert_false(looks_right());
    maker_restart();
    set_up();
    assert_string_equal(setting("clock"), "13333333");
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
        cmocka_unit_test(set_up_mends_what_it_asks_about),
        cmocka_unit_test(set_up_that_is_left_alone_changes_nothing),
        cmocka_unit_test(only_an_early_long_press_that_ends_enters_set_up),
        cmocka_unit_test(a_tap_that_chatters_as_it_ends_is_one_tap),
        cmocka_unit_test(set_up_saves_its_answers_and_not_what_held_only_for_the_run),
        cmocka_unit_test(boot_s_pin_cannot_become_an_output),
        cmocka_unit_test(set_up_keeps_what_it_never_asked_about),
        cmocka_unit_test(no_presses_strand_any_board),
        cmocka_unit_test(the_last_question_slows_the_clock_for_long_wires),
        cmocka_unit_test(a_screenshot_ends_with_an_error_if_the_panel_changes_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
