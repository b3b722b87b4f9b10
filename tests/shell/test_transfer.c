/* Sending a level set: whatever goes wrong, the previous set stays whole. */
#include <stdio.h>
#include <string.h>

#include "runtime/checksum.h"
#include "shell/library/store/files.h"
#include "support/maker.h"
#include "support/test.h"

enum { CHUNK = 192 };

static void update(void *state) {
    (void)state;
    wee_add_score(wee_pressed(WEE_LEFT));
    wee_remember(0, wee_max(wee_recall(0), wee_score()));
}

static void draw(const void *state) {
    (void)state;
}

static bool check(const char *text, size_t size, wee_level_report *report) {
    *report = (wee_level_report){7, wee_crc32(0, text, size), .problem = "line 1: no good"};
    return size > 0 && text[0] != '!';
}

static const wee_game reader = {
    .name = "reader", .update = update, .draw = draw, .check_levels = check};
static const wee_game *const games[] = {&reader, NULL};

static char set[WEE_SET_SIZE_MAX];
static char line[480];

static const char *begin(char letter, size_t size) {
    memset(set, letter, sizeof set);
    (void)snprintf(line, sizeof line, "levels begin %zu %08x Set %c", size, wee_crc32(0, set, size),
                   letter);
    return line;
}

static const char *chunk(size_t offset, size_t count) {
    int length = sprintf(line, "levels data %zu %08x ", offset, wee_crc32(0, set + offset, count));
    for (size_t i = 0; i < count; i++) {
        length += sprintf(line + length, "%02x", set[offset + i]);
    }
    return line;
}

static const char *send(char letter, size_t size) {
    assert_done(begin(letter, size));
    for (size_t offset = 0; offset < size; offset += CHUNK) {
        maker_type(chunk(offset, size - offset < CHUNK ? size - offset : CHUNK));
    }
    return maker_type("levels end");
}

static void boot_with_first_set(void) {
    maker_boot((session_options){.games = games, .setup = {.board = "oled"}});
    assert_contains(send('a', 300), "levels: 7\nok\n");
    assert_state("launcher");
}

static char stored_letter(void) {
    maker_restart();
    assert_done("play levels");
    size_t size;
    const char *text = wee_level_set(&size);
    assert_memory_equal(text, text + 1, size - 1);
    return text[0];
}

TEST(sets_replace_one_another_up_to_the_limit) {
    boot_with_first_set();
    assert_contains(send('b', WEE_SET_SIZE_MAX), "ok\n");
    assert_int_equal(stored_letter(), 'b');
    assert_contains(send('c', 1), "ok\n");
    assert_int_equal(stored_letter(), 'c');
    assert_contains(maker_type("status"), "levels: Set c\n");
    assert_done("levels remove");
    assert_contains(maker_type("play levels"), "is not a game");
}

TEST(a_malformed_or_oversized_set_is_refused) {
    boot_with_first_set();
    assert_contains(send('!', 500), "error: line 1: no good\n");
    assert_contains(maker_type("levels begin 196609 00000000 Big"), "the limit is 196608 bytes");
    assert_contains(maker_type(chunk(0, 10)), "no transfer is under way");
    assert_int_equal(stored_letter(), 'a');
}

TEST(bad_chunks_are_refused_and_can_be_sent_again) {
    boot_with_first_set();
    assert_done(begin('b', 20));
    chunk(0, 10);
    line[strlen(line) - 1] ^= 1;
    assert_contains(maker_type(line), "does not match its checksum");
    assert_contains(maker_type(chunk(10, 10)), "the next chunk starts at 0");
    assert_contains(maker_type(chunk(0, 21)), "the set ends at 20");
    assert_done(chunk(0, 10));
    assert_done(chunk(0, 10));
    assert_done(chunk(10, 10));
    assert_done("levels end");
    assert_int_equal(stored_letter(), 'b');
}

TEST(a_transfer_that_is_cut_off_gives_the_game_back) {
    boot_with_first_set();
    assert_done("play levels");
    assert_done(begin('b', 500));
    assert_done(chunk(0, 100));
    assert_state("receiving");
    maker_wait_ms(10100);
    assert_state("paused");
    assert_done(begin('b', 500));
    assert_contains(maker_type("levels end"), "only 0 of 500 bytes");
    assert_int_equal(stored_letter(), 'a');
}

TEST(a_power_cut_at_any_point_leaves_one_set_whole) {
    bool cut = true;
    for (size_t steps = 0; cut; steps++) {
        boot_with_first_set();
        sim_cut_power_after(steps);
        send('b', 40);
        cut = sim_power_was_cut();
        assert_in_range(stored_letter(), cut ? 'a' : 'b', 'b');
    }
}

TEST(each_set_has_its_own_best_score) {
    maker_boot((session_options){.games = games, .setup = {.board = "tft"}});
    send('a', 10);
    assert_done("play levels");
    maker_tap(WEE_LEFT);
    send('b', 10);
    assert_string_equal(maker_type("scores"), "reader: 0\nlevels: 0\nok\n");
    send('a', 10);
    assert_string_equal(maker_type("scores"), "reader: 0\nlevels: 1\nok\n");
}

static void reset_scores_from_the_launcher(void) {
    static const wee_buttons taps[] = {WEE_LEFT, WEE_LEFT, WEE_RIGHT, WEE_LEFT, WEE_LEFT,
                                       WEE_LEFT, WEE_LEFT, WEE_RIGHT, WEE_RIGHT};
    assert_done("play reader");
    assert_done("play");
    for (int i = 0; i < COUNT_OF(taps); i++) {
        maker_tap(taps[i]);
    }
    assert_state("settings");
}

TEST(resetting_scores_reaches_a_set_that_is_not_loaded_and_keeps_its_progress) {
    maker_boot((session_options){.games = games, .setup = {.board = "tft"}});
    send('a', 10);
    for (int round = 0; round < 2; round++) {
        assert_done("play levels");
        maker_tap(WEE_LEFT);
        send('b', 10);
        maker_restart();
        send('a', 10);
        assert_contains(maker_type("scores"), "levels: 1\n");
        send('b', 10);
        reset_scores_from_the_launcher();
        send('a', 10);
        assert_done("play levels");
        assert_int_equal(wee_best(), 0);
        assert_int_equal(wee_recall(0), 1);
    }
}

TEST(removing_the_set_ends_only_a_game_that_plays_it) {
    boot_with_first_set();
    assert_done("play reader");
    maker_tap(WEE_A);
    assert_done("levels remove");
    assert_state("play");
    send('b', 10);
    assert_done("play levels");
    assert_done("levels remove");
    assert_state("launcher");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sets_replace_one_another_up_to_the_limit),
        cmocka_unit_test(a_malformed_or_oversized_set_is_refused),
        cmocka_unit_test(bad_chunks_are_refused_and_can_be_sent_again),
        cmocka_unit_test(a_transfer_that_is_cut_off_gives_the_game_back),
        cmocka_unit_test(a_power_cut_at_any_point_leaves_one_set_whole),
        cmocka_unit_test(each_set_has_its_own_best_score),
        cmocka_unit_test(resetting_scores_reaches_a_set_that_is_not_loaded_and_keeps_its_progress),
        cmocka_unit_test(removing_the_set_ends_only_a_game_that_plays_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
