/* Carts on the virtual board: sent, played, stopped, replaced and removed. */
#include <stdio.h>
#include <string.h>

#include "games/rogue.h"
#include "shell/library/library.h"
#include "sim/flash.h"
#include "support.h"
#include "support/maker.h"
#include "support/sending.h"
#include "support/test.h"

static sender transfer;

static void name_build(sim_hardware *hardware) {
    hardware->build = 1; /* or no paused game is kept */
}

static void boot(void) {
    maker_boot((session_options){.setup = {.board = "tft"}, .adjust_hardware = name_build});
}

/* A cart with one of its texts changed to another that is no longer. */
static buffer cart_with(const char *name, const char *text, const char *other) {
    buffer file = cart_file(name);
    char *place = memmem(file.bytes, file.size, text, strlen(text) + 1);
    assert_non_null(place);
    memcpy(place, other, strlen(other) + 1);
    return file;
}

/* Frees the file, and returns the board's refusal or "". */
static const char *send(buffer file) {
    maker_send(&transfer, &(sender_file){"cart", NULL, "A CART", file.bytes, file.size});
    buffer_free(&file);
    maker_wait_ms(50);
    return transfer.problem;
}

static void install(buffer file) {
    assert_string_equal(send(file), "");
}

static void assert_game(const char *name, const char *state) {
    assert_string_equal(wee_system_status().game, name);
    assert_state(state);
}

/* The rogue then scores, and remembers, a little over 100. */
static int play_rogue(void) {
    maker_tap(WEE_LEFT);
    assert_game("rogue", "play");
    wee_system_save();
    return wee_best();
}

static void boot_rogue(int deed, const char *board) {
    const wee_cart *cart = cart_named("rogue");
    maker_boot((session_options){
        .setup = {
            .board = board, .cart = cart->bytes, .cart_size = cart->size, .first_level = deed}});
    maker_read();
    maker_tap(WEE_A);
}

TEST(a_cart_opens_when_it_arrives_and_outlasts_a_restart) {
    boot();
    install(cart_file("starter"));
    assert_game("starter", "title");
    maker_restart();
    assert_game("starter", "title");
    assert_contains(maker_type("file list"), "file: cart starter ");
    assert_done("file remove cart starter");
    assert_state("launcher");
    maker_restart();
    assert_game("breakout", "title");
}

TEST(a_cart_does_not_end_another_game_in_progress) {
    boot();
    maker_tap(WEE_LEFT);
    install(cart_file("starter"));
    assert_game("breakout", "paused");
    assert_done("play");
    install(cart_file("classes"));
    assert_game("breakout", "launcher");
    assert_done("play starter");
    assert_game("starter", "title");
}

TEST(a_new_version_keeps_the_saves_and_so_does_removal) {
    boot();
    install(cart_file("rogue"));
    int best = play_rogue();
    assert_true(best > 100);
    install(cart_with("rogue", "ROGUE", "NEWER"));
    assert_game("rogue", "title");
    assert_string_equal(wee_stage_game()->title, "NEWER");
    assert_true(wee_best() >= best && wee_recall(1) >= best);
    assert_done("file remove cart rogue");
    maker_restart();
    install(cart_file("rogue"));
    assert_true(wee_best() >= best && wee_recall(1) >= best);
}

TEST(a_version_that_first_names_its_author_keeps_the_saves) {
    boot();
    buffer nameless = cart_file("rogue");
    wee_cart_contents contents;
    wee_cart_read((const uint8_t *)nameless.bytes, nameless.size, &contents);
    ((wee_cart_game *)contents.game)->author = 0;
    install(nameless);
    int best = play_rogue();
    install(cart_file("rogue"));
    maker_restart();
    assert_string_equal(wee_stage_game()->author, "The tests");
    assert_true(best > 100 && wee_best() >= best && wee_recall(1) >= best);
}

TEST(a_given_cart_plays_on_until_one_of_its_name_is_stored) {
    boot_rogue(COUNT_IN_GLOBAL, "tft");
    install(cart_file("starter"));
    assert_game("rogue", "paused");
    install(cart_with("rogue", "ROGUE", "NEWER"));
    assert_string_equal(wee_stage_game()->title, "NEWER");
}

