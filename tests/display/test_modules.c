/* Awkward modules, and what some boards add to a panel: reset pins, backlights and sleep. */
#include <string.h>

#include "display/fixture.h"
#include "gfx/canvas.h"
#include "host/session.h"
#include "host/trace.h"
#include "sim/chip.h"

static void assert_works(const fixture *setup) {
    fixture_open(setup);
    for (int frame = 0; frame < 20; frame++) {
        scribble();
        show_and_flush();
        assert_glass_is_canvas();
    }
}

static fixture awkward(const char *panel, sim_fault fault) {
    fixture setup = fixture_for(panel, 0);
    setup.faults = 1U << fault;
    return setup;
}

TEST(an_st7789_that_needs_chip_select_to_rise_is_black_if_it_is_tied_low) {
    fixture setup = awkward("st7789-135x240", SIM_FAULT_STRICT_CS);
    assert_works(&setup);
    setup.hardware.pins.cs = WEE_NO_PIN;
    fixture_open(&setup);
    assert_true(glass_is_dark());
}

TEST(every_st7789_gets_mode_3_whatever_a_saved_setting_says) {
    sim_module module = *sim_module_named("st7789-240x320");
    module.no_chip_select = true;
    fixture setup = fixture_for(module.name, 0);
    setup.hardware.module = &module;
    assert_works(&setup);
    setup.config.swap_spi_mode = true;
    assert_works(&setup);
}

/* Sets column 15, runs on into column 16, and then sends only the low half of a column. */
static int column_after_a_lone_nibble(bool other_reading) {
    static const uint8_t bytes[] = {0x80, 0xB0, 0x80, 0x0F, 0x80, 0x10,
                                    0xC0, 0x00, 0x80, 0x04, 0xC0, 0x01};
    static uint16_t pixels[SIM_GLASS_PIXELS_MAX];
    fixture setup = fixture_for("ssd1306", 0);
    fixture_begin(&setup);
    show_and_flush();
    sim_set_fault(SIM_FAULT_START_NIBBLE, other_reading);
    sim_i2c_write(WEE_OLED_ADDRESS, bytes, sizeof bytes);
    sim_glass_read_565(pixels);
    int column = 0;
    while (column < 128 && pixels[column] == 0) {
        column++;
    }
    return column;
}

TEST(oleds_are_right_under_both_readings_of_a_lone_nibble) {
    assert_int_equal(column_after_a_lone_nibble(false), 0x14);
    assert_int_equal(column_after_a_lone_nibble(true), 0x04);
    for (int i = 0; wee_panel_at(i); i++) {
        fixture setup = awkward(wee_panel_at(i)->name, SIM_FAULT_START_NIBBLE);
        setup.config.page_only = true;
        for (int round = 0; round < 5 && !wee_panel_has_color(wee_panel_at(i)); round++) {
            assert_works(&setup);
        }
    }
}

TEST(an_oled_that_never_acknowledges_takes_one_setting) {
    fixture setup = awkward("ssd1306", SIM_FAULT_NO_ACK);
    fixture_open(&setup);
    assert_false(wee_display_get_status()->answering);
    setup.config.ignore_ack = true;
    assert_works(&setup);
    assert_int_equal(animate_for(SECOND), WEE_TICK_HZ);
}

TEST(every_panel_that_wakes_late_is_right_on_a_title_within_two_seconds) {
    for (int i = 0; wee_panel_at(i); i++) {
        fixture setup = awkward(wee_panel_at(i)->name, SIM_FAULT_LATE_PANEL);
        fixture_open(&setup);
        assert_false(sim_get_glass().showing);
        wee_display_set_quiet(true);
        work_for(2 * SECOND - (int)sim_now_us());
        assert_glass_is_canvas();
    }
}

TEST(every_panel_that_wakes_late_is_right_in_play_too) {
    for (int i = 0; wee_panel_at(i); i++) {
        fixture setup = awkward(wee_panel_at(i)->name, SIM_FAULT_LATE_PANEL);
        fixture_open(&setup);
        animate_for(2 * SECOND - (int)sim_now_us());
        assert_glass_is_canvas();
    }
}

TEST(a_tft_that_is_deaf_for_two_seconds_is_right_within_three) {
    fixture setup = awkward("st7735", SIM_FAULT_PANEL_UNPOWERED);
    fixture_open(&setup);
    animate_for(2 * SECOND - (int)sim_now_us());
    sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, false);
    animate_for(SECOND);
    assert_glass_is_canvas();
}

TEST(long_wires_spoil_no_set_up_and_the_safe_clock_mends_the_picture) {
    for (int i = 0; wee_panel_at(i); i++) {
        fixture setup = awkward(wee_panel_at(i)->name, SIM_FAULT_LONG_WIRES);
        fixture_open(&setup);
        assert_true(sim_get_glass().showing);
        assert_int_equal(glass_difference() != NULL, wee_panel_has_color(wee_panel_at(i)));
        setup.config.clock_hz = wee_panel_safe_clock(wee_panel_at(i));
        assert_works(&setup);
    }
}

static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};

TEST(every_game_is_right_on_each_awkward_module_with_default_settings) {
    const char *const cases[][2] = {{"st7789-135x240", "strict-cs"},
                                    {"ssd1306", "late-panel"},
                                    {"ssd1306", "start-nibble"},
                                    {"sh1106", "start-nibble"}};
    for (int i = 0; games[i / COUNT_OF(cases)]; i++) {
        const char *const *module = cases[i % COUNT_OF(cases)];
        const run_setup setup = {.game = games[i / COUNT_OF(cases)]->name,
                                 .panel = module[0],
                                 .faults = module[1],
                                 .has_seed = true};
        wee_display_close();
        assert_null(session_start(&(session_options){games, setup, .autoplay = true}).problem);
        session_run_us(2 * (uint64_t)SECOND);
        for (int look = 0; look < 20; look++) {
            session_run_ticks(7);
            session_finish_frame();
            assert_glass_is_canvas();
        }
        session_stop();
    }
}

