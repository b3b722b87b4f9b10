/* Best scores and memories: how soon they are safe, what that costs, and what can befall them. */
#include "shell/library/keeper.h"
#include "shell/library/store/ledger.h"
#include "store/diary.h"

enum { MEMORY_LIMIT = 2 * WEE_TICK_HZ, BEST_LIMIT = 10 * WEE_TICK_HZ };

static int count;

/* Two memories that must always agree, and a point, in every tick. */
static void count_up(void) {
    count++;
    wee_remember(0, count);
    wee_remember(WEE_MEMORIES - 1, -count);
    wee_add_score(1);
}

static void change_all(void) {
    count++;
    for (int slot = 0; slot < WEE_MEMORIES; slot++) {
        wee_remember(slot, count + slot);
    }
    wee_add_score(1);
}

static wee_progress saved(const char *key) {
    wee_progress progress;
    assert_true(wee_ledger_load(key, &progress));
    return progress;
}

static int start_afresh(void **state) {
    (void)state;
    missing_areas = 0;
    count = 0;
    return 0;
}

static void score_one(void) {
    wee_add_score(1);
}

TEST(at_every_tick_the_flash_is_within_two_seconds_and_a_best_within_ten) {
    for (int lacks_areas = 0; lacks_areas <= 1; lacks_areas++) {
        missing_areas = lacks_areas ? ~0U : 0;
        boot_diary(false);
        for (count = 0; count < (lacks_areas ? 5 : 60) * WEE_TICK_HZ;) {
            play_ticks(count_up, 1);
            assert_true(saved("g.diary").memories[0] >= count - MEMORY_LIMIT);
        }
        for (int tick = 0; tick < 30 * WEE_TICK_HZ; tick++) {
            play_ticks(score_one, 1);
            assert_true(saved("g.diary").best >= wee_score() - BEST_LIMIT);
        }
    }
}

/* The sector is nearly full, so the cuts fall in changes, in a new file, in striking out the old
 * one, and in erasing it. */
TEST(a_cut_between_any_two_writes_loses_only_the_save_under_way) {
    static flash_copy before;
    boot_diary(false);
    play_ticks(count_up, 200);
    wee_file file;
    while (wee_file_find(WEE_FILE_PROGRESS, "g.diary", &file) && wee_journal_end(&file) < 3990) {
        play_ticks(count_up, 1);
        wee_system_save();
    }
    copy_flash(&before);
    const int first = count;
    bool was_cut = true;
    for (size_t steps = 0; was_cut; steps++) {
        sim_set_flash(&before.flash);
        boot_diary(true);
        sim_cut_power_after(steps);
        int safe = count = first;
        while (count < first + 4 && !sim_power_was_cut()) {
            safe = count;
            play_ticks(count_up, 1);
            wee_system_save();
        }
        for (int sector = 0; sector < WEE_SAVE_SECTORS_MAX; sector++) {
            wee_files_tidy();
        }
        was_cut = sim_power_was_cut();
        assert_true(was_cut || sim_get_flash_wear().erases == 1);

        boot_diary(true);
        assert_in_range(wee_recall(0), was_cut ? safe : count, count);
        assert_int_equal(wee_recall(WEE_MEMORIES - 1), -wee_recall(0));
        assert_int_equal(wee_best(), first);
        play_ticks(count_up, 1);
        wee_system_save();
        assert_int_equal(saved("g.diary").memories[0], count);
        assert_int_equal(sim_violations(), 0);
    }
}

static void fill_other_games(int games) {
    wee_memory_set all;
    memset(&all, 0xFF, sizeof all);
    int32_t memories[WEE_MEMORIES];
    for (int game = 1; game <= games; game++) {
        char key[WEE_KEY_MAX + 1];
        (void)snprintf(key, sizeof key, "g.%d", game);
        memset(memories, game, sizeof memories);
        wee_ledger_make_room(key);
        wee_ledger_save(key, &(wee_change){game, &all, memories});
    }
}

/* Changes the best and this many memories in each second, which is as often as they can be saved.
 * For speed, only the keeper runs. Returns the longest stall. */
static uint64_t play_minutes(int memories, int minutes) {
    uint64_t longest = 0;
    for (int second = 0; second < 60 * minutes; second++) {
        uint64_t before = sim_get_flash_wear().stalled_us;
        wee_progress_raise_best(++count);
        for (int slot = 0; slot < memories; slot++) {
            wee_progress_remember(slot, count);
        }
        for (int tick = 0; tick < WEE_TICK_HZ; tick++) {
            wee_keeper_tick(false, true);
        }
        uint64_t stall = sim_get_flash_wear().stalled_us - before;
        longest = stall > longest ? stall : longest;
    }
    return longest;
}

