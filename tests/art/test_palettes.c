/* What `weecade sprite` makes of colours that are not ours. */
#include <string.h>

#include "gfx/paint.h"
#include "png_kinds.h"
#include "workshop.h"

/* A row with one pixel of each colour, which is 0 for clear. */
static void save_row(const char *path, const uint32_t *colors, int count) {
    uint8_t pixels[64];
    for (int i = 0; i < count; i++) {
        pixels[i] = (uint8_t)i;
    }
    save_png(path, (indexed_picture){count, 1, pixels, colors, count},
             (png_kind){PNG_COLOR_TYPE_RGBA, 8, false});
}

static int places_taken(const wee_sprite *sprite) {
    unsigned taken = 0;
    for (int x = 0; x < sprite->width; x++) {
        taken |= 1U << wee_nibble(sprite->pixels, x);
    }
    return __builtin_popcount(taken);
}

static const uint32_t greens[] = {0xFF0F380F, 0xFF306230, 0xFF8BAC0F, 0xFF9BBC2F};

TEST(up_to_sixteen_colours_stay_apart) {
    uint32_t grays[WEE_COLORS];
    for (int i = 0; i < WEE_COLORS; i++) {
        grays[i] = 0xFF000000 | (uint32_t)i * 0x111111;
    }
    save_row("greens.png", greens, COUNT_OF(greens));
    save_row("grays.png", grays, WEE_COLORS);
    assert_int_equal(convert("sprite", "greens.png"), 0);
    assert_int_equal(places_taken(compiled("&greens_sprite")), 4);
    assert_int_equal(convert("sprite", "grays.png"), 0);
    assert_int_equal(places_taken(compiled("&grays_sprite")), WEE_COLORS);
}

TEST(every_kind_of_palette_file_gives_its_colours_in_order) {
    save_row("a.png", greens, COUNT_OF(greens));
    save_text("p.HEX", "\xEF\xBB\xBF# greens\r\n0f380f\r\n #306230 \r\n\r\n0x8BAC0F\r\n9BBC2F");
    save_text("p.gpl", "GIMP Palette\nName: 4 greens\nColumns: 4\n#\n 15  56  15\tdarkest\n"
                       "48 98 48\n139 172 15 #8BAC0F\n155 188 47 Untitled\n");
    static const char *const calls[] = {"a.png --palette p.HEX", "a.png --palette p.gpl",
                                        "a.png --palette a.png"};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        assert_int_equal(convert("sprite", calls[i]), 0);
        assert_string_equal(messages, "");
        const uint32_t *made = compiled("a_palette");
        for (int color = 0; color < COUNT_OF(greens); color++) {
            assert_int_equal(made[color], greens[color] & 0xFFFFFF);
        }
    }
}

TEST(a_wrong_palette_is_named_with_its_line) {
    save_row("a.png", greens, COUNT_OF(greens));
    save_text("short.hex", "000000\nFFF\n");
    save_text("high.gpl", "GIMP Palette\n0 0 256\n");
    save_text("empty.hex", "\n");
    assert_int_equal(shell("seq 100001 100017 >long.hex"), 0);
    assert_command_refused("sprite", "a.png --palette short.hex", 1, "short.hex: line 2");
    assert_command_refused("sprite", "a.png --palette high.gpl", 1, "high.gpl: line 2");
    assert_command_refused("sprite", "a.png --palette empty.hex", 1, "has no colours");
    assert_command_refused("sprite", "a.png --palette long.hex", 1, "at most 16 colours");
    assert_command_refused("sprite", "a.png --palette p.aco", 1, ".png, .gpl or .hex");
    assert_command_refused("sprite", "a.png --palette long.hex --output long.hex", 1, "replace");
}

TEST(black_art_on_a_clear_ground_is_lit_in_one_colour) {
    save_row("ink.png", (uint32_t[]){0xFF000000, 0}, 2);
    assert_int_equal(convert("sprite", "ink.png"), 0);
    assert_memory_equal(((const wee_sprite *)compiled("&ink_sprite"))->mono, "\1\1\0\0", 4);
    assert_non_null(strstr(messages, "it is lit on one-colour panels"));
}

TEST(a_twin_gives_the_one_colour_version) {
    save_row("hero.png", (uint32_t[]){0xFFFFFFFF, 0xFFFFFFFF, 0}, 3);
    save_row("hero.mono.png", (uint32_t[]){0xFF000000, 0, 0xFFFFFFFF}, 3);
    assert_int_equal(convert("sprite", "hero.png"), 0);
    assert_memory_equal(((const wee_sprite *)compiled("&hero_sprite"))->mono, "\0\1\0\0\1\1", 6);
    save_row("hero.mono.png", greens, 4);
    assert_command_refused("sprite", "hero.png", 1, "hero.mono.png is 4x1, but must be 3x1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_to_sixteen_colours_stay_apart),
        cmocka_unit_test(every_kind_of_palette_file_gives_its_colours_in_order),
        cmocka_unit_test(a_wrong_palette_is_named_with_its_line),
        cmocka_unit_test(black_art_on_a_clear_ground_is_lit_in_one_colour),
        cmocka_unit_test(a_twin_gives_the_one_colour_version),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
