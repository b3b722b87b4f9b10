/* A game as a cart is the game built in: the same frames, tones, scores and figures. */
#include <stdio.h>
#include <string.h>

#include "gfx/canvas.h"
#include "runtime/checksum.h"
#include "support.h"
#include "support/test.h"
#include "weecade_system.h"

enum { TICKS = 10 * WEE_TICK_HZ, TICKS_A_FRAME = 11 };

extern const wee_game plain_c_game, classes_game;

static uint32_t add_frame(uint32_t hash) {
    const wee_canvas *canvas = wee_canvas_get();
    wee_stat stats[WEE_STATS_MAX] = {0};
    rig_draw();
    if (wee_stage_game()->report) {
        wee_stage_game()->report(wee_stage_state(), stats);
    }
    for (const wee_stat *stat = stats; stat < stats + WEE_STATS_MAX && stat->name; stat++) {
        hash = wee_crc32(hash, stat->name, strlen(stat->name));
        hash = wee_crc32(hash, stat->values, (1 + stat->is_pair) * sizeof stat->values[0]);
    }
    hash = wee_crc32(hash, canvas->palette, sizeof canvas->palette);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            hash = hash * 31 + (uint32_t)wee_canvas_read(canvas->words, x, y);
        }
    }
    return hash;
}

static uint32_t play(void (*between_ticks)(int tick)) {
    uint32_t hash = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        rig_autoplay();
        const int heard[] = {rig_tone(), wee_score(), wee_current_phase()};
        hash = wee_crc32(hash, heard, sizeof heard);
        hash = tick % TICKS_A_FRAME ? hash : add_frame(hash);
        if (between_ticks) {
            between_ticks(tick);
        }
    }
    return hash;
}

static void expect_same(const wee_game *game, rig_options options, void (*between_ticks)(int)) {
    rig_open(game, options);
    uint32_t built_in = play(NULL);
    cart_rig_open(cart_named(game->name), options);
    uint32_t as_cart = play(between_ticks);
    const wee_cart_trouble *trouble = wee_cart_get_trouble();
    if (trouble || as_cart != built_in) {
        fail_msg("%s: %s %s", game->name, trouble ? trouble->what : "differs",
                 trouble ? trouble->where : "");
    }
}

TEST(each_built_in_game_plays_the_same_in_colour_and_in_one) {
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES};
    for (int i = 0; i < COUNT_OF(games); i++) {
        expect_same(games[i], (rig_options){.seed = 5}, NULL);
        expect_same(games[i], (rig_options){.screen = {128, 64, false}, .fast_pace = true}, NULL);
    }
}

TEST(c_has_floats_its_library_and_globals) {
    expect_same(&plain_c_game, (rig_options){0}, NULL);
    assert_true(wee_score() > 10000);
}

TEST(cpp_has_constructors_virtual_functions_and_its_library) {
    expect_same(&classes_game, (rig_options){0}, NULL);
    assert_true(wee_score() > 10000);
}

static size_t write_level_set(char *text) {
    char *end = text + sprintf(text, "Level:\nweecade\nOne\n");
    for (int row = 0; row < 36; row++) {
        const char *heading = row == 0 ? "Bricks:\n" : row == 18 ? "Bonus:\n" : "";
        end += sprintf(end, "%s%s\n", heading, row % 18 < 4 ? "dddddddddddddd" : "..............");
    }
    return (size_t)(end - text);
}

TEST(a_cart_checks_and_plays_a_level_set) {
    static char text[1024];
    size_t size = write_level_set(text);
    for (size_t cut = 0; cut <= 40; cut += 40) {
        wee_level_report built_in = {0};
        wee_level_report as_cart = {0};
        assert_int_equal(wee_arcade.check_levels(text, size - cut, &built_in), cut == 0);
        assert_int_equal(wee_cart_check_levels(cart_named("arcade"), text, size - cut, &as_cart),
                         cut == 0);
        assert_memory_equal(&as_cart, &built_in, sizeof as_cart);
    }
    expect_same(&wee_arcade, (rig_options){.level_set = text, .level_set_size = size}, NULL);
}

static void check_other_carts(int tick) {
    const wee_cart *other = cart_named("rogue");
    if (tick % 400 == 100) {
        assert_null(wee_cart_check(other->bytes, other->size));
    } else if (tick % 400 == 300) {
        assert_true(wee_cart_check_levels(other, "text", 4, &(wee_level_report){0}));
    }
}

TEST(checking_another_cart_leaves_the_open_one_as_it_was) {
    expect_same(&wee_breakout, (rig_options){0}, check_other_carts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_built_in_game_plays_the_same_in_colour_and_in_one),
        cmocka_unit_test(c_has_floats_its_library_and_globals),
        cmocka_unit_test(cpp_has_constructors_virtual_functions_and_its_library),
        cmocka_unit_test(a_cart_checks_and_plays_a_level_set),
        cmocka_unit_test(checking_another_cart_leaves_the_open_one_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
