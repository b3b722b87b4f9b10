#include <limits.h>

#include "runtime/sound.h"
#include "support/test.h"
#include "weecade.h"

static void expect(int hz, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        assert_int_equal(wee_sound_tick(), hz);
    }
}

TEST(notes_follow_each_other_in_whole_ticks) {
    wee_sound_stop();
    wee_play(&(wee_sound){.notes = {{1800, 25}, {0, 1}, {350, 100}}});
    expect(1800, 3);
    expect(0, 1);
    expect(350, 12);
    expect(0, 5);
}

TEST(only_the_same_or_a_higher_priority_interrupts) {
    wee_sound_stop();
    wee_play(&(wee_sound){.priority = 2, .notes = {{500, 50}}});
    wee_play(&(wee_sound){.priority = 1, .notes = {{600, 50}}});
    expect(500, 1);
    wee_play(&(wee_sound){.priority = 2, .notes = {{700, 50}}});
    expect(700, 6);
    wee_tone(800, 1);
    expect(800, 1);
}

TEST(a_sound_with_every_note_used_ends) {
    wee_sound sound = {0};
    for (int i = 0; i < WEE_NOTES_MAX; i++) {
        sound.notes[i] = (wee_note){440, 25};
    }
    wee_sound_stop();
    wee_play(&sound);
    sound.notes[3].hz = 880;
    expect(440, 3 * WEE_NOTES_MAX);
    expect(0, 2);
}

TEST(short_notes_add_up_to_their_true_length) {
    wee_sound sound = {0};
    for (int i = 0; i < WEE_NOTES_MAX; i++) {
        sound.notes[i] = (wee_note){(uint16_t)(1000 + i), 10};
    }
    wee_sound_stop();
    wee_play(&sound);
    for (int tick = 0; tick * 1000 < 160 * WEE_TICK_HZ; tick++) {
        expect(1000 + tick * 100 / WEE_TICK_HZ, 1);
    }
    expect(0, 1);
}

TEST(wild_arguments_are_kept_within_what_a_buzzer_can_do) {
    wee_sound_stop();
    wee_play(NULL);
    wee_tone(INT_MAX, INT_MIN);
    expect(0, 1);
    wee_tone(INT_MAX, INT_MAX);
    expect(8000, 100);
    wee_tone(1, 1);
    expect(100, 1);
    wee_tone(INT_MIN, 1);
    expect(0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_follow_each_other_in_whole_ticks),
        cmocka_unit_test(only_the_same_or_a_higher_priority_interrupts),
        cmocka_unit_test(a_sound_with_every_note_used_ends),
        cmocka_unit_test(short_notes_add_up_to_their_true_length),
        cmocka_unit_test(wild_arguments_are_kept_within_what_a_buzzer_can_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
