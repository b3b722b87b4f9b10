/* The whole firmware, from app_main. */
#include <stdio.h>
#include <string.h>

#include "breadboard.h"
#include "host/sender.h"
#include "support/glass.h"
#include "weecade_display.h"
#include "weecade_esp32.h"

void app_main(void);

static int tones_heard;
static int frames_checked;

static void hear(void *context, const sim_event *event) {
    (void)context;
    tones_heard += event->kind == SIM_EVENT_TONE && event->hz > 0;
}

static void let_autopilot_play(void) {
    wee_buttons wanted = wee_system_autopilot();
    sim_set_buttons((wanted & WEE_LEFT ? SIM_LEFT : 0) | (wanted & WEE_RIGHT ? SIM_RIGHT : 0) |
                    (wanted & WEE_A ? SIM_BOOT : 0));
}

static void switch_on(const char *wiring, const char *panel, void (*main_task)(void)) {
    sim_hardware hardware = breadboard(wiring, panel);
    sim_listen((sim_listener){.on_event = hear});
    sim_power_on(&hardware);
    standin_start(main_task);
}

static void boot(const char *wiring, const char *panel) {
    switch_on(wiring, panel, app_main);
    standin_run_ms(1500);
}

static void watch_for(int seconds) {
    for (int look = 0; look < 10 * seconds; look++) {
        standin_run_ms(100);
        if (!wee_display_busy()) {
            assert_glass_is_canvas();
            frames_checked++;
        }
    }
}

/* Types `lines`, and returns all that is printed until the console has nothing more to do. */
static const char *ask(standin_port *port, const char *lines) {
    size_t start = port->printed_size;
    standin_type(port, lines);
    for (int waited = 0; port->taken < port->typed_size || wee_system_console_busy(); waited++) {
        assert_in_range(waited, 0, 1000);
        standin_run_ms(20);
    }
    return port->printed + start;
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static void expect_full_speed(void) {
    uint32_t ticks = wee_system_ticks();
    uint32_t frames = wee_display_get_status()->frames;
    standin_run_ms(2000);
    assert_in_range(wee_system_ticks() - ticks, 2 * WEE_TICK_HZ - 1, 2 * WEE_TICK_HZ + 1);
    assert_in_range(wee_display_get_status()->frames - frames, 2 * 115, 2 * WEE_TICK_HZ + 1);
}

static void play_home_game(const char *wiring, const char *panel, const char *game) {
    boot(wiring, panel);
    assert_string_equal(wee_system_status().wiring, wiring);
    assert_string_equal(wee_system_status().panel, panel);
    assert_string_equal(wee_system_status().game, game);
    standin.on_sleep = let_autopilot_play;
    watch_for(10);
    assert_string_equal(wee_system_status().state, "play");
    assert_in_range(frames_checked, 50, 100);
    assert_true(tones_heard > 0);
    expect_full_speed();
    assert_true(standin.slept_us > sim_now_us() / 2);
    assert_non_null(strstr(standin.uart.printed, "# weecade " WEE_VERSION));
    assert_non_null(strstr(standin.uart.printed, " frames a second\r\n"));
}

static void score_at_breakout(void) {
    play_home_game("tft", "st7735", "breakout");
    assert_true(wee_system_status().score > 0);
    assert_string_equal(ask(&standin.uart, "set sound off\nplay\n"), "ok\r\nok\r\n");
}

TEST(breakout_plays_on_the_tft_and_its_saves_outlast_the_power) {
    inherit_flash_from(score_at_breakout);
    boot("tft", "st7735");
    assert_true(wee_system_status().best > 0);
    assert_string_equal(ask(&standin.uart, "get sound\r"), "sound: off\r\nok\r\n");
}

TEST(flappy_plays_on_the_oled) {
    play_home_game("oled", "ssd1306", "flappy");
    assert_true(wee_system_status().score > 0);
}

TEST(soccer_plays_on_an_sh1106_wired_the_other_way_round) {
    play_home_game("oled-only", "sh1106", "soccer");
}

TEST(a_button_held_at_power_on_is_not_taken_for_an_oled) {
    switch_on("tft", "st7735", app_main);
    sim_stick_buttons(SIM_RIGHT);
    standin_run_ms(1500);
    assert_string_equal(wee_system_status().wiring, "tft");
    watch_for(1);
}

TEST(a_broken_bus_neither_stalls_the_game_nor_floods_the_log) {
    static const sim_fault faults[] = {SIM_FAULT_WIRE_PULLED, SIM_FAULT_SDA_SHORTED};
    boot("oled-only", "ssd1306");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        uint32_t ticks = wee_system_ticks();
        size_t printed = standin.uart.printed_size;
        sim_set_fault(faults[i], true);
        standin_run_ms(2000);
        assert_in_range(wee_system_ticks() - ticks, 2 * WEE_TICK_HZ - 1, 2 * WEE_TICK_HZ + 1);
        assert_in_range(standin.uart.printed_size - printed, 0, 200);
        assert_false(wee_display_get_status()->answering);
        sim_set_fault(faults[i], false);
        standin_run_ms(1000);
        watch_for(1);
    }
    assert_in_range(frames_checked, 10, 20);
}

