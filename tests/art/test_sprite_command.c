/* `weecade sprite`, from a PNG on disk, through the compiler, to pixels on both canvases. */
#include <string.h>

#include "gfx/canvas.h"
#include "png_kinds.h"
#include "workshop.h"

#define OPAQUE 0xFF000000U
enum { CLEAR = WEE_COLORS, WIDTH = 22, HEIGHT = 20 };

static const png_kind rgba = {PNG_COLOR_TYPE_RGBA, 8, false};

/* The palette and CLEAR, at random. */
static uint32_t colors[WEE_COLORS + 1];
static uint8_t pixels[WIDTH * HEIGHT];
static const indexed_picture picture = {WIDTH, HEIGHT, pixels, colors, WEE_COLORS + 1};

static int run_sprite(const char *arguments) {
    return convert("sprite", arguments);
}

static const wee_sprite *compile(const char *name) {
    char pointer[128];
    snprintf(pointer, sizeof pointer, "&%s", name);
    return compiled(pointer);
}

/* Fills the picture with the colours listed, which are the digits of a sprite and '.' for clear. */
static void scatter(const char *digits) {
    uint32_t seed = 1;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        seed = seed * 1664525 + 1013904223;
        const char *all = "0123456789ABCDEF.";
        pixels[i] = (uint8_t)(strchr(all, digits[(seed >> 16) % strlen(digits)]) - all);
    }
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        colors[color] = OPAQUE | wee_default_palette[color];
    }
    colors[CLEAR] = 0x00555555;
}

static int as_shown(wee_color color) {
    return wee_has_color() ? color : color >= WEE_BROWN;
}

static void assert_frame_over(const wee_sprite *sprite, int frame, wee_color background) {
    wee_clear(background);
    wee_draw_sprite(0, 0, sprite, frame, 0);
    int across = WIDTH / sprite->width;
    const uint8_t *corner =
        &pixels[frame / across * sprite->height * WIDTH + frame % across * sprite->width];
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            wee_color color = corner[y * WIDTH + x];
            assert_int_equal(wee_canvas_read(wee_canvas_get()->words, x, y),
                             as_shown(color == CLEAR ? background : color));
        }
    }
}

static void assert_draws_the_picture(const wee_sprite *sprite, int width, int height, int frames) {
    assert_int_equal(sprite->width, width);
    assert_int_equal(sprite->height, height);
    assert_int_equal(sprite->frames, frames);
    assert_non_null(sprite->mono);
    for (int color = 0; color <= 1; color++) {
        wee_canvas_open(128, 64, color);
        for (int frame = 0; frame < frames; frame++) {
            assert_frame_over(sprite, frame, WEE_NAVY);
            assert_frame_over(sprite, frame, WEE_PINK);
        }
    }
}

static void assert_converts(const char *arguments, const char *name, const char *says) {
    assert_int_equal(run_sprite(arguments), 0);
    assert_string_equal(messages, says);
    assert_draws_the_picture(compile(name), WIDTH, HEIGHT, 1);
}

static void assert_refused(const char *arguments, int status, const char *reason) {
    assert_command_refused("sprite", arguments, status, reason);
}

