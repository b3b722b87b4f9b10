/* Loose wires and lost power. */
#include "display/fixture.h"
#include "host/session.h"

static const char *const oleds[] = {"ssd1306", "ssd1306-128x32", "sh1106"};
static const sim_fault oled_faults[] = {SIM_FAULT_WIRE_PULLED, SIM_FAULT_PANEL_UNPOWERED,
                                        SIM_FAULT_SDA_SHORTED};

static void open_panel(const char *panel) {
    fixture setup = fixture_for(panel, 0);
    fixture_open_settled(&setup);
}

static void assert_whole(void) {
    assert_false(wee_display_busy());
    const char *difference = glass_difference();
    assert_string_equal(difference ? difference : "", "");
}

static void lose_power(void) {
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, true);
    sim_advance(MS);
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, false);
}

/* ---- OLEDs ---- */

TEST(an_oled_that_is_missing_at_first_gets_the_last_frame_when_it_comes) {
    fixture setup = fixture_for("ssd1306", 0);
    fixture_begin(&setup);
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, true);
    wee_fill_circle(60, 30, 20, WEE_WHITE);
    show_and_flush();
    assert_in_range(sim_now_us(), 0, MS);
    assert_true(wee_display_get_status()->started);
    assert_false(wee_display_get_status()->answering);
    work_for(SECOND);
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, false);
    work_for(SECOND);
    assert_true(wee_display_get_status()->answering);
    assert_glass_is_canvas();
}

TEST(an_oled_is_whole_within_a_second_of_any_fault_ending) {
    for (int i = 0; i < COUNT_OF(oleds) * COUNT_OF(oled_faults); i++) {
        const sim_fault fault = oled_faults[i / COUNT_OF(oleds)];
        open_panel(oleds[i % COUNT_OF(oleds)]);
        const wee_display_status before = *wee_display_get_status();
        sim_set_fault(fault, true);
        const uint64_t busy_ns = sim_get_traffic().busy_ns;
        assert_int_equal(animate_for(2 * SECOND), 0);
        assert_in_range(sim_get_traffic().busy_ns - busy_ns, 0, 2000000000 / 20);
        sim_set_fault(fault, false);
        work_for(SECOND);
        assert_glass_is_canvas();
        assert_true(wee_display_get_status()->bus_errors > before.bus_errors);
        assert_int_equal(wee_display_get_status()->recoveries, before.recoveries + 1);
    }
}

TEST(a_wire_may_come_out_after_any_byte_of_a_frame) {
    for (int bytes = 0; bytes < 120; bytes++) {
        open_panel(bytes % 3 == 0 ? "sh1106" : "ssd1306");
        sim_pull_wire_after((size_t)bytes / 3);
        wee_rect(20, 12, 40, 40, WEE_WHITE);
        wee_circle(90, 30, bytes % 3 * 12, WEE_WHITE);
        show_and_flush();
        assert_false(wee_display_get_status()->answering);
        sim_set_fault(SIM_FAULT_WIRE_PULLED, false);
        work_for(SECOND);
        assert_whole();
    }
}

TEST(a_wire_may_come_out_after_any_byte_of_start_up) {
    for (int bytes = 0; bytes < 60; bytes++) {
        fixture setup = fixture_for("ssd1306", 0);
        fixture_begin(&setup);
        sim_pull_wire_after((size_t)bytes);
        wee_circle(90, 30, 12, WEE_WHITE);
        show_and_flush();
        sim_set_fault(SIM_FAULT_WIRE_PULLED, false);
        work_for(SECOND);
        assert_whole();
    }
}

TEST(an_oled_that_holds_sda_low_is_clocked_free) {
    open_panel("ssd1306");
    sim_set_fault(SIM_FAULT_SDA_HELD, true);
    animate_for(SECOND);
    assert_glass_is_canvas();
}