TEST(another_authors_cart_of_the_same_name_gets_neither_its_place_nor_its_saves) {
    boot();
    install(cart_file("rogue"));
    play_rogue();
    assert_contains(send(cart_with("rogue", "The tests", "A thief")), "is by The tests; remove");
    assert_done("file remove cart rogue");
    install(cart_with("rogue", "The tests", "A thief"));
    assert_int_equal(wee_best() + wee_recall(1), 0);
}

TEST(a_cart_takes_a_built_in_games_place_but_not_its_saves) {
    boot();
    maker_tap(WEE_LEFT);
    maker_wait_ms(3000);
    int count = wee_library_count();
    assert_done("play");
    int best = wee_best();
    assert_true(best > 0);
    install(cart_file("breakout"));
    assert_game("breakout", "title");
    assert_int_equal(wee_library_count(), count);
    assert_int_equal(wee_best(), 0);
    assert_done("file remove cart breakout");
    assert_done("play breakout");
    assert_int_equal(wee_best(), best);
}

static void score_a_point(void *state) {
    (void)state;
    wee_add_score(1);
}

static void draw_nothing(const void *state) {
    (void)state;
}

TEST(so_does_a_makers_game_that_is_linked_in) {
    static const wee_game mine = {.name = "snake", .update = score_a_point, .draw = draw_nothing};
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES, &mine, NULL};
    maker_boot((session_options){.games = games, .setup = {.game = "snake", .board = "tft"}});
    assert_ptr_equal(wee_stage_game(), &mine);
    assert_string_equal(wee_library_entry(wee_library_find("snake")).key, "g.snake");
    maker_tap(WEE_LEFT);
    wee_system_save();
    assert_true(wee_best() > 0);
    maker_boot((session_options){.setup = {.game = "snake", .board = "tft"}, .keep_flash = true});
    assert_int_equal(wee_best(), 0);
    assert_string_equal(wee_library_entry(wee_library_find("flappy")).key, "g.flappy");
}

TEST(there_is_room_for_sixteen_and_each_can_be_replaced) {
    boot();
    int built_in = wee_library_count();
    char name[16];
    for (int i = 0; i < WEE_CARTS_MAX; i++) {
        snprintf(name, sizeof name, "game%d", i);
        install(cart_with("starter", "starter", name));
    }
    assert_contains(send(cart_file("starter")), "16 carts already");
    install(cart_with("rogue", "rogue", "game3"));
    maker_restart();
    assert_int_equal(wee_library_count(), built_in + WEE_CARTS_MAX);
    assert_done("play game15");
    assert_done("file remove cart game0");
    maker_tap(WEE_LEFT);
    assert_game("game15", "play");
}

TEST(a_refusal_or_a_full_store_leaves_the_old_cart) {
    boot();
    install(cart_file("rogue"));
    assert_contains(send(cart_with("rogue", "rogue", "a b")), "the cart has a .name that is not");
    buffer newer = cart_file("rogue");
    *(char *)memmem(newer.bytes, newer.size, "wee_tone", 8) = 'W';
    assert_contains(send(newer), "needs a newer weecade");
    char name[16];
    static const char filler[100 * 1024];
    for (int i = 0; wee_files_room(WEE_FILE_CART) > 0; i++) {
        snprintf(name, sizeof name, "filler%d", i);
        size_t room = wee_files_room(WEE_FILE_CART);
        wee_file_write(WEE_FILE_LEVELS, name, "", filler,
                       room < sizeof filler ? room : sizeof filler);
    }
    assert_contains(send(cart_with("rogue", "ROGUE", "NEWER")), "remove a file");
    maker_restart();
    assert_string_equal(wee_stage_game()->title, "ROGUE");
    play_rogue();
}

TEST(a_power_cut_in_a_replacement_leaves_one_version_and_the_saves) {
    bool was_cut = true;
    for (size_t steps = 0; was_cut; steps += steps < 900 ? 151 : 7) {
        boot();
        install(cart_file("starter"));
        maker_tap(WEE_LEFT);
        wee_system_save();
        int best = wee_best();
        buffer newer = cart_file("starter");
        buffer_add(&newer, "\0\2\1x", 4);
        sim_cut_power_after(steps);
        send(newer);
        was_cut = sim_power_was_cut();
        maker_restart();
        assert_game("starter", "title");
        assert_true(best > 0 && wee_best() == best);
    }
}

