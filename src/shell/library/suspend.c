#include "suspend.h"

#include <string.h>

#include "../../gfx/canvas.h"
#include "../../runtime/checksum.h"
#include "../../runtime/input.h"
#include "../../runtime/pause.h"
#include "../../runtime/serial.h"
#include "../../runtime/sound.h"
#include "../../runtime/stage.h"
#include "keeper.h"
#include "launch.h"
#include "library.h"
#include "store/files.h"

/* Writing stalls the chip, so the pause is shown first. */
enum { WAIT_TICKS = WEE_MS(100) };

/* Until a slow panel has had time to be found, a game that plays may only be a first guess. */
enum { BOOT_TICKS = WEE_MS(3000) };

/* All that the game's memory was made for. A file that differs in any of it is never read. */
typedef struct fit {
    uint32_t firmware, game, level_set;
    uint32_t width, height, color, controls, fast_pace;
} fit;

/* The game's memory follows it. Only the build that wrote it reads it, so its layout is free. */
typedef struct heading {
    fit fit;
    wee_stage_course course;
    uint32_t palette[WEE_COLORS];
} heading;

static struct suspend {
    uint32_t firmware; /* 0 if nothing is to be kept */
    int ticks_since_boot, paused_ticks;
    unsigned played_in;       /* the last of the stage's openings that got as far as play */
    bool was_tried, has_file; /* in this pause */
} suspend;

static fit fit_now(void) {
    size_t set_size;
    const char *set = wee_level_set(&set_size);
    return (fit){suspend.firmware,
                 wee_stage_get_memory()->build,
                 wee_crc32(0, set, set_size),
                 (uint32_t)wee_width(),
                 (uint32_t)wee_height(),
                 wee_has_color(),
                 wee_controls() & ~(wee_buttons)(WEE_DIAL | WEE_TOUCH),
                 wee_fast_pace()};
}

static bool can_keep(void) {
    return suspend.firmware != 0 && wee_stage_get_memory()->build != 0 && wee_launch_index() >= 0;
}

static bool find_own_file(wee_file *file) {
    return can_keep() && wee_file_find(WEE_FILE_STATE, NULL, file) &&
           strcmp(file->owner, wee_library_entry(wee_launch_index()).key) == 0;
}

static bool restore(const wee_file *file) {
    const wee_stage_memory *memory = wee_stage_get_memory();
    const fit wanted = fit_now();
    heading kept;
    if (file->size != sizeof kept + memory->size || !wee_file_is_whole(file) ||
        memcmp(file->bytes, &wanted, sizeof wanted) != 0) {
        return false;
    }
    memcpy(&kept, file->bytes, sizeof kept);
    memcpy(memory->bytes, file->bytes + sizeof kept, memory->size);
    *wee_stage_get_course() = kept.course;
    wee_progress_raise_best(kept.course.score);
    wee_canvas_set_palette(kept.palette);
    wee_sound_stop();
    return true;
}

bool wee_suspend_start(const wee_options *options) {
    suspend = (struct suspend){.firmware = options->practice ? 0 : wee_board_describe().build};
    wee_file file;
    if (options->start_afresh || options->first_level || !find_own_file(&file)) {
        return false;
    }
    /* One that does not fit is left where it is, as its panel may only be slow to wake. */
    suspend.was_tried = suspend.has_file = restore(&file);
    return suspend.has_file;
}

void wee_suspend_now(void) {
    if (suspend.was_tried || !wee_launch_is_paused_in_play() || !can_keep()) {
        return;
    }
    wee_keeper_save(); /* or the game could come back ahead of its memories */
    const wee_stage_memory *memory = wee_stage_get_memory();
    heading kept = {fit_now(), .course = *wee_stage_get_course()};
    memcpy(kept.palette, wee_canvas_chosen_palette(), sizeof kept.palette);
    suspend.was_tried = true;
    suspend.has_file = wee_file_begin(WEE_FILE_STATE, sizeof kept + memory->size) &&
                       wee_file_append(&kept, sizeof kept) &&
                       wee_file_append(memory->bytes, memory->size) &&
                       wee_file_commit(wee_library_entry(wee_launch_index()).key, "paused");
    if (!suspend.has_file) {
        WEE_WARN("the paused game was not saved: the flash is full or failing");
    }
}

void wee_suspend_drop(void) {
    wee_file file;
    if (suspend.has_file && wee_file_find(WEE_FILE_STATE, NULL, &file)) {
        wee_file_remove(&file);
    }
    suspend.paused_ticks = 0;
    suspend.was_tried = suspend.has_file = false;
}

/* A game that is played afresh makes progress that its older self must not come back and undo. */
static void drop_if_superseded(void) {
    wee_file file;
    if (suspend.ticks_since_boot < BOOT_TICKS) {
        suspend.ticks_since_boot++;
    } else if (wee_current_phase() == WEE_PLAY && suspend.played_in != wee_stage_openings()) {
        suspend.played_in = wee_stage_openings();
        if (find_own_file(&file)) {
            wee_file_remove(&file);
        }
    }
}

void wee_suspend_tick(void) {
    if (!wee_launch_is_paused_in_play()) {
        drop_if_superseded();
        wee_suspend_drop();
    } else if (suspend.paused_ticks < WAIT_TICKS) {
        suspend.paused_ticks++;
    } else {
        wee_suspend_now();
    }
}
