#include <string.h>

#include "host/saves/items.h"
#include "host/saves/save.h"
#include "shell/library/store/files.h"
#include "shell/library/store/ledger.h"
#include "sim/sim.h"
#include "support/test.h"

enum { START_SIZE = 20, VERSION_OFFSET = 8, NONE = -1 };

static buffer own, before, after, merged;

static bool is_never_here(const char *key) {
    (void)key;
    return false;
}

static void open_image(const buffer *image) {
    sim_power_on(&(sim_hardware){0});
    assert_null(save_load(save_in(image)));
    wee_files_open();
    wee_ledger_open(is_never_here);
}

static void close_into(buffer *image) {
    buffer_free(image);
    save_write(image);
}

static void play(const char *key, int best, int32_t memory) {
    wee_memory_set slots = {0};
    int32_t memories[WEE_MEMORIES] = {[WEE_MEMORIES - 1] = memory};
    slots.bits[WEE_MEMORIES / 32 - 1] = 1U << 31;
    assert_true(wee_ledger_save(key, &(wee_change){best, &slots, memories}) > 0);
}

static void assert_progress(const char *key, int best, int32_t memory) {
    wee_progress progress;
    assert_true(wee_ledger_load(key, &progress));
    assert_int_equal(progress.best, best);
    assert_int_equal(progress.memories[WEE_MEMORIES - 1], memory);
}

static void set(uint32_t setting, int32_t value) {
    wee_record record;
    wee_record_read("options", &record);
    wee_record_put(&record, setting, &value, value != NONE);
    assert_true(wee_record_write("options", &record));
}

static int32_t get(uint32_t setting) {
    wee_record record;
    int32_t value = NONE;
    wee_record_read("options", &record);
    wee_record_get(&record, setting, &value, 1);
    return value;
}

static void send(const char *owner, const char *text) {
    assert_true(wee_file_write(WEE_FILE_LEVELS, owner, "Name", text, strlen(text) + 1));
}

static const char *text_of(const char *owner) {
    wee_file file;
    return wee_file_find(WEE_FILE_LEVELS, owner, &file) ? (const char *)file.bytes : "";
}

static void make_image(void) {
    open_image(&(buffer){0});
    play("g.flappy", 11, 0);
    play("g.flappy", 12, 5);
    set(1, 2);
    send("arcade", "first");
    send("arcade", "Level:");
    close_into(&own);
}

TEST(an_image_holds_what_is_live_and_no_more) {
    make_image();
    assert_false(save_is_damaged(save_in(&own)));
    assert_true(own.size < 1400);
    open_image(&own);
    assert_progress("g.flappy", 12, 5);
    assert_int_equal(get(1), 2);
    assert_string_equal(text_of("arcade"), "Level:");
    close_into(&after);
    assert_int_equal(after.size, own.size);
    assert_memory_equal(after.bytes, own.bytes, own.size);
    open_image(&(buffer){0});
    assert_true(save_flash_is_empty());
}

TEST(a_flash_that_is_full_of_files_fits_again) {
    static uint8_t bytes[WEE_FILE_SIZE_MAX];
    open_image(&(buffer){0});
    for (size_t i = 1; wee_files_room(WEE_FILE_CART) > 0; i++) {
        size_t size = i * i * 7919 % 90000 % (wee_files_room(WEE_FILE_CART) + 1);
        assert_true(wee_file_write(WEE_FILE_CART, (char[]){(char)('z' - i), 0}, "", bytes, size));
    }
    assert_true(wee_file_write(WEE_FILE_STATE, "a", "", bytes, 20000));
    int count = wee_file_count();
    close_into(&own);
    assert_true(own.size <= SAVE_SIZE_MAX);
    open_image(&own);
    assert_int_equal(wee_file_count(), count);
}

