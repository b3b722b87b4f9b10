/* An image is a header, the records, and the used bytes of each slot. Each of those parts ends with
 * its own CRC-32, and only the header says where anything is, so damage stays where it falls.
 *
 *     header   the magic, then in 32 bits each, low byte first: version, records, each slot's size
 *     record   the key and the bytes, both padded with zeros, and the size in one byte between */
#include "host/saves/save.h"

#include <string.h>

#include "host/problem.h"
#include "runtime/checksum.h"
#include "runtime/records.h"

static const char magic[] = "weecade\x1a";

enum { VERSION = 1, MAGIC_SIZE = sizeof magic - 1, NUMBER_SIZE = 4, KEY_SIZE = WEE_KEY_MAX + 1 };
enum { FIELD_VERSION, FIELD_RECORDS, FIELD_SLOTS, FIELDS = FIELD_SLOTS + WEE_SLOTS };
enum {
    HEADER_SIZE = MAGIC_SIZE + FIELDS * NUMBER_SIZE,
    ENTRY_SIZE = KEY_SIZE + 1 + WEE_RECORD_MAX,
};

static void add_part(buffer *out, const uint8_t *bytes, size_t size) {
    uint8_t checksum[NUMBER_SIZE];
    wee_put_number(checksum, wee_crc32(0, bytes, size));
    buffer_add(out, bytes, size);
    buffer_add(out, checksum, sizeof checksum);
}

/* Steps past a part, and returns it if it is whole. */
static const uint8_t *take_part(const uint8_t **at, size_t size) {
    const uint8_t *part = *at;
    *at += size + NUMBER_SIZE;
    return wee_get_number(part + size) == wee_crc32(0, part, size) ? part : NULL;
}

void save_write(buffer *out, const sim_flash *flash) {
    uint32_t fields[FIELDS] = {VERSION, (uint32_t)flash->record_count};
    for (int slot = 0; slot < WEE_SLOTS; slot++) {
        fields[FIELD_SLOTS + slot] = (uint32_t)flash->slot_sizes[slot];
    }
    uint8_t header[HEADER_SIZE];
    memcpy(header, magic, MAGIC_SIZE);
    for (int i = 0; i < FIELDS; i++) {
        wee_put_number(header + MAGIC_SIZE + i * NUMBER_SIZE, fields[i]);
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
        fields[i] = wee_get_number(*at + MAGIC_SIZE + i * NUMBER_SIZE);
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
