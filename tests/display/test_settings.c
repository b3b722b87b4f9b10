/* Each setting mends the module that needs it, and one that cannot work is refused. */
#include <string.h>

#include "display/fixture.h"

static void assert_works(const fixture *setup) {
    fixture_open(setup);
    for (int frame = 0; frame < 10; frame++) {
        scribble();
        show_and_flush();
        assert_glass_is_canvas();
    }
}

static void assert_fails(const fixture *setup) {
    fixture_open(setup);
    assert_true(glass_difference() != NULL || sim_violations() > 0);
}

TEST(the_table_and_the_virtual_board_know_the_same_panels) {
    int count = 0;
    for (; wee_panel_at(count); count++) {
        assert_int_equal(wee_panel_index(sim_module_at(count)->name), count);
    }
    assert_null(sim_module_at(count));
    assert_null(wee_panel_at(-1));
    assert_int_equal(wee_panel_index("st7736"), -1);
}

TEST(swapping_red_and_blue_mends_the_other_colour_order) {
    fixture setup = fixture_for("st7735-red", 0);
    setup.config.panel = "st7735";
    assert_fails(&setup);
    setup.config.swap_red_blue = true;
    assert_works(&setup);
}

TEST(offsets_mend_the_128x128_module_that_has_a_taller_memory) {
    for (int rotation = 0; rotation < 360; rotation += 90) {
        fixture setup = fixture_for("st7735-128x128-b", rotation);
        setup.config.panel = "st7735-128x128";
        assert_fails(&setup);
        setup.config.offset_x = -2;
        setup.config.offset_y = -1;
        assert_works(&setup);
    }
}

TEST(offsets_mend_a_green_tab_at_every_rotation) {
    for (int rotation = 0; rotation < 360; rotation += 90) {
        fixture setup = fixture_for("st7735-green", rotation);
        setup.config.panel = "st7735-red";
        assert_fails(&setup);
        setup.config.offset_x = 2;
        setup.config.offset_y = 1;
        assert_works(&setup);
    }
}

TEST(an_offset_mends_an_sh1106_whose_glass_begins_at_column_0) {
    sim_module module = *sim_module_named("sh1106");
    module.first_column = 4; /* the columns are mirrored when it is upright */
    fixture setup = fixture_for("sh1106", 0);
    setup.hardware.module = &module;
    assert_fails(&setup);
    assert_int_equal(sim_glass_noise(), 0);
    setup.config.offset_x = -2;
    assert_works(&setup);
}

TEST(inverting_mends_glass_of_the_other_polarity) {
    sim_module module = *sim_module_named("st7789-240x320");
    module.inverted = false;
    fixture setup = fixture_for(module.name, 0);
    setup.hardware.module = &module;
    assert_fails(&setup);
    setup.config.invert = true;
    assert_works(&setup);
}

TEST(an_inverted_oled_lights_a_black_canvas) {
    fixture setup = fixture_for("ssd1306", 0);
    setup.config.invert = true;
    fixture_begin(&setup);
    show_and_flush();
    assert_false(glass_is_dark());
    wee_clear(WEE_WHITE);
    show_and_flush();
    assert_true(glass_is_dark());
}

TEST(swapping_the_spi_mode_mends_a_module_with_no_chip_select) {
    sim_module module = *sim_module_named("ili9341");
    module.no_chip_select = true;
    fixture setup = fixture_for(module.name, 0);
    setup.hardware.module = &module;
    setup.hardware.pins.cs = WEE_NO_PIN;
    assert_fails(&setup);
    setup.config.swap_spi_mode = true;
    assert_works(&setup);
}

TEST(page_only_mends_a_clone_with_no_window_mode) {
    fixture setup = fixture_for("ssd1306", 0);
    setup.hardware.page_only = true;
    assert_fails(&setup);
    setup.config.page_only = true;
    assert_works(&setup);
}