TEST(every_kind_of_png_gives_the_same_picture) {
    static const struct {
        int color_type, depth;
        const char *digits;
    } kinds[] = {
        {PNG_COLOR_TYPE_RGBA, 8, "012345789ABCDEF."},
        {PNG_COLOR_TYPE_RGBA, 16, "012345789ABCDEF."},
        {PNG_COLOR_TYPE_RGB, 8, "0123456789ABCDE."},
        {PNG_COLOR_TYPE_RGB, 16, "123456789ABCDEF."},
        {PNG_COLOR_TYPE_PALETTE, 8, "0258A."},
        {PNG_COLOR_TYPE_PALETTE, 4, "0123456789ABCDEF"},
        {PNG_COLOR_TYPE_PALETTE, 1, "01"},
        {PNG_COLOR_TYPE_GA, 8, "07."},
        {PNG_COLOR_TYPE_GA, 16, "07."},
        {PNG_COLOR_TYPE_GRAY, 1, "07"},
        {PNG_COLOR_TYPE_GRAY, 2, "07."},
        {PNG_COLOR_TYPE_GRAY, 8, "07."},
        {PNG_COLOR_TYPE_GRAY, 16, "07."},
    };
    for (int i = 0; i < 2 * COUNT_OF(kinds); i++) {
        png_kind kind = {kinds[i / 2].color_type, kinds[i / 2].depth, i % 2};
        print_message("colour type %d, %d bits, interlaced %d\n", kind.color_type, kind.depth,
                      kind.interlaced);
        scatter(kinds[i / 2].digits);
        indexed_picture saved = picture;
        if (!strchr(kinds[i / 2].digits, '.')) {
            saved.color_count = 1 << kind.depth;
        }
        save_png("hero.png", saved, kind);
        /* Black and navy alone would have their lighter half lit. */
        bool is_dark = strcmp(kinds[i / 2].digits, "01") == 0;
        assert_converts(is_dark ? "hero.png --threshold 99" : "hero.png", "hero_sprite", "");
    }
}

TEST(a_sheet_is_cut_row_by_row) {
    scatter("0378AD.");
    save_png("walk.png", picture, rgba);
    assert_int_equal(run_sprite("walk.png --frame 11x10"), 0);
    assert_draws_the_picture(compile("walk_sprite"), 11, 10, 4);
    assert_int_equal(run_sprite("--frame 2 --count 13 walk.png --output walk.h"), 0);
    assert_int_equal(shell("test ! -s out.h && mv walk.h out.h"), 0);
    assert_draws_the_picture(compile("walk_sprite"), 2, 2, 13);
}

TEST(margins_and_gaps_between_frames_are_skipped) {
    scatter("0378AD.");
    save_png("all.png", picture, rgba);
    assert_int_equal(run_sprite("all.png --frame 9x8 --margin 1 --spacing 2"), 0);
    for (int y = 0; y < 16; y++) {
        memmove(&pixels[y * WIDTH], &pixels[(1 + y + y / 8 * 2) * WIDTH + 1], 9);
        memmove(&pixels[y * WIDTH + 9], &pixels[(1 + y + y / 8 * 2) * WIDTH + 12], 9);
    }
    assert_draws_the_picture(compile("all_sprite"), 9, 8, 4);
    assert_refused("all.png --frame 8 --spacing 1", 1, "does not divide");
}

TEST(a_sheet_can_have_more_than_255_frames) {
    scatter("0378AD.");
    save_png("dots.png", picture, rgba);
    assert_int_equal(run_sprite("dots.png --frame 1"), 0);
    assert_draws_the_picture(compile("dots_sprite"), 1, 1, WIDTH * HEIGHT);
}

TEST(an_area_is_taken_from_anywhere_in_a_sheet) {
    scatter("0378AD.");
    save_png("all.png", picture, rgba);
    assert_int_equal(run_sprite("all.png --area 10X12+12+8 --frame 10x6"), 0);
    for (int y = 0; y < 12; y++) {
        memmove(&pixels[y * WIDTH], &pixels[(8 + y) * WIDTH + 12], 10);
        /* Where a whole sheet would have its second frame. */
        memmove(&pixels[y % 6 * WIDTH + y / 6 * 10], &pixels[y * WIDTH], 10);
    }
    assert_draws_the_picture(compile("all_sprite"), 10, 6, 2);

    assert_refused("all.png --area 10x12+13+8", 1, "reaches to 23x20, but all.png is only 22x20");
    assert_refused("all.png --area 10x12+12+9", 1, "reaches to 22x21");
    assert_refused("all.png --area 10x12+0+0 --frame 4", 1, "the area is 10x12, which does not");
    static const char *const malformed[] = {"''",       "8x8",     "8x8+1+",   "0x8+0+0",
                                            "8x8+-1+0", "8,8,0,0", "8x8+0+0+", "8x8+99999999999+0"};
    for (int i = 0; i < COUNT_OF(malformed); i++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "all.png --area %s", malformed[i]);
        assert_refused(arguments, 2, "such as 64x16+0+32");
    }
}

