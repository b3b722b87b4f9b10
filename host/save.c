/* An image is a header, the records, and the used bytes of each slot. Each of those parts ends with
 * its own CRC-32, and only the header says where anything is, so damage stays where it falls.
 *
 *     header   the magic, then in 32 bits each, low byte first: version, records, each slot's size
 *     record   the key and the bytes, both padded with zeros, and the size in one byte between */
#include "host/save.h"

#include <string.h>

#include "host/problem.h"
#include "runtime/checksum.h"
#include "runtime/play.h"
#include "runtime/records.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are stored as they stand");

static const char magic[] = "weecade\x1a";

enum { VERSION = 1, MAGIC_SIZE = sizeof magic - 1, NUMBER_SIZE = 4, KEY_SIZE = WEE_KEY_MAX + 1 };
enum { FIELD_VERSION, FIELD_RECORDS, FIELD_SLOTS, FIELDS = FIELD_SLOTS + WEE_SLOTS };
enum {
    HEADER_SIZE = MAGIC_SIZE + FIELDS * NUMBER_SIZE,
    ENTRY_SIZE = KEY_SIZE + 1 + WEE_RECORD_MAX,
};

static void put_number(uint8_t *bytes, uint32_t number) {
    memcpy(bytes, &number, NUMBER_SIZE);
}

static uint32_t get_number(const uint8_t *bytes) {
    uint32_t number;
    memcpy(&number, bytes, NUMBER_SIZE);
    return number;
}

static void add_part(buffer *out, const uint8_t *bytes, size_t size) {
    uint8_t checksum[NUMBER_SIZE];
    put_number(checksum, wee_crc32(0, bytes, size));
    buffer_add(out, bytes, size);
    buffer_add(out, checksum, sizeof checksum);
}

/* Steps past a part, and returns it if it is whole. */
static const uint8_t *take_part(const uint8_t **at, size_t size) {
    const uint8_t *part = *at;
    *at += size + NUMBER_SIZE;
    return get_number(part + size) == wee_crc32(0, part, size) ? part : NULL;
}

void save_write(buffer *out, const sim_flash *flash) {
    uint32_t fields[FIELDS] = {VERSION, (uint32_t)flash->record_count};
    for (int slot = 0; slot < WEE_SLOTS; slot++) {
        fields[FIELD_SLOTS + slot] = (uint32_t)flash->slot_sizes[slot];
    }
    uint8_t header[HEADER_SIZE];
    memcpy(header, magic, MAGIC_SIZE);
    for (int i = 0; i < FIELDS; i++) {
        put_number(header + MAGIC_SIZE + i * NUMBER_SIZE, fields[i]);
    }
    add_part(out, header, sizeof header);

    for (int i = 0; i < flash->record_count; i++) {
        const sim_record *record = &flash->records[i];
        uint8_t entry[ENTRY_SIZE] = {[KEY_SIZE] = (uint8_t)record->size};
        memcpy(entry, record->key, strlen(record->key) + 1);
        memcpy(entry + KEY_SIZE + 1, record->bytes, record->size);
        add_part(out, entry, sizeof entry);
    }
    for (int slot = 0; slot < WEE_SLOTS; slot++) {
        add_part(out, flash->slots[slot], flash->slot_sizes[slot]);
    }
}

static const char *read_header(const uint8_t **at, size_t size, uint32_t fields[FIELDS]) {
    if (size < HEADER_SIZE + NUMBER_SIZE || memcmp(*at, magic, MAGIC_SIZE) != 0) {
        return "it is not a weecade save";
    }
    for (int i = 0; i < FIELDS; i++) {
        fields[i] = get_number(*at + MAGIC_SIZE + i * NUMBER_SIZE);
    }
    if (fields[FIELD_VERSION] > VERSION) {
        return "it was saved by a newer weecade";
    }
    bool is_sound = take_part(at, HEADER_SIZE) && fields[FIELD_RECORDS] <= SIM_RECORDS_MAX;
    size_t expected =
        HEADER_SIZE + NUMBER_SIZE + fields[FIELD_RECORDS] * (ENTRY_SIZE + NUMBER_SIZE);
    for (int slot = 0; slot < WEE_SLOTS; slot++) {
        is_sound &= fields[FIELD_SLOTS + slot] <= WEE_SLOT_SIZE;
        expected += fields[FIELD_SLOTS + slot] + NUMBER_SIZE;
    }
    if (!is_sound) {
        return "its header is damaged";
    }
    return size == expected ? NULL
                            : host_problem("it has %zu bytes, and should have %zu", size, expected);
}