TEST(saving_in_play_erases_nothing_and_stalls_for_under_half_a_tick) {
    boot_diary(false);
    fill_other_games(35);
    play_ticks(change_all, 1);
    uint64_t longest = play_minutes(2, 20);
    print_message("longest stall: %d us\n", (int)longest);
    assert_in_range(longest, 1, 1000000 / WEE_TICK_HZ / 2);
    assert_int_equal(sim_get_flash_wear().erases, 0);

    assert_done("play");
    maker_wait_ms(3000);
    assert_in_range(sim_get_flash_wear().erases, 4, WEE_SPARE_SECTORS);
}

TEST(the_flash_lasts_five_years_under_a_game_that_never_stops_changing_everything) {
    enum { MINUTES = 120, LIFE_MINUTES = 5 * 365 * 120 };
    for (int lacks_areas = 0; lacks_areas <= 1; lacks_areas++) {
        missing_areas = lacks_areas ? ~0U : 0;
        boot_diary(false);
        fill_other_games(lacks_areas ? 8 : 35);
        play_minutes(WEE_MEMORIES, 5);
        uint32_t before = sim_get_flash_wear().most_erases;
        play_minutes(WEE_MEMORIES, MINUTES);
        uint32_t erases = (sim_get_flash_wear().most_erases - before) * (LIFE_MINUTES / MINUTES);
        print_message("erases of one sector: %u\n", erases);
        assert_in_range(erases, 1, 100000);
        assert_true(saved("g.diary").best >= count - 10);
        assert_true(saved("g.diary").memories[0] >= count - 31);
        assert_int_equal(saved("g.8").memories[WEE_MEMORIES - 1], 0x08080808);
    }
}

TEST(a_pause_takes_back_a_best_and_memories_even_if_they_were_saved) {
    boot_diary(false);
    maker_wait_ms(2000); /* a hold before this may be for set-up */
    play_ticks(count_up, 100);
    session_hold(WEE_A);
    play_ticks(count_up, 170);
    assert_true(saved("g.diary").memories[0] > 100);
    maker_wait_ms(200);
    assert_state("paused");
    assert_int_equal(wee_recall(0), 100);
    maker_wait_ms(2000);
    boot_diary(true);
    assert_int_equal(wee_recall(0), 100);
    assert_int_equal(wee_best(), 100);
}

TEST(a_failed_read_lowers_nothing) {
    missing_areas = ~0U;
    for (int points = 20; points <= 500; points += 480) {
        boot_diary(false);
        count = 0;
        play_ticks(count_up, 400);
        assert_done("play other");
        sim_set_fault(SIM_FAULT_STORE_FAILING, true);
        assert_done("play diary");
        sim_set_fault(SIM_FAULT_STORE_FAILING, false);
        count = 0;
        play_ticks(count_up, points);
        maker_wait_ms(10000);
        assert_int_equal(wee_best(), wee_max(points, 400));
        assert_done("play diary");
        assert_int_equal(wee_best(), wee_max(points, 400));
        assert_int_equal(wee_recall(0), 400);
    }
}

TEST(what_failing_flash_refused_is_saved_when_it_recovers) {
    boot_diary(false);
    sim_set_fault(SIM_FAULT_STORE_FAILING, true);
    play_ticks(count_up, 300);
    assert_contains(maker_read(), "was not saved");
    assert_done("play diary");
    sim_set_fault(SIM_FAULT_STORE_FAILING, false);
    maker_wait_ms(10000);
    boot_diary(true);
    assert_int_equal(wee_best(), 300);
    assert_int_equal(wee_recall(0), 300);
}

static void play_set(int number, int points) {
    char text[16];
    (void)snprintf(text, sizeof text, "d%d", number);
    assert_contains(send_text("*", text), "stored: yes");
    assert_done("play levels");
    play_ticks(score_one, points);
}

TEST(level_sets_without_end_leave_room_for_settings_and_games) {
    enum { SETS = 230 };
    for (int lacks_saves = 0; lacks_saves <= 1; lacks_saves++) {
        missing_areas = lacks_saves ? 1U << WEE_AREA_SAVES : 0;
        boot_diary(false);
        play_ticks(score_one, 1);
        for (int number = 0; number < SETS; number++) {
            play_set(number, number == 0 ? 9 : 2);
        }
        assert_done("set pace fast");
        assert_done("play diary");
        assert_int_equal(wee_best(), 1);
        play_ticks(change_all, 3);
        maker_wait_ms(2000);
        boot_diary(true);
        assert_true(wee_fast_pace());
        assert_int_equal(wee_recall(WEE_MEMORIES - 1), count + WEE_MEMORIES - 1);

        for (int number = 0; number < SETS; number++) {
            char text[16], key[16];
            uint32_t identity =
                wee_crc32(0, text, (size_t)snprintf(text, sizeof text, "d%d", number));
            (void)snprintf(key, sizeof key, "s.%08x", wee_crc32(identity, "diary", 5));
            assert_true(saved(key).best >= (number == 0 ? 9 : 2));
        }

        assert_true(wee_launch_reset_scores());
        for (int number = 0; number < 2; number++) {
            play_set(number, 0);
            assert_int_equal(wee_best(), 0);
        }
    }
}

