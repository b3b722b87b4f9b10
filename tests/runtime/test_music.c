#include <stdio.h>
#include <string.h>

#include "runtime/sound.h"
#include "support/test.h"

static void expect(int hz, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        assert_int_equal(wee_sound_tick(), hz);
    }
}

static void start(const char *tune) {
    wee_sound_stop();
    wee_sound_set_music(true);
    wee_music(tune);
}

TEST(a_tune_loops_until_it_is_stopped) {
    static const char tune[] = "scale:d=4,o=4,b=120:a,8c#5.,16p,2a5";
    start(tune);
    for (int round = 0; round < 20; round++) {
        expect(440, 60);
        wee_music(tune);
        expect(554, 45);
        expect(0, 15);
        expect(880, 120);
    }
    assert_true(wee_music_playing());
    wee_music(NULL);
    assert_false(wee_music_playing());
    expect(0, 5);
}

TEST(a_count_of_plays_ends_it_and_repeated_notes_are_parted) {
    static const char tune[] = ":l=2,b=120,o=4:a";
    start(tune);
    expect(440, 59);
    expect(0, 1);
    expect(440, 60);
    wee_music(tune);
    assert_false(wee_music_playing());
    expect(0, 5);
}

TEST(a_long_tune_does_not_drift) {
    static char tune[8000] = "x:d=32,b=137,l=1:";
    for (int i = 0; i < 137 * 8; i++) {
        strncat(tune, i % 2 ? "c," : "d,", 3);
    }
    start(tune);
    int ticks = 0;
    for (; wee_music_playing(); ticks++) {
        wee_sound_tick();
    }
    assert_int_equal(ticks, 60 * WEE_TICK_HZ);
}

TEST(an_effect_is_heard_over_it_and_hands_back_in_time) {
    start("x:b=120,o=4:a,a5");
    expect(440, 50);
    wee_tone(2000, 250);
    expect(2000, 30);
    expect(880, 40);
    expect(440, 1);
}

TEST(turning_music_off_keeps_effects_and_time) {
    start("x:b=120,o=4:a,a5");
    wee_sound_set_music(false);
    expect(0, 30);
    wee_tone(2000, 250);
    expect(2000, 30);
    assert_true(wee_music_playing());
    wee_sound_set_music(true);
    expect(880, 60);
}

TEST(tunes_are_read_as_people_write_them) {
    static const char *const ways[] = {
        "x:d=4,o=5,b=100BPM:8c#.6,b,p",
        "\xEF\xBB\xBF X : B = 100, D=4 , O=5 :\r\n 8C#6. , H,\tP,\r\n",
        "a: b=c:d=4,o=5,b=100,s=C,v=9:8.c_6,,4b5,4p5",
        "d=4,o=5,bpm=100,:8#c6.,b,p;",
        "::1p,8db6.,b,p",
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        wee_tune tune;
        wee_tune_note note;
        assert_true(wee_tune_open(&tune, ways[i]));
        bool has_defaults = ways[i][0] == ':';
        assert_int_equal(tune.beats_a_minute, has_defaults ? 63 : 100);
        assert_true(!has_defaults || wee_tune_next(&tune, &note));
        const wee_tune_note notes[] = {{1109, 1440}, {has_defaults ? 1976 : 988, 1920}, {0, 1920}};
        for (int n = 0; n < COUNT_OF(notes); n++) {
            assert_true(wee_tune_next(&tune, &note));
            assert_memory_equal(&note, &notes[n], sizeof note);
        }
        assert_false(wee_tune_next(&tune, &note));
    }
}

TEST(a_wrong_tune_is_silent_and_its_fault_is_placed) {
    static const char *const wrong[][3] = {
        {"x:d=4:c,x,e", "x,e", "a note"}, {"x:b=0:c", "0:c", "beats"},
        {"x:d=4:c,0e", "0e", "duration"}, {"x::c99999999999", "99999999999", "octave"},
        {"x:d=4:", "", "no notes"},       {"x:d:c", ":c", "setting"},
        {"x::c5q", "q", "comma"},         {"", "", "no notes"},
    };
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        wee_tune tune;
        assert_false(wee_tune_open(&tune, wrong[i][0]));
        assert_string_equal(tune.next, wrong[i][1]);
        assert_non_null(strstr(tune.problem, wrong[i][2]));
    }
}

TEST(notes_out_of_a_buzzers_reach_move_by_octaves) {
    start("x:b=120:a1,b#8");
    expect(110, 60);
    expect(4186, 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tune_loops_until_it_is_stopped),
        cmocka_unit_test(a_count_of_plays_ends_it_and_repeated_notes_are_parted),
        cmocka_unit_test(a_long_tune_does_not_drift),
        cmocka_unit_test(an_effect_is_heard_over_it_and_hands_back_in_time),
        cmocka_unit_test(turning_music_off_keeps_effects_and_time),
        cmocka_unit_test(tunes_are_read_as_people_write_them),
        cmocka_unit_test(a_wrong_tune_is_silent_and_its_fault_is_placed),
        cmocka_unit_test(notes_out_of_a_buzzers_reach_move_by_octaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
