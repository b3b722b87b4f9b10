/* Whatever is drawn reaches the glass, in slices of any size. */
#include "display/fixture.h"

static void draw_at_random(const char *panel, int rotation) {
    fixture setup = fixture_for(panel, rotation);
    fixture_open_settled(&setup);
    assert_glass_is_canvas();
    for (int frame = 0; frame < 30; frame++) {
        scribble();
        if (random_below(8) == 0) {
            wee_set_color(random_below(WEE_COLORS), (uint32_t)random_below(1 << 24));
        }
        wee_display_show();
        while (wee_display_busy()) {
            wee_display_work((uint32_t)random_below(2 << random_below(14)));
        }
        assert_glass_is_canvas();
    }
}

TEST(random_drawing_reaches_every_panel_at_every_rotation) {
    for_each_mounting(draw_at_random);
}

TEST(a_long_run_of_random_drawing_on_an_oled_keeps_its_pointer_right) {
    for (uint32_t hz = 100000; hz <= 400000; hz += 300000) {
        fixture setup = fixture_for("ssd1306", 0);
        setup.config.clock_hz = hz;
        fixture_open_settled(&setup);
        for (int frame = 0; frame < 1500; frame++) {
            scribble();
            wee_display_show();
            while (wee_display_busy()) {
                wee_display_work((uint32_t)random_below(TICK_US));
            }
            assert_glass_is_canvas();
        }
    }
}

static void start_in_the_dark(const char *panel, int rotation) {
    fixture setup = fixture_for(panel, rotation);
    fixture_begin(&setup);
    assert_int_equal(sim_now_us(), 0);
    assert_false(wee_display_get_status()->started);
    work_for(400 * MS);
    assert_true(wee_display_get_status()->started);
    assert_glass_is_canvas();
}

TEST(opening_does_not_wait_and_no_noise_is_ever_lit) {
    for_each_mounting(start_in_the_dark);
}

