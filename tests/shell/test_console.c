#include <stdio.h>
#include <string.h>

#include "gfx/canvas.h"
#include "support/glass.h"
#include "support/maker.h"
#include "support/test.h"

static void boot_fresh(const char *chip) {
    maker_boot((session_options){.setup = {.board = "tft", .chip = chip, .fresh = true}});
}

TEST(help_status_and_get_answer_in_full) {
    boot_fresh("esp32");
    assert_contains(maker_type("help"), "factory reset: ");
    assert_contains(maker_type("help panel"), "\nssd1306-72x40: ");
    assert_contains(maker_type("help wiring"), "\nodroid-go: ");
    maker_wait_ms(3000);
    const char *status = maker_type("status");
    assert_contains(status, "wiring: tft\npanel: st7735\n");
    assert_contains(status, "bus-errors: 0\n");
    assert_contains(status, "reset: power-on\n");
    assert_contains(status, "levels: none\nok\n");
    assert_contains(maker_type("get"), "buzzer: 25 (auto)\n");
    assert_contains(maker_type("get clock"), "clock: 26666666 (auto)\n");
}

TEST(lines_as_people_type_them_mean_the_same) {
    const char *const lines[] = {"get pace",
                                 "GET Pace\r",
                                 "\r\n\n \t get   pace  ",
                                 "\xEF\xBB\xBFget pace",
                                 "get paxx\b\177ce",
                                 "factory reset\003get pace",
                                 "set pace fast\025get pace",
                                 "get sound  \027pace",
                                 "\033[A\033OB\033[1;5Cget \033[3~pace",
                                 "\033[200~get pace\033[201~",
                                 "\033get pace",
                                 "\033[[Aget pa\021ce\004",
                                 "get pac\xC3\xA9\177e"};
    boot_fresh("esp32");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(maker_type(lines[i]), "pace: normal (auto)\nok\n");
    }
    assert_string_equal(maker_type("set pace=fast\rget pace"), "ok\npace: fast\nok\n");
}

TEST(a_cancelled_line_does_nothing) {
    boot_fresh("esp32");
    assert_done("set pace fast");
    assert_string_equal(maker_type("factory reset\003\r"), "");
    assert_contains(maker_type("get pace"), "pace: fast\n");
}

TEST(an_over_long_line_is_refused_whole) {
    char line[500];
    boot_fresh("esp32");
    (void)snprintf(line, sizeof line, "%-440s", "set pace fast");
    assert_done(line);
    (void)snprintf(line, sizeof line, "%-441s", "set pace normal");
    assert_string_equal(maker_type(line), "error: the line is longer than 440 characters\n");
    assert_contains(maker_type("get pace"), "fast");
}

