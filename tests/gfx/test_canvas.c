/* The canvas's layout and rules, and pictures known by sight. */
#include <limits.h>
#include <string.h>

#include "gfx/canvas.h"
#include "gfx/font.h"
#include "gfx/paint.h"
#include "support/test.h"

/* Compares the canvas's top left corner with rows of '.' and '#', each ending in a space. */
static void assert_picture(const char *expected) {
    char found[256] = "";
    int pitch = (int)strcspn(expected, " ") + 1;
    for (int i = 0; expected[i]; i++) {
        bool lit = wee_canvas_read(wee_canvas_get()->words, i % pitch, i / pitch);
        found[i] = ".# "[i % pitch == pitch - 1 ? 2 : lit];
    }
    assert_string_equal(found, expected);
}

static bool is_blank(void) {
    static const uint32_t blank[WEE_CANVAS_MEMORY_WORDS];
    return memcmp(wee_canvas_get()->words, blank, sizeof blank) == 0;
}

TEST(a_canvas_opens_only_if_two_frames_fit) {
    assert_true(wee_canvas_open(135, 240, true));
    assert_non_null(wee_canvas_frame(WEE_FRAME_SHOWN));
    assert_null(wee_canvas_frame(WEE_FRAME_SPARE));
    assert_false(wee_canvas_open(137, 240, true));
    assert_false(wee_canvas_open(241, 32, false));
    assert_false(wee_canvas_open(0, 32, false));
    assert_false(wee_canvas_open(INT_MAX, INT_MIN, true));
    assert_int_equal(wee_width(), 135);
    assert_int_equal(wee_height(), 240);

    assert_true(wee_canvas_open(128, 160, true));
    assert_ptr_equal(wee_canvas_frame(WEE_FRAME_DRAWN), wee_canvas_get()->words);
    assert_ptr_equal(wee_canvas_frame(WEE_FRAME_SPARE), wee_canvas_get()->words + 2 * 16 * 160);
}

TEST(pixels_lie_where_the_panel_drivers_expect) {
    wee_canvas_open(85, 160, true);
    wee_pixel(9, 2, WEE_YELLOW);
    assert_int_equal(wee_canvas_get()->words[2 * 11 + 1], 0x0A000000);

    wee_canvas_open(128, 64, false);
    assert_true(is_blank());
    wee_pixel(9, 10, WEE_YELLOW);
    assert_int_equal(((const uint8_t *)wee_canvas_get()->words)[128 + 9], 0x04);
}

TEST(only_the_first_four_colours_are_dark) {
    wee_canvas_open(128, 64, false);
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        wee_pixel(color, 0, color);
    }
    assert_picture("....############ ");
}

TEST(colours_can_be_redefined_and_reset) {
    wee_canvas_open(128, 64, false);
    const uint16_t *palette = wee_canvas_get()->palette;
    wee_set_color(WEE_BLACK, 0x000080);
    wee_set_color(WEE_WHITE + WEE_COLORS, 0xFF7F7F7F);
    wee_pixel(0, 0, WEE_BLACK);
    wee_pixel(1, 0, WEE_WHITE);
    assert_picture("#. ");
    assert_int_equal(palette[WEE_BLACK], 0x0010);
    assert_int_equal(palette[WEE_WHITE], 0x7BEF);
    wee_canvas_reset_palette();
    assert_int_equal(palette[WEE_BLACK], 0x0000);
    assert_int_equal(palette[WEE_WHITE], 0xFFFF);
}

TEST(a_locked_canvas_takes_no_drawing) {
    static const uint32_t pixels[] = {0x77777777};
    wee_canvas_open(128, 160, true);
    wee_canvas_lock(true);
    wee_canvas_reset_view();
    wee_origin(1, 1);
    wee_clip(0, 0, 50, 50);
    wee_clear(WEE_RED);
    wee_pixel(-1, -1, WEE_RED);
    wee_line(-9, -9, 9, 9, WEE_RED);
    wee_rect(-1, -1, 9, 9, WEE_RED);
    wee_fill_circle(0, 0, 40, WEE_RED);
    wee_text(-2, -2, "##", WEE_RED, 0);
    wee_draw_sprite(-2, -1, &(wee_sprite){.width = 8, .height = 1, .pixels = pixels}, 0, 0);
    assert_true(is_blank());
    wee_canvas_lock(false);
    wee_pixel(0, 0, WEE_RED);
    assert_picture("#. .. ");
}

