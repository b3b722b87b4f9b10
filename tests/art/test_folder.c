/* `weecade art`, which `make` runs on a game's art folder. */
#include <string.h>

#include "gfx/paint.h"
#include "gfx/palette.h"
#include "png_kinds.h"
#include "workshop.h"

static void save_plain(const char *path, int width, int height, uint32_t rgb) {
    static const uint8_t pixels[32 * 32];
    save_png(path, (indexed_picture){width, height, pixels, (uint32_t[]){0xFF000000 | rgb}, 1},
             (png_kind){PNG_COLOR_TYPE_RGB, 8, false});
}

static void start_afresh(void) {
    assert_int_equal(shell("rm -rf art && mkdir -p art/more art/.trash"), 0);
}

static const void *converted(const char *pointer) {
    assert_int_equal(convert("art", "--prefix demo_"), 0);
    save_text("out.h", "#include \"art/art.c\"\n");
    return compiled(pointer);
}

TEST(names_give_frames_and_pictures_give_the_palette) {
    start_afresh();
    save_plain("art/more/Hero_8x4_1.PNG", 17, 4, 0xE01020);
    save_plain("art/icon.png", 24, 24, 0xFFE000);
    save_plain("art/.trash/icon.png", 1, 1, 0);
    save_text("art/notes.json", "{to do}");
    save_text("art/ship.GIF", "GIF89a");
    save_plain("art/hero.mono.png", 1, 1, 0);
    const void *const *made = converted("(const void *const[]){&Hero_sprite, demo_art_palette}");
    assert_non_null(strstr(messages, "art/ship.GIF is left out"));
    assert_non_null(strstr(messages, "art/hero.mono.png is left out; it needs hero.png"));
    const wee_sprite *hero = made[0];
    const uint32_t *palette = made[1];
    assert_int_equal(hero->frames, 2);
    assert_int_equal(hero->pixels[0], WEE_RED * WEE_EACH_NIBBLE);
    assert_int_equal(palette[WEE_RED], 0xE01020);
    assert_int_equal(palette[WEE_YELLOW], wee_default_palette[WEE_YELLOW]);
}

TEST(a_picture_is_matched_to_the_palette_of_its_name) {
    start_afresh();
    save_text("art/palette.hex", "000000\n00FF00\n");
    save_text("art/cave.hex", "000000\n222222\n00EE00\n");
    save_plain("art/hero.png", 8, 1, 0x00EE00);
    save_plain("art/cave_8x1.png", 8, 1, 0x00EE00);
    const wee_sprite *const *made = converted("(const void *const[]){&hero_sprite, &cave_sprite}");
    assert_non_null(strstr(messages, "art/hero.png: changed #00EE00"));
    assert_int_equal(made[0]->pixels[0], 0x11111111);
    assert_int_equal(made[1]->pixels[0], 0x22222222);
}

TEST(dark_art_stays_dark_where_the_ground_is_lit) {
    start_afresh();
    save_png("art/ink.png",
             (indexed_picture){2, 1, (uint8_t[]){0, 1}, (uint32_t[]){0xFF0F380F, 0}, 2},
             (png_kind){PNG_COLOR_TYPE_RGBA, 8, false});
    save_text("art/sky.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' "
                             "tileheight='8' backgroundcolor='#9bbc0f'/>");
    assert_memory_equal(((const wee_sprite *)converted("&ink_sprite"))->mono, "\0\1\0\0", 4);
}

TEST(only_a_change_is_written) {
    start_afresh();
    save_plain("art/hero.png", 8, 1, 0);
    assert_command_refused("art", "--check", 1, "art/art.c is out of date");
    assert_int_equal(convert("art", "art/"), 0);
    assert_int_equal(convert("art", "--check"), 0);
    assert_int_equal(shell("touch -d yesterday art/art.[ch] && touch -d '1 hour ago' then"), 0);
    save_plain("art/hero.png", 8, 1, 0xFFFFFF);
    assert_int_equal(convert("art", ""), 0);
    assert_int_equal(shell("test art/art.c -nt then && test art/art.h -ot then"), 0);
}

TEST(nothing_is_lost_or_merged) {
    start_afresh();
    save_plain("art/hero.png", 8, 1, 0);
    save_text("art/art.h", "mine\n");
    assert_command_refused("art", "", 1, "art/art.h was not made from the art");
    assert_int_equal(shell("grep -qx mine art/art.h && test ! -e art/art.c"), 0);
    save_plain("art/more/hero_4x1.png", 8, 1, 0);
    assert_command_refused("art", "", 1, "would have the same name");
    assert_command_refused("art", "nowhere", 1, "cannot read the folder nowhere");
    assert_command_refused("art", "--prefix 'a b'", 2, "--prefix");
}

TEST(a_map_finds_files_that_have_left_their_folders) {
    start_afresh();
    save_text("art/a.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' "
                           "tileheight='8'><tileset source='../sets/cave.tsx'/>"
                           "<layer><data>1</data></layer></map>");
    assert_command_refused("art", "", 1, "art/a.tmx needs sets/cave.tsx, which is missing");
    save_text(
        "art/cave.tsx",
        "<tileset tilewidth='8' tileheight='8'><image source='C:\\rock\\Cave.PNG'/></tileset>");
    assert_int_equal(shell("mkdir art/ice art/rock"), 0);
    save_plain("art/ice/cave.png", 8, 8, 0xFFFFFF);
    save_plain("art/more/cave.png", 16, 8, 0xFFFFFF);
    assert_command_refused("art", "", 1, "could be art/ice/cave.png or art/more/cave.png");
    assert_int_equal(shell("mv art/more/cave.png art/rock"), 0);
    assert_int_equal(((const wee_sprite *)converted("&Cave_tiles"))->frames, 2);
    assert_non_null(strstr(messages, "art/cave.tsx is used for sets/cave.tsx"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_give_frames_and_pictures_give_the_palette),
        cmocka_unit_test(a_picture_is_matched_to_the_palette_of_its_name),
        cmocka_unit_test(dark_art_stays_dark_where_the_ground_is_lit),
        cmocka_unit_test(only_a_change_is_written),
        cmocka_unit_test(a_map_finds_files_that_have_left_their_folders),
        cmocka_unit_test(nothing_is_lost_or_merged),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
