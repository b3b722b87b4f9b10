#include "journal.h"

#include <string.h>

#include "../../../runtime/checksum.h"

enum { PART_BEST = 1, PART_MEMORIES = 2, VERSION_1_MEMORIES = 4 };

/* A change is a count, that many items, and a checksum. An item is a part, an index and a number.
 */
enum { COUNT_SIZE = 1, ITEM_SIZE = 7, ITEM_INDEX = 1, ITEM_NUMBER = 3, CHECKSUM_SIZE = 4 };
enum { ITEMS_MAX = (WEE_CHANGE_MAX - COUNT_SIZE - CHECKSUM_SIZE) / ITEM_SIZE };
_Static_assert(ITEMS_MAX < 0xFF, "blank flash must not read as a count");

static bool starts_with(const char *key, const char *prefix) {
    return strncmp(key, prefix, strlen(prefix)) == 0;
}

bool wee_is_set_key(const char *key) {
    return starts_with(key, WEE_SET_KEY) || starts_with(key, WEE_CART_SET_KEY);
}

bool wee_is_progress_key(const char *key) {
    return starts_with(key, WEE_GAME_KEY) || wee_is_set_key(key) || starts_with(key, WEE_CART_KEY);
}

static int32_t as_score(int32_t number) {
    return wee_clamp((int)number, 0, WEE_SCORE_MAX);
}

void wee_progress_from_record(const wee_record *record, wee_progress *progress) {
    int32_t version_1[1 + VERSION_1_MEMORIES] = {0};
    wee_record_get(record, WEE_PART_UNNAMED, version_1, 1 + VERSION_1_MEMORIES);
    memset(progress, 0, sizeof *progress);
    progress->best = version_1[0];
    memcpy(progress->memories, version_1 + 1, VERSION_1_MEMORIES * sizeof *version_1);

    wee_record_get(record, PART_BEST, &progress->best, 1);
    wee_record_get(record, PART_MEMORIES, progress->memories, WEE_MEMORIES);
    progress->best = as_score(progress->best);
}

bool wee_progress_to_record(wee_record *record, const wee_progress *progress) {
    int used = WEE_MEMORIES;
    while (used > 0 && progress->memories[used - 1] == 0) {
        used--;
    }
    return wee_record_put(record, WEE_PART_UNNAMED, NULL, 0) &&
           wee_record_put(record, PART_BEST, &progress->best, 1) &&
           wee_record_put(record, PART_MEMORIES, progress->memories, used);
}

/* ---- Changes ---- */

void wee_change_apply(const wee_change *change, wee_progress *progress) {
    progress->best = change->best == WEE_SAME_BEST ? progress->best : change->best;
    for (int slot = 0; change->slots && slot < WEE_MEMORIES; slot++) {
        if (wee_memory_set_has(change->slots, slot)) {
            progress->memories[slot] = change->memories[slot];
        }
    }
}

static size_t size_before_checksum(int items) {
    return COUNT_SIZE + (size_t)items * ITEM_SIZE;
}

static bool add_item(uint8_t *change, uint8_t part, int index, int32_t number) {
    if (change[0] == ITEMS_MAX) {
        return false;
    }
    uint8_t *item = change + size_before_checksum(change[0]++);
    item[0] = part;
    item[ITEM_INDEX] = (uint8_t)index;
    item[ITEM_INDEX + 1] = (uint8_t)(index >> 8);
    wee_put_number(item + ITEM_NUMBER, (uint32_t)number);
    return true;
}

size_t wee_change_encode(const wee_change *change, uint8_t bytes[WEE_CHANGE_MAX]) {
    bytes[0] = 0;
    if (change->best != WEE_SAME_BEST) {
        add_item(bytes, PART_BEST, 0, change->best);
    }
    for (int slot = 0; change->slots && slot < WEE_MEMORIES; slot++) {
        if (wee_memory_set_has(change->slots, slot) &&
            !add_item(bytes, PART_MEMORIES, slot, change->memories[slot])) {
            return 0;
        }
    }
    size_t size = size_before_checksum(bytes[0]);
    wee_put_number(bytes + size, wee_crc32(0, bytes, size));
    return size + CHECKSUM_SIZE;
}

static void apply_item(const uint8_t *item, wee_progress *progress) {
    int index = item[ITEM_INDEX] | item[ITEM_INDEX + 1] << 8;
    int32_t number = (int32_t)wee_get_number(item + ITEM_NUMBER);
    if (item[0] == PART_BEST && index == 0) {
        progress->best = as_score(number);
    } else if (item[0] == PART_MEMORIES && index < WEE_MEMORIES) {
        progress->memories[index] = number;
    }
}

/* Goes as far as the blank flash, or a change that a power cut left unfinished. */
static size_t replay(const wee_file *file, wee_progress *progress) {
    size_t room = wee_file_span(file->size) - WEE_FILE_HEADER_SIZE;
    size_t at = file->size;
    while (at < room && file->bytes[at] <= ITEMS_MAX) {
        const uint8_t *change = file->bytes + at;
        size_t size = size_before_checksum(change[0]);
        if (size + CHECKSUM_SIZE > room - at ||
            wee_get_number(change + size) != wee_crc32(0, change, size)) {
            break;
        }
        for (int i = 0; progress && i < change[0]; i++) {
            apply_item(change + size_before_checksum(i), progress);
        }
        at += size + CHECKSUM_SIZE;
    }
    return at;
}

int wee_journal_read(const wee_file *file, wee_record *record, wee_progress *progress) {
    int result = wee_record_decode(file->owner, file->bytes, file->size, record);
    wee_progress_from_record(record, progress);
    if (result == WEE_OK) {
        replay(file, progress);
    }
    return result;
}

size_t wee_journal_end(const wee_file *file) {
    return replay(file, NULL);
}
