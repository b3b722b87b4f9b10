#include <string.h>

#include "runtime/checksum.h"
#include "runtime/records.h"
#include "support/maker.h"
#include "support/test.h"

/* Left scores a point, right ends the game. */
static void update(void *state) {
    (void)state;
    wee_add_score(wee_pressed(WEE_LEFT));
    if (wee_pressed(WEE_RIGHT)) {
        wee_finish(WEE_OVER);
    }
}

static void draw(const void *state) {
    (void)state;
}

static const wee_game tally = {.name = "tally", .update = update, .draw = draw};
static const wee_game *const games[] = {&tally, NULL};

static void boot(void) {
    maker_boot((session_options){.games = games, .setup = {.board = "tft", .fresh = true}});
}

static void remove_areas(sim_hardware *hardware) {
    hardware->missing_areas = ~0U;
}

static void boot_without_areas(void) {
    maker_boot((session_options){
        .games = games, .setup = {.board = "tft", .fresh = true}, .adjust_hardware = remove_areas});
}

static void play_for(int points) {
    maker_wait_ms(1100);
    for (int i = 0; i < points; i++) {
        maker_tap(WEE_LEFT);
    }
    maker_tap(WEE_RIGHT);
    assert_state("over");
}

static sim_flash flash;

static sim_record *record(const char *key) {
    flash = *sim_get_flash();
    int index = sim_find_record(&flash, key);
    assert_true(index >= 0);
    return &flash.records[index];
}

TEST(any_damage_to_a_record_costs_only_that_record) {
    boot_without_areas();
    assert_done("set pace fast");
    play_for(3);
    const sim_record whole = *record("g.tally");
    for (size_t at = 0; at < 2 * whole.size; at++) {
        sim_record *victim = record("g.tally");
        *victim = whole;
        if (at < whole.size) {
            victim->bytes[at] ^= 0x10;
        } else {
            victim->size = at - whole.size + (at == whole.size);
        }
        sim_set_flash(&flash);
        maker_restart();
        assert_contains(maker_read(), "'g.tally' is damaged");
        assert_int_equal(wee_best(), 0);
        assert_true(wee_fast_pace());
    }
}

TEST(a_newer_release_s_record_is_not_overwritten) {
    boot_without_areas();
    play_for(3);
    sim_record *newer = record("g.tally");
    newer->bytes[0]++;
    uint32_t crc = wee_crc32(wee_crc32(0, "g.tally", 7), newer->bytes, newer->size - 4);
    memcpy(newer->bytes + newer->size - 4, &crc, 4);
    const sim_record before = *newer;
    sim_set_flash(&flash);
    maker_restart();
    assert_contains(maker_read(), "from a newer weecade");
    play_for(4);
    assert_memory_equal(record("g.tally")->bytes, before.bytes, before.size);
}

TEST(a_bad_store_does_not_stop_play_and_is_tried_again) {
    const sim_fault faults[] = {SIM_FAULT_STORE_FULL, SIM_FAULT_STORE_FAILING};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        boot();
        sim_set_fault(faults[i], true);
        play_for(2);
        assert_contains(maker_read(), "was not saved");
        play_for(1);
        assert_done("play tally");
        assert_int_equal(wee_best(), 2);
        sim_set_fault(faults[i], false);
        maker_wait_ms(31000);
        maker_restart();
        assert_int_equal(wee_best(), 2);
    }
}

/* These bytes are format version 1. Every later release must read them. */
TEST(version_1_records_open_whole) {
    static const sim_flash stored = {
        .record_count = 3,
        .records =
            {
                {"g.tally", 25,
                 "\x01\x03\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
                 "\x00\x40\xc4\x3f\x69"},
                {"settings", 17,
                 "\x01\x00\x00\x00\x00\x01\x00\x00\x00\x02\x00\x00\x00\x3d\x97\xab\xba"},
                {"hardware", 101,
                 "\x01\x00\x00\x00\x00\x02\x00\x00\x00\xb4\x00\x00\x00\xff\xff\xff\xff\x00\x00\x00"
                 "\x80\x00\x00\x00\x80\x00\x00\x00\x80\x00\x00\x00\x80\x00\x00\x00\x80\x00\x00\x00"
                 "\x80\x00\x00\x00\x80\x00\x00\x00\x80\x00\x00\x00\x80\x00\x00\x00\x80\x00\x00\x00"
                 "\x80\x00\x00\x00\x80\x00\x00\x00\x80\x00\x00\x00\x80\x00\x00\x00\x80\x00\x00\x00"
                 "\x80\x00\x00\x00\x80\x00\x00\x00\x80\x20\x00\x00\x00\xff\xff\xff\xff\xfc\x8d\xcc"
                 "\xe2"},
            },
    };
    boot();
    sim_set_flash(&stored);
    maker_restart();
    assert_int_equal(wee_best(), 3);
    const char *settings = maker_type("get");
    assert_contains(
        settings,
        "sound: off\npace: fast\nbrightness: 2\nwiring: tft\npanel: st7735-green\nrotation: 180\noffset-x: -1\n");
    assert_contains(settings, "a: 32\n");
    assert_contains(settings, "buzzer: none\n");
}

TEST(no_saved_hardware_settings_keep_the_console_from_mending_them) {
    uint32_t random = 1;
    for (int trial = 0; trial < 300; trial++) {
        int32_t values[24];
        for (int i = 0; i < COUNT_OF(values); i++) {
            random = wee_crc32(random, "", 1);
            values[i] = random % 4 ? INT32_MIN : (int32_t)(random >> 8) % (i < 2 ? 16 : 50) - 1;
        }
        wee_record hardware = {0};
        wee_record_put(&hardware, WEE_PART_UNNAMED, values, COUNT_OF(values));
        flash = (sim_flash){0};
        sim_put_record(&flash, "hardware", hardware.bytes,
                       wee_record_encode("hardware", &hardware));
        boot();
        sim_set_flash(&flash);
        maker_restart();
        assert_int_equal(sim_violations_of(SIM_BAD_PIN), 0);
        assert_done("factory reset");
        assert_contains(maker_type("status"), "wiring: tft\npanel: st7735\n");
    }
}

TEST(a_setting_that_the_store_refuses_works_and_is_reported_as_unsaved) {
    boot();
    sim_set_fault(SIM_FAULT_STORE_FULL, true);
    const char *answer = maker_type("set rotation 90");
    assert_contains(answer, "error: changed until the next restart, but not saved");
    assert_null(strstr(answer, "ok\n"));
    assert_int_equal(wee_width(), 160);
    sim_set_fault(SIM_FAULT_STORE_FULL, false);
    assert_done("set rotation 90");
    maker_restart();
    assert_int_equal(wee_width(), 160);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_damage_to_a_record_costs_only_that_record),
        cmocka_unit_test(a_newer_release_s_record_is_not_overwritten),
        cmocka_unit_test(a_bad_store_does_not_stop_play_and_is_tried_again),
        cmocka_unit_test(version_1_records_open_whole),
        cmocka_unit_test(no_saved_hardware_settings_keep_the_console_from_mending_them),
        cmocka_unit_test(a_setting_that_the_store_refuses_works_and_is_reported_as_unsaved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
