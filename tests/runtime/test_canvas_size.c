/* A game that asks for a canvas of its own size, on the glass of the virtual board. */
#include "support/maker.h"
#include "support/test.h"

static int updates;

static void update(void *state) {
    (void)state;
    updates++;
}

/* Lit but for one pixel, and drawn well past every edge. */
static void draw(const void *state) {
    (void)state;
    wee_fill_rect(-50, -50, 400, 400, WEE_WHITE);
    wee_pixel(wee_width() - 2, 9, WEE_BLACK);
}

static wee_game game = {.name = "fixed", .update = update, .draw = draw, .plays_itself = true};

static void boot(const char *panel, int width, int height) {
    static const wee_game *const games[] = {&game, NULL};
    game.canvas_width = width;
    game.canvas_height = height;
    updates = 0;
    maker_boot((session_options){.games = games, .setup = {.game = "fixed", .panel = panel}});
    maker_wait_ms(600);
    session_finish_frame();
}

static void expect_centred(int scale) {
    sim_glass glass = sim_get_glass();
    const wee_box lit = {(glass.width - scale * game.canvas_width) / 2,
                         (glass.height - scale * game.canvas_height) / 2, scale * game.canvas_width,
                         scale * game.canvas_height};
    const wee_box dark = {lit.x + lit.width - 2 * scale, lit.y + 9 * scale, scale, scale};
    static uint32_t pixels[320 * 320];
    sim_glass_read(pixels);
    for (int i = 0; i < glass.width * glass.height; i++) {
        wee_box pixel = {i % glass.width, i / glass.width, 1, 1};
        assert_int_equal((pixels[i] & 0x808080) != 0,
                         wee_overlap(pixel, lit) && !wee_overlap(pixel, dark));
    }
    assert_int_equal(sim_violations(), 0);
}

TEST(it_is_centred_at_the_largest_whole_scale) {
    static const struct {
        const char *panel;
        int width, height, scale;
    } cases[] = {{"ssd1306", 128, 64, 1}, {"ssd1306", 64, 32, 2},  {"ssd1306", 101, 45, 1},
                 {"sh1106", 37, 19, 3},   {"st7735", 128, 128, 1}, {"ili9341", 64, 32, 3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        boot(cases[i].panel, cases[i].width, cases[i].height);
        assert_int_equal(wee_width(), cases[i].width);
        assert_int_equal(wee_height(), cases[i].height);
        expect_centred(cases[i].scale);
    }
}

TEST(the_launcher_has_the_whole_panel_and_the_game_gets_its_canvas_back) {
    boot("ssd1306", 64, 32);
    assert_done("play");
    assert_state("launcher");
    assert_int_equal(wee_width(), 128);
    assert_done("play fixed");
    maker_wait_ms(300);
    session_finish_frame();
    expect_centred(2);
}

TEST(a_game_that_cannot_fit_is_not_run) {
    boot("ssd1306", 128, 128);
    assert_int_equal(updates, 0);
    maker_hold_ms(WEE_A, 700);
    assert_state("launcher");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_centred_at_the_largest_whole_scale),
        cmocka_unit_test(the_launcher_has_the_whole_panel_and_the_game_gets_its_canvas_back),
        cmocka_unit_test(a_game_that_cannot_fit_is_not_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