TEST(what_is_not_ours_or_newer_or_cut_short_is_refused) {
    static const char notes[] = "weecade high scores, as I remember them: 12, 40";
    assert_string_equal(save_load((save_image){notes, sizeof notes}), "it is not a weecade save");
    make_image();
    for (size_t size = 1; size < own.size; size++) {
        assert_non_null(save_load((save_image){own.bytes, size}));
    }
    own.bytes[VERSION_OFFSET]++;
    assert_string_equal(save_load(save_in(&own)), "it was saved by a newer weecade");
}

TEST(damage_past_the_start_costs_one_item) {
    static save_items list;
    make_image();
    for (size_t at = 0; at < own.size; at++) {
        own.bytes[at] ^= 0x10;
        const char *problem = save_items_read(&list, save_in(&own));
        assert_int_equal(problem != NULL, at < START_SIZE);
        assert_int_equal(list.count, problem ? 0 : 2);
        assert_true(save_is_damaged(save_in(&own)));
        own.bytes[at] ^= 0x10;
    }
}

TEST(a_merge_takes_changes_and_loses_nothing_of_ones_own) {
    open_image(&(buffer){0});
    play("g.in_step", 5, 1);
    play("g.reset", 900, 1);
    set(1, 1);
    set(2, 1);
    set(3, 1);
    send("removed", "old");
    send("both", "old");
    close_into(&before);

    play("g.higher", 50, 7);
    play("g.lower", 10, 7);
    play("g.reset", 900, 2);
    set(1, 5);
    set(2, 5);
    send("both", "own");
    send("own", "own");
    close_into(&own);

    open_image(&before);
    play("g.in_step", 6, 0);
    play("g.higher", 20, 1);
    play("g.lower", 20, 9);
    play("g.reset", 0, 1);
    set(2, 7);
    set(3, NONE);
    set(4, 7);
    wee_file file;
    assert_true(wee_file_find(WEE_FILE_LEVELS, "removed", &file) && wee_file_remove(&file));
    send("both", "run");
    close_into(&after);

    buffer_free(&merged);
    save_merge(&merged, save_in(&own), save_in(&before), save_in(&after));
    open_image(&merged);
    assert_progress("g.in_step", 6, 0);
    assert_progress("g.higher", 50, 7);
    assert_progress("g.lower", 20, 9);
    assert_progress("g.reset", 0, 2);
    assert_int_equal(get(1), 5);
    assert_int_equal(get(2), 7);
    assert_int_equal(get(3), NONE);
    assert_int_equal(get(4), 7);
    assert_string_equal(text_of("removed"), "");
    assert_string_equal(text_of("both"), "run");
    assert_string_equal(text_of("own"), "own");
}

TEST(a_replay_only_raises_best_scores_and_only_those_that_it_earned) {
    open_image(&(buffer){0});
    play("g.beaten", 5, 1);
    play("s.reset", 50, 7);
    set(1, 1);
    close_into(&own);
    play("g.theirs", 900, 3);
    close_into(&before);

    play("g.beaten", 6, 13);
    play("g.theirs", 900, 4);
    play("g.new", 3, 13);
    assert_true(wee_ledger_save("s.reset", &(wee_change){.best = 0}) > 0);
    set(1, 2);
    set(2, 2);
    send("arcade", "theirs");
    close_into(&after);

    buffer_free(&merged);
    save_merge_replay(&merged, save_in(&own), save_in(&before), save_in(&after));
    open_image(&merged);
    assert_progress("g.beaten", 6, 1);
    assert_progress("g.new", 3, 0);
    assert_progress("g.theirs", 0, 0);
    assert_progress("s.reset", 50, 7);
    assert_int_equal(get(1), 1);
    assert_int_equal(get(2), NONE);
    assert_string_equal(text_of("arcade"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_holds_what_is_live_and_no_more),
        cmocka_unit_test(a_flash_that_is_full_of_files_fits_again),
        cmocka_unit_test(what_is_not_ours_or_newer_or_cut_short_is_refused),
        cmocka_unit_test(damage_past_the_start_costs_one_item),
        cmocka_unit_test(a_merge_takes_changes_and_loses_nothing_of_ones_own),
        cmocka_unit_test(a_replay_only_raises_best_scores_and_only_those_that_it_earned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
