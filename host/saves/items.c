#include "host/saves/items.h"

#include <string.h>

#include "host/problem.h"
#include "runtime/checksum.h"
#include "runtime/records.h"

static const char magic[] = "weecade\x1a";

enum { VERSION = 2, MAGIC_SIZE = sizeof magic - 1, NUMBER_SIZE = 4, KEY_SIZE = WEE_KEY_MAX + 1 };

/* The start is the magic, the version and a count. Version 1 has two sizes after those. */
enum { COUNT = MAGIC_SIZE + NUMBER_SIZE, START_SIZE = COUNT + NUMBER_SIZE };
enum { OLD_SETS = 2, OLD_START_SIZE = START_SIZE + OLD_SETS * NUMBER_SIZE };
enum { OLD_RECORD_MAX = 160, OLD_ENTRY_SIZE = KEY_SIZE + 1 + OLD_RECORD_MAX };

/* An item's heading. */
enum { KIND, SIZE = NUMBER_SIZE, KEY = SIZE + NUMBER_SIZE, NAME = KEY + KEY_SIZE };
enum { HEADING_SIZE = NAME + WEE_FILE_NAME_MAX };

/* Every piece of an image is followed by its own checksum. */
static void add_piece(buffer *out, const uint8_t *bytes, size_t size) {
    uint8_t checksum[NUMBER_SIZE];
    wee_put_number(checksum, wee_crc32(0, bytes, size));
    buffer_add(out, bytes, size);
    buffer_add(out, checksum, sizeof checksum);
}

void save_write_start(buffer *out, int count) {
    uint8_t start[START_SIZE];
    memcpy(start, magic, MAGIC_SIZE);
    wee_put_number(start + MAGIC_SIZE, VERSION);
    wee_put_number(start + COUNT, (uint32_t)count);
    add_piece(out, start, sizeof start);
}

void save_write_item(buffer *out, const save_item *item) {
    uint8_t heading[HEADING_SIZE] = {0};
    wee_put_number(heading + KIND, item->kind);
    wee_put_number(heading + SIZE, (uint32_t)item->size);
    memcpy(heading + KEY, item->key, strlen(item->key));
    memcpy(heading + NAME, item->name, strlen(item->name));
    add_piece(out, heading, sizeof heading);
    add_piece(out, item->bytes, item->size);
}

/* ---- Reading ---- */

typedef struct reader {
    const uint8_t *at;
    size_t left;
    bool ran_out;
} reader;

static bool is_piece(const reader *from, size_t size) {
    return from->left >= NUMBER_SIZE && size <= from->left - NUMBER_SIZE &&
           wee_get_number(from->at + size) == wee_crc32(0, from->at, size);
}

/* Steps past a piece, and returns it if it is whole. */
static const uint8_t *take_piece(reader *from, size_t size) {
    const uint8_t *piece = is_piece(from, size) ? from->at : NULL;
    from->ran_out |= from->left < NUMBER_SIZE || size > from->left - NUMBER_SIZE;
    size_t step = from->ran_out ? from->left : size + NUMBER_SIZE;
    from->at += step;
    from->left -= step;
    return piece;
}

static void add_item(save_items *list, save_item item, const uint8_t *key) {
    if (!item.bytes || list->count == SAVE_ITEMS_MAX) {
        list->is_damaged = true;
        return;
    }
    if (key) {
        memcpy(item.key, key, WEE_KEY_MAX);
    }
    list->items[list->count++] = item;
}

static void read_version_1(save_items *list, reader *from, const uint8_t *start) {
    for (uint32_t i = wee_get_number(start + COUNT); i > 0 && !from->ran_out; i--) {
        const uint8_t *entry = take_piece(from, OLD_ENTRY_SIZE);
        save_item item = {.kind = SAVE_RECORD};
        if (entry && entry[KEY_SIZE] <= OLD_RECORD_MAX) {
            item.bytes = entry + KEY_SIZE + 1;
            item.size = entry[KEY_SIZE];
        }
        add_item(list, item, entry);
    }
    for (uint32_t area = 0; area < OLD_SETS; area++) {
        save_item item = {.kind = SAVE_BARE_SET + area,
                          .size = wee_get_number(start + START_SIZE + area * NUMBER_SIZE)};
        item.bytes = take_piece(from, item.size);
        if (item.size > 0) {
            add_item(list, item, NULL);
        }
    }
}

static void read_version_2(save_items *list, reader *from, const uint8_t *start) {
    uint32_t found = 0;
    while (from->left > 0) {
        /* A damaged heading does not say where its item ends, so the next is searched for. */
        if (!is_piece(from, HEADING_SIZE)) {
            from->ran_out |= !list->is_damaged && from->left < HEADING_SIZE + NUMBER_SIZE;
            list->is_damaged = true;
            from->at++;
            from->left--;
            continue;
        }
        const uint8_t *heading = take_piece(from, HEADING_SIZE);
        save_item item = {wee_get_number(heading + KIND), .size = wee_get_number(heading + SIZE)};
        memcpy(item.name, heading + NAME, WEE_FILE_NAME_MAX);
        item.bytes = take_piece(from, item.size);
        add_item(list, item, heading + KEY);
        found++;
    }
    from->ran_out |= !list->is_damaged && found < wee_get_number(start + COUNT);
}

static const char *read_image(save_items *list, reader from) {
    if (from.left < START_SIZE || memcmp(from.at, magic, MAGIC_SIZE) != 0) {
        return "it is not a weecade save";
    }
    uint32_t version = wee_get_number(from.at + MAGIC_SIZE);
    if (version > VERSION) {
        return "it was saved by a newer weecade";
    }
    size_t size = from.left;
    const uint8_t *start = take_piece(&from, version == 1 ? OLD_START_SIZE : START_SIZE);
    if (!start) {
        return "its header is damaged";
    }
    (version == 1 ? read_version_1 : read_version_2)(list, &from, start);
    if (from.left > 0) {
        return host_problem("it has %zu bytes, and should have %zu", size, size - from.left);
    }
    return from.ran_out ? host_problem("it is cut short, after %zu bytes", size) : NULL;
}

const char *save_items_read(save_items *list, save_image image) {
    list->count = 0;
    list->is_damaged = false;
    const char *problem =
        image.size > 0 ? read_image(list, (reader){image.bytes, image.size, false}) : NULL;
    list->count = problem ? 0 : list->count;
    return problem;
}
