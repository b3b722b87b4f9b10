/* Saved records. Each is a set of named parts, and each part a list of numbers, so a later release
 * can lengthen any part or add another. docs/inside/formats.md has the format.
 *
 * To change a record, read it, put the parts that change, and write it. The rest stay as they are,
 * even those that this release does not know. */
#ifndef WEE_RUNTIME_RECORDS_H
#define WEE_RUNTIME_RECORDS_H

#include "weecade_board.h"

enum {
    WEE_RECORD_VERSION = 2,
    WEE_RECORD_FRAME_SIZE = 5, /* the version and the checksum, round the parts */
    WEE_PART_UNNAMED = 0,      /* the one part of a record of version 1 */
};

/* All zeros is an empty record. It is large, so the shell never has two on the stack at once. */
typedef struct wee_record {
    size_t size;        /* of the parts */
    bool is_unreadable; /* the stored record is, so nothing may be written over it */
    uint8_t bytes[WEE_RECORD_MAX];
} wee_record;

/* Returns WEE_OK; or WEE_ERROR_NOT_FOUND if there is none or it is damaged; or WEE_ERROR_STORE if
 * it cannot be read or is from a newer release. After an error `record` is empty. Faults are
 * logged. */
int wee_record_read(const char *key, wee_record *record);

/* Returns false, and logs why, if the store fails or reading the record did. A write can stall the
 * chip for a tenth of a second. */
bool wee_record_write(const char *key, wee_record *record);

/* Returns false if the store fails. */
bool wee_record_remove(const char *key);

/* Overwrites up to `capacity` of `values`, and returns how many the part has, or 0. */
int wee_record_get(const wee_record *record, uint32_t name, int32_t *values, int capacity);

/* A `count` of 0 removes the part. Returns false, with the record as it was, if there is no room.
 */
bool wee_record_put(wee_record *record, uint32_t name, const int32_t *values, int count);

/* The same for one number of a part whose default is all zeros. Zeros at its end are dropped. */
bool wee_record_set(wee_record *record, uint32_t name, int index, int32_t value);

typedef struct wee_part {
    uint32_t name;
    int count;
    size_t end; /* its place in the record */
} wee_part;

/* Steps to the next part, from a `part` that starts as zeros. Returns false after the last. */
bool wee_record_next(const wee_record *record, wee_part *part);

/* The format alone. Encoding makes `record->bytes` what is stored, and returns their size. Decoding
 * returns what wee_record_read does, and `bytes` may be `record->bytes`. */
size_t wee_record_encode(const char *key, wee_record *record);
int wee_record_decode(const char *key, const uint8_t *bytes, size_t size, wee_record *record);

/* A number as it is stored: 32 bits, with the low byte first. */
void wee_put_number(uint8_t *bytes, uint32_t number);
uint32_t wee_get_number(const uint8_t *bytes);

#endif
