/* The progress of level sets that are no longer on the board, packed many to a record. One with a
 * record to itself takes eight times the room. docs/inside/formats.md has it. */
#ifndef WEE_SHELL_LIBRARY_STORE_ARCHIVE_H
#define WEE_SHELL_LIBRARY_STORE_ARCHIVE_H

#include "journal.h"

enum { WEE_ARCHIVE_MEMORIES_MAX = 15 }; /* of a set that has more, only the best score is kept */

bool wee_is_archive_key(const char *key);

/* Takes a set's progress from an upgraded `record`, which it then uses as scratch. When it is full,
 * the lowest best score makes way. Returns false if the store fails. */
bool wee_archive_put(const char *key, wee_record *record);

/* Gives a record of the set's progress, as wee_record_read does. */
int wee_archive_get(const char *key, wee_record *record);

/* Returns false if the store fails. */
bool wee_archive_reset_bests(void);

#endif
