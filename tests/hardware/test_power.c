/* Power pins, speakers, batteries and sleep. */
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "shell/hardware/hardware.h"
#include "sim/wires.h"
#include "support/test.h"

static void boot_with(const char *board, const char *settings) {
    maker_boot((session_options){.setup = {.board = board, .settings = settings}});
}

TEST(a_missed_power_pin_is_a_dark_screen) {
    const char *const misses[][2] = {
        {"m5stickc-plus", "power-chip none"}, {"m5stickc-plus2", "power none"},
        {"feather-tft", "power none"},        {"heltec-v2", "power 21"},
        {"heltec-v3", "power none"},
    };
    for (int i = 0; i < COUNT_OF(misses); i++) {
        boot_with(misses[i][0], NULL);
        assert_true(looks_right());
        assert_in_range(sim_get_glass().brightness, 200, 255);
        boot_with(misses[i][0], misses[i][1]);
        assert_false(looks_right());
    }
}

TEST(a_missed_card_select_is_a_violation) {
    boot_with("m5stack", "deselect none");
    assert_contains(sim_first_violation(), "SD card");
}

static void fail_unless_held(int pin) {
    assert_true(pin != 4 || sim_pin_duty(4) == WEE_DUTY_FULL);
}

TEST(the_pin_that_holds_the_power_on_is_never_let_go) {
    static const sim_part watcher = {.pin_changed = fail_unless_held};
    boot_named("m5stickc-plus2");
    sim_attach(&watcher);
    assert_done("set rotation 90 panel st7789-135x240");
    assert_done("set wiring m5stickc-plus2");
    assert_done("learn");
    maker_wait_ms(2000);
    assert_done("set rotation auto");
    assert_true(looks_right());
}

TEST(an_m5stack_with_an_ips_panel_is_told_apart) {
    maker_boot((session_options){.setup = {.board = "m5stack",
                                           .panel = "ili9342-ips",
                                           .settings = "wiring m5stack",
                                           .fresh = true}});
    assert_true(looks_right());
    assert_string_equal(wee_system_status().panel, "ili9342-ips");
}

static int loudest_in_a_menu(void) {
    int loudest = 0;
    assert_done("play");
    for (int tick = 0; tick < WEE_MS(400); tick++) {
        session_hold(tick < WEE_MS(80) ? a_button() : 0);
        session_run_ticks(1);
        loudest = wee_max(loudest, sim_buzzer_hz() ? sim_buzzer_volume() : 0);
    }
    assert_int_equal(sim_buzzer_volume(), 0);
    return loudest;
}

TEST(an_amplified_speaker_starts_quiet_and_volume_raises_it) {
    const char *const amplified[] = {"cyd", "cyd-2usb", "m5stack", "odroid-go"};
    for (int i = 0; i < COUNT_OF(amplified); i++) {
        boot_with(amplified[i], NULL);
        assert_in_range(loudest_in_a_menu(), 1, WEE_DUTY_FULL / 50);
        assert_done("set volume 5");
        assert_int_equal(loudest_in_a_menu(), WEE_DUTY_FULL / 2);
    }
    boot_with("odroid-go", "amplifier none");
    assert_int_equal(loudest_in_a_menu(), 0);
}

TEST(a_buzzer_and_backlight_that_work_on_a_low_level_rest_high) {
    boot_with("tft", "buzzer 25:low backlight 32:low volume 3 brightness 1 music off");
    assert_int_equal(sim_pin_duty(25), WEE_DUTY_FULL);
    assert_in_range(loudest_in_a_menu(), 1, WEE_DUTY_FULL / 10);
    assert_true(looks_right());
    assert_in_range(sim_get_glass().brightness, 1, 30);
}

static bool hears_anything_for_a_second(void) {
    bool heard = false;
    for (int tick = 0; tick < WEE_TICK_HZ; tick++) {
        session_run_ticks(1);
        heard |= sim_buzzer_hz() != 0;
    }
    return heard;
}

