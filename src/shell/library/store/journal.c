#include "journal.h"

#include <string.h>

#include "../../../runtime/checksum.h"

enum { OLD_MEMORIES = 4 }; /* after the best score, in 0.1.0's list */

/* A change is a count, that many items, and a checksum. An item is a part, an index and a value. */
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

int wee_progress_best_in(const wee_record *record) {
    int32_t best = 0;
    wee_record_get(record, WEE_PART_UNNAMED, &best, 1);
    wee_record_get(record, WEE_PART_BEST, &best, 1);
    return wee_clamp((int)best, 0, WEE_SCORE_MAX);
}

static void get_memories(const wee_record *record, int32_t *memories, int count) {
    int32_t old[1 + OLD_MEMORIES] = {0};
    wee_record_get(record, WEE_PART_UNNAMED, old, 1 + OLD_MEMORIES);
    memset(memories, 0, (size_t)count * sizeof *memories);
    memcpy(memories, old + 1, OLD_MEMORIES * sizeof *old);
    wee_record_get(record, WEE_PART_MEMORIES, memories, count);
}

static bool put_progress(wee_record *record, int32_t best, const int32_t *memories, int count) {
    bool fits = wee_record_put(record, WEE_PART_UNNAMED, NULL, 0) &&
                wee_record_set(record, WEE_PART_BEST, 0, best);
    for (int slot = 0; fits && slot < count; slot++) {
        fits = wee_record_set(record, WEE_PART_MEMORIES, slot, memories[slot]);
    }
    return fits;
}

bool wee_progress_upgrade(wee_record *record) {
    int32_t memories[OLD_MEMORIES];
    get_memories(record, memories, OLD_MEMORIES);
    return put_progress(record, wee_progress_best_in(record), memories, OLD_MEMORIES);
}

void wee_progress_from_record(const wee_record *record, wee_progress *progress) {
    progress->best = wee_progress_best_in(record);
    get_memories(record, progress->memories, WEE_MEMORIES);
}

bool wee_progress_to_record(wee_record *record, const wee_progress *progress) {
    return put_progress(record, progress->best, progress->memories, WEE_MEMORIES);
}

/* ---- Changes ---- */

static bool changes_slot(const wee_change *change, int slot) {
    return change->slots && wee_memory_set_has(change->slots, slot);
}

bool wee_change_apply(const wee_change *change, wee_record *record) {
    bool fits =
        change->best == WEE_SAME_BEST || wee_record_set(record, WEE_PART_BEST, 0, change->best);
    for (int slot = 0; fits && slot < WEE_MEMORIES; slot++) {
        if (changes_slot(change, slot)) {
            fits = wee_record_set(record, WEE_PART_MEMORIES, slot, change->memories[slot]);
        }
    }
    return fits;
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
        add_item(bytes, WEE_PART_BEST, 0, change->best);
    }
    for (int slot = 0; slot < WEE_MEMORIES; slot++) {
        if (changes_slot(change, slot) &&
            !add_item(bytes, WEE_PART_MEMORIES, slot, change->memories[slot])) {
            return 0;
        }
    }
    size_t size = size_before_checksum(bytes[0]);
    wee_put_number(bytes + size, wee_crc32(0, bytes, size));
    return size + CHECKSUM_SIZE;
}

/* ---- Files ---- */

/* The size of the change at `at`, or 0 for blank flash or one that a power cut left unfinished. */
static size_t change_size(const wee_file *file, size_t at) {
    size_t room = wee_file_span(file->size) - WEE_FILE_HEADER_SIZE - at;
    const uint8_t *change = file->bytes + at;
    if (room == 0 || change[0] > ITEMS_MAX) {
        return 0;
    }
    size_t size = size_before_checksum(change[0]);
    bool is_whole =
        size + CHECKSUM_SIZE <= room && wee_get_number(change + size) == wee_crc32(0, change, size);
    return is_whole ? size + CHECKSUM_SIZE : 0;
}

static bool apply_item(const uint8_t *item, wee_record *record) {
    int index = item[ITEM_INDEX] | item[ITEM_INDEX + 1] << 8;
    bool is_known = (item[0] == WEE_PART_BEST && index == 0) ||
                    (item[0] == WEE_PART_MEMORIES && index < WEE_MEMORIES);
    return !is_known ||
           wee_record_set(record, item[0], index, (int32_t)wee_get_number(item + ITEM_NUMBER));
}

int wee_journal_read(const wee_file *file, wee_record *record) {
    int result = wee_record_decode(file->owner, file->bytes, file->size, record);
    if (result != WEE_OK) {
        return result;
    }
    bool fits = wee_progress_upgrade(record);
    for (size_t at = file->size, size; (size = change_size(file, at)) > 0; at += size) {
        const uint8_t *change = file->bytes + at;
        for (int i = 0; fits && i < change[0]; i++) {
            fits = apply_item(change + size_before_checksum(i), record);
        }
    }
    return fits ? WEE_OK : WEE_ERROR_STORE; /* only a newer release's parts can take the room */
}

size_t wee_journal_end(const wee_file *file) {
    size_t at = file->size;
    for (size_t size; (size = change_size(file, at)) > 0;) {
        at += size;
    }
    return at;
}
