#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/scene.h"

enum { TEXT_MAX = 8000 };

static char text[TEXT_MAX];
static size_t size;
static wee_level_report report;

/* Two levels, with empty rows at the top, in the middle and at the very end. */
static int write_clean_set(void **cmocka_state) {
    (void)cmocka_state;
    size = write_level(text, "|..abc|dddddddddddddd||...F.K", "||+...........?");
    size += write_level(text + size, "E#@*!vxyz|||||||||||||||||.k", "..W");
    return 0;
}

/* From a copy of the exact size, so that the sanitizer sees any read past the end. */
static bool check(void) {
    char *copy = malloc(size ? size : 1);
    memcpy(copy, text, size);
    bool playable = wee_arcade.check_levels(copy, size, &report);
    free(copy);
    return playable;
}

static void replace_some(const char *old, const char *new, int count) {
    char *at = text;
    for (int i = 0; i < count && (at = strstr(at, old)) != NULL; i++, at += strlen(new)) {
        memmove(at + strlen(new), at + strlen(old), strlen(at + strlen(old)) + 1);
        memcpy(at, new, strlen(new)); /* NOLINT(bugprone-not-null-terminated-result) */
    }
    size = strlen(text);
}

static void replace(const char *old, const char *new) {
    replace_some(old, new, TEXT_MAX);
}

static void assert_same_as_clean(void) {
    if (!check()) {
        fail_msg("%s", report.problem);
    }
    wee_level_report variant = report;
    write_clean_set(NULL);
    assert_true(check());
    assert_int_equal(variant.count, 2);
    assert_int_equal(variant.identity, report.identity);
}

static void assert_refused(const char *problem) {
    assert_false(check());
    assert_string_equal(report.problem, problem);
    write_clean_set(NULL);
}

static arcade_level first_level(void) {
    level_reader reader = {.text = wee_level_text_open(text, size)};
    arcade_level level;
    assert_true(wee_level_read(&reader, &level));
    assert_int_equal(reader.faults, 0);
    return level;
}

TEST(a_level_has_its_title_and_its_cells_in_place) {
    arcade_level level = first_level();
    assert_string_equal(level.title, "Title");
    assert_memory_equal(level.bricks[1], "\0\0abc\0\0\0\0\0\0\0\0\0", LEVEL_COLUMNS);
    assert_int_equal(level.bricks[4][5], 'K');
    assert_int_equal(level.bonuses[2][12], '?');
}

TEST(what_editors_do_changes_nothing) {
    static const char *const edits[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\r\r\n"},
        {"\n", " \t\n"},
        {"\n", "\n\n"},
        {"\n", "\n  "},
        {"\n", "\n\t"},
        {"Level:", "\xEF\xBB\xBFLevel:"},
        {"Level:", "Version: 1.00\nLevel:"},
        {"Level:", "\n \nLEVEL :"},
        {"Bricks:", "bricks:\n"},
        {"Bonus:", "\n BONUS:"},
        {"Author\nTitle\n", "\n\n"},
        {"Author\nTitle\n", ""},
        {"Author\nTitle\n", "Ren\xE9\nLevel:\n"},
        {"dddddddddddddd", "ddddddddddddddQ"},
        {".", " "},
        {"..............\n", "\n"},
        {"..abc.........", "..abc"},
    };
    for (int i = 0; i < COUNT_OF(edits); i++) {
        replace(edits[i][0], edits[i][1]);
        assert_same_as_clean();
    }
    size--;
    assert_same_as_clean();
}

TEST(a_set_drawn_with_spaces_survives_their_being_stripped) {
    for (int damage = 0; damage < 3; damage++) {
        replace(".", " ");
        for (int i = 0; i < LEVEL_COLUMNS; i++) {
            replace(" \n", "\n");
        }
        if (damage > 0) {
            replace("Level:", "\nLevel:");
        }
        while (damage > 1 && text[size - 1] == '\n') {
            size--;
        }
        assert_same_as_clean();
    }
    replace(".", " ");
    replace("\n", "\n\n");
    assert_same_as_clean();
}

static uint32_t hash_of_play(void) {
    begin((rig_options){.level_set = text, .level_set_size = size, .first_level = 2});
    for (int tick = 0; tick < 1000; tick++) {
        rig_autoplay();
    }
    assert_int_equal(game->level, 2);
    return rig_hash();
}

TEST(play_has_the_same_hash_however_the_set_was_saved) {
    replace("Title", "Level:");
    uint32_t clean = hash_of_play();
    replace("\n", " \r\n");
    assert_int_equal(hash_of_play(), clean);
    assert_int_equal(game->cells[0][0].brick, 'E');
}

TEST(utf16_reads_the_same) {
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        char wide[TEXT_MAX] = {0};
        wide[big_endian] = '\xFF';
        wide[!big_endian] = '\xFE';
        for (size_t i = 0; i < size; i++) {
            wide[2 + 2 * i + big_endian] = text[i];
        }
        size = 2 * size + 2;
        memcpy(text, wide, size);
        assert_same_as_clean();
    }
}

TEST(a_title_becomes_short_ascii_in_any_encoding) {
    replace("Title", " Caf\xC3\xA9 Caf\xE9\033 and far more than there is room for");
    assert_string_equal(first_level().title, "Caf? Caf? and far more than");
}

