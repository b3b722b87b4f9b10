#include "records.h"

#include <string.h>

#include "checksum.h"
#include "serial.h"

enum {
    VERSION_SIZE = 1,
    NUMBER_SIZE = 4,
    HEADING_SIZE = 2 * NUMBER_SIZE, /* a part's name and count */
    PARTS_MAX = WEE_RECORD_MAX - WEE_RECORD_FRAME_SIZE,
};

void wee_put_number(uint8_t *bytes, uint32_t number) {
    for (int i = 0; i < NUMBER_SIZE; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

uint32_t wee_get_number(const uint8_t *bytes) {
    uint32_t number = 0;
    for (int i = 0; i < NUMBER_SIZE; i++) {
        number |= (uint32_t)bytes[i] << 8 * i;
    }
    return number;
}

/* ---- Parts ---- */

static size_t part_size(int count) {
    return count > 0 ? HEADING_SIZE + (size_t)count * NUMBER_SIZE : 0;
}

bool wee_record_next(const wee_record *record, wee_part *part) {
    size_t left = record->size - part->end;
    if (left < HEADING_SIZE) {
        return false;
    }
    const uint8_t *heading = record->bytes + VERSION_SIZE + part->end;
    uint32_t count = wee_get_number(heading + NUMBER_SIZE);
    if (count == 0 || count > (left - HEADING_SIZE) / NUMBER_SIZE) {
        return false;
    }
    *part = (wee_part){wee_get_number(heading), (int)count, part->end + part_size((int)count)};
    return true;
}

/* A part that is not there has no numbers, and lies at the end. */
static wee_part find(const wee_record *record, uint32_t name) {
    for (wee_part part = {0}; wee_record_next(record, &part);) {
        if (part.name == name) {
            return part;
        }
    }
    return (wee_part){name, 0, record->size};
}

static size_t offset_of(wee_part part, int index) {
    return VERSION_SIZE + part.end - (size_t)(part.count - index) * NUMBER_SIZE;
}

static int32_t number_at(const wee_record *record, wee_part part, int index) {
    return (int32_t)wee_get_number(record->bytes + offset_of(part, index));
}

int wee_record_get(const wee_record *record, uint32_t name, int32_t *values, int capacity) {
    wee_part part = find(record, name);
    for (int i = 0; i < part.count && i < capacity; i++) {
        values[i] = number_at(record, part, i);
    }
    return part.count;
}

static void put_heading(uint8_t *at, uint32_t name, int count) {
    wee_put_number(at, name);
    wee_put_number(at + NUMBER_SIZE, (uint32_t)count);
}

/* Cuts a part short, or lengthens it with zeros. Returns false if there is no room. */
static bool resize(wee_record *record, wee_part *part, int count) {
    size_t start = part->end - part_size(part->count);
    size_t end = start + part_size(count);
    size_t after = record->size - part->end;
    if (end + after > PARTS_MAX) {
        return false;
    }
    uint8_t *parts = record->bytes + VERSION_SIZE;
    memmove(parts + end, parts + part->end, after);
    if (end > part->end) {
        memset(parts + part->end, 0, end - part->end);
    }
    if (count > 0) {
        put_heading(parts + start, part->name, count);
    }
    record->size = end + after;
    *part = (wee_part){part->name, count, end};
    return true;
}

bool wee_record_put(wee_record *record, uint32_t name, const int32_t *values, int count) {
    wee_part part = find(record, name);
    if (!resize(record, &part, count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        wee_put_number(record->bytes + offset_of(part, i), (uint32_t)values[i]);
    }
    return true;
}

bool wee_record_set(wee_record *record, uint32_t name, int index, int32_t value) {
    wee_part part = find(record, name);
    if (index >= part.count && value == 0) {
        return true;
    }
    if (index >= part.count && !resize(record, &part, index + 1)) {
        return false;
    }
    wee_put_number(record->bytes + offset_of(part, index), (uint32_t)value);
    int used = part.count;
    while (used > 0 && number_at(record, part, used - 1) == 0) {
        used--;
    }
    return resize(record, &part, used);
}

/* ---- The format ---- */

static uint32_t checksum(const char *key, const uint8_t *bytes, size_t size) {
    return wee_crc32(wee_crc32(0, key, strlen(key)), bytes, size - NUMBER_SIZE);
}

size_t wee_record_encode(const char *key, wee_record *record) {
    size_t size = WEE_RECORD_FRAME_SIZE + record->size;
    record->bytes[0] = WEE_RECORD_VERSION;
    wee_put_number(record->bytes + size - NUMBER_SIZE, checksum(key, record->bytes, size));
    return size;
}

static int leave_empty(wee_record *record, int error) {
    record->size = 0;
    record->is_unreadable = error == WEE_ERROR_STORE;
    return error;
}

static bool parts_fill(const wee_record *record) {
    size_t end = 0;
    for (wee_part part = {0}; wee_record_next(record, &part);) {
        end = part.end;
    }
    return end == record->size;
}

int wee_record_decode(const char *key, const uint8_t *bytes, size_t size, wee_record *record) {
    if (size < WEE_RECORD_FRAME_SIZE ||
        wee_get_number(bytes + size - NUMBER_SIZE) != checksum(key, bytes, size)) {
        return leave_empty(record, WEE_ERROR_NOT_FOUND);
    }
    size_t body = size - WEE_RECORD_FRAME_SIZE;
    /* Version 1 is a bare list of numbers, which is given a heading here. */
    size_t heading = bytes[0] == 1 && body > 0 ? HEADING_SIZE : 0;
    if (bytes[0] > WEE_RECORD_VERSION || heading + body > PARTS_MAX) {
        return leave_empty(record, WEE_ERROR_STORE);
    }
    memmove(record->bytes + VERSION_SIZE + heading, bytes + VERSION_SIZE, body);
    if (heading) {
        put_heading(record->bytes + VERSION_SIZE, WEE_PART_UNNAMED, (int)(body / NUMBER_SIZE));
    }
    record->size = heading + body;
    record->is_unreadable = false;
    return parts_fill(record) ? WEE_OK : leave_empty(record, WEE_ERROR_NOT_FOUND);
}

/* ---- The store ---- */

int wee_record_read(const char *key, wee_record *record) {
    int size = wee_board_store_read(key, record->bytes, sizeof record->bytes);
    if (size == WEE_ERROR_NOT_FOUND) {
        return leave_empty(record, size);
    }
    int result = size < 0 ? leave_empty(record, WEE_ERROR_STORE)
                          : wee_record_decode(key, record->bytes, (size_t)size, record);
    if (result != WEE_OK) {
        const char *fault = size == WEE_ERROR_STORE     ? "cannot be read"
                            : result == WEE_ERROR_STORE ? "is from a newer weecade"
                                                        : "is damaged";
        WEE_WARN("saved record '%s' %s; using its default", key, fault);
    }
    return result;
}

bool wee_record_write(const char *key, wee_record *record) {
    if (record->is_unreadable) {
        WEE_WARN("'%s' was not saved, to keep a record that could not be read", key);
        return false;
    }
    if (wee_board_store_write(key, record->bytes, wee_record_encode(key, record)) < 0) {
        WEE_WARN("'%s' was not saved: the store is full or failing", key);
        return false;
    }
    return true;
}

bool wee_record_remove(const char *key) {
    return wee_board_store_write(key, NULL, 0) == WEE_OK;
}