TEST(music_can_be_switched_off_without_the_effects) {
    boot_with("tft", NULL);
    assert_true(hears_anything_for_a_second());
    assert_done("set music off");
    assert_false(hears_anything_for_a_second());
    assert_true(loudest_in_a_menu() > 0);
}

static int battery(void) {
    maker_wait_ms(10200);
    const char *line = strstr(maker_type("status"), "battery: ");
    return line ? (int)strtol(line + strlen("battery: "), NULL, 10) : -1;
}

static void revise_the_divider(sim_hardware *hardware) {
    hardware->power.divider.active_low = !hardware->power.divider.active_low;
}

TEST(every_gauge_follows_its_battery) {
    const char *const boards[] = {"t-display",   "m5stack",   "m5stickc-plus", "m5stickc-plus2",
                                  "feather-tft", "odroid-go", "heltec-v2",     "heltec-v3"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        boot_with(boards[i], NULL);
        assert_done("play");
        sim_set_battery(4180);
        assert_in_range(battery(), 90, 100);
        sim_set_battery(3450);
        assert_in_range(battery(), 0, 25);
        assert_string_equal(sim_first_violation(), "");
    }
    maker_boot(
        (session_options){.setup = {.board = "heltec-v3"}, .adjust_hardware = revise_the_divider});
    assert_int_equal(battery(), -1);
    sim_set_battery(4180);
    assert_in_range(battery(), 90, 100);
}

static void count(void *state) {
    ++*(int *)state;
}

static void draw_count(const void *state) {
    wee_fill_rect(*(const int *)state % 100, 20, 20, 20, WEE_WHITE);
}

TEST(a_board_on_a_battery_sleeps_and_wakes_on_any_button_with_its_game) {
    const wee_buttons buttons[] = {WEE_UP, WEE_B}; /* on a ladder, and on a pin */
    static const wee_game endless = {
        .name = "endless", .state_size = sizeof(int), .update = count, .draw = draw_count};
    static const wee_game *const games[] = {&endless, NULL};
    maker_boot((session_options){.games = games, .setup = {.board = "odroid-go"}});
    maker_tap(WEE_A);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        maker_wait_ms(123000);
        uint32_t hash = wee_system_status().hash;
        uint64_t start_us = sim_now_us();
        uint64_t asleep_us = sim_asleep_us();
        maker_wait_ms(1000);
        assert_true(sim_asleep_us() - asleep_us > (sim_now_us() - start_us) * 9 / 10);
        assert_false(sim_get_glass().showing);
        assert_int_equal(sim_pin_duty(25), 0);
        maker_tap(buttons[i]);
        assert_true(looks_right());
        assert_state("paused");
        assert_int_equal(wee_system_status().hash, hash);
    }
    assert_string_equal(sim_first_violation(), "");
}

TEST(a_board_with_no_battery_stays_awake) {
    boot_with("heltec-v3", NULL);
    maker_wait_ms(125000);
    assert_int_equal(sim_asleep_us(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missed_power_pin_is_a_dark_screen),
        cmocka_unit_test(a_missed_card_select_is_a_violation),
        cmocka_unit_test(the_pin_that_holds_the_power_on_is_never_let_go),
        cmocka_unit_test(an_m5stack_with_an_ips_panel_is_told_apart),
        cmocka_unit_test(an_amplified_speaker_starts_quiet_and_volume_raises_it),
        cmocka_unit_test(a_buzzer_and_backlight_that_work_on_a_low_level_rest_high),
        cmocka_unit_test(music_can_be_switched_off_without_the_effects),
        cmocka_unit_test(every_gauge_follows_its_battery),
        cmocka_unit_test(a_board_on_a_battery_sleeps_and_wakes_on_any_button_with_its_game),
        cmocka_unit_test(a_board_with_no_battery_stays_awake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