TEST(an_oled_that_browned_out_between_transfers_is_found_by_its_status) {
    for (int i = 0; i < 4 * COUNT_OF(oleds); i++) {
        open_panel(oleds[i % COUNT_OF(oleds)]);
        work_for(i * 37 * MS);
        const uint32_t errors = wee_display_get_status()->bus_errors;
        lose_power();
        work_for(SECOND);
        assert_glass_is_canvas();
        assert_int_equal(wee_display_get_status()->bus_errors, errors);
    }
}

TEST(status_reads_cost_no_frames_and_a_sound_oled_is_never_repainted) {
    open_panel("ssd1306");
    wee_display_set_quiet(true);
    assert_int_equal(animate_for(10 * SECOND), 10 * WEE_TICK_HZ);
    const uint64_t bytes = sim_get_traffic().bytes;
    work_for(10 * SECOND);
    assert_in_range(sim_get_traffic().bytes - bytes, 1, 128);
}

/* The linker sends the driver's reads here, to stand for modules whose status is useless. */
enum { TRUE_STATUS = 0x100 };
static int read_gives = TRUE_STATUS; /* or a byte, or an error */

int real_read(int address, uint8_t *bytes, size_t count) __asm__("__real_wee_board_i2c_read");
int odd_read(int address, uint8_t *bytes, size_t count) __asm__("__wrap_wee_board_i2c_read");

int odd_read(int address, uint8_t *bytes, size_t count) {
    int result = real_read(address, bytes, count);
    bytes[0] = read_gives == TRUE_STATUS ? bytes[0] : (uint8_t)read_gives;
    return wee_min(result, read_gives);
}

TEST(an_oled_with_no_true_status_loses_no_frames_and_is_refreshed_like_a_tft) {
    const int answers[] = {WEE_ERROR_NO_ANSWER, 0x00, 0xFF};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        read_gives = answers[i];
        open_panel("ssd1306");
        const uint32_t errors = wee_display_get_status()->bus_errors;
        assert_int_equal(animate_for(2 * SECOND), 2 * WEE_TICK_HZ);
        lose_power();
        work_for(SECOND);
        wee_display_set_quiet(true);
        work_for(SECOND);
        assert_glass_is_canvas();
        assert_int_equal(animate_for(10 * SECOND), 10 * WEE_TICK_HZ);
        assert_int_equal(wee_display_get_status()->bus_errors, errors);
    }
    read_gives = TRUE_STATUS;
}

TEST(a_panel_that_lost_power_while_blank_wakes_without_noise) {
    for (int i = 0; i < 2; i++) {
        open_panel(i ? "ssd1306" : "st7735");
        wee_display_set_brightness(0);
        work_for(SECOND);
        lose_power();
        work_for(SECOND);
        wee_display_set_brightness(255);
        wee_display_set_quiet(true);
        work_for(SECOND);
        assert_glass_is_canvas();
    }
}

/* ---- TFTs ---- */

static void come_back_when_quiet(const char *panel, int rotation) {
    fixture setup = fixture_for(panel, rotation);
    if (!sim_module_has_color(setup.hardware.module)) {
        return;
    }
    fixture_open_settled(&setup);
    lose_power();
    const uint64_t bytes = sim_get_traffic().bytes;
    work_for(20 * SECOND);
    assert_int_equal(sim_get_traffic().bytes, bytes);
    wee_display_set_quiet(true);
    work_for(250 * MS);
    assert_glass_is_canvas();
}

TEST(a_tft_that_lost_power_is_left_alone_in_play_and_whole_at_the_next_quiet_moment) {
    for_each_mounting(come_back_when_quiet);
}

TEST(a_tft_that_missed_part_of_a_frame_is_whole_at_the_next_quiet_moment) {
    for (size_t bytes = 0; bytes < 16; bytes++) {
        open_panel("st7735");
        sim_pull_wire_after(bytes);
        wee_fill_circle(60, 60, 30, WEE_GREEN);
        show_and_flush();
        sim_set_fault(SIM_FAULT_WIRE_PULLED, false);
        animate_for(100 * MS);
        assert_non_null(glass_difference());
        wee_display_set_quiet(true);
        work_for(250 * MS);
        assert_whole();
    }
}

