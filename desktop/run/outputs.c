#include "desktop/run/outputs.h"

#include "desktop/files/files.h"
#include "desktop/files/gif_file.h"
#include "desktop/files/glass.h"
#include "desktop/files/png_file.h"
#include "desktop/files/wav_file.h"
#include "desktop/window/window.h"
#include "host/audio.h"
#include "host/session.h"
#include "host/trace.h"

/* The glass is looked at when a frame is complete. With a loose wire or a crawling bus none comes,
 * so after this long it is looked at as it is. */
enum { FRAMELESS_US = 250000 };

static struct {
    const wee_run_options *options;
    wee_output files[WEE_RUN_OUTPUTS];
    wee_gif *gif;
    buffer trace;
    audio sound;
    uint64_t last_look_us;
    bool failed;
} outputs;

static bool wants_sound(void) {
    return outputs.options->paths[WEE_FILE_WAV] || !outputs.options->headless;
}

static void add_to_gif(uint64_t now) {
    wee_output *file = &outputs.files[WEE_FILE_GIF];
    if (file->file && !outputs.gif && !outputs.failed) {
        outputs.gif = wee_gif_open(file, wee_glass_picture(), outputs.options->scale, now);
        outputs.failed = !outputs.gif;
    } else if (outputs.gif && wee_gif_is_due(outputs.gif, now)) {
        wee_gif_add(outputs.gif, wee_glass_picture(), now);
    }
}

static void look_at_glass(void) {
    outputs.last_look_us = sim_now_us();
    add_to_gif(outputs.last_look_us);
    if (!outputs.options->headless) {
        window_show_glass();
    }
}

static void on_event(void *context, const sim_event *event) {
    (void)context;
    if (outputs.options->paths[WEE_FILE_TRACE]) {
        trace_write(&outputs.trace, event);
    }
    if (wants_sound()) {
        audio_hear(&outputs.sound, event);
    }
    /* Time goes back while a watched game catches up, and that is not shown. */
    if (event->kind == SIM_EVENT_FRAME && sim_now_us() >= outputs.last_look_us) {
        look_at_glass();
    }
}

void wee_outputs_listen(const wee_run_options *options) {
    outputs.options = options;
    outputs.sound.rate = WEE_SAMPLE_RATE;
    sim_listen((sim_listener){.on_event = on_event, .on_violation = wee_report_violation});
}

bool wee_outputs_open(void) {
    for (int i = 0; i < WEE_RUN_OUTPUTS; i++) {
        const char *path = outputs.options->paths[i];
        if (path && !wee_output_open(&outputs.files[i], path)) {
            return false;
        }
    }
    if (outputs.files[WEE_FILE_WAV].file) {
        wee_wav_begin(outputs.files[WEE_FILE_WAV].file);
    }
    return true;
}

static void pass_on_sound(void) {
    audio_run_to(&outputs.sound, sim_now_us());
    const int16_t *samples = (const void *)outputs.sound.samples.bytes;
    size_t count = outputs.sound.samples.size / sizeof *samples;
    if (outputs.files[WEE_FILE_WAV].file) {
        wee_wav_add(outputs.files[WEE_FILE_WAV].file, samples, count);
    }
    if (!outputs.options->headless) {
        window_play(samples, count);
    }
    outputs.sound.samples.size = 0;
}

bool wee_outputs_after_tick(void) {
    if (sim_now_us() - outputs.last_look_us > FRAMELESS_US) {
        look_at_glass();
    }
    if (wants_sound()) {
        pass_on_sound();
    }
    if (outputs.failed || !wee_output_write(&outputs.files[WEE_FILE_TRACE], &outputs.trace)) {
        return false;
    }
    for (int i = 0; i < WEE_RUN_OUTPUTS; i++) {
        if (outputs.files[i].file && ferror(outputs.files[i].file)) {
            return wee_output_failed(&outputs.files[i]);
        }
    }
    return true;
}

static bool close_gif(void) {
    bool whole = !outputs.gif || wee_gif_close(outputs.gif, wee_glass_picture(), sim_now_us());
    outputs.gif = NULL;
    return whole;
}

static bool write_recording(wee_output *output, void (*write_run)(buffer *out)) {
    buffer text = {0};
    write_run(&text);
    bool written = wee_output_write(output, &text);
    buffer_free(&text);
    return written;
}

bool wee_outputs_finish(void (*write_run)(buffer *out)) {
    wee_output *files = outputs.files;
    add_to_gif(sim_now_us());
    if (!wee_outputs_after_tick()) {
        return false;
    }
    if (!close_gif()) {
        return wee_output_failed(&files[WEE_FILE_GIF]);
    }
    if (files[WEE_FILE_WAV].temporary) {
        wee_wav_end(files[WEE_FILE_WAV].file);
    }
    return (!files[WEE_FILE_PNG].file ||
            wee_write_png(&files[WEE_FILE_PNG], wee_glass_picture(), outputs.options->scale)) &&
           (!files[WEE_FILE_RECORD].file || write_recording(&files[WEE_FILE_RECORD], write_run)) &&
           wee_output_commit(files, WEE_RUN_OUTPUTS);
}

void wee_outputs_close(void) {
    sim_listen((sim_listener){0});
    close_gif();
    wee_output_discard(outputs.files, WEE_RUN_OUTPUTS);
    buffer_free(&outputs.trace);
    buffer_free(&outputs.sound.samples);
}
