/* How progress is written down: as a record, and in a file as that record followed by the changes
 * made since. docs/inside/formats.md has the formats. Nothing here touches the store. */
#ifndef WEE_SHELL_LIBRARY_STORE_JOURNAL_H
#define WEE_SHELL_LIBRARY_STORE_JOURNAL_H

#include "../../../runtime/progress.h"
#include "../../../runtime/records.h"
#include "file_header.h"

/* The keys of progress are one of these, and then a name. */
#define WEE_GAME_KEY "g."
#define WEE_SET_KEY "s."
#define WEE_CART_KEY "C"
#define WEE_CART_SET_KEY "S"

bool wee_is_progress_key(const char *key);
bool wee_is_set_key(const char *key);

/* The parts of a record of progress. What it lacks is 0. */
enum { WEE_PART_BEST = 1, WEE_PART_MEMORIES = 2 };

/* Turns 0.1.0's list of numbers into those parts. Returns false if there is no room. */
bool wee_progress_upgrade(wee_record *record);

/* These take a record of either version. */
int wee_progress_best_in(const wee_record *record);
void wee_progress_from_record(const wee_record *record, wee_progress *progress);

/* Parts that this release does not know stay. Returns false if they leave no room. */
bool wee_progress_to_record(wee_record *record, const wee_progress *progress);

enum { WEE_SAME_BEST = -1, WEE_CHANGE_MAX = 1024 };

typedef struct wee_change {
    int best;                    /* or WEE_SAME_BEST */
    const wee_memory_set *slots; /* NULL if no memory changes */
    const int32_t *memories;
} wee_change;

/* To a record that has been upgraded. Returns false if there is no room. */
bool wee_change_apply(const wee_change *change, wee_record *record);

/* Returns the size, or 0 if it would be above WEE_CHANGE_MAX. */
size_t wee_change_encode(const wee_change *change, uint8_t bytes[WEE_CHANGE_MAX]);

/* Gives a file's record with its changes made. Returns what wee_record_decode does. */
int wee_journal_read(const wee_file *file, wee_record *record);

/* Where the next change goes, from the file's first byte. */
size_t wee_journal_end(const wee_file *file);

#endif