TEST(a_tft_that_loses_power_on_a_title_comes_back_within_seconds) {
    open_panel("st7735");
    wee_display_set_quiet(true);
    animate_for(SECOND);
    lose_power();
    animate_for(5 * SECOND);
    assert_whole();
}

TEST(a_refresh_never_changes_what_a_sound_tft_shows) {
    open_panel("st7735-green");
    work_for(SECOND);
    const uint64_t bytes = sim_get_traffic().bytes;
    wee_display_set_quiet(true);
    for (int slice = 0; slice < 200; slice++) {
        work_for(MS);
        assert_glass_is_canvas();
    }
    assert_true(sim_get_traffic().bytes - bytes > 128 * 160 * 2);
}

TEST(a_refresh_costs_a_sound_panel_no_frame) {
    for (int i = 0; wee_panel_at(i); i++) {
        open_panel(wee_panel_at(i)->name);
        work_for(SECOND);
        wee_display_set_quiet(true);
        assert_int_equal(animate_for(2 * SECOND), 2 * WEE_TICK_HZ);
        assert_glass_is_canvas();
    }
}

TEST(a_refresh_that_has_begun_is_finished_in_play) {
    for (int quiet_ms = 1; quiet_ms < 145; quiet_ms += 13) {
        open_panel("st7735");
        lose_power();
        work_for(SECOND);
        wee_display_set_quiet(true);
        work_for(quiet_ms * MS);
        wee_display_set_quiet(false);
        assert_int_equal(animate_for(SECOND), WEE_TICK_HZ);
        assert_glass_is_canvas();
    }
}

/* Frames follow each other with no gap. */
static void flood_for(int us) {
    const uint64_t end = sim_now_us() + (uint64_t)us;
    for (int frame = 0; sim_now_us() < end; frame++) {
        wee_clear(frame % 2 ? WEE_WHITE : WEE_BLACK);
        wee_display_show();
        while (wee_display_busy()) {
            wee_display_work(TICK_US);
        }
    }
}

TEST(a_bus_that_is_never_idle_still_recovers_and_dims) {
    for (int i = 0; i < 2; i++) {
        open_panel(i ? "ssd1306" : "st7735");
        flood_for(100 * MS);
        lose_power();
        wee_display_set_quiet(true);
        flood_for(3 * SECOND);
        assert_whole();
        wee_display_set_brightness(0);
        flood_for(3 * SECOND);
        wee_clear(WEE_WHITE);
        show_and_flush();
        assert_true(glass_is_dark());
    }
}

static bool spi_fails;

int real_write(bool is_data, const uint8_t *bytes,
               size_t count) __asm__("__real_wee_board_spi_write");
int odd_write(bool is_data, const uint8_t *bytes,
              size_t count) __asm__("__wrap_wee_board_spi_write");

int odd_write(bool is_data, const uint8_t *bytes, size_t count) {
    return spi_fails ? WEE_ERROR_BUS : real_write(is_data, bytes, count);
}

TEST(a_tft_is_repainted_as_soon_as_a_failing_spi_bus_works_again) {
    open_panel("st7735");
    spi_fails = true;
    assert_int_equal(animate_for(SECOND), 0);
    spi_fails = false;
    work_for(SECOND);
    assert_glass_is_canvas();
}

int real_open(const wee_bus *bus) __asm__("__real_wee_board_bus_open");
int odd_open(const wee_bus *bus) __asm__("__wrap_wee_board_bus_open");

int odd_open(const wee_bus *bus) {
    return spi_fails && bus->kind == WEE_BUS_SPI ? WEE_ERROR_BUS : real_open(bus);
}

/* It runs first, so that no earlier panel has left the driver ready. */
TEST(a_tft_whose_bus_opens_only_at_a_later_try_takes_frames) {
    spi_fails = true;
    open_panel("st7735");
    spi_fails = false;
    work_for(SECOND);
    assert_int_equal(animate_for(SECOND), WEE_TICK_HZ);
    assert_glass_is_canvas();
}

/* ---- With a game ---- */

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};

