/* What 0.1.0 stored opens whole, wherever the power is cut in the first boot after the update. */
#include "host/saves/save.h"
#include "shell/library/library.h"
#include "shell/library/store/ledger.h"
#include "store/diary.h"

static char fixture[1 << 16];

static size_t read_fixture(const char *name) {
    char path[512];
    (void)snprintf(path, sizeof path, FIXTURES "/%s", name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(fixture, 1, sizeof fixture - 1, file);
    fixture[size] = '\0';
    (void)fclose(file);
    return size;
}

static size_t steps_to_cut;

static void plan_cut(void) {
    sim_cut_power_after(steps_to_cut);
}

static void boot(const char *board, size_t steps) {
    steps_to_cut = steps;
    maker_boot((session_options){.setup = {.board = board, .fresh = true},
                                 .keep_flash = true,
                                 .adjust_hardware = fit_areas,
                                 .before_boot = plan_cut});
}

/* All that a player could see of what is stored. */
static void describe(buffer *out) {
    buffer_free(out);
    buffer_print(out, "\n%s", maker_type("get"));
    buffer_print(out, "%s", maker_type("scores"));
    wee_entry set = wee_library_entry(wee_library_find(WEE_LEVELS_ENTRY));
    buffer_print(out, "%s\n%.*s\n%s", set.title, (int)set.level_set_size, set.level_set,
                 wee_system_status().game);
}

static void cut_at_every_step(const char *board, buffer *whole) {
    static flash_copy old;
    static buffer seen;
    copy_flash(&old);
    boot(board, SIZE_MAX);
    describe(whole);
    bool was_cut = true;
    for (size_t steps = 0; was_cut; steps++) {
        sim_set_flash(&old.flash);
        boot(board, steps);
        was_cut = sim_power_was_cut();
        boot(board, SIZE_MAX);
        assert_int_equal(sim_find_record(sim_get_flash(), "levels"), -1);
        describe(&seen);
        assert_string_equal(seen.bytes, whole->bytes);
    }
}

static void check_save(const char *board) {
    static buffer whole;
    char name[32];
    (void)snprintf(name, sizeof name, "0.1.0/%s.save", board);
    assert_null(save_load((save_image){fixture, read_fixture(name)}));
    cut_at_every_step(board, &whole);
    assert_contains(whole.bytes, "FIXTURE SET\nLevel:\nweecade\nFixture\n");
    (void)snprintf(name, sizeof name, "0.1.0/%s.values", board);
    read_fixture(name);
    for (char *line = strtok(fixture, "\n"); line; line = strtok(NULL, "\n")) {
        char wanted[64];
        (void)snprintf(wanted, sizeof wanted, "\n%s\n", line);
        assert_contains(whole.bytes, wanted);
    }
}

TEST(a_save_opens_whole_wherever_its_migration_is_cut) {
    missing_areas = 0;
    check_save("tft");
}

TEST(so_does_one_on_a_board_that_keeps_its_old_partition_table) {
    missing_areas = 1U << WEE_AREA_FILES | 1U << WEE_AREA_SAVES;
    check_save("oled");
}

TEST(so_does_the_flash_in_a_recording) {
    static buffer whole;
    missing_areas = 0;
    recording script;
    assert_null(recording_read(&script, fixture, read_fixture("version-1.txt")));
    assert_null(save_load((save_image){script.save, script.save_size}));
    recording_free(&script);
    cut_at_every_step("tft", &whole);
    assert_contains(whole.bytes, "breakout: 50\n");
}

static sim_flash old;

static void put_version_1(const char *key, const int32_t *values, int count) {
    uint8_t bytes[160] = {1};
    size_t size = 1;
    for (int i = 0; i < count; i++, size += 4) {
        wee_put_number(bytes + size, (uint32_t)values[i]);
    }
    wee_put_number(bytes + size, wee_crc32(wee_crc32(0, key, strlen(key)), bytes, size));
    assert_true(sim_put_record(&old, key, bytes, size + 4));
}

static void assert_progress(const char *key, int best, int memory) {
    wee_progress progress;
    assert_true(wee_ledger_load(key, &progress));
    assert_int_equal(progress.best, best);
    assert_int_equal(progress.memories[3], memory);
    assert_int_equal(progress.memories[4], 0);
}

TEST(a_best_that_was_reset_stays_reset_and_its_count_is_no_memory) {
    missing_areas = 0;
    old = (sim_flash){0};
    put_version_1("resets", (int32_t[]){2}, 1);
    put_version_1("s.never", (int32_t[]){10, 0, 0, 0, 1}, 5);
    put_version_1("s.once", (int32_t[]){20, 0, 0, 0, 2, 1}, 6);
    put_version_1("s.since", (int32_t[]){30, 0, 0, 0, 3, 2}, 6);
    put_version_1("g.flappy", (int32_t[]){40, 0, 0, 0, 4}, 5);
    bool was_cut = true;
    for (size_t steps = 0; was_cut; steps++) {
        sim_set_flash(&old);
        boot("tft", steps);
        was_cut = sim_power_was_cut();
        boot("tft", SIZE_MAX);
        assert_progress("s.never", 0, 1);
        assert_progress("s.once", 0, 2);
        assert_progress("s.since", 30, 3);
        assert_progress("g.flappy", 40, 4);
    }
}

TEST(the_largest_set_moves_and_a_store_that_sets_had_filled_has_room_again) {
    static uint8_t text[WEE_SET_SIZE_MAX];
    memset(text, 'd', sizeof text);
    missing_areas = 0;
    old = (sim_flash){.areas[WEE_AREA_LEVELS1] = text, .used[WEE_AREA_LEVELS1] = sizeof text};
    put_version_1("levels", (int32_t[]){1, sizeof text, (int32_t)wee_crc32(0, text, sizeof text)},
                  3);
    for (int i = 1; old.record_count < SIM_RECORDS_MAX; i++) {
        char key[WEE_KEY_MAX];
        (void)snprintf(key, sizeof key, "s.%d", i);
        put_version_1(key, (int32_t[]){i, 0, 0, 0, 1}, 5);
    }
    sim_set_flash(&old);
    boot_diary(true);
    assert_done("play levels");
    size_t size;
    assert_memory_equal(wee_level_set(&size), text, sizeof text);
    assert_done("set pace fast");
    assert_progress("s.200", 200, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_opens_whole_wherever_its_migration_is_cut),
        cmocka_unit_test(so_does_one_on_a_board_that_keeps_its_old_partition_table),
        cmocka_unit_test(so_does_the_flash_in_a_recording),
        cmocka_unit_test(a_best_that_was_reset_stays_reset_and_its_count_is_no_memory),
        cmocka_unit_test(the_largest_set_moves_and_a_store_that_sets_had_filled_has_room_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
