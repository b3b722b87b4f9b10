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

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_save_of_version_1_opens_whole),
        SCRATCH_TEST(a_recording_of_version_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