TEST(nothing_is_drawn_for_null) {
    wee_canvas_open(128, 160, true);
    wee_text(0, 0, NULL, WEE_RED, 0);
    wee_bitmap(0, 0, NULL, 8, 8, WEE_RED);
    wee_draw_sprite(0, 0, NULL, 0, 0);
    wee_draw_sprite(0, 0, &(wee_sprite){.width = 8, .height = 8}, 0, 0);
    assert_true(is_blank());
}

TEST(small_circles_are_round) {
    wee_canvas_open(128, 64, false);
    wee_fill_circle(1, 3, 1, WEE_WHITE);
    wee_fill_circle(6, 3, 2, WEE_WHITE);
    wee_circle(13, 3, 3, WEE_WHITE);
    assert_picture("............###.. "
                   ".....###...#...#. "
                   ".#..#####.#.....# "
                   "###.#####.#.....# "
                   ".#..#####.#.....# "
                   ".....###...#...#. "
                   "............###.. ");
}

TEST(an_array_from_image2cpp_is_taken_as_it_is) {
    static const unsigned char epd_bitmap_tick[] PROGMEM = {0xA0, 0x40};
    wee_canvas_open(128, 64, false);
    wee_bitmap(0, 0, epd_bitmap_tick, 3, 2, WEE_WHITE);
    assert_picture("#.#. "
                   ".#.. ");
}

TEST(text_reads_from_left_to_right) {
    wee_canvas_open(128, 160, true);
    wee_text(0, 0, "Fr", WEE_WHITE, 0);
    wee_text(12, 0, "f}\a", WEE_WHITE, WEE_SMALL);
    assert_picture("#####.......###.##..##. "
                   "#...........#....#....# "
                   "#.....#.###.##...##..#. "
                   "####..##....#....#..... "
                   "#.....#.....#...##...#. "
                   "#.....#................ "
                   "#.....#................ ");
}

TEST(text_width_leaves_out_the_last_space) {
    assert_int_equal(wee_text_width(NULL, 0), 0);
    assert_int_equal(wee_text_width("", WEE_DOUBLE), 0);
    assert_int_equal(wee_text_width("abc", 0), 17);
    assert_int_equal(wee_text_width("abc", WEE_SMALL | WEE_CENTER), 11);
    assert_int_equal(wee_text_width("abc", WEE_DOUBLE | WEE_TRIPLE), 68);
}

static bool look_alike(int a, int b, bool small) {
    for (int row = 0; row < (small ? WEE_SMALL_FONT_HEIGHT : WEE_FONT_HEIGHT); row++) {
        int at = row * WEE_GLYPH_PITCH;
        if (wee_glyph((char)a, small)[at] != wee_glyph((char)b, small)[at]) {
            return false;
        }
    }
    return true;
}

TEST(each_character_has_a_glyph_of_its_own) {
    for (int a = ' '; a <= '~'; a++) {
        for (int b = ' '; b < a; b++) {
            assert_false(look_alike(a, b, false));
            assert_int_equal(look_alike(a, b, true), a >= 'a' && a <= 'z' && b == a - 'a' + 'A');
        }
    }
    for (int byte = 0; byte <= UCHAR_MAX; byte++) {
        bool unknown = byte < ' ' || byte > '~' || byte == '?';
        assert_int_equal(look_alike(byte, '?', false), unknown);
        assert_int_equal(look_alike(byte, '?', true), unknown);
    }
}

/* In a build for OLEDs alone, an inset's frame is the last thing in the canvas's memory. */
TEST(drawing_in_the_last_corner_stays_inside_the_frame) {
    static uint32_t frame[128 * 64 / 32];
    wee_canvas_open(128, 64, false);
    wee_paint.canvas.words = frame;
    wee_text(124, 57, "H", WEE_WHITE, 0);
    assert_true(wee_canvas_read(frame, 124, 63));
    wee_canvas_open(128, 64, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_canvas_opens_only_if_two_frames_fit),
        cmocka_unit_test(pixels_lie_where_the_panel_drivers_expect),
        cmocka_unit_test(only_the_first_four_colours_are_dark),
        cmocka_unit_test(colours_can_be_redefined_and_reset),
        cmocka_unit_test(a_locked_canvas_takes_no_drawing),
        cmocka_unit_test(nothing_is_drawn_for_null),
        cmocka_unit_test(small_circles_are_round),
        cmocka_unit_test(an_array_from_image2cpp_is_taken_as_it_is),
        cmocka_unit_test(text_reads_from_left_to_right),
        cmocka_unit_test(text_width_leaves_out_the_last_space),
        cmocka_unit_test(each_character_has_a_glyph_of_its_own),
        cmocka_unit_test(drawing_in_the_last_corner_stays_inside_the_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
