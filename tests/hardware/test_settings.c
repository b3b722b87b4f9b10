/* What the user chose stays chosen. */
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "shell/hardware/saved.h"
#include "support/test.h"

TEST(no_two_settings_share_an_id_or_a_name) {
    for (wee_setting one = 0; one < WEE_SETTINGS; one++) {
        assert_in_range(wee_setting_id(one), 1, 255);
        for (wee_setting other = 0; other < one; other++) {
            assert_int_not_equal(wee_setting_id(one), wee_setting_id(other));
            assert_string_not_equal(wee_setting_about(one)->name, wee_setting_about(other)->name);
        }
    }
}

TEST(the_manual_names_every_setting) {
    const char *manual = read_file("docs/play/console.md", NULL);
    for (wee_setting each = 0; each < WEE_SET_BUTTONS; each++) {
        char quoted[32];
        (void)snprintf(quoted, sizeof quoted, "`%s`", wee_setting_about(each)->name);
        assert_contains(manual, quoted);
    }
}

TEST(naming_what_is_in_force_changes_nothing_else) {
    const char *const lines[] = {"set wiring oled", "set panel ssd1306", "set wiring auto",
                                 "set panel auto",  "set sda 21 scl 22", "set address 0x3c"};
    boot_new("oled");
    assert_done("set a 18 rotation 180 offset-x 0");
    for (int i = 0; i < 2 * COUNT_OF(lines); i++) {
        if (i % 2) {
            maker_restart();
        } else {
            assert_contains(maker_type(lines[i / 2]), "ok\n");
        }
        assert_string_equal(setting("a"), "18");
        assert_string_equal(setting("rotation"), "180");
        assert_string_equal(setting("offset-x"), "0");
    }
}

TEST(settings_wait_for_the_wiring_and_panel_that_they_were_made_for) {
    boot_new("tft");
    assert_done("set left 13 rotation 90 invert on");
    assert_done("set panel st7735-red");
    assert_string_equal(setting("invert"), "off (auto)");
    assert_string_equal(setting("rotation"), "90");
    assert_done("set wiring cyd");
    assert_string_equal(setting("left"), "none (auto)");
    maker_restart();
    assert_done("set wiring auto");
    assert_string_equal(setting("panel"), "st7735-red");
    assert_string_equal(setting("left"), "13");
    assert_done("set panel auto");
    assert_string_equal(setting("invert"), "on");
}

TEST(a_store_that_cannot_be_read_costs_no_setting) {
    boot_named("cyd");
    assert_done("set rotation 90");
    sim_set_fault(SIM_FAULT_STORE_FAILING, true);
    assert_contains(maker_type("set sound off"), "not saved");
    assert_string_equal(setting("rotation"), "90");
    maker_restart();
    assert_string_equal(setting("wiring"), "cyd");
    assert_string_equal(setting("rotation"), "90");
}

TEST(a_saved_value_that_cannot_work_takes_no_other_with_it) {
    boot_new("tft");
    assert_done("set left 32 rotation 90");
    maker_boot((session_options){.setup = {.board = "tft", .chip = "esp32c3", .fresh = true},
                                 .keep_flash = true});
    assert_string_equal(setting("left"), "0 (auto)");
    assert_string_equal(setting("rotation"), "90");
    assert_done("set invert on");
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true}, .keep_flash = true});
    assert_string_equal(setting("left"), "32");
    assert_string_equal(setting("invert"), "on");
}

TEST(a_setting_from_a_later_release_is_kept) {
    enum { UNKNOWN_ID = 127 };
    wee_record record;
    int32_t value = 7;
    boot_new("tft");
    wee_record_read(WEE_SETTINGS_KEY, &record);
    wee_record_put(&record, UNKNOWN_ID, &value, 1);
    wee_record_write(WEE_SETTINGS_KEY, &record);
    assert_done("set sound off");
    wee_record_read(WEE_SETTINGS_KEY, &record);
    assert_int_equal(wee_record_get(&record, UNKNOWN_ID, &value, 1), 1);
}

static const char *const released[] = {"oled", "tft"};

static char *read_fixture(const char *name, const char *extension, size_t *size) {
    char path[80];
    (void)snprintf(path, sizeof path, "tests/desktop/fixtures/0.1.0/%s.%s", name, extension);
    return read_file(path, size);
}

static void boot_released(const char *name) {
    static char save[1 << 16];
    size_t size;
    const char *bytes = read_fixture(name, "save", &size);
    memcpy(save, bytes, size);
    maker_boot((session_options){
        .setup = {.board = name, .fresh = true}, .save = save, .save_size = size});
}

static void assert_released_values(const char *name) {
    static char answers[4096];
    int length = snprintf(answers, sizeof answers, "\n%s", maker_type("get"));
    (void)snprintf(answers + length, sizeof answers - (size_t)length, "%s", maker_type("scores"));
    for (char *line = strtok(read_fixture(name, "values", NULL), "\n"); line;
         line = strtok(NULL, "\n")) {
        char whole[64];
        (void)snprintf(whole, sizeof whole, "\n%s\n", line);
        assert_contains(answers, whole);
    }
}

TEST(the_first_release_s_settings_open_whole_through_a_power_cut_at_any_step) {
    for (int i = 0; i < COUNT_OF(released); i++) {
        bool was_cut = true;
        for (size_t steps = 0; was_cut; steps++) {
            boot_released(released[i]);
            assert_released_values(released[i]);
            sim_cut_power_after(steps);
            maker_type("set menu none");
            was_cut = sim_power_was_cut();
            maker_restart();
            assert_released_values(released[i]);
        }
        assert_string_equal(setting("menu"), "none");
        assert_int_equal(sim_find_record(sim_get_flash(), "hardware"), -1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_settings_share_an_id_or_a_name),
        cmocka_unit_test(the_manual_names_every_setting),
        cmocka_unit_test(naming_what_is_in_force_changes_nothing_else),
        cmocka_unit_test(settings_wait_for_the_wiring_and_panel_that_they_were_made_for),
        cmocka_unit_test(a_store_that_cannot_be_read_costs_no_setting),
        cmocka_unit_test(a_saved_value_that_cannot_work_takes_no_other_with_it),
        cmocka_unit_test(a_setting_from_a_later_release_is_kept),
        cmocka_unit_test(the_first_release_s_settings_open_whole_through_a_power_cut_at_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