/* ---- What boards add ---- */

TEST(an_oled_on_i2c_may_have_a_reset_pin) {
    fixture setup = fixture_for("ssd1306", 0);
    setup.hardware.pins.rst = 16;
    fixture_open(&setup);
    assert_false(wee_display_get_status()->answering);
    setup.config.i2c_reset = true;
    assert_works(&setup);
}

static int dimmed_to;

static void dim(int level) {
    dimmed_to = level;
}

TEST(a_backlight_may_be_lit_by_a_low_pin_or_by_the_board) {
    fixture setup = fixture_for("st7735", 0);
    setup.hardware.pins.backlight = 32;
    setup.hardware.backlight_active_low = setup.config.backlight_low = true;
    fixture_begin(&setup);
    assert_int_equal(sim_get_glass().brightness, 0);
    show_and_flush();
    assert_int_equal(sim_get_glass().brightness, 255);
    wee_display_set_brightness(40);
    work_for(MS);
    assert_int_equal(sim_get_glass().brightness, 40);

    setup = fixture_for("st7735", 0);
    setup.config.dimmer = dim;
    fixture_open(&setup);
    assert_true(wee_display_get_status()->can_dim);
    assert_int_equal(dimmed_to, 255);
    wee_display_sleep();
    assert_int_equal(dimmed_to, 0);
}

TEST(a_panel_sleeps_at_any_moment_and_wakes_with_the_last_frame) {
    for (int i = 0; wee_panel_at(i / 2); i++) {
        fixture setup = fixture_for(wee_panel_at(i / 2)->name, 0);
        setup.hardware.pins.backlight = i % 2 ? 32 : WEE_NO_PIN;
        fixture_begin(&setup);
        wee_display_set_quiet(true);
        animate_for(random_below(1200 * MS));
        wee_display_sleep();
        assert_true(glass_is_dark());
        assert_int_equal(sim_get_glass().showing, !wee_display_get_status()->can_dim);
        const uint64_t bytes = sim_get_traffic().bytes;
        scribble();
        wee_display_show();
        assert_int_equal(wee_display_work(TICK_US), WEE_DISPLAY_IDLE);
        assert_int_equal(sim_get_traffic().bytes, bytes);
        wee_display_wake();
        work_for(300 * MS);
        assert_glass_is_canvas();
    }
}

TEST(opening_keeps_the_palette) {
    fixture setup = fixture_for("st7735", 0);
    fixture_open(&setup);
    wee_set_color(WEE_BLUE, 0xF80000);
    setup.config.pins = (wee_display_pins){18, 23, 2, 5, 4, WEE_NO_PIN, 21, 22};
    assert_int_equal(wee_display_open(&setup.config), WEE_OK);
    assert_int_equal(wee_canvas_get()->palette[WEE_BLUE], 0xF800);
}

static void trace_to(void *text, const sim_event *event) {
    trace_write(text, event);
}

TEST(a_trace_shows_the_reset_and_select_pins_and_can_be_read_back) {
    buffer text = {0};
    fixture setup = fixture_for("st7735", 0);
    wee_display_close();
    sim_listen((sim_listener){.on_event = trace_to, .context = &text});
    fixture_open(&setup);
    sim_listen((sim_listener){0});
    buffer_add(&text, "", 1);
    assert_non_null(strstr(text.bytes, "\n0 pin 5 1\n0 pin 4 0\n"));
    assert_non_null(strstr(text.bytes, " pin 4 1\n"));
    assert_null(strstr(text.bytes, " pin 2 "));
    assert_null(trace_decode(text.bytes, text.size - 1, setup.hardware.module, 0));
    assert_glass_is_canvas();
    assert_non_null(trace_decode("5 pin 4 2", 9, setup.hardware.module, 0));
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_st7789_that_needs_chip_select_to_rise_is_black_if_it_is_tied_low),
        cmocka_unit_test(every_st7789_gets_mode_3_whatever_a_saved_setting_says),
        cmocka_unit_test(oleds_are_right_under_both_readings_of_a_lone_nibble),
        cmocka_unit_test(an_oled_that_never_acknowledges_takes_one_setting),
        cmocka_unit_test(every_panel_that_wakes_late_is_right_on_a_title_within_two_seconds),
        cmocka_unit_test(every_panel_that_wakes_late_is_right_in_play_too),
        cmocka_unit_test(a_tft_that_is_deaf_for_two_seconds_is_right_within_three),
        cmocka_unit_test(long_wires_spoil_no_set_up_and_the_safe_clock_mends_the_picture),
        cmocka_unit_test(every_game_is_right_on_each_awkward_module_with_default_settings),
        cmocka_unit_test(an_oled_on_i2c_may_have_a_reset_pin),
        cmocka_unit_test(a_backlight_may_be_lit_by_a_low_pin_or_by_the_board),
        cmocka_unit_test(a_panel_sleeps_at_any_moment_and_wakes_with_the_last_frame),
        cmocka_unit_test(opening_keeps_the_palette),
        cmocka_unit_test(a_trace_shows_the_reset_and_select_pins_and_can_be_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