TEST(a_stopped_cart_shows_its_card_and_leads_to_the_launcher) {
    boot_rogue(MISDEED_divide, "oled-only");
    assert_game("rogue", "stopped");
    assert_contains(maker_read(), "rogue stopped: division by 0 in divide, from update");
    maker_wait_ms(500);
    maker_tap(WEE_A);
    assert_state("launcher");
    assert_done("play rogue");
    assert_game("rogue", "title");
}

TEST(a_cart_that_stops_as_it_opens_does_not_strand_a_restart) {
    boot();
    install(cart_file("broken"));
    for (int i = 0; i < 2; i++) {
        assert_game("broken", "stopped");
        maker_wait_ms(500);
        maker_tap(WEE_LEFT);
        assert_state("launcher");
        maker_restart();
    }
}

TEST(a_cart_that_takes_every_press_can_still_be_paused) {
    boot_rogue(CHOOSE_FOR_EVER, "oled-only");
    maker_hold_ms(WEE_A, 2000);
    assert_state("paused");
}

TEST(a_pause_puts_globals_back_too) {
    boot_rogue(COUNT_IN_GLOBAL, "tft");
    int before = wee_score();
    maker_hold_ms(WEE_LEFT | WEE_RIGHT, 1200);
    assert_state("paused");
    assert_in_range(wee_score(), before, before + 5);
    int paused_at = wee_score();
    maker_tap(WEE_RIGHT);
    for (int tick = 0; tick < 2 * WEE_TICK_HZ && wee_score() == paused_at; tick++) {
        session_run_ticks(1);
    }
    assert_in_range(wee_score(), before + 1, before + 6);
}

TEST(a_paused_cart_resumes_after_a_restart_with_its_globals_but_not_as_a_new_version) {
    boot();
    install(cart_file("rogue"));
    play_rogue();
    maker_hold_ms(WEE_LEFT | WEE_RIGHT, 1200);
    int paused_at = wee_score();
    maker_wait_ms(10000);
    maker_restart();
    assert_game("rogue", "paused");
    maker_tap(WEE_RIGHT);
    for (int tick = 0; tick < 2 * WEE_TICK_HZ && wee_score() == paused_at; tick++) {
        session_run_ticks(1);
    }
    assert_int_equal(wee_score(), paused_at + 1);

    maker_hold_ms(WEE_LEFT | WEE_RIGHT, 1200);
    maker_wait_ms(10000);
    install(cart_with("rogue", "ROGUE", "NEWER"));
    maker_restart();
    assert_game("rogue", "title");
}

TEST(the_log_has_what_printf_would_print) {
    boot_rogue(PRINT, "tft");
    const char *log = maker_read();
    assert_contains(log, "game: -7|    8|ff  |-1099511627776|-3|w|wee|  a|2.50|4|100%|end\n");
    assert_contains(log, "game: printf 42\n");
}

TEST(no_number_in_a_wee_game_upsets_the_board) {
    static const int32_t numbers[] = {INT32_MIN, -1, 0, 1, 7, 241, INT32_MAX};
    for (int i = 0; i < COUNT_OF(numbers) * COUNT_OF(numbers); i++) {
        buffer file = cart_file("starter");
        wee_cart_contents contents;
        assert_null(wee_cart_read((const uint8_t *)file.bytes, file.size, &contents));
        wee_cart_game *game = (wee_cart_game *)contents.game;
        game->canvas_width = game->result_delay = numbers[i / COUNT_OF(numbers)];
        game->canvas_height = game->background = numbers[i % COUNT_OF(numbers)];
        game->needs = i % 2 ? (uint32_t)game->background : 0;
        maker_boot((session_options){.setup = {.board = i % 3 ? "cyd" : "oled",
                                               .cart = file.bytes,
                                               .cart_size = file.size}});
        maker_tap(WEE_A);
        maker_tap(WEE_MENU);
        assert_int_equal(sim_violations(), 0);
        buffer_free(&file);
    }
}

