#include "migration.h"

#include <string.h>

#include "../../../runtime/checksum.h"
#include "../../../runtime/serial.h"
#include "files.h"
#include "ledger.h"

wee_old_set wee_old_set_from_record(const wee_record *record) {
    enum { SLOT, SIZE, CHECKSUM, NAME, VALUES = NAME + WEE_FILE_NAME_MAX };
    int32_t values[VALUES] = {0};
    wee_record_get(record, WEE_PART_UNNAMED, values, VALUES);
    wee_old_set set = {.area = values[SLOT] ? WEE_AREA_LEVELS1 : WEE_AREA_LEVELS0,
                       .size = (uint32_t)values[SIZE],
                       .checksum = (uint32_t)values[CHECKSUM]};
    for (int i = 0; i < WEE_FILE_NAME_MAX; i++) {
        set.name[i] = (char)values[NAME + i];
    }
    return set;
}

/* Through RAM, as flash cannot be read while it is being written. */
static bool copy_set(const wee_old_set *set, const uint8_t *text, const char *game) {
    bool fine = wee_file_begin(WEE_FILE_LEVELS, set->size);
    uint8_t piece[256];
    for (size_t at = 0; fine && at < set->size; at += sizeof piece) {
        size_t count = set->size - at < sizeof piece ? set->size - at : sizeof piece;
        fine = wee_file_append(memcpy(piece, text + at, count), count);
    }
    return fine && wee_file_commit(game, set->name);
}

/* Until the set has been copied, no file may be put in an area that holds it, or might. */
static void migrate_set(const char *game, wee_record *record) {
    int result = wee_record_read(WEE_OLD_SET_KEY, record);
    wee_files_protect(WEE_AREA_LEVELS0, result == WEE_ERROR_STORE);
    wee_files_protect(WEE_AREA_LEVELS1, result == WEE_ERROR_STORE);
    if (result != WEE_OK) {
        return;
    }
    wee_old_set set = wee_old_set_from_record(record);
    wee_files_protect(set.area, true);
    size_t size;
    const uint8_t *text = wee_board_flash(set.area, &size);
    if (!game || !text) {
        return;
    }
    wee_file copy;
    if (set.size > size || wee_crc32(0, text, set.size) != set.checksum) {
        WEE_WARN("the stored level set is left out: it is damaged");
    } else if (!wee_file_find(WEE_FILE_LEVELS, game, &copy) && !copy_set(&set, text, game)) {
        WEE_WARN("the stored level set is left out for now: the flash is full or failing");
        return;
    }
    wee_files_protect(set.area, !wee_record_remove(WEE_OLD_SET_KEY));
}

int wee_old_reset_count(const wee_record *resets) {
    int32_t count = 0;
    wee_record_get(resets, WEE_PART_UNNAMED, &count, 1);
    return (int)count;
}

bool wee_old_best_was_reset(const char *key, const wee_record *record, int resets) {
    enum { RESETS_WHEN_SAVED = 5, VALUES };
    int32_t values[VALUES] = {0};
    return wee_is_set_key(key) && wee_record_get(record, WEE_PART_UNNAMED, values, VALUES) > 0 &&
           values[RESETS_WHEN_SAVED] < resets;
}

static bool apply_resets(const char *key, int resets, wee_record *record) {
    if (wee_record_read(key, record) == WEE_ERROR_STORE) {
        return false;
    }
    return !wee_old_best_was_reset(key, record, resets) ||
           (wee_progress_upgrade(record) && wee_record_set(record, WEE_PART_BEST, 0, 0) &&
            wee_record_write(key, record));
}

static void migrate_resets(wee_record *record) {
    if (wee_record_read(WEE_OLD_RESETS_KEY, record) != WEE_OK) {
        return;
    }
    int resets = wee_old_reset_count(record);
    char key[WEE_KEY_MAX + 1] = "";
    int result;
    do {
        result = wee_ledger_next_record(key);
    } while (result == WEE_OK && apply_resets(key, resets, record));
    if (result == WEE_ERROR_NOT_FOUND) {
        wee_record_remove(WEE_OLD_RESETS_KEY);
    }
}

void wee_migrate(const char *level_game) {
    wee_record scratch;
    migrate_resets(&scratch);
    migrate_set(level_game, &scratch);
}
