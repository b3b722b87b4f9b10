#include <string.h>

#include "host/recordings/recording.h"
#include "host/saves/save.h"
#include "support/test.h"

static recording script;
static buffer written;

static const char *read_text(const char *text) {
    recording_free(&script);
    return recording_read(&script, text, strlen(text));
}

static const char *rewritten(void) {
    buffer_free(&written);
    recording_write(&written, &script);
    return written.bytes;
}

TEST(a_file_reads_the_same_however_it_was_saved) {
    static const char clean[] = "game flappy\nseed 7\n60 +left\n75 -left\n75 +a\n";
    static const char *const variants[] = {
        clean,
        "game flappy\r\nseed 7\r\n60 +left\r\n75 -left\r\n75 +a\r\n",
        "game flappy\rseed 7\r60 +left\r75 -left\r75 +a",
        "\xEF\xBB\xBFgame flappy\nseed 7\n60 +left\n75 -left\n75 +a",
        "game\u00A0flappy\u00A0\nseed 7\n\u00A060\u00A0+left\n75 -left\n75 +a",
        "GAME Flappy\nSeed 7\n60 +LEFT\n75 -Left\n75 +A\n",
        "\n  game \t flappy \n\n \t\nseed  007\n60+left\n\t75 - left  \n75\t+a\n\n",
        "# caf\xC3\xA9\ngame flappy # home\nseed 7#\n60 +left\n# 61 -left\n75 -left\n75 +a",
    };
    for (int i = 0; i < COUNT_OF(variants); i++) {
        assert_null(read_text(variants[i]));
        assert_false(script.brings_flash);
        assert_string_equal(rewritten(), clean);
    }
    assert_null(read_text(""));
    assert_int_equal(script.event_count, 0);
}

TEST(a_bad_line_is_named_with_its_cause) {
    static const char *const cases[][2] = {
        {"1 +a\r\n\r\n2 +jump", "line 3: 'jump' is not a button"},
        {"1 a", "line 1: the tick needs + or -"},
        {"1.5 +a", "line 1: the tick needs + or -"},
        {"1 +left +right", "line 1: 'left +right' is not a button"},
        {"-1 +a", "line 1: '-1' is neither a tick"},
        {"4294967296 +a", "line 1: the tick is too large"},
        {"9 +a\n8 -a", "line 2: tick 8 comes after tick 9"},
        {"1 type 100%", "line 1: % needs"},
        {"1 type %00", "line 1: % needs"},
        {"seed 7x", "line 1: seed needs a whole number"},
        {"game \v", "line 1: game needs a value"},
        {"1 dial 1001", "line 1: dial needs"},
        {"1 touch 5", "line 1: touch needs"},
        {"1 +dial", "line 1: 'dial' is not a button"},
        {"controls up wheel", "line 1: 'wheel' is not a control"},
        {"result over", "line 1: result needs"},
        {"format 3", "line 1: this was recorded by a newer weecade"},
        {"levels 4c6", "line 1: '4c6' is not bytes"},
        {"\x1b[2J", "line 1: '?[2J' is neither"},
        {"flash 00", "its flash lines are damaged"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *problem = read_text(cases[i][0]);
        assert_non_null(problem);
        assert_memory_equal(problem, cases[i][1], strlen(cases[i][1]));
    }
    recording_free(&script);
    assert_non_null(strstr(recording_read(&script, "1\0 \0+\0a\0", 8), "UTF-16"));
}

TEST(all_of_a_recording_survives_writing_and_reading) {
    static sim_flash flash;
    sim_put_record(&flash, "last", (const uint8_t *)"1234", 4);
    sim_set_flash(&flash);
    buffer image = {0};
    save_write(&image);
    char levels[256];
    for (int i = 0; i < COUNT_OF(levels); i++) {
        levels[i] = (char)i;
    }
    static const char typed[] = "Play flappy\0\0 100% #1\tcaf\xC3\xA9 ";
    const recording original = {
        .setup = {"arcade",
                  "tft",
                  "ili9341",
                  "esp32c3",
                  "pace fast\nsound off",
                  "stuck-a:7",
                  levels,
                  sizeof levels,
                  3,
                  270,
                  UINT32_MAX,
                  0,
                  true,
                  true,
                  true,
                  true,
                  true,
                  WEE_UP | WEE_DIAL,
                  levels + 1,
                  sizeof levels - 1},
        .events = (input_event[]){{0, WEE_RIGHT, .down = true},
                                  {.tick = 5},
                                  {.tick = 5},
                                  {.tick = UINT32_MAX},
                                  {UINT32_MAX, WEE_DIAL, true, .x = 1000},
                                  {UINT32_MAX, WEE_TOUCH, true, 120, .y = 200},
                                  {UINT32_MAX, .control = WEE_TOUCH}},
        .event_count = 7,
        .result = {"over", 120},
        .format = RECORDING_FORMAT,
        .typed = typed,
        .brings_flash = true,
        .save = image.bytes,
        .save_size = image.size,
    };
    buffer text = {0};
    recording_write(&text, &original);
    assert_null(read_text(text.bytes));

    const run_setup *setup = &script.setup;
    assert_string_equal(rewritten(), text.bytes);
    assert_string_equal(setup->panel, "ili9341");
    assert_string_equal(setup->chip, "esp32c3");
    assert_string_equal(setup->settings, "pace fast sound off");
    assert_true(setup->fresh && setup->has_length && script.brings_flash);
    assert_int_equal(setup->rotation, 270);
    assert_int_equal(setup->seed, UINT32_MAX);
    assert_int_equal(setup->first_level, 3);
    assert_int_equal(setup->level_set_size, sizeof levels);
    assert_memory_equal(setup->level_set, levels, sizeof levels);
    assert_memory_equal(script.save, image.bytes, image.size);
    assert_int_equal(script.events[3].tick, UINT32_MAX);
    assert_memory_equal(script.typed, typed, sizeof typed);
    assert_string_equal(setup->faults, "stuck-a:7");
    assert_non_null(
        strstr(text.bytes,
               " dial 1000\n4294967295 touch 120 200\n4294967295 touch none\nresult over 120\n"));
    assert_int_equal(setup->controls, WEE_UP | WEE_DIAL);
    buffer_free(&text);
    buffer_free(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_bad_line_is_named_with_its_cause),
        cmocka_unit_test(all_of_a_recording_survives_writing_and_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