TEST(with_no_window_cache_each_window_has_its_whole_address) {
    const struct {
        const char *panel;
        int bytes;
    } cases[] = {{"st7735", 11 + 2}, {"ssd1306", 8 + 1}, {"sh1106", 8 + 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fixture setup = fixture_for(cases[i].panel, 0);
        setup.config.no_window_cache = true;
        assert_works(&setup);
        wee_clear(WEE_BLACK);
        show_and_flush();
        uint64_t bytes = 0;
        for (int frame = 0; frame < 9; frame++) {
            wee_pixel(5, 5, frame % 2 ? WEE_BLACK : WEE_WHITE);
            bytes = show_and_flush().bytes;
        }
        assert_int_equal(bytes, cases[i].bytes);
    }
}

TEST(an_oled_can_be_at_another_address) {
    fixture setup = fixture_for("ssd1306", 0);
    setup.hardware.i2c_address = 0x3D;
    assert_fails(&setup);
    setup.config.i2c_address = 0x3D;
    assert_works(&setup);
}

TEST(a_tft_works_with_no_reset_pin_and_no_chip_select) {
    const char *const panels[] = {"st7735", "st7789-135x240", "ili9341"};
    for (int i = 0; i < COUNT_OF(panels); i++) {
        fixture setup = fixture_for(panels[i], 90);
        setup.hardware.pins.rst = WEE_NO_PIN;
        assert_works(&setup);
        setup.hardware.pins.cs = WEE_NO_PIN;
        assert_works(&setup);
    }
}

static void note_clock(void *hz, const sim_event *event) {
    if (event->kind == SIM_EVENT_CLOCK) {
        *(uint32_t *)hz = event->hz;
    }
}

TEST(clocks_are_the_big_libraries_and_a_setting_rounds_down) {
    const struct {
        const char *panel;
        uint32_t asked, given;
    } cases[] = {{"st7735", 0, 26666666},        {"st7789-240x320", 0, 40000000},
                 {"ili9341", 0, 40000000},       {"ssd1306", 0, 400000},
                 {"st7735", 15000000, 13333333}, {"st7735", 13333332, 11428571},
                 {"st7735", 40000000, 40000000}, {"st7735", 80000000, 80000000},
                 {"sh1106", 100000, 100000}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        uint32_t hz = 0;
        fixture setup = fixture_for(cases[i].panel, 0);
        setup.config.clock_hz = cases[i].asked;
        sim_listen((sim_listener){.on_event = note_clock, .context = &hz});
        fixture_open(&setup);
        sim_listen((sim_listener){0});
        assert_int_equal(hz, cases[i].given);
    }
}

TEST(a_setting_that_cannot_work_is_refused_with_its_reason) {
    const struct {
        wee_display_config config;
        const char *reason;
    } cases[] = {
        {{.panel = NULL}, "panel"},
        {{.panel = "st7736"}, "panel"},
        {{.panel = "st7735", .rotation = 45}, "rotation"},
        {{.panel = "st7735", .rotation = 360}, "rotation"},
        {{.panel = "st7735", .rotation = -90}, "rotation"},
        {{.panel = "ssd1306", .rotation = 90}, "rotated"},
        {{.panel = "st7735", .offset_x = -1}, "offset"},
        {{.panel = "st7735", .offset_y = 3}, "offset"},
        {{.panel = "st7735", .offset_x = INT32_MAX}, "offset"},
        {{.panel = "ssd1306", .offset_x = 1}, "offset"},
        {{.panel = "sh1106", .offset_y = 1}, "offset"},
        {{.panel = "st7735", .clock_hz = 1}, "clock"},
        {{.panel = "st7735", .clock_hz = UINT32_MAX}, "clock"},
        {{.panel = "ssd1306", .clock_hz = 2000000}, "clock"},
        {{.panel = "ssd1306", .i2c_address = 0x78}, "address"},
    };
    fixture setup = fixture_for("st7735", 0);
    fixture_open(&setup);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_non_null(strstr(wee_display_check(&cases[i].config), cases[i].reason));
        assert_int_equal(wee_display_open(&cases[i].config), WEE_ERROR_INVALID);
    }
    scribble();
    show_and_flush();
    assert_glass_is_canvas();
}

static void set_brightness(int level) {
    wee_display_set_brightness(level);
    work_for(500 * MS);
}

TEST(every_kind_of_panel_blanks_and_comes_back_with_the_latest_frame) {
    const char *const panels[] = {"st7735", "st7789-135x240", "ili9341", "ssd1306", "sh1106"};
    for (int i = 0; i < 2 * COUNT_OF(panels); i++) {
        fixture setup = fixture_for(panels[i / 2], 0);
        setup.hardware.pins.backlight = i % 2 ? 32 : WEE_NO_PIN;
        fixture_open(&setup);
        set_brightness(0);
        assert_true(glass_is_dark());
        wee_fill_circle(30, 20, 9, WEE_GREEN);
        show_and_flush();
        assert_true(glass_is_dark());
        set_brightness(255);
        assert_glass_is_canvas();
    }
}

TEST(an_oled_or_a_backlight_pin_dims) {
    for (int i = 0; i < 3; i++) {
        fixture setup = fixture_for(i == 0 ? "ssd1306" : "st7735", 0);
        setup.hardware.pins.backlight = i == 1 ? 32 : WEE_NO_PIN;
        fixture_open(&setup);
        const int full = sim_get_glass().brightness;
        set_brightness(64);
        assert_int_equal(wee_display_get_status()->can_dim, i < 2);
        assert_int_equal(sim_get_glass().brightness < full / 2, i < 2);
        assert_glass_is_canvas();
    }
}

