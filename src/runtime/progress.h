/* What outlasts the power for the open game: its best score and its memories. This is the copy in
 * RAM, which the game reads and changes; the shell loads and saves it. */
#ifndef WEE_RUNTIME_PROGRESS_H
#define WEE_RUNTIME_PROGRESS_H

#include "weecade.h"

enum { WEE_SCORE_MAX = 999999999 };

typedef struct wee_progress {
    int32_t best;
    int32_t memories[WEE_MEMORIES];
} wee_progress;

/* Starts with zeros and no changes, and returns the progress for its loader to fill in. */
wee_progress *wee_progress_open(void);

void wee_progress_raise_best(int score);
void wee_progress_remember(int slot, int value);

/* For a pause, which undoes the ticks since its hold began. Rewinding also drops the mark, and
 * without a mark does nothing. */
void wee_progress_mark(void);
void wee_progress_rewind(void);
void wee_progress_drop_mark(void);

/* ---- For the code that saves it ---- */

/* A bit for each memory. */
typedef struct wee_memory_set {
    uint32_t bits[(WEE_MEMORIES + 31) / 32];
} wee_memory_set;

bool wee_memory_set_has(const wee_memory_set *set, int slot);

const int32_t *wee_progress_memories(void);

/* The best score that no pause can take back. */
int wee_progress_settled_best(void);

/* The memories that changed since the last wee_progress_clear_changes, or NULL if none did. */
const wee_memory_set *wee_progress_changes(void);
void wee_progress_clear_changes(void);

#endif