TEST(changed_colours_are_named_with_the_commonest_first) {
    scatter("8");
    pixels[0] = WEE_BLUE;
    pixels[1] = WEE_WHITE;
    pixels[2] = CLEAR;
    colors[WEE_RED] = 0x80FF0000;
    colors[WEE_BLUE] = OPAQUE | 0x0060FF;
    colors[WEE_WHITE] = OPAQUE | 0xFDFDFD;
    colors[CLEAR] = 0x7F00FF00;
    save_png("a.png", picture, rgba);
    assert_converts("a.png", "a_sprite",
                    "weecade: changed #FF0000 to red #F72839 in 437 pixels\n"
                    "weecade: changed #0060FF to blue #2171FF in 1 pixel\n");
    assert_converts("a.png --color RED=#ff0000 --color blue=0x0060FF", "a_sprite", "");
}

TEST(a_long_list_of_changes_is_cut_short) {
    uint32_t greens[100];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        pixels[i] = (uint8_t)(i % COUNT_OF(greens));
        greens[pixels[i]] = OPAQUE | 0x00FF00 | pixels[i] / 2 % 25 << 3 | pixels[i] / 50 << 20;
    }
    save_png("a.png", (indexed_picture){WIDTH, HEIGHT, pixels, greens, COUNT_OF(greens)}, rgba);
    assert_int_equal(run_sprite("a.png"), 0);
    assert_non_null(strstr(messages, "changed 34 rarer colours too\n"));
}

TEST(the_rarest_of_sixteen_colours_makes_way_for_transparency) {
    scatter("012345689ABCDEF.");
    pixels[0] = WEE_WHITE;
    save_png("a.png", picture, rgba);
    pixels[0] = WEE_PEACH;
    assert_converts(
        "a.png", "a_sprite",
        "weecade: all 16 colours are in use, so white, the rarest, is given up for transparency\n"
        "weecade: changed #FFFFFF to peach #FFC394 in 1 pixel\n");
}

TEST(a_key_colour_can_stand_for_transparency) {
    scatter("07A.");
    colors[CLEAR] = OPAQUE | 0xFF00FF;
    save_png("a.png", picture, rgba);
    assert_converts("a.png --transparent ff00ff", "a_sprite", "");
    assert_int_equal(run_sprite("a.png --transparent ff00fe"), 0);
    assert_non_null(strstr(messages, "no pixel is #FF00FE"));
}

TEST(a_threshold_keeps_detail_in_one_colour) {
    scatter("8");
    pixels[WIDTH] = WEE_YELLOW;
    save_png("a.png", picture, rgba);
    assert_int_equal(run_sprite("a.png --threshold 128"), 0);
    assert_memory_equal(compile("a_sprite")->mono, "\x02\xFF\x00\xFF", 4);
}

TEST(any_file_name_becomes_an_identifier) {
    static const char *const names[][2] = {
        {"My Ship (2).PNG", "My_Ship_2_sprite"},
        {"8-ball.png", "picture_8_ball_sprite"},
        {"int.png", "int_sprite"},
        {"wee.png", "picture_wee_sprite"},
        {"wee-draw.png", "picture_wee_draw_sprite"},
        {"\xE7\x8C\xAB.png", "e78cab_sprite"},
        {"Caf\xC3\xA9.png", "Cafe_sprite"},
        {"a*\n#error \"%s\\.png", "a_error_s_sprite"},
        {"__plain", "plain_sprite"},
        {"a very long name that goes on and on and on and on and on.png",
         "a_very_long_name_that_goes_on_and_on_and_on_and_o_sprite"},
    };
    scatter("7.");
    for (int i = 0; i < COUNT_OF(names); i++) {
        char quoted[128];
        save_png(names[i][0], picture, rgba);
        snprintf(quoted, sizeof quoted, "'./%s'", names[i][0]);
        assert_converts(quoted, names[i][1], "");
    }
    assert_converts("int.png --name 'big.boss */'", "big_boss_sprite", "");
}

