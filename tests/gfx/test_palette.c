/* weecade's own cards, under a game's colours. */
#include <stdlib.h>
#include <string.h>

#include "gfx/canvas.h"
#include "runtime/labels.h"
#include "support/test.h"

static int brightness_at(int x, int y) {
    int index = wee_canvas_read(wee_canvas_get()->words, x, y);
    if (!wee_has_color()) {
        return 255 * index;
    }
    uint32_t shown = wee_canvas_get()->palette[index];
    return wee_brightness((shown & 0xF800) << 8 | (shown & 0x07E0) << 5 | (shown & 0x001F) << 3);
}

static void expect_legible_cards(const uint32_t *palette, bool color) {
    static const wee_color inks[] = {WEE_WHITE, WEE_GRAY, WEE_YELLOW, WEE_CYAN, WEE_RED};
    wee_canvas_open(128, 64, color);
    wee_canvas_set_palette(palette);
    const wee_canvas before = *wee_canvas_get();
    for (int i = 0; i < COUNT_OF(inks); i++) {
        wee_canvas_lock(false);
        wee_draw_card(&(wee_label){"|", inks[i], 0}, 1);
        assert_true(brightness_at(63, 32) - brightness_at(61, 32) >= 60);
    }
    wee_canvas_lock(false);
    assert_memory_equal(wee_canvas_get()->palette, before.palette, sizeof before.palette);
    for (wee_color ink = 0; ink < WEE_COLORS; ink++) {
        wee_pixel(0, 0, ink);
        assert_int_equal(wee_canvas_read(before.words, 0, 0),
                         color ? ink : wee_is_lit(palette[ink]));
    }
}

TEST(cards_are_legible_under_any_palette_and_give_it_back) {
    static const uint32_t ranges[][2] = {
        {0, 0xFFFFFF}, {0, 0}, {0xFFFFFF, 0}, {0, 0x3F3F3F}, {0xC0C0C0, 0x3F3F3F}, {0, 0x0000FF}};
    uint32_t seed = 1;
    for (int trial = 0; trial < 600; trial++) {
        const uint32_t *range = ranges[trial % COUNT_OF(ranges)];
        uint32_t palette[WEE_COLORS];
        for (int i = 0; i < WEE_COLORS; i++) {
            seed = seed * 1664525 + 1013904223;
            palette[i] = range[0] | (seed >> 8 & range[1]);
        }
        expect_legible_cards(palette, true);
        expect_legible_cards(palette, false);
    }
}

TEST(a_palette_with_enough_contrast_is_left_as_it_is) {
    static const uint32_t greens[WEE_COLORS] = {0x9BBC0F, 0x8BAC0F, 0x306230, 0x0F380F};
    wee_canvas_open(128, 64, true);
    wee_canvas_set_palette(greens);
    const wee_canvas before = *wee_canvas_get();
    wee_canvas_borrow_colors();
    assert_memory_equal(wee_canvas_get()->palette, before.palette, sizeof before.palette);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_are_legible_under_any_palette_and_give_it_back),
        cmocka_unit_test(a_palette_with_enough_contrast_is_left_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
