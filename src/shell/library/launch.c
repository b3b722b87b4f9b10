#include "launch.h"

#include <string.h>

#include "../../runtime/checksum.h"
#include "../../runtime/records.h"
#include "../../runtime/stage.h"
#include "../hardware/hardware.h"
#include "keeper.h"
#include "library.h"

enum { SAVE_GAP_TICKS = WEE_TICK_HZ, RETRY_GAP_TICKS = 30 * WEE_TICK_HZ };

static const char last_played_key[] = "last";

/* The store cannot list the level sets that have a best score. So resets are counted, and a set's
 * record ends with the count at which it was saved, unless that is 0. */
static const char resets_key[] = "resets";
enum { BEST, SAVED_AT_RESET = 1 + WEE_MEMORIES, VALUES_WITH_RESET };

typedef struct layout {
    int width, height, buttons;
} layout;

static struct player {
    uint32_t seed;
    bool practice;
    wee_entry entry; /* has no game until one is open */
    layout layout;
    wee_progress saved;
    uint32_t save_wait;
} player;

static layout current_layout(void) {
    return (layout){wee_width(), wee_height(), wee_button_count()};
}

static int32_t load_resets(void) {
    int32_t resets = 0;
    wee_record_load(resets_key, &resets, 1);
    return wee_clamp((int)resets, 0, INT32_MAX - 1);
}

static wee_progress load_progress(const wee_entry *entry) {
    int32_t values[VALUES_WITH_RESET] = {0};
    wee_record_load(entry->key, values, VALUES_WITH_RESET);
    bool was_reset = entry->level_set && values[SAVED_AT_RESET] < load_resets();
    values[BEST] = was_reset ? 0 : wee_clamp((int)values[BEST], 0, WEE_SCORE_MAX);
    wee_progress progress;
    memcpy(&progress, values, sizeof progress);
    return progress;
}

static bool save_progress(const wee_entry *entry, const wee_progress *progress) {
    int32_t values[VALUES_WITH_RESET] = {[SAVED_AT_RESET] = entry->level_set ? load_resets() : 0};
    memcpy(values, progress, sizeof *progress);
    return wee_record_save(entry->key, values,
                           values[SAVED_AT_RESET] > 0 ? VALUES_WITH_RESET : SAVED_AT_RESET);
}

static bool is_open(const wee_entry *entry) {
    return strcmp(entry->key, player.entry.key) == 0;
}

static bool is_unsaved(void) {
    return player.entry.game && !player.practice &&
           (wee_progress_changes() || wee_progress_settled_best() != player.saved.best);
}

void wee_keeper_save(void) {
    wee_progress now = {.best = wee_progress_settled_best()};
    memcpy(now.memories, wee_progress_memories(), sizeof now.memories);
    if (is_unsaved() && save_progress(&player.entry, &now)) {
        player.saved = now;
        wee_progress_clear_changes();
    }
}

void wee_keeper_tick(bool quiet) {
    player.save_wait -= player.save_wait > 0;
    if (quiet && player.save_wait == 0 && is_unsaved()) {
        wee_keeper_save();
        player.save_wait = is_unsaved() ? RETRY_GAP_TICKS : SAVE_GAP_TICKS;
    }
}

static void open_entry(int index, int first_level) {
    wee_keeper_save();
    wee_entry entry = wee_library_entry(index);
    /* What a failing store would not take lasts as long as the same entry stays open. */
    bool carry_on = is_unsaved() && is_open(&entry);
    player.entry = entry;
    player.layout = current_layout();
    player.saved = load_progress(&entry);
    if (!carry_on) {
        *wee_progress_open() = player.saved;
    }
    wee_stage_open(&(wee_stage_options){
        .game = player.entry.game,
        .level_set = player.entry.level_set,
        .level_set_size = player.entry.level_set_size,
        .first_level = first_level,
        .seed = player.seed,
        .fast_pace = wee_hardware_value(WEE_SET_PACE),
    });
    /* So that the next game that is opened differs. */
    player.seed = wee_crc32(player.seed, "", 1);
}

/* Names the entry in a record, whatever its place in a later firmware's list. */
static int32_t fingerprint(int index) {
    const char *name = wee_library_entry(index).name;
    return (int32_t)wee_crc32(0, name, strlen(name));
}

static void remember(int index) {
    int32_t last = fingerprint(index);
    if (!player.practice) {
        wee_record_save(last_played_key, &last, 1);
    }
}

static bool is_a_home_game(const char *name) {
    for (int id = 0; id < WEE_WIRINGS; id++) {
        if (strcmp(wee_wiring_at(id)->home_game, name) == 0) {
            return true;
        }
    }
    return false;
}

/* A maker who puts a game of their own at the head of the list wants to see that one. */
static int home_index(void) {
    int wirings_own = wee_max(wee_library_find(wee_hardware_wiring()->home_game), 0);
    return is_a_home_game(wee_library_entry(0).name) ? wirings_own : 0;
}

static int last_played_index(void) {
    int32_t last = 0;
    wee_record_load(last_played_key, &last, 1);
    for (int i = 0; i < wee_library_count(); i++) {
        if (fingerprint(i) == last) {
            return i;
        }
    }
    return home_index();
}

void wee_launch_at_boot(const wee_options *options, uint32_t seed) {
    player = (struct player){.seed = seed, .practice = options->practice};
    int index = options->start ? wee_library_find(options->start) : last_played_index();
    if (options->start) {
        remember(index);
    }
    open_entry(options->level_set ? wee_library_find(WEE_LEVELS_ENTRY) : index,
               options->first_level);
}

void wee_launch(int index) {
    remember(index);
    open_entry(index, 0);
}

void wee_launch_again(void) {
    int index = wee_launch_index();
    open_entry(index < 0 ? home_index() : index, 0);
}

void wee_launch_discard(void) {
    player.entry.game = NULL;
    wee_launch_again();
}

bool wee_launch_misfits(void) {
    layout now = current_layout();
    return memcmp(&now, &player.layout, sizeof now) != 0;
}

int wee_launch_index(void) {
    return wee_library_find(player.entry.name);
}

int wee_launch_best(int index) {
    wee_entry entry = wee_library_entry(index);
    return is_open(&entry) ? wee_best() : (int)load_progress(&entry).best;
}

bool wee_launch_reset_scores(void) {
    wee_keeper_save();
    int32_t resets = load_resets() + 1;
    bool saved = wee_record_save(resets_key, &resets, 1);
    for (int i = 0; i < wee_library_count(); i++) {
        wee_entry entry = wee_library_entry(i);
        wee_progress progress = load_progress(&entry);
        if (progress.best > 0) {
            progress.best = 0;
            saved &= save_progress(&entry, &progress);
        }
    }
    wee_launch_discard();
    return saved;
}

void wee_launch_forget(void) {
    player.entry.game = NULL;
    open_entry(home_index(), 0);
}
