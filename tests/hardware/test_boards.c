/* The firmware's rows, against the virtual boards and the manual. */
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "shell/controls/controls.h"
#include "shell/hardware/hardware.h"
#include "shell/screens/obstacle.h"
#include "sim/boards/boards.h"
#include "support/glass.h"
#include "support/test.h"

enum { CELLS_MAX = 16, CELL_SIZE = 256 };

typedef struct table_row {
    char cells[CELLS_MAX][CELL_SIZE];
    int count;
} table_row;

/* In lower case, without backticks. */
static table_row split_row(const char *line) {
    table_row row = {.count = 0};
    for (line++; *line && row.count < CELLS_MAX; line++) {
        char *cell = row.cells[row.count];
        size_t length = strlen(cell);
        if (*line == '|') {
            cell[length - (length > 0)] = '\0';
            row.count++;
        } else if (*line != '`' && (*line != ' ' || length > 0) && length + 1 < CELL_SIZE) {
            cell[length] = (char)(*line >= 'A' && *line <= 'Z' ? *line - 'A' + 'a' : *line);
        }
    }
    return row;
}

static void boot_on(const char *board, const char *chip) {
    maker_boot((session_options){.setup = {.board = board, .chip = chip}});
}

/* Checks the cells whose headings name pins, and returns how many hold one. */
static int check_pins(const table_row *headings, const table_row *row) {
    int checked = 0;
    for (int i = 0; i < row->count; i++) {
        const char *heading = strcmp(headings->cells[i], "button") ? headings->cells[i] : "a";
        heading = strcmp(heading, "led (blk)") ? heading : "backlight";
        bool has_pin = row->cells[i][0] && strcmp(row->cells[i], "3.3 v") != 0;
        wee_setting each;
        if (!wee_setting_find(wee_next_word(&heading), &each) && wee_setting_about(each)->pin) {
            assert_string_equal(wee_setting_text(each, wee_hardware_value(each)).text,
                                has_pin ? row->cells[i] : "none");
            checked += has_pin;
        }
    }
    return checked;
}

static int pins_in_force(void) {
    int count = 0;
    for (wee_setting each = 0; each < WEE_SETTINGS; each++) {
        count += wee_settings_pin(wee_hardware_settings(), each) != WEE_NO_PIN;
    }
    return count;
}

/* A row of pins begins with its wiring and chip, or lies under a heading that names its wiring. */
static int check_document(const char *path, const char *wiring, const char *chip) {
    char heading[32];
    (void)snprintf(heading, sizeof heading, "### `%s`", wiring);
    table_row headings = {.count = 0};
    table_row above = {.count = 0};
    bool in_section = false;
    int checked = 0;
    for (char *line = strtok(read_file(path, NULL), "\n"); line; line = strtok(NULL, "\n")) {
        in_section = line[0] == '#' ? strncmp(line, heading, strlen(heading)) == 0 : in_section;
        table_row row = line[0] == '|' ? split_row(line) : (table_row){.count = 0};
        if (strncmp(line, "|-", 2) == 0) {
            headings = above;
        } else if (in_section ? row.count > 0 && above.cells[0][0] == '-'
                              : !strcmp(row.cells[0], wiring) && !strcmp(row.cells[1], chip)) {
            checked += check_pins(&headings, &row);
        }
        above = row;
    }
    return checked;
}

TEST(the_manual_gives_every_pin_of_every_board) {
    for (int index = 0; wee_wiring_at(index); index++) {
        const wee_wiring *wiring = wee_wiring_at(index);
        for (int i = 0; i < COUNT_OF(wiring->with) && wiring->with[i].chip; i++) {
            boot_on(wiring->name, wiring->with[i].chip);
            assert_int_equal(
                check_document("docs/play/boards.md", wiring->name, wiring->with[i].chip),
                pins_in_force());
        }
    }
}

