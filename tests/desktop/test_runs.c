#include "tests/desktop/command_line.h"

#define HEADLESS "weecade run --headless "
#define HASH " --stats | grep -o '\"hash\":[^,}]*'"

TEST(a_recording_replays_to_the_same_hash) {
    static const char *const runs[] = {"breakout", "arcade --level 2", "flappy --set pace=fast",
                                       "soccer --panel st7735-80x160 --rotation 270",
                                       "breakout --fault stuck-left:100-400"};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        succeed(HEADLESS "%s --autoplay --ticks 700 --record game" HASH " >first", runs[i]);
        succeed(HEADLESS "--input game" HASH " | cmp - first");
        succeed(HEADLESS "--input game --clock-start 4289967296 --bus-limit 100000" HASH
                         " | cmp - first");
    }
}

TEST(what_is_typed_at_the_console_is_recorded) {
    write_text("commands", "set pace fast\nplay flappy\npress a 300\npress a\n");
    succeed(HEADLESS "--console --record game <commands" HASH " >first");
    succeed(HEADLESS "--input game --record again" HASH " | cmp - first; cmp game again");
    assert_has(succeed("cat game"), " type play flappy\n");
}

TEST(an_input_file_can_type_more_at_once_than_the_port_holds) {
    succeed("(seq 200 | sed 's/.*/0 type get pace/'; echo 0 type play soccer) >commands");
    const char *answers = succeed(HEADLESS "--input commands --console --stats </dev/null");
    assert_int_equal(count_of(answers, "pace: normal"), 200);
    assert_has(answers, "\"soccer\"");
}

TEST(an_input_files_wrong_command_is_reported_without_a_console) {
    write_text("commands", "0 type help\n0 type play pong\n");
    assert_refused(HEADLESS "--input commands", 0, "'pong'");
}

TEST(a_rotation_of_0_overrides_a_recording_and_a_save) {
    static const char run[] = HEADLESS "breakout --seed 1 --ticks 9";
    succeed("%s --png upright.png; %s --rotation 90 --record game", run, run);
    succeed("%s --input game --rotation 0 --png a.png; cmp a.png upright.png", run);
    succeed("echo set rotation 90 | " HEADLESS "--console --save saves");
    succeed("%s --save saves --rotation 0 --png a.png; cmp a.png upright.png", run);
}

TEST(a_slow_bus_drops_frames_and_not_ticks) {
    const char *stats = succeed(HEADLESS "flappy --autoplay --ticks 480 --bus-limit 20000 --stats");
    assert_int_equal(stat_of(stats, "ticks"), 480);
    assert_in_range(stat_of(stats, "frames"), 1, 400);
}

TEST(the_seed_decides_the_game) {
    succeed("for n in 1 2; do " HEADLESS "soccer --ticks 60 --seed 7" HASH " >same$n\n" HEADLESS
            "soccer --ticks 60" HASH " >other$n; done");
    succeed("cmp same1 same2");
    assert_int_equal(shell("cmp other1 other2").status, 1);
}

TEST(a_run_with_no_length_ends_after_what_drives_it) {
    write_text("presses", "60 +left\n75 -left\n");
    const char *stats = succeed(HEADLESS "breakout --input presses --stats");
    assert_int_equal(stat_of(stats, "ticks"), 75 + 60);
    assert_has(stats, "\"play\"");
    stats = succeed(HEADLESS "breakout --board oled --autoplay --seed 1 --stats");
    assert_int_equal(count_of(stats, "\"won\"") + count_of(stats, "\"over\""), 1);
    assert_refused(HEADLESS "soccer --autoplay", 0, "has not ended");
}

TEST(console_commands_are_answered_in_order_however_they_arrive) {
    static const char console[] = HEADLESS "--seed 1 --console --stats";
    succeed("printf 'play flappy\\nnonsense\\npress a\\nget sound\\n' | %s >clean", console);
    succeed("(printf 'play fl'; sleep 0.3; printf 'appy\\r\\n\\r\\nnonsense\\rpress a\\n'\n"
            "sleep 0.3; printf 'get sound') | %s | cmp - clean",
            console);
    assert_string_equal(succeed("grep -v '^#' clean | cut -c 1-2"), "ok\ner\nok\nso\nok\n{\"\n");
    assert_has(succeed("tail -n 1 clean"), "\"flappy\"");
}

