/* The firmware's rows, against the virtual boards and the manual. */
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "shell/hardware/hardware.h"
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
        if (!wee_setting_find(wee_next_word(&heading), &each) && wee_setting_about(each).pin) {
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
            assert_int_equal(check_document("docs/boards.md", wiring->name, wiring->with[i].chip),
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

TEST(every_board_shows_every_game_upright) {
    static const wee_game *const games[] = {WEE_BUILTIN_GAMES, NULL};
    for (int index = 0; wee_wiring_at(index); index++) {
        const wee_wiring *wiring = wee_wiring_at(index);
        for (int i = 0; i < COUNT_OF(wiring->with) && wiring->with[i].chip; i++) {
            boot_on(wiring->name, wiring->with[i].chip);
            for (const wee_game *const *game = games; *game; game++) {
                char line[32];
                (void)snprintf(line, sizeof line, "play %s", (*game)->name);
                maker_type(line);
                maker_tap(WEE_A);
                maker_wait_ms(200);
                session_finish_frame();
                assert_glass_is_canvas();
            }
            assert_string_equal(sim_first_violation(), "");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_gives_every_pin_of_every_board),
        cmocka_unit_test(the_readme_s_wirings_are_the_firmware_s),
        cmocka_unit_test(every_board_shows_every_game_upright),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