TEST(the_readme_s_wirings_are_the_firmware_s) {
    for (int index = 0; index < WEE_WIRINGS_FOUND; index++) {
        boot_on(wee_wiring_at(index)->name, "esp32");
        assert_int_equal(check_document("README.md", wee_wiring_at(index)->name, "esp32"),
                         pins_in_force());
    }
}

TEST(every_board_shows_every_game_that_fits_upright) {
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
    for (int index = 0; wee_wiring_at(index); index++) {
        const wee_wiring *wiring = wee_wiring_at(index);
        for (int i = 0; i < COUNT_OF(wiring->with) && wiring->with[i].chip; i++) {
            boot_on(wiring->name, wiring->with[i].chip);
            for (const wee_game *const *game = games; *game; game++) {
                char line[32];
                (void)snprintf(line, sizeof line, "play %s", (*game)->name);
                if (wee_game_obstacle(*game).text[0]) {
                    continue;
                }
                assert_done(line);
                assert_string_equal(wee_system_status().game, (*game)->name);
                maker_tap(a_button());
                maker_wait_ms(200);
                session_finish_frame();
                assert_glass_is_canvas();
            }
            assert_string_equal(sim_first_violation(), "");
        }
    }
}

/* Each is pressed alone, on the virtual board's own wires. */
TEST(every_board_s_buttons_mean_what_they_are) {
    for (int index = 0; wee_wiring_at(index); index++) {
        const wee_wiring *wiring = wee_wiring_at(index);
        for (int i = 0; i < COUNT_OF(wiring->with) && wiring->with[i].chip; i++) {
            boot_on(wiring->name, wiring->with[i].chip);
            assert_done("play");
            wee_buttons wired = sim_wired_buttons(&sim_get_hardware()->controls);
            wired = wired ? wired : WEE_A; /* BOOT */
            for (int button = 0; button < WEE_BUTTONS; button++) {
                wee_buttons bit = wee_button_bit(button);
                assert_int_equal(wee_controls() & bit, (wired | WEE_A) & bit);
                session_hold(wired & bit);
                wee_buttons seen = 0;
                for (int tick = 0; tick < WEE_MS(100); tick++) {
                    session_run_ticks(1);
                    seen |= wee_controls_read().down;
                }
                assert_int_equal(seen, wired & bit);
                session_hold(0);
                maker_wait_ms(100);
            }
        }
    }
}

static wee_options flashed;

static void boot_flashed_as(const char *board, const char *name, bool keep_flash) {
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
    sim_hardware hardware;
    assert_true(sim_board_build(board, NULL, &hardware));
    wee_display_close();
    sim_power_on(&hardware);
    if (!keep_flash) {
        sim_set_flash(NULL);
    }
    flashed = (wee_options){.games = games, .board = name};
    assert_null(wee_system_boot(&flashed));
    while (wee_system_ticks() < WEE_TICK_HZ) {
        sim_advance(wee_system_step());
    }
    wee_display_flush();
    assert_glass_is_canvas();
}

TEST(a_board_named_at_flashing_lights_up_untold_and_stays_named) {
    for (int index = 0; wee_wiring_at(index); index++) {
        const char *name = wee_wiring_at(index)->name;
        boot_flashed_as(name, name, index > 0); /* over the saved wiring of the one before */
        boot_flashed_as(name, NULL, true);
    }
    maker_boot((session_options){.setup = {.board = "tft", .fresh = true}});
    boot_flashed_as("tft", "tft", false);
    maker_boot((session_options){.setup = {.board = "cyd", .fresh = true}, .keep_flash = true});
    assert_done("set wiring cyd");
    boot_flashed_as("cyd", "tft", true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_gives_every_pin_of_every_board),
        cmocka_unit_test(the_readme_s_wirings_are_the_firmware_s),
        cmocka_unit_test(every_board_shows_every_game_that_fits_upright),
        cmocka_unit_test(every_board_s_buttons_mean_what_they_are),
        cmocka_unit_test(a_board_named_at_flashing_lights_up_untold_and_stays_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
