/* What a save image holds, as a list. docs/inside/formats.md has the formats. */
#ifndef HOST_SAVES_ITEMS_H
#define HOST_SAVES_ITEMS_H

#include "host/saves/image.h"
#include "shell/library/store/file_header.h"

/* These numbers are stored. Those between them are the kinds of file. */
enum {
    SAVE_RECORD = 0,
    SAVE_BARE_SET = 0x100, /* plus the area at whose start 0.1.0 left it */
};

enum { SAVE_ITEMS_MAX = 512 };

typedef struct save_item {
    uint32_t kind;
    char key[WEE_KEY_MAX + 1]; /* a record's, or a file's owner */
    char name[WEE_FILE_NAME_MAX + 1];
    const uint8_t *bytes; /* not its own */
    size_t size;
} save_item;

typedef struct save_items {
    save_item items[SAVE_ITEMS_MAX];
    int count;
    bool is_damaged;
} save_items;

/* Returns NULL, or why the image is refused; then the list is empty. It points into the image. */
const char *save_items_read(save_items *list, save_image image);

/* An image is its start, and then that many items. */
void save_write_start(buffer *out, int count);
void save_write_item(buffer *out, const save_item *item);

#endif