static void choose(int row) {
    for (int i = 0; i < row; i++) {
        maker_tap(WEE_LEFT);
    }
    maker_tap(WEE_RIGHT);
}

TEST(the_launcher_removes_a_cart_after_asking) {
    boot();
    install(cart_file("starter"));
    install(cart_file("classes"));
    assert_done("play starter");
    assert_done("play");
    choose(2);
    assert_state("carts");
    choose(1);
    choose(0);
    assert_true(wee_library_find("classes") >= 0);
    choose(0);
    choose(1);
    assert_state("launcher");
    assert_true(wee_library_find("classes") < 0 && wee_library_find("starter") >= 0);
}

TEST(a_cart_plays_the_stored_level_set_of_its_name) {
    boot();
    install(cart_file("rogue"));
    maker_send(&transfer, &(sender_file){"levels", "rogue", "mine", "text", 4});
    assert_int_equal(transfer.level_count, 4);
    maker_restart();
    assert_done("play levels");
    play_rogue();
    assert_done("play rogue");
    assert_int_equal(wee_best(), 0);
}

static void pace_serial(sim_hardware *hardware) {
    hardware->paced_serial = true;
}

static uint64_t time_to_title(const char *name, size_t *size) {
    buffer file = cart_file(name);
    sim_set_flash(NULL);
    sim_place_bytes(WEE_AREA_FILES, 0, file.bytes, file.size); /* so that it must be erased */
    maker_boot((session_options){
        .setup = {.board = "tft"}, .keep_flash = true, .adjust_hardware = pace_serial});
    uint64_t start_us = sim_now_us();
    maker_send(&transfer, &(sender_file){"cart", NULL, name, file.bytes, file.size});
    session_run_ticks(1);
    session_finish_frame();
    assert_game(name, "title");
    print_message("%s: %zu bytes, %.2f s\n", name, file.size,
                  (double)(sim_now_us() - start_us) / 1e6);
    *size = file.size;
    buffer_free(&file);
    return sim_now_us() - start_us;
}

TEST(the_title_is_up_in_seven_seconds_for_fifty_kilobytes) {
    size_t size;
    assert_true(time_to_title("starter", &size) < 500000);
    uint64_t us = time_to_title("rogue", &size);
    assert_true(size > 50 * 1024 && us * 50 * 1024 / size < 7000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cart_opens_when_it_arrives_and_outlasts_a_restart),
        cmocka_unit_test(a_cart_does_not_end_another_game_in_progress),
        cmocka_unit_test(a_new_version_keeps_the_saves_and_so_does_removal),
        cmocka_unit_test(a_version_that_first_names_its_author_keeps_the_saves),
        cmocka_unit_test(a_given_cart_plays_on_until_one_of_its_name_is_stored),
        cmocka_unit_test(
            another_authors_cart_of_the_same_name_gets_neither_its_place_nor_its_saves),
        cmocka_unit_test(a_cart_takes_a_built_in_games_place_but_not_its_saves),
        cmocka_unit_test(so_does_a_makers_game_that_is_linked_in),
        cmocka_unit_test(there_is_room_for_sixteen_and_each_can_be_replaced),
        cmocka_unit_test(a_refusal_or_a_full_store_leaves_the_old_cart),
        cmocka_unit_test(a_power_cut_in_a_replacement_leaves_one_version_and_the_saves),
        cmocka_unit_test(a_stopped_cart_shows_its_card_and_leads_to_the_launcher),
        cmocka_unit_test(a_cart_that_stops_as_it_opens_does_not_strand_a_restart),
        cmocka_unit_test(a_cart_that_takes_every_press_can_still_be_paused),
        cmocka_unit_test(a_pause_puts_globals_back_too),
        cmocka_unit_test(
            a_paused_cart_resumes_after_a_restart_with_its_globals_but_not_as_a_new_version),
        cmocka_unit_test(the_log_has_what_printf_would_print),
        cmocka_unit_test(no_number_in_a_wee_game_upsets_the_board),
        cmocka_unit_test(the_launcher_removes_a_cart_after_asking),
        cmocka_unit_test(a_cart_plays_the_stored_level_set_of_its_name),
        cmocka_unit_test(the_title_is_up_in_seven_seconds_for_fifty_kilobytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
