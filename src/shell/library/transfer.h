/* A file on its way in. It replaces nothing until all of it has arrived and been checked.
 * Each call that can fail returns NULL, or why it did. */
#ifndef WEE_SHELL_LIBRARY_TRANSFER_H
#define WEE_SHELL_LIBRARY_TRANSFER_H

#include "store/files.h"

/* The kinds that users send and remove. */
typedef struct wee_sent_kind {
    wee_file_kind kind;
    const char *word;  /* in the console */
    const char *noun;  /* in messages */
    const char *title; /* of one that comes with no name */
    size_t size_max;
    /* Checks a file that has arrived for `*owner`, or for NULL. Gives its real owner. */
    const char *(*check)(const wee_file *file, const char **owner, int *count);
} wee_sent_kind;

/* NULL past the last. */
const wee_sent_kind *wee_sent_kind_at(int index);

typedef struct wee_transfer {
    const wee_sent_kind *kind; /* NULL if none is under way */
    size_t size, received;
    uint32_t checksum;
    char owner[WEE_FILE_OWNER_MAX + 1]; /* empty to leave it to the check */
    char name[WEE_FILE_NAME_MAX + 1];
} wee_transfer;

const wee_transfer *wee_transfer_now(void);

const char *wee_transfer_begin(const wee_transfer *file);

/* Bytes that have arrived already are taken as a repeat. A flash failure ends the transfer. */
const char *wee_transfer_take(size_t offset, const uint8_t *bytes, size_t count);

/* Whether all of it has arrived as it was sent. */
const char *wee_transfer_verify(void);

/* Ends the transfer, and stores the file if it can be used. Gives its owner and its levels. */
const char *wee_transfer_store(const char **owner, int *count);

void wee_transfer_drop(void);

#endif
