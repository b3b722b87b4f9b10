#include "file_header.h"

#include <string.h>

#include "../../../runtime/checksum.h"
#include "../../../runtime/records.h"

enum {
    KIND = WEE_FILE_MAGIC_SIZE,
    SERIAL = KIND + 4,
    SIZE = SERIAL + 4,
    CHECKSUM = SIZE + 4,
    OWNER = CHECKSUM + 4,
    NAME = OWNER + WEE_FILE_OWNER_MAX + 1,
    OWN_CHECKSUM = WEE_FILE_HEADER_SIZE - 4,
};
_Static_assert(NAME + WEE_FILE_NAME_MAX < OWN_CHECKSUM, "the name and its NUL must fit");

static const uint8_t magic[WEE_FILE_MAGIC_SIZE] = {0x89, 'w', 'e', 'e', 'f', 'i', 'l', 'e'};

static void put_text(uint8_t *field, const char *text, int limit) {
    for (int i = 0; i < limit && text[i]; i++) {
        field[i] = (uint8_t)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    }
}

void wee_file_header_write(uint8_t header[WEE_FILE_HEADER_SIZE], const wee_file *file) {
    memset(header, 0, WEE_FILE_HEADER_SIZE);
    memcpy(header, magic, sizeof magic);
    wee_put_number(header + KIND, file->kind);
    wee_put_number(header + SERIAL, file->serial);
    wee_put_number(header + SIZE, (uint32_t)file->size);
    wee_put_number(header + CHECKSUM, file->checksum);
    put_text(header + OWNER, file->owner, WEE_FILE_OWNER_MAX);
    put_text(header + NAME, file->name, WEE_FILE_NAME_MAX);
    wee_put_number(header + OWN_CHECKSUM, wee_crc32(0, header, OWN_CHECKSUM));
}

bool wee_file_header_has_magic(const uint8_t *header) {
    return memcmp(header, magic, sizeof magic) == 0;
}

bool wee_file_header_is_valid(const uint8_t *header, size_t room) {
    return room >= WEE_FILE_HEADER_SIZE && wee_file_header_has_magic(header) &&
           wee_get_number(header + OWN_CHECKSUM) == wee_crc32(0, header, OWN_CHECKSUM) &&
           wee_get_number(header + SIZE) <= room - WEE_FILE_HEADER_SIZE &&
           header[OWNER + WEE_FILE_OWNER_MAX] == 0 && header[NAME + WEE_FILE_NAME_MAX] == 0;
}

wee_file wee_file_header_read(const uint8_t *header) {
    return (wee_file){
        .kind = (wee_file_kind)wee_get_number(header + KIND),
        .owner = (const char *)header + OWNER,
        .name = (const char *)header + NAME,
        .bytes = header + WEE_FILE_HEADER_SIZE,
        .size = wee_get_number(header + SIZE),
        .checksum = wee_get_number(header + CHECKSUM),
        .serial = wee_get_number(header + SERIAL),
    };
}

int wee_file_compare(const wee_file *a, const wee_file *b) {
    if (a->kind != b->kind) {
        return a->kind < b->kind ? -1 : 1;
    }
    return a->kind == WEE_FILE_STATE ? 0 : strcmp(a->owner, b->owner);
}

size_t wee_file_span(size_t size) {
    return (WEE_FILE_HEADER_SIZE + size + WEE_SECTOR_SIZE - 1) / WEE_SECTOR_SIZE * WEE_SECTOR_SIZE;
}