static void start_game(const char *game) {
    wee_display_close();
    const run_setup setup = {.game = game, .has_seed = true, .seed = 3};
    assert_null(session_start(&(session_options){.games = games, .setup = setup, .autoplay = true})
                    .problem);
    session_run_us(2 * (uint64_t)SECOND);
    assert_string_equal(wee_system_status().state, "play");
}

/* Returns in how many of its ticks the buzzer sounded. */
static int play_two_seconds(void) {
    int sounding = 0;
    for (int tick = 0; tick < 2 * WEE_TICK_HZ; tick++) {
        session_run_ticks(1);
        sounding += sim_buzzer_hz() != 0;
    }
    return sounding;
}

TEST(a_game_and_its_sound_go_on_at_full_speed_with_the_bus_cut) {
    start_game("flappy");
    const int sounding = play_two_seconds();
    const uint32_t hash = wee_system_status().hash;
    const uint64_t end = sim_now_us();
    assert_true(sounding > 0);
    for (int i = 0; i < COUNT_OF(oled_faults); i++) {
        start_game("flappy");
        sim_set_fault(oled_faults[i], true);
        assert_int_equal(play_two_seconds(), sounding);
        assert_int_equal(wee_system_status().hash, hash);
        assert_in_range(sim_now_us(), end - TICK_US, end + TICK_US);
        sim_set_fault(oled_faults[i], false);
        session_run_us(SECOND);
        session_finish_frame();
        assert_whole();
    }
    session_stop();
}

TEST(a_tft_that_lost_power_in_play_is_whole_on_the_pause_screen) {
    start_game("breakout");
    session_run_us(SECOND); /* past the refreshes that follow start-up */
    lose_power();
    session_run_us(SECOND);
    assert_false(sim_get_glass().showing);
    session_hold(WEE_LEFT | WEE_RIGHT);
    session_run_us(1500 * (uint64_t)MS);
    assert_string_equal(wee_system_status().state, "paused");
    session_finish_frame();
    assert_whole();
    session_stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tft_whose_bus_opens_only_at_a_later_try_takes_frames),
        cmocka_unit_test(an_oled_that_is_missing_at_first_gets_the_last_frame_when_it_comes),
        cmocka_unit_test(an_oled_is_whole_within_a_second_of_any_fault_ending),
        cmocka_unit_test(a_wire_may_come_out_after_any_byte_of_a_frame),
        cmocka_unit_test(a_wire_may_come_out_after_any_byte_of_start_up),
        cmocka_unit_test(an_oled_that_holds_sda_low_is_clocked_free),
        cmocka_unit_test(an_oled_that_browned_out_between_transfers_is_found_by_its_status),
        cmocka_unit_test(status_reads_cost_no_frames_and_a_sound_oled_is_never_repainted),
        cmocka_unit_test(an_oled_with_no_true_status_loses_no_frames_and_is_refreshed_like_a_tft),
        cmocka_unit_test(a_panel_that_lost_power_while_blank_wakes_without_noise),
        cmocka_unit_test(
            a_tft_that_lost_power_is_left_alone_in_play_and_whole_at_the_next_quiet_moment),
        cmocka_unit_test(a_tft_that_missed_part_of_a_frame_is_whole_at_the_next_quiet_moment),
        cmocka_unit_test(a_tft_that_loses_power_on_a_title_comes_back_within_seconds),
        cmocka_unit_test(a_refresh_never_changes_what_a_sound_tft_shows),
        cmocka_unit_test(a_refresh_costs_a_sound_panel_no_frame),
        cmocka_unit_test(a_refresh_that_has_begun_is_finished_in_play),
        cmocka_unit_test(a_bus_that_is_never_idle_still_recovers_and_dims),
        cmocka_unit_test(a_tft_is_repainted_as_soon_as_a_failing_spi_bus_works_again),
        cmocka_unit_test(a_game_and_its_sound_go_on_at_full_speed_with_the_bus_cut),
        cmocka_unit_test(a_tft_that_lost_power_in_play_is_whole_on_the_pause_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
