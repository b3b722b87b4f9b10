/* One image on every wiring, with nothing to configure. */
#include <string.h>

#include "support/glass.h"
#include "support/maker.h"
#include "support/test.h"

static const struct home {
    const char *board, *game;
    sim_buttons held;
} homes[] = {
    {"tft", "breakout", 0},         {"tft", "breakout", SIM_LEFT},
    {"tft", "breakout", SIM_RIGHT}, {"tft", "breakout", SIM_LEFT | SIM_RIGHT},
    {"oled", "flappy", 0},          {"oled", "flappy", SIM_A},
    {"oled-only", "soccer", 0},     {"oled-only", "soccer", SIM_BOOT},
};

static sim_buttons stuck;

static void stick(void) {
    sim_stick_buttons(stuck);
}

static void assert_running(const char *board, const char *panel, const char *game) {
    maker_wait_ms(500);
    session_finish_frame();
    assert_string_equal(wee_system_status().wiring, board);
    assert_string_equal(wee_system_status().panel, panel);
    assert_string_equal(wee_system_status().game, game);
    assert_glass_is_canvas();
}

TEST(a_new_board_boots_into_its_home_game_even_with_a_button_held) {
    for (int chip = 0; sim_chip_name(chip); chip++) {
        for (const struct home *home = homes; home < homes + COUNT_OF(homes); home++) {
            stuck = home->held;
            maker_boot((session_options){
                .setup = {.board = home->board, .chip = sim_chip_name(chip), .fresh = true},
                .before_boot = stick});
            maker_wait_ms(4000);
            assert_running(home->board, strcmp(home->board, "tft") == 0 ? "st7735" : "ssd1306",
                           home->game);
            assert_state(strcmp(home->game, "soccer") == 0 ? "play" : "title");
            assert_int_equal(sim_get_flash()->record_count, 0);
        }
    }
}

TEST(the_log_says_what_was_tried_and_found) {
    maker_boot((session_options){.setup = {.board = "oled-only", .fresh = true}});
    maker_wait_ms(2500);
    const char *log = maker_read();
    assert_contains(log, "# weecade " WEE_VERSION " on esp32");
    assert_contains(log, "SDA 21, SCL 22: no answer");
    assert_contains(log, "SDA 22, SCL 21 at 0x3c: found");
    assert_contains(log, "wiring oled-only, panel ssd1306");
    assert_contains(log, "120 frames a second");
}

static void use_the_other_address(sim_hardware *hardware) {
    hardware->i2c_address = 0x3D;
}

TEST(an_sh1106_at_the_other_address_is_found) {
    maker_boot((session_options){.setup = {.board = "oled", .panel = "sh1106", .fresh = true},
                                 .adjust_hardware = use_the_other_address});
    assert_running("oled", "sh1106", "flappy");
}

static void hold_sda(void) {
    sim_set_fault(SIM_FAULT_SDA_HELD, true);
}

TEST(an_oled_that_a_restart_left_holding_sda_is_found) {
    maker_boot(
        (session_options){.setup = {.board = "oled", .fresh = true}, .before_boot = hold_sda});
    assert_running("oled", "ssd1306", "flappy");
}

TEST(a_later_boot_opens_the_game_last_played) {
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true}});
    assert_done("play soccer");
    maker_restart();
    assert_running("tft", "st7735", "soccer");
}

TEST(a_rewired_board_follows_its_wires_and_keeps_its_saved_panel) {
    const session_options tft = {.setup = {.panel = "st7735-green", .fresh = true}};
    maker_boot(tft);
    assert_done("set panel st7735-green");
    maker_boot((session_options){.setup = {.board = "oled", .fresh = true}, .keep_flash = true});
    assert_running("oled", "ssd1306", "flappy");
    maker_boot((session_options){.setup = tft.setup, .keep_flash = true});
    assert_running("tft", "st7735-green", "breakout");
}

TEST(a_board_with_a_built_in_panel_takes_one_command) {
    maker_boot((session_options){.setup = {.board = "t-display", .fresh = true}});
    assert_done("set wiring t-display");
    maker_restart();
    assert_running("t-display", "st7789-135x240", "breakout");
    maker_boot((session_options){.setup = {.board = "cyd", .fresh = true}});
    assert_done("set wiring cyd");
    maker_restart();
    assert_running("cyd", "ili9341", "flappy");
}

