/* The saved progress of every game and level set, by key.
 *
 * Those played lately each have a file of one sector, to which a change is added in well under a
 * tick. The rest are records, as are all on a board that lacks WEE_AREA_SAVES. Such records may
 * take only part of the store, so that settings always have room; past that, those of level sets
 * that have left the board go to the archive. */
#ifndef WEE_SHELL_LIBRARY_STORE_LEDGER_H
#define WEE_SHELL_LIBRARY_STORE_LEDGER_H

#include "journal.h"

enum { WEE_SPARE_SECTORS = 12 }; /* of WEE_AREA_SAVES, which share its wear */

/* `is_key_here` says whether a key's game or set is on the board. Its progress is then never
 * dropped to make room. The files must be open. */
void wee_ledger_open(bool (*is_key_here)(const char *key));

/* Returns false, with zeros, if there may be progress that cannot be read. */
bool wee_ledger_load(const char *key, wee_progress *progress);

typedef struct wee_summary {
    bool is_read; /* as wee_ledger_load returns */
    int best;
    bool has_memories;
} wee_summary;

wee_summary wee_ledger_summary(const char *key);

/* Sees that the first save under this key will find a free sector. It may stall. */
void wee_ledger_make_room(const char *key);

/* All of the change is saved or none. Returns the wear that it caused, as bytes of WEE_AREA_SAVES
 * used up; or 0, having logged why it failed. */
int wee_ledger_save(const char *key, const wee_change *change);

/* Gives `to` the progress of `from`, unless its own best is higher. Returns false if the store
 * fails. */
bool wee_ledger_copy(const char *from, const char *to);

/* Returns false if the store fails. */
bool wee_ledger_reset_bests(void);

/* Replaces `key` with the next in order that has a record of progress. Start from "". Returns
 * WEE_OK, WEE_ERROR_NOT_FOUND after the last, or WEE_ERROR_STORE. */
int wee_ledger_next_record(char key[WEE_KEY_MAX + 1]);

#endif
