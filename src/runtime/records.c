#include "records.h"

#include <string.h>

#include "checksum.h"
#include "serial.h"

enum { VERSION_SIZE = 1, NUMBER_SIZE = 4, EMPTY_SIZE = VERSION_SIZE + NUMBER_SIZE };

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

static uint32_t checksum(const char *key, const uint8_t *bytes, size_t size) {
    return wee_crc32(wee_crc32(0, key, strlen(key)), bytes, size - NUMBER_SIZE);
}

static bool is_whole(const char *key, const uint8_t *bytes, size_t size) {
    return size >= EMPTY_SIZE &&
           wee_get_number(bytes + size - NUMBER_SIZE) == checksum(key, bytes, size);
}

static bool is_newer(const char *key, const uint8_t *bytes, int size) {
    return size > 0 && is_whole(key, bytes, (size_t)size) && bytes[0] > WEE_RECORD_VERSION;
}

size_t wee_record_encode(const char *key, const int32_t *values, int count, uint8_t *bytes) {
    size_t size = EMPTY_SIZE + (size_t)count * NUMBER_SIZE;
    bytes[0] = WEE_RECORD_VERSION;
    for (int i = 0; i < count; i++) {
        wee_put_number(bytes + VERSION_SIZE + i * NUMBER_SIZE, (uint32_t)values[i]);
    }
    wee_put_number(bytes + size - NUMBER_SIZE, checksum(key, bytes, size));
    return size;
}

int wee_record_decode(const char *key, const uint8_t *bytes, size_t size, int32_t *values,
                      int capacity) {
    if (!is_whole(key, bytes, size) || bytes[0] != WEE_RECORD_VERSION) {
        return WEE_ERROR_INVALID;
    }
    int count = (int)(size - EMPTY_SIZE) / NUMBER_SIZE;
    for (int i = 0; i < count && i < capacity; i++) {
        values[i] = (int32_t)wee_get_number(bytes + VERSION_SIZE + i * NUMBER_SIZE);
    }
    return count;
}

bool wee_record_load(const char *key, int32_t *values, int count) {
    uint8_t bytes[WEE_RECORD_MAX];
    int size = wee_board_store_read(key, bytes, sizeof bytes);
    if (size >= 0 && wee_record_decode(key, bytes, (size_t)size, values, count) >= 0) {
        return true;
    }
    if (size != WEE_ERROR_NOT_FOUND) {
        const char *fault = size == WEE_ERROR_STORE      ? "cannot be read"
                            : is_newer(key, bytes, size) ? "is from a newer weecade"
                                                         : "is damaged";
        WEE_LOG("saved record '%s' %s; using its default", key, fault);
    }
    return false;
}

bool wee_record_save(const char *key, const int32_t *values, int count) {
    uint8_t old[WEE_RECORD_MAX];
    int old_size = wee_board_store_read(key, old, sizeof old);
    if (is_newer(key, old, old_size)) {
        WEE_LOG("'%s' was not saved, to keep a newer weecade's record", key);
        return false;
    }
    uint8_t bytes[WEE_RECORD_MAX];
    size_t size = wee_record_encode(key, values, count, bytes);
    bool unchanged = old_size == (int)size && memcmp(old, bytes, size) == 0;
    if (!unchanged && wee_board_store_write(key, bytes, size) < 0) {
        WEE_LOG("'%s' was not saved: the store is full or failing", key);
        return false;
    }
    return true;
}