TEST(a_module_with_its_glass_elsewhere_shows_no_noise_either) {
    const char *const pairs[][2] = {{"st7735-80x160", "st7735"},
                                    {"st7789-135x240", "st7789-240x320"},
                                    {"st7735-green", "st7735-80x160-ips"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        fixture setup = fixture_for(pairs[i][1], 0);
        setup.config.panel = pairs[i][0];
        fixture_open_settled(&setup);
        assert_int_equal(sim_glass_noise(), 0);
    }
}

TEST(a_slice_keeps_to_its_budget) {
    const char *const panels[] = {"st7735", "ili9341", "ssd1306", "sh1106"};
    for (int i = 0; i < COUNT_OF(panels); i++) {
        /* A slice may begin an address, or wait for an SPI transfer, just before its time is up. */
        const int overrun_us = i < 2 ? 2 * 800 : 600;
        fixture setup = fixture_for(panels[i], 0);
        fixture_open_settled(&setup);
        for (int frame = 0; frame < 40; frame++) {
            wee_clear(frame % 2 ? WEE_WHITE : WEE_BLACK);
            scribble();
            wee_display_show();
            while (wee_display_busy()) {
                int budget = random_below(4000);
                uint64_t start = sim_now_us();
                wee_display_work((uint32_t)budget);
                assert_in_range(sim_now_us() - start, 0, budget + overrun_us);
            }
        }
    }
}

TEST(a_budget_of_nothing_still_makes_progress) {
    fixture setup = fixture_for("ssd1306", 0);
    fixture_open_settled(&setup);
    wee_clear(WEE_WHITE);
    wee_display_show();
    for (int slice = 0; slice < 128 * 8; slice++) {
        wee_display_work(0);
    }
    assert_false(wee_display_busy());
    assert_glass_is_canvas();
}

TEST(an_unchanged_frame_counts_and_sends_nothing) {
    fixture setup = fixture_for("st7735", 0);
    fixture_open_settled(&setup);
    uint32_t frames = wee_display_get_status()->frames;
    assert_int_equal(show_and_flush().bytes, 0);
    assert_int_equal(wee_display_get_status()->frames, frames + 1);
    assert_int_equal(wee_display_work(TICK_US), WEE_DISPLAY_IDLE);
}

TEST(a_frame_keeps_the_palette_that_it_was_shown_with) {
    fixture setup = fixture_for("st7735", 0);
    fixture_open_settled(&setup);
    wee_set_color(WEE_BLUE, 0x123456);
    wee_clear(WEE_BLUE);
    wee_display_show();
    wee_display_work(1000);
    wee_set_color(WEE_BLUE, 0xFF0000);
    wee_display_flush();
    wee_set_color(WEE_BLUE, 0x123456);
    assert_glass_is_canvas();
}

TEST(drawing_too_soon_leaves_nothing_wrong_after_the_last_frame) {
    for (int i = 0; i < 2; i++) {
        fixture setup = fixture_for(i ? "ssd1306" : "st7735", 0);
        fixture_open_settled(&setup);
        for (int frame = 0; frame < 200; frame++) {
            scribble();
            wee_display_show();
            wee_display_work((uint32_t)random_below(1000));
        }
        wee_display_flush();
        assert_glass_is_canvas();
    }
}

TEST(the_clock_may_wrap_at_any_point_of_start_up) {
    for (uint32_t before_wrap = 0; before_wrap < 400 * MS; before_wrap += 37 * MS) {
        fixture setup = fixture_for(before_wrap % (74 * MS) ? "st7735" : "sh1106", 0);
        setup.hardware.clock_start_us = 0 - before_wrap;
        fixture_open(&setup);
        assert_in_range(sim_now_us(), 0, 400 * MS);
        assert_glass_is_canvas();
    }
}

TEST(a_panel_can_be_opened_again_in_mid_frame) {
    const char *const panels[] = {"st7735", "st7789-240x240", "ssd1306", "sh1106"};
    for (int i = 0; i < COUNT_OF(panels); i++) {
        fixture setup = fixture_for(panels[i], 0);
        fixture_open_settled(&setup);
        wee_clear(WEE_WHITE);
        wee_display_show();
        wee_display_work(2000);
        const sim_pins *pins = &setup.hardware.pins;
        setup.config.pins = (wee_display_pins){pins->sck, pins->mosi, pins->dc,  pins->cs,
                                               pins->rst, WEE_NO_PIN, pins->sda, pins->scl};
        assert_int_equal(wee_display_open(&setup.config), WEE_OK);
        assert_false(wee_display_busy());
        scribble();
        show_and_flush();
        assert_glass_is_canvas();
    }
}

TEST(a_closed_display_does_nothing) {
    fixture setup = fixture_for("st7735", 0);
    fixture_open_settled(&setup);
    wee_display_close();
    wee_clear(WEE_WHITE);
    assert_int_equal(show_and_flush().bytes, 0);
    assert_int_equal(wee_display_work(TICK_US), WEE_DISPLAY_IDLE);
    assert_int_equal(sim_violations(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_drawing_reaches_every_panel_at_every_rotation),
        cmocka_unit_test(a_long_run_of_random_drawing_on_an_oled_keeps_its_pointer_right),
        cmocka_unit_test(opening_does_not_wait_and_no_noise_is_ever_lit),
        cmocka_unit_test(a_module_with_its_glass_elsewhere_shows_no_noise_either),
        cmocka_unit_test(a_slice_keeps_to_its_budget),
        cmocka_unit_test(a_budget_of_nothing_still_makes_progress),
        cmocka_unit_test(an_unchanged_frame_counts_and_sends_nothing),
        cmocka_unit_test(a_frame_keeps_the_palette_that_it_was_shown_with),
        cmocka_unit_test(drawing_too_soon_leaves_nothing_wrong_after_the_last_frame),
        cmocka_unit_test(the_clock_may_wrap_at_any_point_of_start_up),
        cmocka_unit_test(a_panel_can_be_opened_again_in_mid_frame),
        cmocka_unit_test(a_closed_display_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
