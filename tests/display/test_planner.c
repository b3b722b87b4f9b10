/* What a frame costs on the wire. These figures are modelled, so they repeat exactly. */
#include "bench/methods.h"
#include "display/fixture.h"

static void open_blank(const char *panel) {
    fixture setup = fixture_for(panel, 0);
    fixture_open_settled(&setup);
    wee_clear(WEE_BLACK);
    show_and_flush();
}

/* Shows the canvas, and counts the pixels of the glass that were written. */
static int pixels_sent(void) {
    static uint8_t sent[SIM_GLASS_PIXELS_MAX];
    const sim_glass glass = sim_get_glass();
    sim_glass_take_sent(sent);
    show_and_flush();
    assert_glass_is_canvas();
    sim_glass_take_sent(sent);
    int count = 0;
    for (int i = 0; i < glass.width * glass.height; i++) {
        count += sent[i];
    }
    return count;
}

TEST(changes_far_apart_go_separately_and_near_ones_together) {
    open_blank("st7735");
    wee_fill_rect(10, 40, 4, 4, WEE_RED);
    wee_fill_rect(100, 140, 4, 4, WEE_RED);
    assert_int_equal(pixels_sent(), 32);
    wee_fill_rect(50, 90, 4, 4, WEE_RED);
    wee_fill_rect(56, 90, 4, 4, WEE_RED);
    assert_int_equal(pixels_sent(), 40);
}

TEST(the_two_edges_of_a_tall_moving_bar_stay_apart) {
    open_blank("st7735");
    wee_fill_rect(60, 0, 6, 160, WEE_GREEN);
    show_and_flush();
    wee_clear(WEE_BLACK);
    wee_fill_rect(59, 0, 6, 160, WEE_GREEN);
    assert_int_equal(pixels_sent(), 2 * 160);
}

TEST(a_window_that_the_tft_holds_is_not_addressed_again) {
    open_blank("st7735");
    wee_fill_rect(10, 40, 4, 4, WEE_RED);
    assert_int_equal(show_and_flush().bytes, 11 + 32);
    wee_fill_rect(10, 40, 4, 2, WEE_BLUE);
    assert_int_equal(show_and_flush().bytes, 1 + 16);
    wee_fill_rect(90, 40, 4, 8, WEE_BLUE);
    assert_int_equal(show_and_flush().bytes, 6 + 64);
}

static void draw_worked_frame(int tick) {
    wee_clear(WEE_BLACK);
    wee_text(4, 4, tick ? "130" : "120", WEE_WHITE, 0);
    for (int brick = 0; brick < 16; brick++) {
        if (tick == 0 || brick != 12) {
            wee_fill_rect(brick % 8 * 16 + 1, 30 + brick / 8 * 8, 14, 6, WEE_RED + brick / 8);
        }
    }
    wee_fill_rect(68 + 2 * tick, 46 + 3 * tick, 4, 4, WEE_WHITE);
    wee_fill_rect(40 + 2 * tick, 146, 28, 4, WEE_CYAN);
}

TEST(the_frame_that_the_manual_works_through_costs_what_it_says) {
    open_blank("st7735");
    draw_worked_frame(0);
    show_and_flush();
    draw_worked_frame(1);
    const sim_traffic traffic = show_and_flush();
    assert_int_equal(traffic.bytes, 556);
    assert_int_equal(traffic.transfers, 20);
    assert_int_equal(traffic.busy_ns / 1000, 466);
}

TEST(a_palette_change_resends_just_that_colour) {
    open_blank("st7735");
    wee_fill_rect(3, 5, 21, 10, WEE_RED);
    wee_fill_rect(24, 5, 50, 100, WEE_BLUE);
    show_and_flush();
    wee_set_color(WEE_RED, 0x808000);
    wee_set_color(WEE_PINK, 0x008080);
    assert_int_equal(pixels_sent(), 21 * 10);
}

TEST(short_runs_on_an_oled_share_one_transaction) {
    open_blank("sh1106");
    wee_pixel(10, 10, WEE_WHITE);
    wee_pixel(60, 30, WEE_WHITE);
    wee_pixel(100, 50, WEE_WHITE);
    assert_int_equal(show_and_flush().transfers, 1);
}

/* Returns the bus time of the last of some frames of a moving shape. */
static uint64_t slide(int width, int height, int spacing) {
    uint64_t ns = 0;
    for (int x = 0; x < 6; x++) {
        wee_clear(WEE_BLACK);
        for (int y = 0; y < 64; y += spacing) {
            wee_fill_rect(x + y * 27 % 100, y, width, height, WEE_WHITE);
        }
        ns = show_and_flush().busy_ns;
    }
    return ns;
}

TEST(an_ssd1306_changes_to_whichever_addressing_suits_the_scene) {
    open_blank("sh1106");
    const uint64_t tall_by_pages = slide(20, 64, 64);
    const uint64_t dots_by_pages = slide(1, 1, 8);
    open_blank("ssd1306");
    assert_true(slide(20, 64, 64) < tall_by_pages / 2);
    assert_true(slide(1, 1, 8) < dots_by_pages * 11 / 10);
    assert_true(slide(20, 64, 64) < tall_by_pages / 2);
}

