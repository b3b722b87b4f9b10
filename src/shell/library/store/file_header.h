/* The header that makes a run of flash sectors a file. docs/inside/formats.md has the format. */
#ifndef WEE_SHELL_LIBRARY_STORE_FILE_HEADER_H
#define WEE_SHELL_LIBRARY_STORE_FILE_HEADER_H

#include "weecade_board.h"

enum {
    WEE_FILE_HEADER_SIZE = 64,
    WEE_FILE_MAGIC_SIZE = 8,
    WEE_FILE_OWNER_MAX = WEE_KEY_MAX,
    WEE_FILE_NAME_MAX = 16,
};

/* These numbers are stored. */
typedef enum wee_file_kind {
    WEE_FILE_LEVELS = 1,   /* its owner is the game that plays it */
    WEE_FILE_CART = 2,     /* its owner is its own game's name */
    WEE_FILE_STATE = 3,    /* a suspended game; there is one, whoever owns it */
    WEE_FILE_PROGRESS = 4, /* its owner is the key of a game or a level set */
} wee_file_kind;

/* What it points to is in flash, and stays there until the file is removed or replaced. */
typedef struct wee_file {
    wee_file_kind kind;
    const char *owner, *name;
    const uint8_t *bytes; /* aligned as the sector is, up to WEE_FILE_HEADER_SIZE */
    size_t size;
    uint32_t checksum; /* of the bytes */
    uint32_t serial;   /* higher in a file that was written later */
} wee_file;

/* Owner and name are cut to their limits. */
void wee_file_header_write(uint8_t header[WEE_FILE_HEADER_SIZE], const wee_file *file);

bool wee_file_header_has_magic(const uint8_t *header);

/* Whether a file starts here, and ends within `room` bytes. */
bool wee_file_header_is_valid(const uint8_t *header, size_t room);

wee_file wee_file_header_read(const uint8_t *header);

/* Orders by kind, and then by owner. Files that compare equal replace one another. */
int wee_file_compare(const wee_file *a, const wee_file *b);

/* The flash that a file of this size takes: whole sectors, with its header. */
size_t wee_file_span(size_t size);

#endif
