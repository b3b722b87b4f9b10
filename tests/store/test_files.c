/* Stored files: room, power cuts, and the console's `file`. */
#include "store/diary.h"

enum { KB = 1024 };

static uint8_t bytes[WEE_FILE_SIZE_MAX];

static void reopen(void) {
    sim_power_on(&(sim_hardware){0});
    wee_files_open();
}

static int start_afresh(void **state) {
    (void)state;
    missing_areas = 0;
    area_limit = 0;
    sim_set_flash(NULL);
    reopen();
    return 0;
}

static bool write_file(wee_file_kind kind, char owner, uint8_t filler, size_t size) {
    memset(bytes, filler, size);
    return wee_file_write(kind, (char[]){owner, 0}, "name", bytes, size);
}

/* What the file is filled with, or -1 if there is none. */
static int filler_of(wee_file_kind kind, char owner) {
    wee_file file;
    if (!wee_file_find(kind, (char[]){owner, 0}, &file)) {
        return -1;
    }
    assert_true(wee_file_is_whole(&file));
    assert_memory_equal(file.bytes, file.bytes + 1, file.size - 1);
    return file.bytes[0];
}

TEST(sixteen_carts_of_40_kb_fit_and_a_full_store_still_suspends_a_game) {
    for (char cart = 0; cart < 16; cart++) {
        assert_true(write_file(WEE_FILE_CART, (char)('a' + cart), (uint8_t)cart, (size_t)40 * KB));
    }
    for (char owner = 'A'; wee_files_room(WEE_FILE_LEVELS) > 0; owner++) {
        assert_true(write_file(WEE_FILE_LEVELS, owner, 1, wee_files_room(WEE_FILE_LEVELS)));
    }
    assert_false(write_file(WEE_FILE_CART, 'a', 99, 1));
    for (int owner = 'a'; owner < 'f'; owner++) {
        assert_true(write_file(WEE_FILE_STATE, (char)owner, 7, (size_t)20 * KB));
    }
    reopen();
    assert_int_equal(filler_of(WEE_FILE_STATE, 'd'), -1);
    assert_int_equal(filler_of(WEE_FILE_STATE, 'e'), 7);
    for (char cart = 0; cart < 16; cart++) {
        assert_int_equal(filler_of(WEE_FILE_CART, (char)('a' + cart)), cart);
    }
}

TEST(a_cut_between_any_two_writes_leaves_the_old_file_or_the_new) {
    static flash_copy before;
    write_file(WEE_FILE_CART, 'a', 1, 5000);
    write_file(WEE_FILE_CART, 'b', 9, 10);
    write_file(WEE_FILE_CART, 'a', 2, 10);
    copy_flash(&before);
    bool was_cut = true;
    for (size_t steps = 0; was_cut; steps++) {
        sim_set_flash(&before.flash);
        reopen();
        sim_cut_power_after(steps);
        bool is_written = write_file(WEE_FILE_CART, 'a', 3, 4100);
        was_cut = sim_power_was_cut();
        reopen();
        assert_in_range(filler_of(WEE_FILE_CART, 'a'), is_written ? 3 : 2, 3);
        assert_int_equal(filler_of(WEE_FILE_CART, 'b'), 9);

        wee_file file = wee_file_at(0);
        assert_true(wee_file_remove(&file));
        reopen();
        assert_int_equal(wee_file_count(), 1);
    }
}

TEST(random_writes_removals_and_cuts_never_harm_another_file) {
    enum { OWNERS = 20 };
    int fillers[OWNERS];
    memset(fillers, -1, sizeof fillers);
    uint32_t random = 1;
    for (int step = 0; step < 400; step++) {
        random = wee_crc32(random, "", 1);
        int index = (int)(random % OWNERS), old = fillers[index];
        char owner = (char)('a' + index);
        size_t size = 1 + (random >> 8) % (120 * KB);
        bool fits = size <= wee_files_room(WEE_FILE_CART), is_cut = step % 7 == 0;
        sim_cut_power_after(is_cut ? size / 2 : SIZE_MAX);
        wee_file file;
        if (step % 5 == 1 && wee_file_find(WEE_FILE_CART, (char[]){owner, 0}, &file) && !is_cut) {
            assert_true(wee_file_remove(&file));
            fillers[index] = -1;
        } else {
            assert_int_equal(write_file(WEE_FILE_CART, owner, (uint8_t)step, size),
                             fits && !is_cut);
            fillers[index] = fits && !is_cut ? (uint8_t)step : old;
        }
        if (is_cut) {
            reopen();
        }
        for (int i = 0; step % 20 == 19 && i < OWNERS; i++) {
            assert_int_equal(filler_of(WEE_FILE_CART, (char)('a' + i)), fillers[i]);
        }
    }
}