TEST(an_sh1106_is_told_from_an_ssd1306_whatever_mode_that_was_left_in) {
    const char *const panels[] = {"ssd1306", "ssd1306-128x32", "sh1106"};
    for (int i = 0; i < COUNT_OF(panels); i++) {
        fixture setup = fixture_for(panels[i], 0);
        fixture_open(&setup);
        wee_clear(WEE_WHITE);
        show_and_flush();
        assert_int_equal(wee_oled_is_sh1106(0x3C), i == 2);
        assert_false(wee_oled_is_sh1106(0x3D));
        assert_true(glass_is_dark());
        assert_string_equal(sim_first_violation(), "");
    }
}

static void open_and_use_a_narrow_window(fixture *setup) {
    fixture_open(setup);
    for (int frame = 0; frame < 5; frame++) {
        wee_fill_rect(40, 1, 2, 62, frame % 2 ? WEE_BLACK : WEE_WHITE);
        show_and_flush();
    }
    setup->config.pins = (wee_display_pins){.sda = 21, .scl = 22};
}

static void assert_opens_again(const fixture *setup) {
    assert_int_equal(wee_display_open(&setup->config), WEE_OK);
    wee_fill_circle(64, 32, 30, WEE_WHITE);
    show_and_flush();
    assert_glass_is_canvas();
}

TEST(a_narrow_window_does_not_confine_later_page_addressing) {
    fixture setup = fixture_for("ssd1306", 0);
    open_and_use_a_narrow_window(&setup);
    for (int frame = 0; frame < 60; frame++) {
        wee_fill_rect(38, 30, 6, 1, frame % 2 ? WEE_BLACK : WEE_WHITE);
        wee_pixel(random_below(128), random_below(64), WEE_WHITE);
        show_and_flush();
        assert_glass_is_canvas();
    }

    open_and_use_a_narrow_window(&setup);
    setup.config.page_only = true;
    assert_opens_again(&setup);

    /* As after a restart of the chip, nothing reaches the panel as the display closes. */
    setup.config.page_only = false;
    open_and_use_a_narrow_window(&setup);
    sim_set_fault(SIM_FAULT_WIRE_PULLED, true);
    wee_display_close();
    sim_set_fault(SIM_FAULT_WIRE_PULLED, false);
    assert_opens_again(&setup);
}

/* It runs first. */
TEST(before_any_panel_is_opened_every_call_is_harmless) {
    int x = 1, y = 1;
    wee_display_locate(WEE_ONE / 2, WEE_ONE / 2, &x, &y);
    assert_true(x == 0 && y == 0);
    assert_false(wee_display_fit(0, 0));
    wee_display_show();
    wee_display_flush();
    wee_display_sleep();
    wee_display_close();
    assert_int_equal(wee_display_work(TICK_US), WEE_DISPLAY_IDLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(before_any_panel_is_opened_every_call_is_harmless),
        cmocka_unit_test(the_table_and_the_virtual_board_know_the_same_panels),
        cmocka_unit_test(swapping_red_and_blue_mends_the_other_colour_order),
        cmocka_unit_test(offsets_mend_the_128x128_module_that_has_a_taller_memory),
        cmocka_unit_test(offsets_mend_a_green_tab_at_every_rotation),
        cmocka_unit_test(an_offset_mends_an_sh1106_whose_glass_begins_at_column_0),
        cmocka_unit_test(inverting_mends_glass_of_the_other_polarity),
        cmocka_unit_test(an_inverted_oled_lights_a_black_canvas),
        cmocka_unit_test(swapping_the_spi_mode_mends_a_module_with_no_chip_select),
        cmocka_unit_test(page_only_mends_a_clone_with_no_window_mode),
        cmocka_unit_test(with_no_window_cache_each_window_has_its_whole_address),
        cmocka_unit_test(an_oled_can_be_at_another_address),
        cmocka_unit_test(a_tft_works_with_no_reset_pin_and_no_chip_select),
        cmocka_unit_test(clocks_are_the_big_libraries_and_a_setting_rounds_down),
        cmocka_unit_test(a_setting_that_cannot_work_is_refused_with_its_reason),
        cmocka_unit_test(every_kind_of_panel_blanks_and_comes_back_with_the_latest_frame),
        cmocka_unit_test(an_oled_or_a_backlight_pin_dims),
        cmocka_unit_test(an_sh1106_is_told_from_an_ssd1306_whatever_mode_that_was_left_in),
        cmocka_unit_test(a_narrow_window_does_not_confine_later_page_addressing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