TEST(mistakes_are_named_and_change_nothing) {
    const char *const cases[][3] = {
        {"esp32", "dance", "'dance' is not a command"},
        {"esp32", "set", "needs a name and a value"},
        {"esp32", "set colour red", "'colour' is not a setting"},
        {"esp32", "set panel", "needs a value"},
        {"esp32", "set panel st7736", "'help panel' lists, or auto"},
        {"esp32", "set sound off rotation 45", "0, 90, 180, 270"},
        {"esp32", "set address 0x78", "0x08 to 0x77"},
        {"esp32", "set offset-x 99999999999", "-80 to 80"},
        {"esp32", "set clock 10000", "SPI clock is from 100000"},
        {"esp32", "set left 7", "left: GPIO 7 is taken by the flash"},
        {"esp32", "set left 24", "does not exist"},
        {"esp32", "set buzzer 34", "input-only"},
        {"esp32", "set sda 35", "input-only"},
        {"esp32", "set a 26:sideways", "NUMBER:high, NUMBER:MILLIVOLTS"},
        {"esp32", "set a 35:5000", "is wrong"},
        {"esp32", "set buzzer 25:1650", "NUMBER:low, none"},
        {"esp32", "set dc 27:low", "a GPIO number, none"},
        {"esp32", "set dial 13", "cannot measure a voltage"},
        {"esp32", "set up 35:1650 down 35", "both up and down"},
        {"esp32", "set encoder-a 32", "encoder-b: give this pin too"},
        {"esp32", "set power-chip axp192", "needs power-sda"},
        {"esp32", "set cs 1", "serial console"},
        {"esp32", "set buzzer 19", "both buzzer and left"},
        {"esp32", "set sck none", "needs this pin"},
        {"esp32", "set sda 25", "both sda and buzzer"},
        {"esp32", "set panel ssd1306 rotation 90", "180"},
        {"esp32", "play chess", "breakout, arcade, flappy, soccer"},
        {"esp32", "press up", "left right a menu both"},
        {"esp32", "press a 0", "1 to 10000"},
        {"esp32", "factory", "factory reset"},
        {"esp32", "scores reset all", "too many words"},
        {"esp32", "scores erase", "'scores reset'"},
        {"esp32s3", "set left 22", "does not exist"},
        {"esp32s3", "set left 30", "flash"},
        {"esp32s3", "set wiring cyd", "not made with an esp32s3"},
        {"esp32c3", "set left 22", "does not exist"},
        {"esp32c3", "set left 14", "flash"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        boot_fresh(cases[i][0]);
        const char *answer = maker_type(cases[i][1]);
        assert_contains(answer, "error: ");
        assert_contains(answer, cases[i][2]);
        assert_int_equal(sim_get_flash()->record_count, 0);
        maker_wait_ms(600);
        session_finish_frame();
        assert_glass_is_canvas();
    }
}

static void fit_psram(sim_hardware *hardware) {
    hardware->memory_pins = 3U << 16;
}

TEST(pins_that_need_care_get_a_note_and_psram_pins_a_refusal) {
    maker_boot((session_options){.setup = {.board = "tft"}, .adjust_hardware = fit_psram});
    assert_contains(maker_type("set a 12"), "note: a: GPIO 12 is a strapping pin");
    assert_contains(maker_type("set a 34"), "note: a: GPIO 34 has no pull-up");
    assert_contains(maker_type("set a 17"), "PSRAM");
    assert_null(strstr(maker_type("set a 32"), "note"));
}

static void wire_oled_elsewhere(sim_hardware *hardware) {
    hardware->pins.sda = 32;
    hardware->pins.scl = 33;
    hardware->controls.buttons[2].pin = 13;
}

TEST(an_oled_on_other_pins_works_at_once_and_after_a_restart) {
    maker_boot((session_options){.setup = {.board = "oled", .fresh = true},
                                 .adjust_hardware = wire_oled_elsewhere});
    assert_done("set sda 32 scl 33 a 13");
    for (int boot = 0; boot < 2; boot++) {
        maker_wait_ms(500);
        session_finish_frame();
        assert_glass_is_canvas();
        maker_tap(WEE_A);
        assert_state("play");
        maker_restart();
    }
}

TEST(a_setting_that_keeps_the_layout_keeps_the_game) {
    maker_boot((session_options){.setup = {.game = "breakout"}});
    assert_done("press left");
    wee_canvas before = *wee_canvas_get();
    assert_done("set left 21 right 19 invert on");
    assert_state("play");
    assert_memory_equal(wee_canvas_get()->palette, before.palette, sizeof before.palette);
    assert_done("set rotation 90");
    assert_state("title");
    assert_int_equal(wee_width(), 160);
}

static void stick_everything(void) {
    sim_stick_buttons(SIM_LEFT | SIM_RIGHT | SIM_BOOT);
}

TEST(press_works_even_with_every_button_stuck) {
    maker_boot((session_options){.setup = {.board = "tft"}, .before_boot = stick_everything});
    assert_contains(maker_type("status"), "stuck: left right a\n");
    assert_done("press right");
    assert_state("play");
    assert_done("press both 1100");
    assert_state("paused");
}

TEST(scores_reset_zeroes_the_bests_and_keeps_the_settings) {
    boot_fresh("esp32");
    assert_done("set pace fast");
    while (wee_best() == 0) {
        session_hold(wee_system_autopilot());
        session_run_ticks(1);
    }
    session_hold(0);
    assert_done("scores reset");
    maker_wait_ms(3000);
    maker_restart();
    assert_contains(maker_type("scores"), "breakout: 0\n");
    assert_contains(maker_type("get pace"), "fast");
}

TEST(factory_reset_leaves_a_new_board) {
    boot_fresh("esp32");
    assert_done("set sound off panel st7735-red");
    assert_done("play arcade");
    assert_done("factory reset");
    maker_wait_ms(2000);
    assert_int_equal(sim_get_flash()->record_count, 0);
    assert_string_equal(wee_system_status().game, "breakout");
    assert_string_equal(wee_system_status().panel, "st7735");
}

static void pace_the_port(sim_hardware *hardware) {
    hardware->paced_serial = true;
}

TEST(a_screenshot_is_one_frame_and_does_not_stall_the_game) {
    maker_boot((session_options){.setup = {.game = "soccer", .board = "tft"},
                                 .adjust_hardware = pace_the_port});
    maker_wait_ms(1000);
    session_finish_frame();
    static char rows[160 * (128 + 4) + 1];
    char *end = rows;
    for (int y = 0; y < 160; y++) {
        *end++ = '"';
        for (int x = 0; x < 128; x++) {
            *end++ = "0123456789abcdef"[wee_canvas_read(wee_canvas_get()->words, x, y)];
        }
        end += sprintf(end, "\",\n");
    }
    uint32_t ticks = wee_system_ticks();
    uint64_t us = sim_now_us();
    const char *answer = maker_type("screenshot");
    assert_contains(answer, "/* XPM */\nstatic char *weecade[] = {\n\"128 160 16 1\",\n\"0 c #");
    assert_contains(answer, rows);
    ticks = wee_system_ticks() - ticks;
    assert_true(ticks > WEE_TICK_HZ);
    assert_in_range((sim_now_us() - us) * WEE_TICK_HZ / 1000000, ticks - 1, ticks + 1);
}

TEST(a_ladder_may_have_a_button_that_goes_straight_to_ground) {
    maker_boot((session_options){.setup = {.game = "breakout"}});
    assert_done("set up 35:0 down 35:1650");
    assert_contains(maker_type("get up"), "up: 35:10\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_status_and_get_answer_in_full),
        cmocka_unit_test(lines_as_people_type_them_mean_the_same),
        cmocka_unit_test(a_cancelled_line_does_nothing),
        cmocka_unit_test(an_over_long_line_is_refused_whole),
        cmocka_unit_test(mistakes_are_named_and_change_nothing),
        cmocka_unit_test(pins_that_need_care_get_a_note_and_psram_pins_a_refusal),
        cmocka_unit_test(an_oled_on_other_pins_works_at_once_and_after_a_restart),
        cmocka_unit_test(a_setting_that_keeps_the_layout_keeps_the_game),
        cmocka_unit_test(press_works_even_with_every_button_stuck),
        cmocka_unit_test(scores_reset_zeroes_the_bests_and_keeps_the_settings),
        cmocka_unit_test(factory_reset_leaves_a_new_board),
        cmocka_unit_test(a_screenshot_is_one_frame_and_does_not_stall_the_game),
        cmocka_unit_test(a_ladder_may_have_a_button_that_goes_straight_to_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
