#include <string.h>

#include "host/saves/save.h"
#include "runtime/records.h"
#include "runtime/stage.h"
#include "shell/hardware/settings.h"
#include "support/test.h"

enum { HEADER_SIZE = 28, VERSION_OFFSET = 8 };

static sim_flash own, before, after, loaded;
static buffer image;

static void put(sim_flash *flash, const char *key, int32_t first, int32_t second) {
    uint8_t bytes[WEE_RECORD_MAX];
    const int32_t values[1 + WEE_MEMORIES] = {first, second};
    sim_put_record(flash, key, bytes, wee_record_encode(key, values, 1 + WEE_MEMORIES, bytes));
}

static void assert_holds(const sim_flash *flash, const char *key, int32_t first, int32_t second) {
    int index = sim_find_record(flash, key);
    assert_true(index >= 0);
    int32_t values[2];
    wee_record_decode(key, flash->records[index].bytes, flash->records[index].size, values, 2);
    assert_int_equal(values[0], first);
    assert_int_equal(values[1], second);
}

static void make_image(void) {
    own = (sim_flash){.slots = {NULL, (const uint8_t *)"Level:"}, .slot_sizes = {0, 6}};
    put(&own, "g.flappy", 12, 0);
    put(&own, "settings", 1, 2);
    buffer_free(&image);
    save_write(&image, &own);
}

TEST(an_image_holds_the_records_and_the_slots) {
    make_image();
    assert_null(save_read(&loaded, image.bytes, image.size));
    assert_false(save_is_damaged(image.bytes, image.size));
    assert_int_equal(loaded.record_count, 2);
    assert_holds(&loaded, "g.flappy", 12, 0);
    assert_int_equal(loaded.slot_sizes[1], 6);
    assert_memory_equal(loaded.slots[1], "Level:", 6);
    assert_null(save_read(&loaded, NULL, 0));
    assert_int_equal(loaded.record_count, 0);
}

TEST(the_fullest_image_is_within_the_limit) {
    static const uint8_t slot[WEE_SLOT_SIZE];
    own = (sim_flash){.slots = {slot, slot}, .slot_sizes = {sizeof slot, sizeof slot}};
    for (int i = 0; i < SIM_RECORDS_MAX; i++) {
        sim_put_record(&own, (char[]){(char)(i + 1), 0}, slot, WEE_RECORD_MAX);
    }
    buffer_free(&image);
    save_write(&image, &own);
    assert_true(image.size <= SAVE_SIZE_MAX);
    assert_null(save_read(&loaded, image.bytes, image.size));
    assert_int_equal(loaded.record_count, SIM_RECORDS_MAX);
}

TEST(what_is_not_ours_or_newer_or_cut_short_is_refused) {
    static const char notes[] = "weecade high scores, as I remember them: 12, 40";
    assert_string_equal(save_read(&loaded, notes, sizeof notes), "it is not a weecade save");
    make_image();
    for (size_t size = 1; size < image.size; size++) {
        assert_non_null(save_read(&loaded, image.bytes, size));
    }
    image.bytes[VERSION_OFFSET]++;
    assert_string_equal(save_read(&loaded, image.bytes, image.size),
                        "it was saved by a newer weecade");
}

TEST(damage_past_the_header_costs_at_most_one_part) {
    make_image();
    for (size_t at = 0; at < image.size; at++) {
        image.bytes[at] ^= 0x10;
        const char *problem = save_read(&loaded, image.bytes, image.size);
        assert_int_equal(problem != NULL, at < HEADER_SIZE);
        int parts = loaded.record_count + (loaded.slot_sizes[1] > 0);
        assert_true(problem || parts >= 2);
        assert_int_equal(save_is_damaged(image.bytes, image.size), parts < 3);
        image.bytes[at] ^= 0x10;
    }
}

TEST(a_merge_takes_changes_and_loses_nothing_of_ones_own) {
    own = before = (sim_flash){0};
    put(&before, "g.in_step", 5, 1);
    put(&before, "removed", 1, 0);
    own = before;
    put(&before, "g.unplayed", 900, 0);
    put(&own, "g.higher", 50, 7);
    put(&own, "g.lower", 10, 7);
    put(&own, "settings", 1, 1);
    put(&own, "s.further", 10, 2);

    after = before;
    put(&after, "g.in_step", 6, 2);
    sim_put_record(&after, "removed", NULL, 0);
    put(&after, "g.unplayed", 900, 3);
    put(&after, "g.higher", 20, 1);
    put(&after, "g.lower", 20, 1);
    put(&after, "settings", 2, WEE_AUTO);
    put(&after, "s.further", 5, 4);
    put(&after, "levels", 1, 6);
    after.slots[1] = (const uint8_t *)"Level:";
    after.slot_sizes[1] = 6;

    save_merge(&own, &before, &after);
    assert_holds(&own, "g.in_step", 6, 2);
    assert_holds(&own, "g.higher", 50, 7);
    assert_holds(&own, "g.lower", 20, 7);
    assert_holds(&own, "settings", 2, 1);
    assert_holds(&own, "levels", 1, 6);
    assert_int_equal(own.slot_sizes[1], 6);
    assert_int_equal(sim_find_record(&own, "removed"), -1);
    assert_holds(&own, "s.further", 10, 4);
    assert_holds(&own, "g.unplayed", 0, 3);
}

TEST(a_replay_only_adds_even_to_the_flash_that_it_began_with) {
    before = (sim_flash){0};
    put(&before, "g.reset", 50, 7);
    put(&before, "g.removed", 60, 0);
    put(&before, "settings", 1, WEE_AUTO);
    put(&before, "levels", 0, 9);
    own = after = before;
    put(&after, "g.reset", 0, 8);
    sim_put_record(&after, "g.removed", NULL, 0);
    put(&after, "settings", 0, 1);
    put(&after, "levels", 1, 6);

    save_merge_replay(&own, &before, &after);
    assert_holds(&own, "g.reset", 50, 8);
    assert_holds(&own, "g.removed", 60, 0);
    assert_holds(&own, "settings", 1, 1);
    assert_holds(&own, "levels", 0, 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_holds_the_records_and_the_slots),
        cmocka_unit_test(the_fullest_image_is_within_the_limit),
        cmocka_unit_test(what_is_not_ours_or_newer_or_cut_short_is_refused),
        cmocka_unit_test(damage_past_the_header_costs_at_most_one_part),
        cmocka_unit_test(a_merge_takes_changes_and_loses_nothing_of_ones_own),
        cmocka_unit_test(a_replay_only_adds_even_to_the_flash_that_it_began_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