TEST(an_accent_reads_the_same_joined_to_its_letter_or_after_it) {
    replace("Title", "\xC3\x89t\xC3\xA9 cr\xC3\xA9\xC3\xA9 \xCC \xCCle");
    assert_string_equal(first_level().title, "?t? cr? ? ?le");
    write_clean_set(NULL);
    replace("Title", "E\xCC\x81te\xCC\x81 cre\xCC\x81"
                     "e\xCC\x81 \xCC \xCCle");
    assert_string_equal(first_level().title, "?t? cr? ? ?le");
}

TEST(any_change_to_play_changes_the_identity) {
    static const char *const edits[][2] = {{"abc", "acb"}, {"+", "-"}, {"F", "f"}, {".k", "k."}};
    assert_true(check());
    uint32_t clean = report.identity;
    for (int i = 0; i < COUNT_OF(edits); i++) {
        write_clean_set(NULL);
        replace(edits[i][0], edits[i][1]);
        assert_true(check());
        assert_int_not_equal(report.identity, clean);
    }
}

TEST(faults_are_refused_with_their_line_and_column) {
    static const char *const edits[][3] = {
        {"abc", "aQc", "line 6, column 4: unknown brick 'Q'"},
        {"abc", "aBc", "line 6, column 4: unknown brick 'B'"},
        {"..abc", "  ..a\tc", "line 6, column 6: unknown brick (character 0x09)"},
        {"..W", "..E", "line 65, column 3: unknown bonus 'E'"},
        {"dddddddddddddd\n", "", "line 22, column 1: missing brick row; found 17 of 18"},
        {"+...........?.\n", "", "line 41, column 1: missing bonus row; found 17 of 18"},
        {"..W...........\n", "", "line 82, column 1: missing bonus row; found 17 of 18"},
        {"abc", "abc\n...", "line 23, column 1: expected 'Bonus:' after 18 brick rows"},
        {"Bonus:\n", "", "line 23, column 1: expected 'Bonus:' after 18 brick rows"},
        {"\nLevel:", "\nLevle:", "line 42, column 1: expected 'Level:' after 18 bonus rows"},
        {"Bricks:\n", "", "line 4, column 1: expected 'Bricks:' after the author and the title"},
        {"abc", "abcdd", "line 6, column 15: row too long; it should have 14 cells"},
        {"Level:", " Hello\nLevel:", "line 1, column 2: expected 'Level:'"},
    };
    for (int i = 0; i < 2 * COUNT_OF(edits); i++) {
        replace_some(edits[i / 2][0], edits[i / 2][1], 1);
        replace("\n", i % 2 ? "\r\n" : "\n");
        assert_refused(edits[i / 2][2]);
    }
    size = 0;
    assert_refused("line 1, column 1: no levels; each starts with a line 'Level:'");
}

TEST(a_gap_between_levels_does_not_hide_a_missing_row) {
    replace("+...........?.\n", "");
    replace("\nLevel:", "\n\nLevel:");
    assert_refused("line 42, column 1: missing bonus row; found 17 of 18");
}

TEST(a_set_that_is_cut_short_is_refused) {
    size_t whole = size;
    for (size = whole / 2 + 1; size < whole - (LEVEL_COLUMNS + 1); size++) {
        assert_false(check());
    }
}

TEST(the_reader_goes_on_to_find_every_fault) {
    replace("abc", "QbQ");
    replace("dddddddddddddd\n", "");
    replace("..W", "..E");
    level_reader reader = {.text = wee_level_text_open(text, size)};
    arcade_level level;
    while (wee_level_read(&reader, &level)) {
    }
    assert_int_equal(reader.faults, 4);
    assert_int_equal(reader.levels, 2);
}

TEST(a_mangled_set_is_refused_or_plays) {
    static const char likely[] = " .\n\r\t:dE*!?\xFF";
    int played = 0;
    for (uint32_t seed = 0; seed < 2000; seed++) {
        write_clean_set(NULL);
        for (uint32_t i = 0, bits = seed; i <= seed % 3; i++) {
            bits = bits * 2654435761U + 12345;
            text[(bits >> 8) % size] = likely[(bits >> 24) % sizeof likely];
        }
        if (check()) {
            begin((rig_options){.level_set = text, .level_set_size = size, .first_level = 2});
            run(300);
            played++;
        } else {
            assert_memory_equal(report.problem, "line ", 5);
        }
    }
    assert_in_range(played, 100, 1900);
}

#define SET_TEST(name) cmocka_unit_test_setup(name, write_clean_set)

int main(void) {
    const struct CMUnitTest tests[] = {
        SET_TEST(a_level_has_its_title_and_its_cells_in_place),
        SET_TEST(what_editors_do_changes_nothing),
        SET_TEST(a_set_drawn_with_spaces_survives_their_being_stripped),
        SET_TEST(play_has_the_same_hash_however_the_set_was_saved),
        SET_TEST(utf16_reads_the_same),
        SET_TEST(a_title_becomes_short_ascii_in_any_encoding),
        SET_TEST(an_accent_reads_the_same_joined_to_its_letter_or_after_it),
        SET_TEST(any_change_to_play_changes_the_identity),
        SET_TEST(faults_are_refused_with_their_line_and_column),
        SET_TEST(a_gap_between_levels_does_not_hide_a_missing_row),
        SET_TEST(a_set_that_is_cut_short_is_refused),
        SET_TEST(the_reader_goes_on_to_find_every_fault),
        SET_TEST(a_mangled_set_is_refused_or_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
