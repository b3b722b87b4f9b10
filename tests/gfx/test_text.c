/* Lines, wrapping, letters beyond ASCII, and menus. */
#include <limits.h>
#include <string.h>

#include "gfx/canvas.h"
#include "gfx/text/text.h"
#include "support/test.h"

typedef struct picture {
    uint32_t words[16 * 64];
} picture;

/* What has been drawn since the last call. */
static picture take(void) {
    picture taken = {0};
    if (wee_canvas_get()->words) {
        memcpy(taken.words, wee_canvas_get()->words, sizeof taken);
    }
    wee_canvas_open(128, 64, true);
    return taken;
}

static bool same(picture a, picture b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static picture of_text(int x, const char *text, wee_style style) {
    take();
    wee_text(x, 1, text, WEE_WHITE, style);
    return take();
}

TEST(each_line_is_aligned_by_itself) {
    take();
    wee_text(60, 1, "one", WEE_WHITE, WEE_CENTER);
    wee_text(60, 19, "three", WEE_WHITE, WEE_CENTER);
    picture apart = take();
    assert_true(same(apart, of_text(60, "one\n\nthree\n", WEE_CENTER)));
    assert_true(same(apart, of_text(60, "one\r\n\r\nthree", WEE_CENTER)));
    assert_int_equal(wee_text_width("one\nthree\nsix", 0), wee_text_width("three", 0));
}

static void expect_wrapped(const char *text, int letters, const char *lines, int count) {
    take();
    assert_int_equal(wee_wrap_text(0, 1, 4 * letters - 1, text, WEE_WHITE, WEE_SMALL),
                     6 * count - 1);
    picture wrapped = take();
    assert_true(same(wrapped, of_text(0, lines, WEE_SMALL)));
}

TEST(wrapping_breaks_at_spaces_and_only_splits_a_word_that_cannot_fit) {
    expect_wrapped("to be or not", 5, "to be\nor\nnot", 3);
    expect_wrapped("to be   or  \nnot", 5, "to be\nor\nnot", 3);
    expect_wrapped("a marmalade jar", 5, "a\nmarma\nlade\njar", 4);
    expect_wrapped("déjà vu", 4, "déjà\nvu", 2);
    expect_wrapped("ab", 0, "a\nb", 2);
    assert_int_equal(wee_wrap_text(INT_MAX, INT_MAX, INT_MAX, "a\nb", 0, WEE_DOUBLE), 32);
    assert_int_equal(wee_wrap_text(0, 0, INT_MIN, "", 0, 0), 0);
    assert_int_equal(wee_wrap_text(0, 0, 9, NULL, 0, 0), 0);
}

TEST(text_can_be_measured_without_being_drawn) {
    picture blank = of_text(0, "", 0);
    assert_int_equal(wee_wrap_text(0, 0, 20, "to be or", WEE_WHITE, WEE_SMALL | WEE_MEASURE), 11);
    assert_true(same(take(), blank));
}

TEST(an_accent_is_the_same_however_it_was_saved) {
    picture composed = of_text(0, "Caf\xC3\xA9!", 0);
    assert_true(same(composed, of_text(0, "Cafe\xCC\x81!", 0)));
    assert_true(same(composed, of_text(0, "Caf\xE9!", 0)));
    assert_false(same(composed, of_text(0, "Cafe!", 0)));
    assert_int_equal(wee_text_width("Café", 0), wee_text_width("Cafe", 0));
    assert_true(same(of_text(-13, "ééCafé", 0), of_text(-1, "Café", 0)));
    assert_true(same(of_text(0, "Ж日😀“a”", WEE_DOUBLE), of_text(0, "?\?\?\"a\"", WEE_DOUBLE)));
}

TEST(europes_letters_differ_from_each_other) {
    static const char letters[] = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßÀÁÂÄÅÆÇÈÉÑØąćęłńśźżčěřšžůőűğış¿¡£";
    static picture seen[sizeof letters / 2 + 1];
    seen[0] = of_text(0, "?", 0);
    for (size_t i = 0; i < sizeof letters / 2; i++) {
        seen[i + 1] = of_text(0, (char[]){letters[2 * i], letters[2 * i + 1], 0}, 0);
        for (size_t other = 0; other <= i; other++) {
            assert_false(same(seen[i + 1], seen[other]));
        }
    }
}

TEST(the_small_font_keeps_the_accents_that_one_language_must_tell_apart) {
    static const char *const families[][6] = {
        {"e", "é", "è", "ê", "ë", "ę"}, {"o", "ó", "ö", "ő", "õ", "ø"},
        {"a", "á", "à", "â", "ä", "ã"}, {"u", "ú", "ù", "ů", "ü", "ű"},
        {"c", "ç", "č", "ć", "n", "ñ"}, {"z", "ź", "ż", "ž", "l", "ł"},
    };
    for (size_t family = 0; family < sizeof families / sizeof *families; family++) {
        for (int i = 0; i < 6; i++) {
            picture one = of_text(0, families[family][i], WEE_SMALL);
            for (int other = 0; other < i; other++) {
                assert_false(same(one, of_text(0, families[family][other], WEE_SMALL)));
            }
        }
    }
    assert_true(same(of_text(0, "ñandú", WEE_SMALL), of_text(0, "ÑANDÚ", WEE_SMALL)));
}

TEST(any_bytes_take_no_more_room_than_ascii) {
    uint32_t seed = 1;
    take();
    for (int trial = 0; trial < 3000; trial++) {
        char text[12] = "";
        for (int i = 0; i < trial % 12; i++) {
            seed = seed * 1664525 + 1013904223;
            text[i] = (char)(seed >> 24);
        }
        wee_text(-3, 0, text, WEE_WHITE, seed >> 8);
        assert_in_range(wee_text_width(text, 0), 0, 6 * strlen(text));
    }
}

static picture of_menu(int height, const char *choices, int selected) {
    take();
    wee_draw_menu_lines((wee_box){0, 0, 128, height}, choices, selected, NULL, WEE_WHITE, 0);
    return take();
}

TEST(a_menu_marks_its_choice_and_scrolls_to_it) {
    assert_false(same(of_menu(64, "A\nB", 0), of_menu(64, "A\nB", 1)));
    assert_true(same(of_menu(25, "A\nB\nC\nD\nE", 4), of_menu(25, "C\nD\nE", 2)));
    assert_true(same(of_menu(25, "A\nB\nC\nD\nE", 2), of_menu(25, "B\nC\nD\n", 1)));
    wee_draw_choices((wee_box){INT_MAX, INT_MIN, INT_MAX, INT_MIN}, "A", INT_MIN, 0, UINT_MAX);
    assert_true(same(take(), of_menu(64, NULL, 0)));
}

TEST(an_empty_menu_draws_nothing_in_any_box) {
    picture blank = of_text(0, "", 0);
    wee_draw_menu_lines((wee_box){0, 0, 128, INT_MIN}, "", 0, "HINT", WEE_WHITE, 0);
    wee_draw_menu_lines((wee_box){0, 0, 128, 64}, NULL, 0, "HINT", WEE_WHITE, 0);
    assert_true(same(take(), blank));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_is_aligned_by_itself),
        cmocka_unit_test(wrapping_breaks_at_spaces_and_only_splits_a_word_that_cannot_fit),
        cmocka_unit_test(text_can_be_measured_without_being_drawn),
        cmocka_unit_test(an_accent_is_the_same_however_it_was_saved),
        cmocka_unit_test(europes_letters_differ_from_each_other),
        cmocka_unit_test(the_small_font_keeps_the_accents_that_one_language_must_tell_apart),
        cmocka_unit_test(any_bytes_take_no_more_room_than_ascii),
        cmocka_unit_test(a_menu_marks_its_choice_and_scrolls_to_it),
        cmocka_unit_test(an_empty_menu_draws_nothing_in_any_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
