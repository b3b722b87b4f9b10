/* What Flappy draws, on every screen. */
#include "games/flappy/colors.h"
#include "games/flappy/flappy.h"
#include "gfx/canvas.h"
#include "support/rig.h"
#include "support/test.h"

static int pixel(int x, int y) {
    return wee_canvas_read(wee_canvas_frame(WEE_FRAME_DRAWN), x, y);
}

static wee_flappy_state *play_to(rig_screen screen, int score) {
    wee_flappy_state *game = rig_open(&wee_flappy, (rig_options){.screen = screen});
    while (wee_current_phase() == WEE_TITLE || wee_score() < score) {
        rig_autoplay();
    }
    return game;
}

static uint32_t hash_area(int x0, int y0, int width, int height) {
    uint32_t hash = 0;
    for (int i = 0; i < width * height; i++) {
        hash = hash * 31 + (uint32_t)pixel(x0 + i % width, y0 + i / width);
    }
    return hash;
}

/* The corner in one colour, and the sand in colour. */
static uint32_t hash_score(const wee_flappy_state *game) {
    int sand = game->layout.floor + 4;
    rig_draw();
    return wee_has_color() ? hash_area(0, sand, wee_width(), wee_height() - sand)
                           : hash_area(0, 0, 14, 10);
}

TEST(nothing_overlaps_the_score) {
    for (int i = 0; i < RIG_SCREENS; i++) {
        wee_flappy_state *game = play_to(rig_screens[i], 12);
        uint32_t twelve = hash_score(game);
        while (wee_score() == 12) {
            assert_int_equal(hash_score(game), twelve);
            rig_autoplay();
        }
        assert_int_not_equal(hash_score(game), twelve);
    }
}

TEST(the_home_bird_beats_its_wing_and_covers_its_4x4_box_at_24) {
    wee_flappy_state *game = play_to((rig_screen){128, 64, false}, 0);
    uint32_t poses[2];
    game->bird_y = WEE_FIXED(30);
    for (int pose = 0; pose < 2; pose++) {
        unsigned columns = 0, rows = 0;
        game->since_flap = 60 * pose;
        rig_draw();
        for (int i = 0; i < 16 * 16; i++) {
            columns |= (unsigned)pixel(16 + i % 16, 24 + i / 16) << i % 16;
            rows |= (unsigned)pixel(16 + i % 16, 24 + i / 16) << i / 16;
        }
        assert_int_equal(columns, 0x3FFC);
        assert_int_equal(rows, 0x0FF0);
        poses[pose] = hash_area(16, 24, 16, 16);
    }
    assert_int_not_equal(poses[0], poses[1]);
}

TEST(the_mouths_of_the_pipe_are_drawn_where_they_collide) {
    for (int i = 0; i < RIG_SCREENS; i++) {
        wee_flappy_state *game = play_to(rig_screens[i], 0);
        int edge = wee_has_color() ? WEE_FLAPPY_INK : 1;
        int left = wee_width() / 2;
        int right = left + game->layout.pipe_width;
        int sill = game->gap_top + game->gap_height;
        game->pipe_x = WEE_FIXED(left);
        rig_draw();
        for (int x = left; x < right; x++) {
            assert_int_equal(pixel(x, game->gap_top - 1), edge);
            assert_int_equal(pixel(x, sill), edge);
        }
        assert_int_not_equal(pixel(left - 1, sill), edge);
        assert_int_not_equal(pixel(right, sill), edge);
        assert_int_not_equal(pixel(left, sill - 1), edge);
        assert_int_not_equal(pixel(left, game->gap_top), edge);
    }
}

TEST(the_title_moves_on_every_screen) {
    for (int i = 0; i < RIG_SCREENS; i++) {
        rig_open(&wee_flappy, (rig_options){.screen = rig_screens[i]});
        rig_draw();
        uint32_t first = hash_area(0, 0, wee_width(), wee_height() * 3 / 4);
        for (int tick = 0; tick < 20; tick++) {
            rig_tick(0);
        }
        rig_draw();
        assert_int_not_equal(hash_area(0, 0, wee_width(), wee_height() * 3 / 4), first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overlaps_the_score),
        cmocka_unit_test(the_home_bird_beats_its_wing_and_covers_its_4x4_box_at_24),
        cmocka_unit_test(the_mouths_of_the_pipe_are_drawn_where_they_collide),
        cmocka_unit_test(the_title_moves_on_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