/* Changes about one cell in `sparseness`, at random or in a grid. */
static void speckle(int sparseness, bool grid, wee_color color) {
    const int cell_height = wee_has_color() ? 1 : 8;
    for (int y = 0; y < wee_height() / cell_height; y++) {
        for (int x = 0; x < wee_width(); x++) {
            if ((grid ? (x + 2 * y) % sparseness : random_below(sparseness)) == 0) {
                wee_pixel(x, y * cell_height, color);
            }
        }
    }
}

TEST(no_frame_costs_2_percent_more_than_sending_it_whole) {
    const struct {
        const char *panel;
        uint64_t whole_ns;
    } panels[] = {{"st7735", 40971 * 300 + (5 + 16) * 15000},
                  {"st7789-135x240", 64811 * 200 + (5 + 26) * 15000},
                  {"ssd1306", 1034 * 22500 + 200000}};
    for (int i = 0; i < COUNT_OF(panels); i++) {
        open_blank(panels[i].panel);
        for (int sparseness = 1; sparseness < 200; sparseness += 1 + sparseness / 4) {
            for (int grid = 0; grid < 2; grid++) {
                wee_clear(WEE_BLACK);
                speckle(sparseness, grid, WEE_WHITE);
                assert_in_range(show_and_flush().busy_ns, 0, panels[i].whole_ns * 102 / 100);
                assert_glass_is_canvas();
            }
        }
    }
}

enum { PATTERNS = 8 };

static bool is_lit(int pattern, int size, int x, int y, int frame) {
    switch (pattern) {
    case 0: /* a chequerboard that scrolls */
        return ((x + frame) / size + y / size) % 2;
    case 1: /* stripes that slant */
        return (x + y + frame) / size % 2;
    case 2: /* rings that spread */
        return ((x - 64) * (x - 64) + (y - 32) * (y - 32) + frame * 60) / (size * 60) % 2;
    case 3: /* a wave */
        return y == 32 + wee_floor(wee_sin(x * size + frame * 9) * 28);
    case 4: /* rain */
        return x % size == 0 && (y + x * x + 999 - frame * 2) % 37 < 3;
    case 5: /* blinds that roll */
        return (y + frame) / size % 2;
    case 6: /* a patch of noise */
        return x < 4 * size && y < 2 * size && random_below(2);
    default: /* two lamps that blink */
        return frame % 2 && x % size < 2 && y % size < 2 && x < 2 * size && x / size == y / size;
    }
}

static void compare_with_methods(const wee_panel *panel, int pattern, int size) {
    double ours = 0;
    double theirs[METHODS] = {0};
    static method_sender senders[METHODS];
    const method_bus bus = {wee_panel_clock(panel), panel->bus == WEE_BUS_SPI ? 15 : 100};
    for (method which = 0; which < METHODS; which++) {
        method_begin(&senders[which], which, panel, bus);
    }
    for (int frame = -4; frame < 8; frame++) {
        for (int at = 0; at < wee_width() * wee_height(); at++) {
            int x = at % wee_width();
            int y = at / wee_width();
            wee_pixel(x, y, is_lit(pattern, size, x, y, frame + 4) ? WEE_WHITE : WEE_BLACK);
        }
        wee_display_show();
        const uint64_t before = sim_get_traffic().busy_ns;
        while (wee_display_busy()) {
            wee_display_work(TICK_US);
        }
        ours += frame < 0 ? 0 : (double)(sim_get_traffic().busy_ns - before) / 1000;
        for (method which = 0; which < METHODS; which++) {
            const double price = method_suits(which, panel) ? method_send(&senders[which]) : 0;
            theirs[which] += frame < 0 ? 0 : price;
        }
    }
    assert_glass_is_canvas();
    for (method which = 0; which < METHODS; which++) {
        if (method_suits(which, panel) && ours > theirs[which] * 1.05) {
            fail_msg("%s, pattern %d of size %d: %.0f us, and %.0f by the method %s", panel->name,
                     pattern, size, ours, theirs[which], method_names[which]);
        }
    }
}

TEST(no_other_method_is_5_percent_faster_on_any_moving_pattern) {
    const char *const panels[] = {"st7735", "st7789-240x240", "ssd1306", "sh1106"};
    for (int i = 0; i < COUNT_OF(panels); i++) {
        for (int pattern = 0; pattern < PATTERNS; pattern++) {
            open_blank(panels[i]);
            for (int size = 3; size < 40; size += size / 2) {
                compare_with_methods(wee_panel_at(wee_panel_index(panels[i])), pattern, size);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changes_far_apart_go_separately_and_near_ones_together),
        cmocka_unit_test(the_two_edges_of_a_tall_moving_bar_stay_apart),
        cmocka_unit_test(a_window_that_the_tft_holds_is_not_addressed_again),
        cmocka_unit_test(the_frame_that_the_manual_works_through_costs_what_it_says),
        cmocka_unit_test(a_palette_change_resends_just_that_colour),
        cmocka_unit_test(short_runs_on_an_oled_share_one_transaction),
        cmocka_unit_test(an_ssd1306_changes_to_whichever_addressing_suits_the_scene),
        cmocka_unit_test(no_frame_costs_2_percent_more_than_sending_it_whole),
        cmocka_unit_test(no_other_method_is_5_percent_faster_on_any_moving_pattern),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
