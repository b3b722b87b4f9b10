/* What the glass shows for bytes written out by hand, with no driver involved. */
#include <stdio.h>
#include <string.h>

#include "host/trace.h"
#include "support/test.h"

enum { BLACK = 0, WHITE = 0xFFFFFF, RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF };

static buffer trace;
static uint32_t pixels[SIM_GLASS_PIXELS_MAX];

static void show(const char *panel, int rotation) {
    assert_null(trace_decode(trace.bytes, trace.size, sim_module_named(panel), rotation));
    buffer_free(&trace);
    sim_glass_read(pixels);
}

static uint32_t at(int x, int y) {
    return pixels[y * sim_get_glass().width + x];
}

static int count_of(uint32_t color) {
    int count = 0;
    for (int i = 0; i < sim_get_glass().width * sim_get_glass().height; i++) {
        count += pixels[i] == color;
    }
    return count;
}

static void repeat(const char *hex, int times) {
    for (int i = 0; i < times; i++) {
        buffer_add(&trace, hex, strlen(hex));
    }
    buffer_add(&trace, "\n", 1);
}

/* ---- TFTs ---- */

static void command(int opcode, const char *data) {
    buffer_print(&trace, "200000 spi c %02x\n200000 spi d %s", opcode, data);
    repeat("", 0);
}

static void wake(int madctl, bool inverted) {
    buffer_print(&trace, "0 spi c 11\n200000 spi c 36\n200000 spi d %02x\n", madctl);
    command(0x3A, "55");
    command(inverted ? 0x21 : 0x20, "");
    command(0x29, "");
}

static void fill(int x, int y, int width, int height, const char *pixel) {
    char range[20];
    snprintf(range, sizeof range, "%04x%04x", x, x + width - 1);
    command(0x2A, range);
    snprintf(range, sizeof range, "%04x%04x", y, y + height - 1);
    command(0x2B, range);
    buffer_print(&trace, "200000 spi c 2c\n200000 spi d ");
    repeat(pixel, width * height);
}

/* The offsets that other drivers use for each module, at each quarter turn. */
static const struct tft {
    const char *name;
    int bgr;
    bool inverted;
    int offsets[4][2];
} tfts[] = {
    {"st7735", 0, false, {{0}}},
    {"st7735-red", 8, false, {{0}}},
    {"st7735-green", 8, false, {{2, 1}, {1, 2}, {2, 1}, {1, 2}}},
    {"st7735-128x128", 8, false, {{2, 3}, {3, 2}, {2, 1}, {1, 2}}},
    {"st7735-80x160", 0, false, {{24, 0}, {0, 24}, {24, 0}, {0, 24}}},
    {"st7735-80x160-ips", 8, true, {{26, 1}, {1, 26}, {26, 1}, {1, 26}}},
    {"st7789-240x240", 0, true, {{0, 80}, {80, 0}, {0, 0}, {0, 0}}},
    {"st7789-135x240", 0, true, {{53, 40}, {40, 52}, {52, 40}, {40, 53}}},
    {"st7789-170x320", 0, true, {{35, 0}, {0, 35}, {35, 0}, {0, 35}}},
    {"st7789-240x320", 0, true, {{0}}},
    {"ili9341", 8, false, {{0}}},
};

