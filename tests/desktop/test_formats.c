/* Files that users already have must go on opening. Add fixtures; never remake these. */
#include "tests/desktop/command_line.h"

#define HEADLESS "weecade run --headless "

TEST(a_save_of_version_1_opens_whole) {
    succeed("cp " FIXTURES "/version-1.save saves");
    const char *answers = succeed("printf 'get\\nscores\\nstatus\\nplay levels\\n' | " HEADLESS
                                  "--fresh --panel st7735-green --save saves --console");
    assert_has(answers, "sound: off\npace: fast\n");
    assert_has(answers, "panel: st7735-green\nrotation: 180\n");
    assert_has(answers, "breakout: 50\n");
    assert_has(answers, "levels: One");
    assert_int_equal(count_of(answers, "error: "), 0);
}

TEST(a_recording_of_version_1_opens_whole) {
    succeed(HEADLESS "--input " FIXTURES "/version-1.txt --record again");
    succeed(HEADLESS "--input again --record twice; cmp again twice");
    const char *out = succeed(HEADLESS "--input " FIXTURES "/version-1.txt --stats --ticks 300 "
                                       "--console <<END\nget sound\nEND");
    assert_has(out, "sound: off\n");
    assert_has(out, "\"game\": \"arcade\", \"board\": \"tft\", \"panel\": \"st7735-green\"");
    assert_int_equal(stat_of(out, "seed"), 7);
    assert_has(out, "\"play\"");
}

TEST(recordings_of_0_1_0_replay_to_their_results) {
    succeed(
        "while read -r name state score ticks; do " HEADLESS "--stats --input " FIXTURES
        "/0.1.0/$name.txt >stats 2>&1; grep -q \"\\\"ticks\\\": $ticks,.*\\\"state\\\": \\\"$state\\\", "
        "\\\"score\\\": $score,\" stats || cat stats >&2; done <" FIXTURES "/0.1.0/results.txt");
}

TEST(a_replay_checks_its_result) {
    succeed(HEADLESS "breakout --autoplay --seed 1 --ticks 600 --record whole");
    succeed(HEADLESS "--input whole --save saves && " HEADLESS
                     "--input whole --ticks 9 && " HEADLESS "--input whole --seed 2");
    assert_has(succeed("echo scores | " HEADLESS "--save saves --console"), "breakout: 0\n");
    succeed("head -n 10 whole >short; grep -v '^[0-9]' whole >thinned");
    assert_refused(HEADLESS "--input short", 1, "short: it is cut short");
    assert_refused(HEADLESS "--input thinned", 1, "ended in 'title' with a score of 0, but");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(recordings_of_0_1_0_replay_to_their_results),
        SCRATCH_TEST(a_replay_checks_its_result),
        SCRATCH_TEST(a_save_of_version_1_opens_whole),
        SCRATCH_TEST(a_recording_of_version_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
