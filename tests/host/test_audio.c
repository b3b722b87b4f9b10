#include "host/audio.h"
#include "support/test.h"

enum { RATE = 48000 };

static void tone(audio *sound, uint64_t us, uint32_t hz) {
    audio_hear(sound, &(sim_event){.kind = SIM_EVENT_TONE, .us = us, .hz = hz});
}

TEST(a_tone_has_its_pitch_and_its_place) {
    audio sound = {.rate = RATE};
    tone(&sound, 250000, 1800);
    audio_hear(&sound, &(sim_event){.kind = SIM_EVENT_CLOCK, .us = 300000, .hz = 400000});
    for (uint64_t us = 250000; us < 750000; us += 777) {
        audio_run_to(&sound, us);
    }
    tone(&sound, 750000, 0);
    audio_run_to(&sound, 1000000);

    assert_int_equal(sound.samples.size, RATE * sizeof(int16_t));
    const int16_t *samples = (const int16_t *)sound.samples.bytes;
    int rises = 0;
    int sum = 0;
    for (int i = 1; i < RATE; i++) {
        assert_true(samples[i] == 0 || (i >= RATE / 4 && i < RATE * 3 / 4));
        rises += samples[i] > 0 && samples[i - 1] <= 0;
        sum += samples[i];
    }
    assert_int_equal(rises, 1800 / 2);
    assert_int_equal(sum / RATE, 0);
    buffer_free(&sound.samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_has_its_pitch_and_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