TEST(every_tft_is_upright_and_whole_at_its_known_offsets) {
    static const int st_turns[] = {0xC0, 0xA0, 0x00, 0x60};
    static const int ili_turns[] = {0x40, 0x20, 0x80, 0xE0};
    for (const struct tft *tft = tfts; tft < tfts + COUNT_OF(tfts); tft++) {
        const sim_module *module = sim_module_named(tft->name);
        for (int turn = 0; turn < 4; turn++) {
            int width = turn % 2 ? module->height : module->width;
            int height = turn % 2 ? module->width : module->height;
            int x = tft->offsets[turn][0];
            int y = tft->offsets[turn][1];
            wake((module->controller == SIM_ILI9341 ? ili_turns : st_turns)[turn] | tft->bgr,
                 tft->inverted);
            fill(x, y, width, height, "001f");
            fill(x, y, 1, 1, "f800");
            fill(x + width - 1, y, 1, 1, "07e0");
            show(tft->name, 90 * turn);

            assert_string_equal(sim_first_violation(), "");
            assert_int_equal(sim_get_glass().width, width);
            assert_int_equal(sim_glass_noise(), 0);
            assert_int_equal(at(0, 0), RED);
            assert_int_equal(at(width - 1, 0), GREEN);
            assert_int_equal(count_of(BLUE), width * height - 2);
        }
    }
}

TEST(the_wrong_module_shows_a_noisy_edge_and_wrong_colours) {
    wake(0xC0, false);
    fill(0, 0, 128, 160, "f800");
    show("st7735-green", 0);
    assert_int_equal(sim_glass_noise(), 128 * 160 - 126 * 159);
    assert_int_equal(at(0, 0), BLUE);
    assert_int_not_equal(at(127, 0), at(127, 1));

    wake(0xC0, false);
    fill(0, 0, 1, 1, "f800");
    show("st7789-240x320", 0);
    assert_int_equal(at(0, 0), GREEN | BLUE);
}

TEST(a_tft_that_is_off_shows_its_backlight_unless_it_is_ips) {
    buffer_print(&trace, "0 reset\n");
    show("st7735", 0);
    assert_false(sim_get_glass().showing);
    assert_int_equal(count_of(WHITE), 128 * 160);
    buffer_print(&trace, "0 reset\n");
    show("st7789-240x240", 0);
    assert_int_equal(count_of(BLACK), 240 * 240);
}

TEST(twelve_and_eighteen_bit_pixels_are_understood) {
    wake(0xC0, false);
    command(0x3A, "03");
    command(0x2C, "f000f0");
    show("st7735", 0);
    assert_int_equal(at(0, 0), RED);
    assert_int_equal(at(1, 0), GREEN);

    wake(0xC0, false);
    command(0x3A, "66");
    command(0x2C, "fc0000 0000fc");
    show("st7735", 0);
    assert_int_equal(at(0, 0), RED);
    assert_int_equal(at(1, 0), BLUE);
}

TEST(scrolling_moves_the_picture_and_not_the_memory) {
    wake(0x48, false);
    fill(0, 10, 1, 1, "f800");
    command(0x33, "000001400000");
    command(0x37, "0004");
    show("ili9341", 0);
    assert_int_equal(at(0, 6), RED);
}

TEST(sent_pixels_are_reported_once) {
    static uint8_t sent[SIM_GLASS_PIXELS_MAX];
    wake(0xA0, false);
    fill(3, 2, 2, 1, "ffff");
    show("st7735", 90);
    sim_glass_take_sent(sent);
    assert_ptr_equal(memchr(sent, 1, 160 * 128), &sent[2 * 160 + 3]);
    assert_true(sent[2 * 160 + 4]);
    assert_null(memchr(&sent[2 * 160 + 5], 1, 160 * 125));
    sim_glass_take_sent(sent);
    assert_null(memchr(sent, 1, 160 * 128));
}

/* ---- OLEDs ---- */

static void i2c(const char *hex) {
    buffer_print(&trace, "200000 i2c 3c %s\n", hex);
}

static void light_and_clear(const char *set_up, int columns) {
    i2c(set_up);
    for (int page = 0; page < 8; page++) {
        buffer_print(&trace, "200000 i2c 3c 80b%d 8000 8010 40", page);
        repeat("00", columns);
    }
}

static void assert_only_lit(int x, int y) {
    assert_int_equal(at(x, y), WHITE);
    assert_int_equal(count_of(WHITE), 1);
    assert_int_equal(sim_glass_noise(), 0);
}

