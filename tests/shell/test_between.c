/* What lies between features: a game in progress against the launcher, the console and sleep. */
#include "gfx/canvas.h"
#include "support/maker.h"
#include "support/test.h"

#define ROW "..............\n"
#define FOUR_ROWS ROW ROW ROW ROW
#define SIXTEEN_ROWS FOUR_ROWS FOUR_ROWS FOUR_ROWS FOUR_ROWS

enum { TINT = 0x123456 };

static void update(void *state) {
    ++*(int *)state;
    wee_add_score(1);
    wee_remember(0, wee_score());
}

static void draw(const void *state) {
    (void)state;
}

static const uint32_t palette[WEE_COLORS] = {[WEE_RED] = TINT};
static const wee_game counter = {.name = "counter",
                                 .state_size = sizeof(int),
                                 .update = update,
                                 .draw = draw,
                                 .palette = palette,
                                 .canvas_width = 96,
                                 .canvas_height = 64};
static const wee_game *const games[] = {&counter, NULL};

static void name_build(sim_hardware *hardware) {
    hardware->build = 1; /* or no paused game is kept */
    hardware->paced_serial = true;
}

static void boot(const char *board, const char *settings) {
    maker_boot((session_options){.games = games,
                                 .setup = {.board = board, .settings = settings},
                                 .adjust_hardware = name_build});
    maker_wait_ms(3000); /* past the time for the set-up gesture */
}

/* Returns the score. */
static int play_and_pause(void) {
    maker_tap(WEE_A);
    maker_wait_ms(300);
    maker_tap(WEE_MENU);
    assert_state("paused");
    return wee_score();
}

static void choose_the_game_in_the_launcher(void) {
    maker_tap(WEE_DOWN);
    maker_tap(WEE_A);
    assert_state("launcher");
    maker_tap(WEE_A);
}

TEST(choosing_the_paused_game_in_the_launcher_goes_on_with_it) {
    boot("handheld", NULL);
    int score = play_and_pause();
    choose_the_game_in_the_launcher();
    maker_tap(WEE_A);
    assert_state("play");
    assert_int_equal(wee_score(), score);
    assert_int_equal(wee_canvas_chosen_palette()[WEE_RED], TINT);
    assert_int_equal(wee_width(), counter.canvas_width);
    maker_wait_ms(1100);
    assert_true(wee_score() > score);
}

TEST(it_can_be_started_again_there_too) {
    boot("handheld", NULL);
    play_and_pause();
    choose_the_game_in_the_launcher();
    maker_tap(WEE_B);
    assert_state("launcher");
    maker_tap(WEE_A);
    maker_tap(WEE_DOWN);
    maker_tap(WEE_A);
    assert_state("title");
    maker_restart();
    assert_state("title");
}

TEST(a_game_that_outlasts_the_power_has_the_memories_that_it_was_paused_with) {
    boot("handheld", NULL);
    maker_tap(WEE_A);
    maker_wait_ms(1600); /* so that they have just been saved, and the next save has to wait */
    maker_tap(WEE_MENU);
    int score = wee_score();
    maker_wait_ms(150);
    maker_restart();
    assert_state("paused");
    assert_int_equal(wee_recall(0), score);
}

TEST(a_finger_that_steers_keeps_the_board_awake) {
    boot("cyd", "sleep on");
    for (int second = 0; second < 125; second++) {
        session_touch(40 + second % 2 * 60, 160);
        maker_wait_ms(1000);
    }
    assert_state("play");
}

TEST(a_setting_that_ends_learning_leaves_the_game_paused) {
    boot("handheld", NULL);
    int score = play_and_pause();
    assert_done("learn");
    assert_done("set sound off");
    maker_wait_ms(2000);
    assert_int_equal(wee_score(), score);
}

TEST(a_screenshot_says_when_the_picture_changes_size_under_it) {
    boot("handheld", NULL);
    play_and_pause();
    maker_tap(WEE_DOWN);
    maker_read();
    session_type("screenshot");
    maker_wait_ms(100);
    maker_tap(WEE_A);
    maker_wait_ms(3000);
    assert_contains(maker_read(), "error: ");
}

TEST(a_game_starts_again_on_a_panel_that_differs_only_in_colour) {
    boot("handheld", NULL);
    play_and_pause();
    assert_done("set panel ssd1306 sda 16 scl 17");
    assert_state("title");
}

TEST(set_up_opens_even_if_the_level_set_that_was_given_has_gone) {
    static const char set[] = "Level:\nme\none\nBricks:\n" ROW "aaaaaaaaaaaaaa\n" SIXTEEN_ROWS
                              "Bonus:\n" ROW ROW SIXTEEN_ROWS;
    maker_boot((session_options){
        .setup = {.board = "oled", .level_set = set, .level_set_size = sizeof set - 1}});
    session_hold(WEE_A);
    assert_done("levels remove");
    maker_wait_ms(3100);
    session_hold(0);
    maker_wait_ms(100);
    assert_state("setup");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choosing_the_paused_game_in_the_launcher_goes_on_with_it),
        cmocka_unit_test(it_can_be_started_again_there_too),
        cmocka_unit_test(a_game_that_outlasts_the_power_has_the_memories_that_it_was_paused_with),
        cmocka_unit_test(a_finger_that_steers_keeps_the_board_awake),
        cmocka_unit_test(a_setting_that_ends_learning_leaves_the_game_paused),
        cmocka_unit_test(a_screenshot_says_when_the_picture_changes_size_under_it),
        cmocka_unit_test(a_game_starts_again_on_a_panel_that_differs_only_in_colour),
        cmocka_unit_test(set_up_opens_even_if_the_level_set_that_was_given_has_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