TEST(a_file_cannot_smuggle_another_in) {
    enum { INNER = WEE_SECTOR_SIZE - WEE_FILE_HEADER_SIZE, SIZE = INNER + 100 };
    memset(bytes, 0, SIZE);
    wee_file_header_write(bytes + INNER, &(wee_file){WEE_FILE_CART, "victim", "", .serial = 99});
    for (size_t piece = 1; piece <= SIZE; piece += SIZE - 1) {
        bool fine = wee_file_begin(WEE_FILE_CART, SIZE);
        for (size_t at = 0; fine && at < SIZE; at += piece) {
            fine = wee_file_append(bytes + at, piece);
        }
        assert_false(fine || wee_file_commit("thief", ""));
        reopen();
        assert_int_equal(wee_file_count(), 0);
    }
}

TEST(each_game_that_takes_sets_keeps_one) {
    boot_diary(false);
    assert_contains(send_text("*", "other's"), "game: other\nstored: yes\nok\n");
    assert_contains(send_text("*", "diary's"), "game: diary\n");
    assert_contains(send_text("diary", "other's"), "stored: no\nerror: it is another game's\n");
    assert_contains(send_text("nobody", "diary's"), "nobody does not play level sets");
    boot_diary(true);
    assert_contains(maker_type("file list"),
                    "file: levels diary 7 Set\nfile: levels other 7 Set\n");
    assert_done("play other-levels");
    assert_string_equal(wee_system_status().game, "other");
    assert_done("file remove levels diary");
    assert_state("title");
    assert_contains(maker_type("file remove levels diary"), "no such file");
    assert_string_equal(maker_type("scores"), "diary: 0\nother: 0\nlevels: 0\nok\n");
    assert_done("factory reset");
    boot_diary(true);
    assert_null(strstr(maker_type("file list"), "file:"));
}

static void score_one(void) {
    wee_add_score(1);
}

TEST(a_game_in_progress_is_held_unless_its_own_set_changes) {
    boot_diary(false);
    play_ticks(score_one, 5);
    send_text("*", "d1");
    assert_state("paused");
    assert_int_equal(wee_score(), 5);

    assert_done("play levels");
    play_ticks(score_one, 6);
    send_text("*", "o1");
    send_text("*", "d1");
    send_text("*", "refused");
    assert_state("paused");
    assert_int_equal(wee_score(), 6);
    send_text("*", "d2");
    assert_state("launcher");
}

TEST(ascii85_is_read_as_other_programs_write_it) {
    static const char sent[] = "diar\0\0\0\0WW= ?";
    char line[80];
    uint32_t checksum = wee_crc32(0, sent, sizeof sent - 1);
    boot_diary(false);
    (void)snprintf(line, sizeof line, "file begin levels * 13 %08x", checksum);
    assert_string_equal(maker_type(line), "received: 0\nok\n");
    (void)snprintf(line, sizeof line, "file data 0 %08x %s", checksum, "A8,Imz='%O-56");
    assert_string_equal(maker_type(line), "received: 13\nok\n");
    assert_contains(maker_type("file end"), "stored: yes");
}

TEST(a_board_with_small_areas_or_none_says_so) {
    missing_areas = ~0U;
    boot_diary(false);
    assert_contains(maker_read(), "no wee_saves partition");
    assert_contains(send_text("*", "d"), "partition table has no room");
    assert_contains(maker_type("file list"), "capacity: 0\n");
    assert_state("play");

    missing_areas = 0;
    area_limit = (size_t)8 * KB;
    boot_diary(false);
    assert_contains(maker_type("file begin levels * 9000 00000000"), "the board has room for 8128");
    for (int i = 0; i < 5; i++) {
        assert_contains(send_text("*", (char[]){'d', (char)('0' + i), 0}), "stored: yes");
        assert_done("play levels");
        play_ticks(score_one, i + 1);
    }
    send_text("*", "d0");
    assert_contains(maker_type("scores"), "levels: 1\n");
}

#define FRESH(test) cmocka_unit_test_setup(test, start_afresh)

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH(sixteen_carts_of_40_kb_fit_and_a_full_store_still_suspends_a_game),
        FRESH(a_cut_between_any_two_writes_leaves_the_old_file_or_the_new),
        FRESH(random_writes_removals_and_cuts_never_harm_another_file),
        FRESH(a_file_cannot_smuggle_another_in),
        FRESH(each_game_that_takes_sets_keeps_one),
        FRESH(a_game_in_progress_is_held_unless_its_own_set_changes),
        FRESH(ascii85_is_read_as_other_programs_write_it),
        FRESH(a_board_with_small_areas_or_none_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