TEST(every_oled_is_upright_both_ways_round) {
    static const struct {
        const char *name, *set_up, *column_5;
        int columns, rotation;
    } oleds[] = {
        {"ssd1306", "00 8d14 a1 c8 af", "00 b1 05 10", 128, 0},
        {"ssd1306", "00 8d14 a0 c0 af", "00 b1 05 10", 128, 180},
        {"ssd1306-128x32", "00 8d14 a81f da02 a1 c8 af", "00 b1 05 10", 128, 0},
        {"ssd1306-128x32", "00 8d14 a81f da02 a0 c0 af", "00 b1 05 10", 128, 180},
        {"sh1106", "00 a1 c8 af", "00 b1 07 10", 132, 0},
        {"sh1106", "00 a0 c0 af", "00 b1 07 10", 132, 180},
    };
    for (int i = 0; i < COUNT_OF(oleds); i++) {
        light_and_clear(oleds[i].set_up, oleds[i].columns);
        i2c(oleds[i].column_5);
        i2c("40 04");
        show(oleds[i].name, oleds[i].rotation);
        assert_string_equal(sim_first_violation(), "");
        assert_only_lit(5, 10);
    }
}

TEST(the_row_mirror_acts_at_once_and_the_column_mirror_later) {
    light_and_clear("00 8d14 a1 c8 af", 128);
    i2c("80b0 8000 8010 40 01");
    i2c("00 a0 c0");
    show("ssd1306", 0);
    assert_only_lit(0, 63);
}

TEST(windows_wrap_across_and_down) {
    light_and_clear("00 8d14 a1 c8 af", 128);
    i2c("00 2000 210a0b 220203");
    i2c("40 000001");
    show("ssd1306", 0);
    assert_only_lit(10, 24);

    light_and_clear("00 8d14 a1 c8 af", 128);
    i2c("00 2001 210a0b 220203");
    i2c("40 000001");
    show("ssd1306", 0);
    assert_only_lit(11, 16);
}

TEST(an_sh1106_runs_the_arguments_of_an_unknown_command) {
    light_and_clear("00 a1 c8 af", 132);
    i2c("00 b0 21007f 02 10");
    i2c("40 01");
    show("sh1106", 0);
    assert_only_lit(0, 1); /* 7f set the start line to 63 */
}

TEST(a_short_glass_shows_every_other_row_of_a_tall_picture) {
    light_and_clear("00 8d14 a1 c8 af", 128);
    i2c("80b7 8000 8010 40 c0");
    show("ssd1306-128x32", 0);
    assert_only_lit(0, 31);
}

TEST(an_oled_without_its_pump_stays_dark) {
    i2c("00 a5 af");
    show("ssd1306", 0);
    assert_int_equal(count_of(WHITE), 0);
    i2c("00 8d14 8120 a5 af");
    show("ssd1306", 0);
    assert_int_equal(count_of(WHITE), 128 * 64);
    assert_int_equal(sim_get_glass().brightness, 0x20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tft_is_upright_and_whole_at_its_known_offsets),
        cmocka_unit_test(the_wrong_module_shows_a_noisy_edge_and_wrong_colours),
        cmocka_unit_test(a_tft_that_is_off_shows_its_backlight_unless_it_is_ips),
        cmocka_unit_test(twelve_and_eighteen_bit_pixels_are_understood),
        cmocka_unit_test(scrolling_moves_the_picture_and_not_the_memory),
        cmocka_unit_test(sent_pixels_are_reported_once),
        cmocka_unit_test(every_oled_is_upright_both_ways_round),
        cmocka_unit_test(the_row_mirror_acts_at_once_and_the_column_mirror_later),
        cmocka_unit_test(windows_wrap_across_and_down),
        cmocka_unit_test(an_sh1106_runs_the_arguments_of_an_unknown_command),
        cmocka_unit_test(a_short_glass_shows_every_other_row_of_a_tall_picture),
        cmocka_unit_test(an_oled_without_its_pump_stays_dark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
