/* Saved records. Each is a list of numbers, stored as a version byte, then the numbers, then a
 * CRC-32 of the key and of all that, in 32 bits each with the low byte first.
 *
 * A later release may add numbers to the end of a record without changing the version. */
#ifndef WEE_RUNTIME_RECORDS_H
#define WEE_RUNTIME_RECORDS_H

#include "weecade_board.h"

enum {
    WEE_RECORD_VERSION = 1,
    WEE_RECORD_VALUES_MAX = (WEE_RECORD_MAX - 1) / 4 - 1,
};

/* Overwrites as many of `values` as the record holds, and returns whether there was one to read.
 * One that is damaged, or from a newer release, is logged and leaves `values` as they are. */
bool wee_record_load(const char *key, int32_t *values, int count);

/* Returns false, and logs why, if the store fails or holds a newer release's record under `key`.
 * A flash write stalls the chip, so call this at quiet moments. */
bool wee_record_save(const char *key, const int32_t *values, int count);

/* The format alone, for tools. Encoding returns the size; decoding returns how many numbers there
 * are, or WEE_ERROR_INVALID, and stores up to `capacity` of them. */
size_t wee_record_encode(const char *key, const int32_t *values, int count, uint8_t *bytes);
int wee_record_decode(const char *key, const uint8_t *bytes, size_t size, int32_t *values,
                      int capacity);

/* A number as it is stored: 32 bits, with the low byte first. */
void wee_put_number(uint8_t *bytes, uint32_t number);
uint32_t wee_get_number(const uint8_t *bytes);

#endif
