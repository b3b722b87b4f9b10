/* Brings what 0.1.0 stored up to date. Each step can be repeated, and removes the old only once the
 * new is whole, so after a power cut the next boot carries on. */
#ifndef WEE_SHELL_LIBRARY_STORE_MIGRATION_H
#define WEE_SHELL_LIBRARY_STORE_MIGRATION_H

#include "journal.h"

/* Its level set lay bare at the start of an area, and this record said which. */
#define WEE_OLD_SET_KEY "levels"

/* It reset level sets' best scores by counting resets in this record. */
#define WEE_OLD_RESETS_KEY "resets"

typedef struct wee_old_set {
    wee_flash_area area;
    size_t size;
    uint32_t checksum;
    char name[WEE_FILE_NAME_MAX + 1];
} wee_old_set;

wee_old_set wee_old_set_from_record(const wee_record *record);

int wee_old_reset_count(const wee_record *resets);

/* Whether this record holds a best score from before the last of that many resets. */
bool wee_old_best_was_reset(const char *key, const wee_record *record, int resets);

/* The set goes to `level_game`. With NULL, it stays as it is for a later firmware. */
void wee_migrate(const char *level_game);

#endif