static const char *read_image(sim_flash *flash, const uint8_t *at, size_t size, bool *is_whole) {
    memset(flash, 0, sizeof *flash);
    *is_whole = true;
    if (size == 0) {
        return NULL;
    }
    uint32_t fields[FIELDS];
    const char *problem = read_header(&at, size, fields);
    if (problem) {
        return problem;
    }
    for (uint32_t i = 0; i < fields[FIELD_RECORDS]; i++) {
        const uint8_t *entry = take_part(&at, ENTRY_SIZE);
        *is_whole &=
            entry && entry[WEE_KEY_MAX] == '\0' &&
            sim_put_record(flash, (const char *)entry, entry + KEY_SIZE + 1, entry[KEY_SIZE]);
    }
    for (int slot = 0; slot < WEE_SLOTS; slot++) {
        flash->slots[slot] = take_part(&at, fields[FIELD_SLOTS + slot]);
        flash->slot_sizes[slot] = flash->slots[slot] ? fields[FIELD_SLOTS + slot] : 0;
        *is_whole &= flash->slot_sizes[slot] == fields[FIELD_SLOTS + slot];
    }
    return NULL;
}

const char *save_read(sim_flash *flash, const void *bytes, size_t size) {
    bool is_whole;
    return read_image(flash, bytes, size, &is_whole);
}

bool save_is_damaged(const void *bytes, size_t size) {
    static sim_flash flash;
    bool is_whole;
    return read_image(&flash, bytes, size, &is_whole) || !is_whole;
}

/* ---- Merging ---- */

static bool holds(const sim_flash *flash, const sim_record *record) {
    int index = sim_find_record(flash, record->key);
    return index >= 0 && flash->records[index].size == record->size &&
           memcmp(flash->records[index].bytes, record->bytes, record->size) == 0;
}

/* Returns false if there is a record that cannot be understood. */
static bool read_progress(const sim_flash *flash, const char *key, wee_progress *progress) {
    *progress = (wee_progress){{0}};
    int index = sim_find_record(flash, key);
    return index < 0 ||
           wee_record_decode(key, flash->records[index].bytes, flash->records[index].size,
                             progress->values, WEE_PROGRESS_COUNT) == WEE_PROGRESS_COUNT;
}

static void raise_best(sim_flash *own, const sim_flash *before, const sim_flash *after,
                       const char *key) {
    wee_progress kept;
    wee_progress old;
    wee_progress earned;
    if (!read_progress(own, key, &kept) || !read_progress(before, key, &old) ||
        !read_progress(after, key, &earned)) {
        return;
    }
    int32_t best = earned.values[WEE_PROGRESS_BEST];
    if (best > old.values[WEE_PROGRESS_BEST] && best > kept.values[WEE_PROGRESS_BEST]) {
        kept.values[WEE_PROGRESS_BEST] = best;
        uint8_t bytes[WEE_RECORD_MAX];
        sim_put_record(own, key, bytes,
                       wee_record_encode(key, kept.values, WEE_PROGRESS_COUNT, bytes));
    }
}

static void merge_record(sim_flash *own, const sim_flash *before, const sim_flash *after,
                         const sim_record *record) {
    int own_index = sim_find_record(own, record->key);
    bool was_in_step = own_index < 0 ? sim_find_record(before, record->key) < 0
                                     : holds(before, &own->records[own_index]);
    /* The level set's record means nothing apart from the slots, so they go together. */
    bool is_level_set = strcmp(record->key, "levels") == 0;
    if (was_in_step || is_level_set) {
        sim_put_record(own, record->key, record->bytes, record->size);
    } else if (strncmp(record->key, "g.", 2) == 0 || strncmp(record->key, "s.", 2) == 0) {
        raise_best(own, before, after, record->key);
    }
    if (is_level_set) {
        memcpy(own->slots, after->slots, sizeof own->slots);
        memcpy(own->slot_sizes, after->slot_sizes, sizeof own->slot_sizes);
    }
}

void save_merge(sim_flash *own, const sim_flash *before, const sim_flash *after) {
    for (int i = 0; i < before->record_count; i++) {
        const sim_record *record = &before->records[i];
        if (sim_find_record(after, record->key) < 0 && holds(own, record)) {
            sim_put_record(own, record->key, NULL, 0);
        }
    }
    for (int i = 0; i < after->record_count; i++) {
        if (!holds(before, &after->records[i])) {
            merge_record(own, before, after, &after->records[i]);
        }
    }
}
