#include "host/audio.h"

#include <string.h>

enum { LOUDNESS = 4000, SECOND_US = 1000000 };

/* For how much of its way from 0 to `phase` the wave is high. A cycle is 2 * rate long. */
static uint32_t time_high(uint32_t phase, uint32_t rate) {
    uint32_t within = phase % (2 * rate);
    return phase / (2 * rate) * rate + (within < rate ? within : rate);
}

/* Each sample is the wave's mean over its span, which keeps high notes from sounding rough. */
static int16_t next_sample(audio *sound) {
    if (sound->hz == 0) {
        return 0;
    }
    uint32_t step = 2 * sound->hz;
    int64_t high =
        time_high(sound->phase + step, sound->rate) - time_high(sound->phase, sound->rate);
    sound->phase = (sound->phase + step) % (2 * sound->rate);
    return (int16_t)(LOUDNESS * (2 * high - step) / step);
}

void audio_run_to(audio *sound, uint64_t us) {
    uint64_t due = us * sound->rate / SECOND_US;
    if (due <= sound->made) {
        return;
    }
    size_t count = (size_t)(due - sound->made);
    sound->made = due;
    char *added = buffer_extend(&sound->samples, count * sizeof(int16_t));
    for (size_t i = 0; added && i < count; i++) {
        int16_t sample = next_sample(sound);
        memcpy(added + i * sizeof sample, &sample, sizeof sample);
    }
}

void audio_hear(audio *sound, const sim_event *event) {
    if (event->kind == SIM_EVENT_TONE) {
        audio_run_to(sound, event->us);
        sound->hz = event->hz;
    }
}
