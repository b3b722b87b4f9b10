#include <stdio.h>
#include <string.h>

#include "sim/chip.h"
#include "sim/sim.h"
#include "support/test.h"

static const uint8_t old[] = "old";
static const uint8_t new[] = "newer";
static uint8_t bytes[WEE_RECORD_MAX];

static void power_on(void) {
    sim_power_on(&(sim_hardware){0});
}

static void start_blank(void) {
    sim_set_flash(NULL);
    power_on();
}

static int read_record(const char *key) {
    return sim_store_read(key, bytes, sizeof bytes);
}

TEST(records_outlast_the_power_until_they_are_removed) {
    start_blank();
    sim_store_write("a", old, sizeof old);
    sim_store_write("b", new, sizeof new);
    power_on();
    assert_int_equal(sim_store_read("a", bytes, 2), WEE_ERROR_INVALID);
    assert_int_equal(sim_store_write("a", NULL, 0), WEE_OK);
    assert_int_equal(read_record("a"), WEE_ERROR_NOT_FOUND);
    assert_int_equal(read_record("b"), sizeof new);
    assert_int_equal(sim_store_write(NULL, NULL, 0), WEE_OK);
    assert_int_equal(read_record("b"), WEE_ERROR_NOT_FOUND);
}

TEST(a_power_cut_at_any_step_leaves_the_old_record_or_the_new) {
    for (size_t steps = 0; steps <= sizeof new + 2; steps++) {
        start_blank();
        sim_store_write("a", old, sizeof old);
        sim_cut_power_after(steps);
        bool written = sim_store_write("a", new, sizeof new) == WEE_OK;
        assert_int_equal(written, steps > sizeof new + 1);
        assert_int_equal(sim_power_was_cut(), !written);
        assert_int_equal(sim_store_write("b", new, sizeof new), WEE_ERROR_STORE);
        power_on();
        read_record("a");
        assert_string_equal(bytes, steps > sizeof new ? new : old);
    }
}

TEST(a_full_store_still_reads_and_a_failing_one_does_not) {
    start_blank();
    for (int i = 0; i <= SIM_RECORDS_MAX; i++) {
        char key[WEE_KEY_MAX];
        snprintf(key, sizeof key, "%d", i);
        assert_int_equal(sim_store_write(key, old, 1),
                         i < SIM_RECORDS_MAX ? WEE_OK : WEE_ERROR_STORE);
    }
    sim_set_fault(SIM_FAULT_STORE_FULL, true);
    assert_int_equal(sim_store_write("0", new, sizeof new), WEE_ERROR_STORE);
    assert_int_equal(read_record("0"), 1);
    sim_set_fault(SIM_FAULT_STORE_FAILING, true);
    assert_int_equal(read_record("0"), WEE_ERROR_STORE);
    assert_int_equal(sim_area_write(0, 0, old, 1), WEE_ERROR_STORE);
}

TEST(writing_only_clears_bits_and_a_cut_leaves_a_byte_half_written) {
    start_blank();
    size_t size;
    const uint8_t *area = sim_area(WEE_AREA_FILES, &size);
    sim_area_write(WEE_AREA_FILES, 10, (const uint8_t[]){0x0F, 0x0F}, 2);
    sim_area_write(WEE_AREA_FILES, 11, (const uint8_t[]){0xF1, 0xF1}, 2);
    assert_memory_equal(area + 9, "\xFF\x0F\x01\xF1\xFF", 5);

    sim_cut_power_after(1 + 2);
    assert_int_equal(sim_area_write(WEE_AREA_FILES, 0, NULL, WEE_SECTOR_SIZE), WEE_OK);
    assert_int_equal(sim_area_write(WEE_AREA_FILES, 0, new, sizeof new), WEE_ERROR_STORE);
    assert_memory_equal(area, "ne", 2);
    assert_int_not_equal(area[2], 0xFF);
    assert_int_equal(area[3], 0xFF);

    sim_power_on(&(sim_hardware){.missing_areas = 1U << WEE_AREA_FILES});
    assert_null(sim_area(WEE_AREA_FILES, &size));
}

TEST(writes_and_erases_take_time_and_wear_the_flash) {
    start_blank();
    sim_area_write(WEE_AREA_SAVES, 0, bytes, 256);
    assert_int_equal(sim_now_us(), 700);
    sim_area_write(WEE_AREA_SAVES, 0, NULL, (size_t)2 * WEE_SECTOR_SIZE);
    sim_area_write(WEE_AREA_SAVES, 0, NULL, WEE_SECTOR_SIZE);
    assert_int_equal(sim_now_us(), 700 + 3 * 45000);
    assert_int_equal(sim_get_flash_wear().most_erases, 2);
    for (uint8_t i = 0; i < 42; i++) {
        sim_store_write("a", &i, 1);
    }
    assert_int_equal(sim_get_flash_wear().erases, 3 + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_outlast_the_power_until_they_are_removed),
        cmocka_unit_test(a_power_cut_at_any_step_leaves_the_old_record_or_the_new),
        cmocka_unit_test(a_full_store_still_reads_and_a_failing_one_does_not),
        cmocka_unit_test(writing_only_clears_bits_and_a_cut_leaves_a_byte_half_written),
        cmocka_unit_test(writes_and_erases_take_time_and_wear_the_flash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
