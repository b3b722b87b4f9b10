/* The controller's scrolling, and canvases that do not fill the glass. */
#include "display/fixture.h"

enum { SET_SCROLL_START = 0x37, SET_ORIENTATION = 0x36 };

static struct {
    int command, orientation;
    int scrolls;
} seen;

static void watch(void *context, const sim_event *event) {
    (void)context;
    if (event->kind == SIM_EVENT_SPI_COMMAND) {
        seen.command = event->bytes[0];
    } else if (event->kind == SIM_EVENT_SPI_DATA && seen.command == SET_ORIENTATION) {
        seen.orientation = event->bytes[0];
    } else if (event->kind == SIM_EVENT_SPI_DATA && seen.command == SET_SCROLL_START) {
        /* Only in the orientation that libraries scroll in. */
        const bool is_st7789 = sim_get_hardware()->module->controller == SIM_ST7789;
        assert_int_equal(seen.orientation, is_st7789 ? 0x00 : 0x48);
        seen.scrolls++;
    }
}

static void open_watched(const fixture *setup) {
    seen.scrolls = 0;
    sim_listen(
        (sim_listener){.on_event = sim_module_has_color(setup->hardware.module) ? watch : NULL});
    fixture_open_settled(setup);
}

static bool can_scroll(const fixture *setup) {
    const sim_controller controller = setup->hardware.module->controller;
    return controller == SIM_ST7789 || controller == SIM_ILI9341;
}

/* A textured world seen from x, y, under a hero and a score that stay where they are. */
static void draw_world(int x, int y) {
    for (int row = 0; row < wee_height(); row++) {
        for (int column = 0; column < wee_width(); column++) {
            const uint32_t place = (uint32_t)((column + x + 9000) / 2 * 977 + (row + y + 9000) / 2);
            wee_pixel(column, row, (wee_color)((place * 2654435761U ^ place >> 3) * 40503 >> 28));
        }
    }
    wee_fill_circle(wee_width() / 2, wee_height() / 2, 6, WEE_YELLOW);
    wee_text(2, 2, "1250", WEE_WHITE, 0);
}

static void send_in_slices(void) {
    wee_display_show();
    while (wee_display_busy()) {
        wee_display_work((uint32_t)random_below(2 << random_below(14)));
    }
}

static void mend_after(sim_fault fault) {
    sim_set_fault(fault, false);
    wee_display_set_quiet(false);
    work_for(300 * MS);
    wee_display_set_quiet(true);
    work_for(SECOND);
}

static void wander(int frames, int rotation) {
    static int x, y;
    for (int frame = 0; frame < frames; frame++) {
        const int along = random_below(25) - 12;
        const int across = random_below(8) == 0 ? 1 : 0;
        const bool faulty = random_below(8) == 0;
        const sim_fault fault = random_below(2) ? SIM_FAULT_WIRE_PULLED : SIM_FAULT_PANEL_UNPOWERED;
        x += rotation % 180 ? along : across;
        y += rotation % 180 ? across : along;
        draw_world(x, y);
        if (random_below(3) == 0) {
            scribble();
        }
        if (random_below(8) == 0) {
            wee_set_color(1 + random_below(WEE_COLORS - 1), (uint32_t)random_below(1 << 24));
        }
        sim_set_fault(fault, faulty);
        send_in_slices();
        if (faulty) {
            mend_after(fault);
        }
        assert_glass_is_canvas();
        work_for(random_below(40 * MS));
    }
}

static void scroll_at_random(const char *panel, int rotation) {
    fixture setup = fixture_for(panel, rotation);
    open_watched(&setup);
    wander(can_scroll(&setup) ? 24 : 4, rotation);
    assert_int_equal(seen.scrolls > 0, can_scroll(&setup));
}

TEST(the_glass_is_the_canvas_after_random_scrolling_drawing_and_faults) {
    for_each_mounting(scroll_at_random);
}

/* Returns the longest that one of some frames took. */
static int slowest_us(int rotation, int speed) {
    uint64_t slowest = 0;
    for (int frame = 0; frame < 6; frame++) {
        draw_world(rotation % 180 ? frame * speed : 0, rotation % 180 ? 0 : frame * speed);
        const uint64_t ns = show_and_flush().busy_ns;
        slowest = frame > 0 && ns > slowest ? ns : slowest;
    }
    return (int)(slowest / 1000);
}