static void nothing(void *state) {
    (void)state;
}

static void draw_nothing(const void *state) {
    (void)state;
}

TEST(a_maker_s_game_at_the_head_of_the_list_opens_first) {
    static const wee_game mine = {.name = "mine", .update = nothing, .draw = draw_nothing};
    static const wee_game *const games[] = {&mine, WEE_BUILTIN_GAMES, NULL};
    maker_boot((session_options){.games = games, .setup = {.board = "oled", .fresh = true}});
    assert_running("oled", "ssd1306", "mine");
}

static const char *boot_problem(wee_game game) {
    const wee_game *const games[] = {&wee_flappy, &game, NULL};
    return session_start(&(session_options){.games = games}).problem;
}

TEST(a_game_that_cannot_work_is_refused_by_its_field) {
    assert_contains(boot_problem((wee_game){.name = "My Game"}), ".name");
    assert_contains(boot_problem(wee_flappy), "is taken");
    assert_contains(boot_problem((wee_game){.name = "mine", .update = nothing}), ".draw");
    assert_contains(boot_problem((wee_game){.name = "mine",
                                            .state_size = WEE_STATE_MAX + 1,
                                            .update = nothing,
                                            .draw = draw_nothing}),
                    ".state_size");
}

TEST(what_is_set_after_rewiring_outlasts_the_settings_of_the_old_panel) {
    const char *const old_settings[] = {"set panel st7735-green", "set rotation 90 invert on"};
    for (int i = 0; i < COUNT_OF(old_settings); i++) {
        maker_boot((session_options){.setup = {.board = "tft", .fresh = true}});
        assert_done(old_settings[i]);
        maker_boot(
            (session_options){.setup = {.board = "oled", .fresh = true}, .keep_flash = true});
        assert_done("set page-only on");
        maker_restart();
        assert_running("oled", "ssd1306", "flappy");
        assert_contains(maker_type("get page-only"), "page-only: on\n");
    }
}

static void take_longer_than_a_tick(void *state) {
    (void)state;
    sim_advance(9000);
}

static void draw_a_moving_block(const void *state) {
    (void)state;
    wee_fill_rect(wee_ticks() % 100, 20, 20, 20, WEE_WHITE);
}

TEST(a_game_that_is_too_slow_for_its_ticks_is_still_shown) {
    static const wee_game slow = {.name = "slow",
                                  .update = take_longer_than_a_tick,
                                  .draw = draw_a_moving_block,
                                  .plays_itself = true};
    static const wee_game *const games[] = {&slow, NULL};
    maker_boot((session_options){.games = games, .setup = {.board = "tft"}});
    maker_wait_ms(3000);
    assert_in_range(wee_system_status().frame_rate, 20, WEE_TICK_HZ);
}

static void pull_the_wire(void) {
    sim_set_fault(SIM_FAULT_WIRE_PULLED, true);
}

TEST(an_oled_board_that_is_taken_for_a_tft_has_no_button_driven) {
    for (int chip = 0; sim_chip_name(chip); chip++) {
        maker_boot((session_options){
            .setup = {.board = "oled", .chip = sim_chip_name(chip), .fresh = true},
            .before_boot = pull_the_wire});
        assert_string_equal(wee_system_status().wiring, "tft");
        assert_string_equal(sim_first_violation(), "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_board_boots_into_its_home_game_even_with_a_button_held),
        cmocka_unit_test(the_log_says_what_was_tried_and_found),
        cmocka_unit_test(an_sh1106_at_the_other_address_is_found),
        cmocka_unit_test(an_oled_that_a_restart_left_holding_sda_is_found),
        cmocka_unit_test(a_later_boot_opens_the_game_last_played),
        cmocka_unit_test(a_rewired_board_follows_its_wires_and_keeps_its_saved_panel),
        cmocka_unit_test(a_board_with_a_built_in_panel_takes_one_command),
        cmocka_unit_test(a_maker_s_game_at_the_head_of_the_list_opens_first),
        cmocka_unit_test(a_game_that_cannot_work_is_refused_by_its_field),
        cmocka_unit_test(what_is_set_after_rewiring_outlasts_the_settings_of_the_old_panel),
        cmocka_unit_test(a_game_that_is_too_slow_for_its_ticks_is_still_shown),
        cmocka_unit_test(an_oled_board_that_is_taken_for_a_tft_has_no_button_driven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