TEST(the_longest_lines_come_back_to_back) {
    enum { LINES = 50, LONGEST = 440 };
    static char lines[LINES * (LONGEST + 2) + 1];
    for (int i = 0; i < LINES; i++) {
        sprintf(lines + i * (LONGEST + 2), "get%*s\r\n", LONGEST - 3, "sound");
    }
    boot("tft", "st7735");
    assert_int_equal(occurrences(ask(&standin.uart, lines), "sound: on"), LINES);
}

TEST(a_long_answer_does_not_slow_the_game) {
    boot("oled-only", "ssd1306");
    standin_type(&standin.uart, "screenshot\nscreenshot\nscreenshot\nscreenshot\n");
    expect_full_speed();
    assert_true(wee_system_console_busy());
}

#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
TEST(the_usb_port_answers_after_nobody_has_listened) {
    standin.usb.unread = true;
    boot("oled-only", "ssd1306");
    assert_non_null(strstr(ask(&standin.uart, "screenshot\n"), "};\r\nok\r\n"));
    standin.usb.unread = false;
    assert_non_null(strstr(ask(&standin.usb, "get sound\n"), "sound: on"));
}
#endif

static void send_a_level_set(void) {
    enum { LEVELS = 10 };
    static char text[LEVELS * 1024];
    char *end = text;
    for (int row = 0; row < LEVELS * 36; row++) {
        const char *heading = row % 36 == 0 ? "Level:\nme\nWall\nBricks:\n" : "Bonus:\n";
        end += sprintf(end, "%s%s\n", row % 18 == 0 ? heading : "",
                       row % 36 < 4 ? "defghijkdefghi" : "..............");
    }
    boot("tft", "st7735");
    sender transfer;
    sender_begin(&transfer, &(sender_file){"levels", NULL, "walls", text, strlen(text)});
    while (transfer.state == SENDER_BUSY) {
        const char *line = sender_next_line(&transfer);
        assert_non_null(line);
        const char *answer = ask(&standin.uart, line);
        sender_receive(&transfer, answer, strlen(answer));
    }
    assert_int_equal(transfer.level_count, LEVELS);
}

TEST(a_level_set_is_sent_and_outlasts_the_power) {
    inherit_flash_from(send_a_level_set);
    boot("tft", "st7735");
    assert_non_null(strstr(ask(&standin.uart, "status\n"), "walls"));
    assert_non_null(strstr(ask(&standin.uart, "play levels\n"), "ok\r\n"));
    standin.on_sleep = let_autopilot_play;
    watch_for(5);
    assert_true(wee_system_status().score > 0);
}

TEST(a_loop_that_is_always_behind_still_feeds_the_watchdog) {
    boot("tft", "st7735");
    uint32_t ticks = wee_system_ticks();
    uint64_t slept_us = standin.slept_us;
    standin.us_per_clock_read = 20000;
    standin_run_ms(20000);
    assert_true(wee_system_ticks() > ticks);
    assert_in_range(standin.slept_us - slept_us, 1, 20000);
}

TEST(the_firmware_reclaims_its_own_save_partition) {
    standin.nvs_fault = ESP_ERR_NVS_NO_FREE_PAGES;
    boot("tft", "st7735");
    assert_string_equal(ask(&standin.uart, "set sound off\n"), "ok\r\n");
    assert_int_equal(standin.nvs_erasures, 1);
    assert_true(sim_get_flash()->record_count > 0);
}

static void run_with_wrong_settings(void) {
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
    wee_esp32_run(&(wee_options){.games = games, .settings = "panel crt"});
}

TEST(options_that_cannot_work_are_explained_again_and_again) {
    switch_on("tft", "st7735", run_with_wrong_settings);
    standin_run_ms(7000);
    assert_int_equal(occurrences(standin.uart.printed, "\n# cannot start: panel"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(breakout_plays_on_the_tft_and_its_saves_outlast_the_power),
        cmocka_unit_test(flappy_plays_on_the_oled),
        cmocka_unit_test(soccer_plays_on_an_sh1106_wired_the_other_way_round),
        cmocka_unit_test(a_button_held_at_power_on_is_not_taken_for_an_oled),
        cmocka_unit_test(a_broken_bus_neither_stalls_the_game_nor_floods_the_log),
        cmocka_unit_test(the_longest_lines_come_back_to_back),
        cmocka_unit_test(a_long_answer_does_not_slow_the_game),
#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
        cmocka_unit_test(the_usb_port_answers_after_nobody_has_listened),
#endif
        cmocka_unit_test(a_level_set_is_sent_and_outlasts_the_power),
        cmocka_unit_test(a_loop_that_is_always_behind_still_feeds_the_watchdog),
        cmocka_unit_test(the_firmware_reclaims_its_own_save_partition),
        cmocka_unit_test(options_that_cannot_work_are_explained_again_and_again),
    };
    return run_each_on_a_new_chip(tests, COUNT_OF(tests));
}
