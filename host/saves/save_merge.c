/* Joins two histories of one flash. */
#include <string.h>

#include "host/saves/items.h"
#include "host/saves/save.h"
#include "shell/library/store/migration.h"

static save_items own, before, after;
static wee_record made[SAVE_ITEMS_MAX]; /* what merged items point to */

static bool is_progress(const save_item *item) {
    return item->kind == WEE_FILE_PROGRESS ||
           (item->kind == SAVE_RECORD && wee_is_progress_key(item->key));
}

static bool is_same_thing(const save_item *a, const save_item *b) {
    bool same_kind = a->kind == b->kind || (is_progress(a) && is_progress(b));
    return same_kind && (a->kind == WEE_FILE_STATE || strcmp(a->key, b->key) == 0);
}

static const save_item *find(const save_items *list, const save_item *like) {
    for (const save_item *item = list->items; item < list->items + list->count; item++) {
        if (is_same_thing(item, like)) {
            return item;
        }
    }
    return NULL;
}

static bool agree(const save_item *a, const save_item *b) {
    if (!a || !b) {
        return a == b;
    }
    return a->kind == b->kind && strcmp(a->key, b->key) == 0 && strcmp(a->name, b->name) == 0 &&
           a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

static void remove_own(const save_item *like) {
    const save_item *found = find(&own, like);
    if (found) {
        save_item *at = &own.items[found - own.items];
        memmove(at, at + 1, (size_t)(own.items + --own.count - at) * sizeof *at);
    }
}

/* Progress goes to the end, where the latest played is. */
static void put_own(const save_item *item) {
    if (is_progress(item)) {
        remove_own(item);
    }
    const save_item *found = find(&own, item);
    if (found || own.count < SAVE_ITEMS_MAX) {
        own.items[found ? found - own.items : own.count++] = *item;
    }
}

/* Returns false for a newer release's record. */
static bool read_record(const save_items *list, const save_item *like, wee_record *record) {
    const save_item *item = find(list, like);
    record->size = 0;
    return !item ||
           wee_record_decode(item->key, item->bytes, item->size, record) != WEE_ERROR_STORE;
}

static void put_own_record(save_item item, wee_record *record) {
    item.size = wee_record_encode(item.key, record);
    item.bytes = record->bytes;
    put_own(&item);
}

/* ---- Settings and the like ---- */

enum { NUMBERS_MAX = WEE_RECORD_MAX / 4 };

static void carry_part(wee_record *into, const wee_record *old, const wee_record *now,
                       uint32_t name) {
    int32_t was[NUMBERS_MAX], is[NUMBERS_MAX], own_numbers[NUMBERS_MAX];
    int old_count = wee_record_get(old, name, was, NUMBERS_MAX);
    int count = wee_record_get(now, name, is, NUMBERS_MAX);
    int own_count = wee_record_get(into, name, own_numbers, NUMBERS_MAX);
    bool changed = count != old_count;
    for (int i = 0; i < count && i < old_count; i++) {
        changed |= is[i] != was[i];
        is[i] = is[i] == was[i] && i < own_count ? own_numbers[i] : is[i];
    }
    if (changed) {
        wee_record_put(into, name, is, count);
    }
}

static void merge_parts(const save_item *item, wee_record *record) {
    wee_record old, now;
    if (!read_record(&own, item, record) || !read_record(&before, item, &old) ||
        !read_record(&after, item, &now)) {
        return;
    }
    for (wee_part part = {0}; wee_record_next(&old, &part);) {
        carry_part(record, &old, &now, part.name);
    }
    for (wee_part part = {0}; wee_record_next(&now, &part);) {
        carry_part(record, &old, &now, part.name);
    }
    put_own_record(*item, record);
}

/* ---- Progress ---- */

static bool read_progress(const save_items *list, const save_item *like, wee_record *record,
                          wee_progress *progress) {
    wee_record resets;
    read_record(list, &(save_item){SAVE_RECORD, .key = WEE_OLD_RESETS_KEY}, &resets);
    bool is_read = read_record(list, like, record);
    wee_progress_from_record(record, progress);
    if (wee_old_best_was_reset(like->key, record, wee_old_reset_count(&resets))) {
        progress->best = 0;
    }
    return is_read;
}

static int32_t merge_number(int32_t own_number, int32_t old, int32_t now) {
    return own_number == old ? now : now > old && now > own_number ? now : own_number;
}

static void merge_progress(const save_item *item, wee_record *record, bool is_replay) {
    wee_progress merged, old, now;
    if (!read_progress(&before, item, record, &old) || !read_progress(&after, item, record, &now) ||
        !read_progress(&own, item, record, &merged) ||
        (is_replay && now.best <= wee_max(old.best, merged.best))) {
        return;
    }
    merged.best = merge_number(merged.best, old.best, now.best);
    for (int i = 0; !is_replay && i < WEE_MEMORIES; i++) {
        merged.memories[i] = merge_number(merged.memories[i], old.memories[i], now.memories[i]);
    }
    if (wee_progress_to_record(record, &merged)) {
        put_own_record(*item, record);
    }
}

/* ---- Everything ---- */

static void merge_item(const save_item *item, wee_record *record) {
    bool is_in_step = agree(find(&own, item), find(&before, item));
    if (!is_in_step && is_progress(item)) {
        merge_progress(item, record, false);
    } else if (!is_in_step && item->kind == SAVE_RECORD) {
        merge_parts(item, record);
    } else {
        put_own(item);
    }
}

static void merge(buffer *out, const save_image images[3], bool is_replay) {
    save_items_read(&own, images[0]);
    save_items_read(&before, images[1]);
    save_items_read(&after, images[2]);
    for (int i = 0; !is_replay && i < before.count; i++) {
        const save_item *item = &before.items[i];
        if (!find(&after, item) && agree(find(&own, item), item)) {
            remove_own(item);
        }
    }
    for (int i = 0; i < after.count; i++) {
        const save_item *item = &after.items[i];
        if (agree(find(&before, item), item)) {
            continue;
        }
        if (!is_replay) {
            merge_item(item, &made[i]);
        } else if (is_progress(item)) {
            merge_progress(item, &made[i], true);
        }
    }
    save_write_start(out, own.count);
    for (int i = 0; i < own.count; i++) {
        save_write_item(out, &own.items[i]);
    }
}

void save_merge(buffer *out, save_image mine, save_image old, save_image now) {
    bool is_in_step =
        mine.size == old.size && (old.size == 0 || memcmp(mine.bytes, old.bytes, old.size) == 0);
    if (is_in_step) {
        buffer_add(out, now.bytes, now.size); /* with its files in an order that is known to fit */
    } else {
        merge(out, (const save_image[]){mine, old, now}, false);
    }
}

void save_merge_replay(buffer *out, save_image mine, save_image old, save_image now) {
    merge(out, (const save_image[]){mine, old, now}, true);
}