static void keep_up(const char *panel, int rotation) {
    fixture setup = fixture_for(panel, rotation);
    if (can_scroll(&setup)) {
        open_watched(&setup);
        assert_in_range(slowest_us(rotation, rotation < 180 ? 1 : -3), 0, TICK_US / 2);
    }
}

TEST(a_map_that_moves_along_the_long_side_takes_under_half_a_tick) {
    for_each_mounting(keep_up);
}

/* Its stripes repeat within the screen, so what wraps round needs no sending for its own sake. */
static void draw_stripes(int y) {
    for (int row = 0; row < wee_height(); row++) {
        wee_fill_rect(0, row, wee_width(), 1, (row + y + 8000) % 40 * 7 % 40 % WEE_COLORS);
        wee_fill_rect((row + y + 8000) % 40 * 3, row, 5, 1, WEE_WHITE);
    }
}

TEST(a_refresh_is_whole_though_the_picture_scrolls_meanwhile) {
    for (int speed = -3; speed <= 3; speed += 6) {
        fixture setup = fixture_for("ili9341", 0);
        open_watched(&setup);
        work_for(SECOND);
        sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, true);
        sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, false);
        wee_display_set_quiet(true);
        work_for(MS);
        wee_display_set_quiet(false);
        for (int tick = 0; tick < WEE_TICK_HZ && !sim_get_glass().showing; tick++) {
            draw_stripes(tick * speed);
            send_in_slices();
            work_for(4 * MS);
        }
        assert_true(seen.scrolls > 5);
        assert_glass_is_canvas();
    }
}

TEST(one_setting_turns_scrolling_off) {
    fixture setup = fixture_for("ili9341", 90);
    setup.config.no_scroll = true;
    open_watched(&setup);
    assert_in_range(slowest_us(90, 1), 30 * MS, 33 * MS);
    assert_int_equal(seen.scrolls, 0);
}

TEST(a_frame_that_makes_its_tick_is_not_scrolled) {
    fixture setup = fixture_for("ili9341", 90);
    open_watched(&setup);
    for (int frame = 0; frame < 20; frame++) {
        wee_clear(WEE_BLACK);
        for (int x = -frame; x < wee_width(); x += 40) {
            wee_fill_rect(x, 0, 16, wee_height(), WEE_GREEN);
        }
        show_and_flush();
    }
    assert_int_equal(seen.scrolls, 0);
}

/* ---- A canvas of the game's own size ---- */

static void fit_canvases(const char *panel, int rotation) {
    const int sizes[][2] = {{80, 60}, {128, 128}, {61, 37}, {0, 0}};
    fixture setup = fixture_for(panel, rotation);
    open_watched(&setup);
    const sim_glass glass = sim_get_glass();
    for (int i = 0; i < COUNT_OF(sizes) && glass.color; i++) {
        const bool fits = sizes[i][0] <= glass.width && sizes[i][1] <= glass.height;
        assert_int_equal(wee_display_fit(sizes[i][0], sizes[i][1]), fits);
        assert_true(!fits || sizes[i][0] == 0 || wee_width() == sizes[i][0]);
        for (int frame = 0; frame < 2; frame++) {
            draw_world(rotation % 180 ? 5 * frame : 0, rotation % 180 ? 0 : 5 * frame);
            send_in_slices();
            assert_glass_is_canvas();
        }
        /* A refresh brings the border back too, while frames go on. */
        sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, true);
        sim_set_fault(SIM_FAULT_PANEL_UNPOWERED, false);
        wee_display_set_quiet(false);
        work_for(300 * MS);
        wee_display_set_quiet(true);
        animate_for(400 * MS);
        assert_glass_is_canvas();
        wee_display_set_quiet(false);
    }
}

TEST(a_canvas_of_any_size_is_centred_at_the_largest_whole_scale) {
    for_each_mounting(fit_canvases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_glass_is_the_canvas_after_random_scrolling_drawing_and_faults),
        cmocka_unit_test(a_map_that_moves_along_the_long_side_takes_under_half_a_tick),
        cmocka_unit_test(a_refresh_is_whole_though_the_picture_scrolls_meanwhile),
        cmocka_unit_test(one_setting_turns_scrolling_off),
        cmocka_unit_test(a_frame_that_makes_its_tick_is_not_scrolled),
        cmocka_unit_test(a_canvas_of_any_size_is_centred_at_the_largest_whole_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
