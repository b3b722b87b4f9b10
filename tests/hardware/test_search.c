/* Finding out what is on the wires. */
#include <string.h>

#include "bench.h"
#include "shell/hardware/saved.h"
#include "support/glass.h"
#include "support/test.h"

static const char *const chips[] = {"esp32", "esp32s3", "esp32c3"};

static void leave_the_panel_cold(void) {
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, true);
}

static void wake_panel_at_ms(int ms) {
    while (sim_now_us() < (uint64_t)ms * 1000) {
        session_run_ticks(1);
    }
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, false);
    maker_wait_ms(300);
}

static void use_the_other_address(sim_hardware *hardware) {
    hardware->i2c_address = 0x3D;
}

TEST(an_oled_that_wakes_late_is_found_and_told_apart) {
    const char *const boards[][2] = {{"oled", "flappy"}, {"oled-only", "soccer"}};
    const int delays_ms[] = {100, 700, 2000};
    for (int i = 0; i < 2 * COUNT_OF(chips) * COUNT_OF(delays_ms); i++) {
        maker_boot((session_options){.setup = {.board = boards[i % 2][0],
                                               .panel = "sh1106",
                                               .chip = chips[i / 2 % COUNT_OF(chips)],
                                               .fresh = true},
                                     .before_boot = leave_the_panel_cold});
        wake_panel_at_ms(delays_ms[i / 2 / COUNT_OF(chips)]);
        assert_true(looks_right());
        assert_string_equal(wee_system_status().wiring, boards[i % 2][0]);
        assert_string_equal(wee_system_status().panel, "sh1106");
        assert_string_equal(wee_system_status().game, boards[i % 2][1]);
        assert_string_equal(sim_first_violation(), "");
    }
}

TEST(a_late_oled_on_a_named_wiring_is_told_apart_at_either_address) {
    maker_boot((session_options){
        .setup = {.board = "oled", .panel = "sh1106", .settings = "wiring oled", .fresh = true},
        .adjust_hardware = use_the_other_address,
        .before_boot = leave_the_panel_cold});
    wake_panel_at_ms(1500);
    assert_true(looks_right());
    assert_string_equal(wee_system_status().panel, "sh1106");
}

static uint64_t first_tick_us(bool looks_for_oled) {
    maker_boot((session_options){.setup = {.board = "tft", .fresh = looks_for_oled}});
    return sim_now_us();
}

TEST(looking_for_an_oled_neither_delays_a_tft_nor_works_its_buttons) {
    assert_in_range(first_tick_us(true) - first_tick_us(false), 0, 2000);
    for (int i = 0; i < COUNT_OF(chips); i++) {
        maker_boot((session_options){.setup = {.board = "tft", .chip = chips[i], .fresh = true}});
        maker_wait_ms(1000);
        assert_state("title");
        session_hold(WEE_RIGHT);
        maker_wait_ms(50);
        for (int tick = 0; tick < WEE_TICK_HZ; tick++) {
            session_run_ticks(1);
            assert_true(wee_held(WEE_RIGHT));
        }
        assert_string_equal(sim_first_violation(), "");
    }
}

static void wire_a_to_the_tft_s_clock(sim_hardware *hardware) {
    hardware->controls.buttons[2].pin = 18;
}

TEST(a_loose_oled_never_leads_to_its_button_being_driven) {
    session_options options = {.setup = {.board = "oled", .fresh = true},
                               .adjust_hardware = wire_a_to_the_tft_s_clock};
    maker_boot(options);
    assert_done("set a 18");
    options.keep_flash = true;
    options.before_boot = leave_the_panel_cold;
    maker_boot(options);
    maker_tap(WEE_A);
    assert_string_equal(wee_system_status().wiring, "oled");
    assert_state("play");
    assert_string_equal(sim_first_violation(), "");
}

static void never_acknowledge(void) {
    sim_set_fault(SIM_FAULT_NO_ACK, true);
}

TEST(an_oled_that_never_acknowledges_takes_one_setting) {
    maker_boot((session_options){.setup = {.board = "oled", .fresh = true},
                                 .before_boot = never_acknowledge});
    assert_false(looks_right());
    assert_done("set ignore-ack on");
    assert_true(looks_right());
    maker_restart();
    assert_true(looks_right());
}

static void wire_a_reset_pin(sim_hardware *hardware) {
    hardware->pins.rst = 32;
}

TEST(an_oled_with_a_reset_pin_is_found_once_that_is_set) {
    maker_boot((session_options){.setup = {.board = "oled", .panel = "sh1106", .fresh = true},
                                 .adjust_hardware = wire_a_reset_pin});
    assert_done("set wiring oled rst 32");
    assert_true(looks_right());
    assert_done("set wiring auto");
    maker_restart();
    assert_true(looks_right());
}

static void wire_right_to_the_supply(sim_hardware *hardware) {
    hardware->controls.buttons[1].kind = SIM_TO_SUPPLY;
}

TEST(no_oled_is_looked_for_on_a_button_that_gives_3_volts) {
    maker_boot(
        (session_options){.setup = {.board = "tft", .settings = "right 21:high", .fresh = true},
                          .adjust_hardware = wire_right_to_the_supply});
    assert_done("set right 21:high");
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true},
                                 .keep_flash = true,
                                 .adjust_hardware = wire_right_to_the_supply});
    maker_hold_ms(WEE_RIGHT, 2500);
    assert_null(strstr(maker_read(), "OLED on"));
    assert_string_equal(sim_first_violation(), "");
}

/* The first release saved one list for whichever panel was found. */
static void save_as_first_release(int index, int32_t value) {
    int32_t values[24];
    for (int i = 0; i < COUNT_OF(values); i++) {
        values[i] = i == index ? value : WEE_AUTO;
    }
    wee_record record = {0};
    boot_new("tft");
    wee_record_put(&record, WEE_PART_UNNAMED, values, COUNT_OF(values));
    assert_true(wee_record_write("hardware", &record));
}

static void assert_found(const char *board) {
    maker_boot((session_options){.setup = {.board = board, .fresh = true}, .keep_flash = true});
    assert_string_equal(wee_system_status().wiring, board);
}

TEST(settings_that_say_nothing_of_the_panel_leave_either_to_be_found) {
    enum { ADDRESS = 11, RIGHT = 21, BUZZER = 23, OLED_SDA = 21, OLED_BUTTON = 26 };
    const int32_t saved[][2] = {{ADDRESS, 0x3C}, {RIGHT, OLED_SDA}, {BUZZER, OLED_BUTTON}};
    for (int i = 0; i < COUNT_OF(saved); i++) {
        save_as_first_release(saved[i][0], saved[i][1]);
        assert_found("tft");
        assert_found("oled");
    }
    boot_new("tft");
    assert_done("set backlight 26 address 0x3d");
    assert_string_equal(wee_system_status().wiring, "tft");
    assert_found("tft");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_oled_that_wakes_late_is_found_and_told_apart),
        cmocka_unit_test(a_late_oled_on_a_named_wiring_is_told_apart_at_either_address),
        cmocka_unit_test(looking_for_an_oled_neither_delays_a_tft_nor_works_its_buttons),
        cmocka_unit_test(a_loose_oled_never_leads_to_its_button_being_driven),
        cmocka_unit_test(an_oled_that_never_acknowledges_takes_one_setting),
        cmocka_unit_test(an_oled_with_a_reset_pin_is_found_once_that_is_set),
        cmocka_unit_test(no_oled_is_looked_for_on_a_button_that_gives_3_volts),
        cmocka_unit_test(settings_that_say_nothing_of_the_panel_leave_either_to_be_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
