#include "pause.h"

#include <string.h>

#include "../gfx/canvas.h"
#include "input.h"
#include "sound.h"
#include "stage.h"

static struct {
    /* Each is the stage's count of openings at the time, so that it lapses with its game. */
    unsigned copied_in, paused_in;
    wee_stage_course course;
    uint32_t palette[WEE_COLORS];
    wee_sound_state sound;
} kept;

static bool has_copy(void) {
    return kept.copied_in == wee_stage_openings();
}

void wee_pause_keep_hold(void) {
    kept.copied_in = 0;
    wee_progress_drop_mark();
}

void wee_pause_watch(void) {
    if (!wee_input_may_pause()) {
        wee_pause_keep_hold();
    } else if (!has_copy()) {
        const wee_stage_memory *memory = wee_stage_get_memory();
        memcpy(memory->copy, memory->bytes, memory->size);
        memcpy(kept.palette, wee_canvas_chosen_palette(), sizeof kept.palette);
        kept.course = *wee_stage_get_course();
        kept.sound = *wee_sound_get_state();
        kept.copied_in = wee_stage_openings();
        wee_progress_mark();
    }
}

void wee_pause_undo_hold(void) {
    if (has_copy()) {
        const wee_stage_memory *memory = wee_stage_get_memory();
        memcpy(memory->bytes, memory->copy, memory->size);
        wee_canvas_set_palette(kept.palette);
        *wee_stage_get_course() = kept.course;
        *wee_sound_get_state() = kept.sound;
        wee_progress_rewind();
    }
    wee_pause_keep_hold();
}

void wee_pause_begin(void) {
    wee_pause_keep_hold();
    if (!wee_pause_is_on()) {
        kept.paused_in = wee_stage_openings();
        kept.sound = *wee_sound_get_state();
        memcpy(kept.palette, wee_canvas_chosen_palette(), sizeof kept.palette);
        wee_sound_stop();
    }
}

void wee_pause_end(void) {
    if (wee_pause_is_on()) {
        *wee_sound_get_state() = kept.sound;
    }
    kept.paused_in = 0;
}

void wee_pause_restore_colors(void) {
    if (wee_pause_is_on()) {
        wee_canvas_set_palette(kept.palette);
    }
}

bool wee_pause_is_on(void) {
    return kept.paused_in == wee_stage_openings();
}
