#include "progress.h"

#include <string.h>

static struct progress {
    wee_progress now, mark;
    wee_memory_set changes;
    bool has_mark, has_changes;
} progress;

wee_progress *wee_progress_open(void) {
    memset(&progress, 0, sizeof progress);
    return &progress.now;
}

int wee_best(void) {
    return (int)progress.now.best;
}

void wee_progress_raise_best(int score) {
    progress.now.best = wee_max(wee_best(), score);
}

static bool is_slot(int slot) {
    return slot >= 0 && slot < WEE_MEMORIES;
}

int wee_recall(int slot) {
    return is_slot(slot) ? (int)progress.now.memories[slot] : 0;
}

void wee_progress_remember(int slot, int value) {
    if (is_slot(slot) && progress.now.memories[slot] != value) {
        progress.now.memories[slot] = value;
        progress.changes.bits[slot / 32] |= 1U << slot % 32;
        progress.has_changes = true;
    }
}

void wee_progress_mark(void) {
    progress.mark = progress.now;
    progress.has_mark = true;
}

/* A memory may have been saved during the hold, so undoing it is a change like any other. */
void wee_progress_rewind(void) {
    for (int slot = 0; progress.has_mark && slot < WEE_MEMORIES; slot++) {
        wee_progress_remember(slot, (int)progress.mark.memories[slot]);
    }
    progress.now.best = wee_progress_settled_best();
    wee_progress_drop_mark();
}

void wee_progress_drop_mark(void) {
    progress.has_mark = false;
}

bool wee_memory_set_has(const wee_memory_set *set, int slot) {
    return set->bits[slot / 32] >> slot % 32 & 1U;
}

const int32_t *wee_progress_memories(void) {
    return progress.now.memories;
}

int wee_progress_settled_best(void) {
    return (int)(progress.has_mark ? progress.mark.best : progress.now.best);
}

const wee_memory_set *wee_progress_changes(void) {
    return progress.has_changes ? &progress.changes : NULL;
}

void wee_progress_clear_changes(void) {
    progress.changes = (wee_memory_set){{0}};
    progress.has_changes = false;
}