TEST(a_wrong_call_gets_one_line) {
    assert_refused("", 2, "takes one PNG file");
    assert_refused("a.png b.png", 2, "takes one PNG file");
    assert_refused("a.png --size 3", 2, "--size");
    assert_refused("a.png --frame 0x8", 2, "--frame takes a size");
    assert_refused("a.png --frame 8x", 2, "--frame takes a size");
    assert_refused("a.png --frame 99999999999999999999", 2, "--frame takes a size");
    assert_refused("a.png --count 65536", 2, "--count");
    assert_refused("a.png --transparent pink", 2, "six hexadecimal digits");
    assert_refused("a.png --color mauve=E0B0FF", 2, "mauve");
    assert_refused("a.png --color E0B0FF", 2, "a name and a colour");
    assert_refused("a.png --output ./a.png", 1, "would replace what it is made from");
}

TEST(a_bad_picture_gets_one_line_and_leaves_the_output_whole) {
    static const uint8_t blank[2049 * 2048];
    scatter("0123456789.");
    save_png("a.png", picture, rgba);
    png_kind bilevel = {PNG_COLOR_TYPE_GRAY, 1, false};
    save_png("wide.png", (indexed_picture){256, 1, blank, colors, 1}, bilevel);
    save_png("huge.png", (indexed_picture){2049, 2048, blank, colors, 1}, bilevel);
    assert_int_equal(
        shell(
            "head -c 200 a.png >cut.png && head -c 20 a.png >stub.png && : >empty.png && echo kept >kept.h"),
        0);
    assert_refused("missing.png", 1, "missing.png");
    assert_refused("kept.h", 1, "kept.h is not a PNG");
    assert_refused("empty.png", 1, "empty.png is not a PNG");
    assert_refused("stub.png", 1, "stub.png is damaged");
    assert_refused("cut.png --output kept.h", 1, "cut.png is damaged");
    assert_refused("huge.png", 1, "huge.png is 2049x2048; the most is");
    assert_refused("wide.png", 1, "give --frame");
    assert_refused("a.png --frame 8 --output kept.h", 1, "does not divide into frames of 8x8");
    assert_refused("a.png --frame 11x20 --count 3", 1, "holds only 2");
    assert_refused("a.png --output nowhere/a.h", 1, "nowhere/a.h");
    assert_int_equal(shell("grep -qx kept kept.h"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_gives_the_same_picture),
        cmocka_unit_test(a_sheet_is_cut_row_by_row),
        cmocka_unit_test(margins_and_gaps_between_frames_are_skipped),
        cmocka_unit_test(a_sheet_can_have_more_than_255_frames),
        cmocka_unit_test(an_area_is_taken_from_anywhere_in_a_sheet),
        cmocka_unit_test(changed_colours_are_named_with_the_commonest_first),
        cmocka_unit_test(a_long_list_of_changes_is_cut_short),
        cmocka_unit_test(the_rarest_of_sixteen_colours_makes_way_for_transparency),
        cmocka_unit_test(a_key_colour_can_stand_for_transparency),
        cmocka_unit_test(a_threshold_keeps_detail_in_one_colour),
        cmocka_unit_test(any_file_name_becomes_an_identifier),
        cmocka_unit_test(a_wrong_call_gets_one_line),
        cmocka_unit_test(a_bad_picture_gets_one_line_and_leaves_the_output_whole),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