/* Scattered, as sets' checksums are. */
static const char *set_key(int number) {
    static char key[WEE_KEY_MAX + 1];
    (void)snprintf(key, sizeof key, "s.%08x", (unsigned)number * 2654435761U);
    return key;
}

/* As Arcade does, each set remembers one number. The earlier the set, the lower its best. */
static void save_set(int number) {
    const wee_memory_set first = {{1}};
    const int32_t memory = -number;
    wee_ledger_make_room(set_key(number));
    assert_true(wee_ledger_save(set_key(number), &(wee_change){number, &first, &memory}) > 0);
}

TEST(hundreds_of_level_sets_are_kept_whole_and_after_that_the_lowest_go) {
    enum { KEPT = 550, SETS = 800 };
    boot_diary(false);
    for (int number = 1; number <= KEPT; number++) {
        save_set(number);
    }
    for (int number = 1; number <= KEPT; number++) {
        assert_int_equal(saved(set_key(number)).best, number);
        assert_int_equal(saved(set_key(number)).memories[0], -number);
    }
    for (int number = KEPT + 1; number <= SETS; number++) {
        save_set(number);
    }
    int forgotten = 0;
    for (int number = 1; number <= SETS; number++) {
        bool is_kept = saved(set_key(number)).best == number;
        assert_true(is_kept || number < SETS / 2);
        forgotten += !is_kept;
    }
    assert_in_range(forgotten, 1, SETS - KEPT);
    assert_done("set pace fast");

    assert_true(wee_launch_reset_scores());
    assert_int_equal(saved(set_key(SETS / 2)).best, 0);
    assert_int_equal(saved(set_key(SETS / 2)).memories[0], -SETS / 2);
}

TEST(a_cut_while_a_set_is_archived_loses_nothing) {
    enum { SETS = 190 };
    static flash_copy before;
    boot_diary(false);
    for (int number = 1; number <= SETS; number++) {
        save_set(number);
    }
    copy_flash(&before);
    bool was_cut = true;
    for (size_t steps = 0; was_cut; steps++) {
        sim_set_flash(&before.flash);
        boot_diary(true);
        sim_cut_power_after(steps);
        wee_ledger_make_room("s.new");
        was_cut = sim_power_was_cut();
        boot_diary(true);
        for (int number = 1; number <= SETS; number++) {
            assert_int_equal(wee_ledger_summary(set_key(number)).best, number);
        }
    }
}

TEST(a_copy_of_progress_does_not_replace_a_higher_best) {
    boot_diary(false);
    save_set(5);
    save_set(9);
    char higher[WEE_KEY_MAX + 1];
    memcpy(higher, set_key(9), sizeof higher);
    assert_true(wee_ledger_copy(set_key(5), higher));
    assert_int_equal(saved(higher).memories[0], -9);
    assert_true(wee_ledger_copy(higher, set_key(5)));
    assert_int_equal(saved(set_key(5)).memories[0], -9);
}

TEST(a_later_release_s_parts_are_kept) {
    static const int32_t best = 5, extra[] = {1, 2, 3};
    boot_diary(false);
    wee_record record = {0};
    wee_record_put(&record, 1, &best, 1);
    wee_record_put(&record, 77, extra, 3);
    assert_true(wee_record_write("g.diary", &record));
    boot_diary(true);
    assert_int_equal(wee_best(), 5);
    play_ticks(change_all, 9);
    wee_system_save();
    wee_file file;
    assert_true(wee_file_find(WEE_FILE_PROGRESS, "g.diary", &file));
    assert_int_equal(wee_journal_read(&file, &record), WEE_OK);
    assert_int_equal(wee_progress_best_in(&record), 9);
    assert_int_equal(wee_record_get(&record, 77, NULL, 0), 3);
}

#define FRESH(test) cmocka_unit_test_setup(test, start_afresh)

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH(at_every_tick_the_flash_is_within_two_seconds_and_a_best_within_ten),
        FRESH(a_cut_between_any_two_writes_loses_only_the_save_under_way),
        FRESH(saving_in_play_erases_nothing_and_stalls_for_under_half_a_tick),
        FRESH(the_flash_lasts_five_years_under_a_game_that_never_stops_changing_everything),
        FRESH(a_pause_takes_back_a_best_and_memories_even_if_they_were_saved),
        FRESH(a_failed_read_lowers_nothing),
        FRESH(what_failing_flash_refused_is_saved_when_it_recovers),
        FRESH(level_sets_without_end_leave_room_for_settings_and_games),
        FRESH(hundreds_of_level_sets_are_kept_whole_and_after_that_the_lowest_go),
        FRESH(a_cut_while_a_set_is_archived_loses_nothing),
        FRESH(a_copy_of_progress_does_not_replace_a_higher_best),
        FRESH(a_later_release_s_parts_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
