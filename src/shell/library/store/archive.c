#include "archive.h"

#include <string.h>

#include "../../../runtime/checksum.h"
#include "../../../runtime/serial.h"

#define PREFIX "sets."

/* A set's part is named by the checksum of its key, which also picks the record. */
static const char *const record_keys[] = {PREFIX "0", PREFIX "1", PREFIX "2", PREFIX "3",
                                          PREFIX "4", PREFIX "5", PREFIX "6", PREFIX "7"};
enum { RECORDS = sizeof record_keys / sizeof *record_keys };

/* The numbers of a part. */
enum { BEST, FIRST_MEMORY, NUMBERS_MAX = FIRST_MEMORY + WEE_ARCHIVE_MEMORIES_MAX };

bool wee_is_archive_key(const char *key) {
    return strncmp(key, PREFIX, strlen(PREFIX)) == 0;
}

static uint32_t part_name(const char *key) {
    return wee_crc32(0, key, strlen(key));
}

static void forget_lowest(wee_record *record) {
    uint32_t name = 0;
    int32_t lowest = INT32_MAX;
    for (wee_part part = {0}; wee_record_next(record, &part);) {
        int32_t best;
        wee_record_get(record, part.name, &best, 1);
        if (best <= lowest) {
            lowest = best;
            name = part.name;
        }
    }
    wee_record_put(record, name, NULL, 0);
    WEE_WARN("forgot a best score of %d, from a level set that is not on the board", (int)lowest);
}

bool wee_archive_put(const char *key, wee_record *record) {
    int32_t numbers[NUMBERS_MAX] = {[BEST] = wee_progress_best_in(record)};
    int memories =
        wee_record_get(record, WEE_PART_MEMORIES, numbers + FIRST_MEMORY, WEE_ARCHIVE_MEMORIES_MAX);
    if (memories > WEE_ARCHIVE_MEMORIES_MAX) {
        WEE_WARN("kept only the best score of '%s', which is not on the board, to make room", key);
        memories = 0;
    }
    uint32_t name = part_name(key);
    wee_record_read(record_keys[name % RECORDS], record);
    while (!wee_record_put(record, name, numbers, FIRST_MEMORY + memories)) {
        forget_lowest(record);
    }
    return wee_record_write(record_keys[name % RECORDS], record);
}

int wee_archive_get(const char *key, wee_record *record) {
    uint32_t name = part_name(key);
    int result = wee_record_read(record_keys[name % RECORDS], record);
    int32_t numbers[NUMBERS_MAX];
    int count = wee_min(wee_record_get(record, name, numbers, NUMBERS_MAX), NUMBERS_MAX);
    record->size = 0;
    if (count == 0) {
        return result == WEE_OK ? WEE_ERROR_NOT_FOUND : result;
    }
    wee_record_put(record, WEE_PART_BEST, numbers + BEST, 1);
    wee_record_put(record, WEE_PART_MEMORIES, numbers + FIRST_MEMORY, count - FIRST_MEMORY);
    return WEE_OK;
}

static bool reset_bests_in(const char *key, wee_record *record) {
    int result = wee_record_read(key, record);
    if (result != WEE_OK) {
        return result == WEE_ERROR_NOT_FOUND;
    }
    for (wee_part part = {0}; wee_record_next(record, &part);) {
        int32_t numbers[NUMBERS_MAX];
        int count = wee_record_get(record, part.name, numbers, NUMBERS_MAX);
        if (count <= NUMBERS_MAX) {
            numbers[BEST] = 0;
            wee_record_put(record, part.name, numbers, count);
        }
    }
    return wee_record_write(key, record);
}

bool wee_archive_reset_bests(void) {
    wee_record record;
    bool fine = true;
    for (int i = 0; i < RECORDS; i++) {
        fine &= reset_bests_in(record_keys[i], &record);
    }
    return fine;
}
