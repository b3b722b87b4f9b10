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

/* What the record lacks is 0. */
void wee_progress_from_record(const wee_record *record, wee_progress *progress);

/* Parts that this release does not know stay. Returns false if they leave no room. */
bool wee_progress_to_record(wee_record *record, const wee_progress *progress);

enum { WEE_SAME_BEST = -1, WEE_CHANGE_MAX = 1024 };

typedef struct wee_change {
    int best;                    /* or WEE_SAME_BEST */
    const wee_memory_set *slots; /* NULL if no memory changes */
    const int32_t *memories;
} wee_change;

void wee_change_apply(const wee_change *change, wee_progress *progress);

/* Returns the size, or 0 if it would be above WEE_CHANGE_MAX. */
size_t wee_change_encode(const wee_change *change, uint8_t bytes[WEE_CHANGE_MAX]);

/* Gives a file's record and the progress that it leads to. Returns what wee_record_decode does. */
int wee_journal_read(const wee_file *file, wee_record *record, wee_progress *progress);

/* Where the next change goes, from the file's first byte. */
size_t wee_journal_end(const wee_file *file);

#endif
