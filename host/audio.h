/* The buzzer as sound: signed 16-bit mono samples, in this machine's byte order. */
#ifndef HOST_AUDIO_H
#define HOST_AUDIO_H

#include "host/buffer.h"
#include "sim/sim.h"

/* Set `rate` and zero the rest. Take from `samples` at will, and free it at the end. */
typedef struct audio {
    uint32_t rate; /* samples a second */
    buffer samples;
    uint64_t made; /* samples since power-on */
    uint32_t hz, phase;
} audio;

/* Give it every event; it acts on tones. */
void audio_hear(audio *sound, const sim_event *event);

/* Adds the samples up to this virtual time. */
void audio_run_to(audio *sound, uint64_t us);

#endif