TEST(the_console_loses_nothing_of_a_flood) {
    const char *answers = succeed("(head -c 20000 /dev/zero | tr '\\0' x; echo\n"
                                  "seq 300 | sed 's/.*/get pace/') | " HEADLESS "--console");
    assert_int_equal(count_of(answers, "error: "), 1);
    assert_int_equal(count_of(answers, "\nok\n"), 300);
    assert_refused("echo press a 5000 | " HEADLESS "--console --ticks 9", 0, "more --ticks");
}

TEST(settings_rewire_the_virtual_board_too) {
    succeed(HEADLESS "breakout --seed 1 --autoplay --ticks 200 --png usual.png");
    succeed(HEADLESS "breakout --seed 1 --autoplay --ticks 200 --png moved.png "
                     "--set dc=27 --set left=32 --set right=33; cmp usual.png moved.png");
    succeed(HEADLESS "breakout --seed 1 --autoplay --ticks 200 --png c3.png --chip ESP32C3\n"
                     "cmp usual.png c3.png");
    succeed(HEADLESS "soccer --seed 1 --ticks 60 --png usual.png");
    succeed(HEADLESS "soccer --seed 1 --ticks 60 --png clone.png --set address=0x3d "
                     "--set page-only=on; cmp usual.png clone.png");
}

TEST(settings_choose_the_parts_unless_an_option_does) {
    static const char run[] = HEADLESS "breakout --seed 1 --ticks 60";
    succeed("%s --png a.png --set panel=sh1106 --set rotation=180 --set wiring=oled-only\n"
            "%s --png b.png --panel sh1106 --board oled-only; cmp a.png b.png",
            run, run);
    succeed("%s --png a.png --set rotation=90; %s --png b.png --rotation 90; cmp a.png b.png", run,
            run);
    succeed("%s --png a.png --panel st7735-red --set panel=st7735; %s --png b.png", run, run);
    assert_int_equal(shell("cmp a.png b.png").status, 1);
}

TEST(a_fault_lasts_from_one_tick_to_another) {
    static const char soccer[] = HEADLESS "soccer --seed 1 --ticks 480";
    succeed("%s --png sound.png", soccer);
    succeed("%s --png mended.png --fault wire-pulled:100-340; cmp sound.png mended.png", soccer);
    succeed("%s --png cut.png --fault wire-pulled:100", soccer);
    assert_int_equal(shell("cmp sound.png cut.png").status, 1);
    assert_has(succeed(HEADLESS "flappy --ticks 120 --fault stuck-a:100 --stats"), "\"play\"");
}

TEST(a_makers_game_has_its_own_name_and_starts_at_once) {
    assert_has(succeed("tally run --headless --ticks 1 --stats"), "\"tally\"");
    assert_has(succeed("tally --help"), "Usage: tally");
    assert_refused("tally run breakout", 2, "tally: unknown game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_recording_replays_to_the_same_hash),
        SCRATCH_TEST(what_is_typed_at_the_console_is_recorded),
        SCRATCH_TEST(an_input_file_can_type_more_at_once_than_the_port_holds),
        SCRATCH_TEST(an_input_files_wrong_command_is_reported_without_a_console),
        SCRATCH_TEST(a_rotation_of_0_overrides_a_recording_and_a_save),
        SCRATCH_TEST(a_slow_bus_drops_frames_and_not_ticks),
        SCRATCH_TEST(the_seed_decides_the_game),
        SCRATCH_TEST(a_run_with_no_length_ends_after_what_drives_it),
        SCRATCH_TEST(console_commands_are_answered_in_order_however_they_arrive),
        SCRATCH_TEST(the_console_loses_nothing_of_a_flood),
        SCRATCH_TEST(settings_rewire_the_virtual_board_too),
        SCRATCH_TEST(settings_choose_the_parts_unless_an_option_does),
        SCRATCH_TEST(a_fault_lasts_from_one_tick_to_another),
        SCRATCH_TEST(a_makers_game_has_its_own_name_and_starts_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
