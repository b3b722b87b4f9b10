/* Joins two histories of one flash. */
#include <string.h>

#include "host/saves/save.h"
#include "runtime/records.h"
#include "shell/hardware/settings.h"
#include "weecade.h"

typedef struct merge {
    sim_flash *own;
    const sim_flash *before, *after;
    bool is_replay;
} merge;

typedef struct numbers {
    int32_t values[WEE_RECORD_VALUES_MAX];
    int count; /* negative if the record cannot be understood */
} numbers;

static bool has(const sim_flash *flash, const char *key) {
    return sim_find_record(flash, key) >= 0;
}

static bool agree(const sim_flash *a, const sim_flash *b, const char *key) {
    if (!has(a, key) || !has(b, key)) {
        return has(a, key) == has(b, key);
    }
    const sim_record *first = &a->records[sim_find_record(a, key)];
    const sim_record *second = &b->records[sim_find_record(b, key)];
    return first->size == second->size && memcmp(first->bytes, second->bytes, first->size) == 0;
}

static bool is_progress(const char *key) {
    return strncmp(key, "g.", 2) == 0 || strncmp(key, "s.", 2) == 0;
}

static numbers read_numbers(const sim_flash *flash, const char *key) {
    numbers read = {.count = 0};
    for (int i = 0; i < WEE_RECORD_VALUES_MAX; i++) {
        read.values[i] = is_progress(key) ? 0 : WEE_AUTO;
    }
    if (has(flash, key)) {
        const sim_record *record = &flash->records[sim_find_record(flash, key)];
        read.count =
            wee_record_decode(key, record->bytes, record->size, read.values, WEE_RECORD_VALUES_MAX);
    }
    return read;
}

static bool takes_change(const merge *job, const char *key, int32_t own, int32_t old, int32_t now) {
    if (!is_progress(key)) {
        return !job->is_replay || own == WEE_AUTO;
    }
    return now > old ? now > own : !job->is_replay && own == old;
}

static void merge_numbers(const merge *job, const char *key) {
    numbers own = read_numbers(job->own, key);
    numbers old = read_numbers(job->before, key);
    numbers now = read_numbers(job->after, key);
    if (own.count < 0) {
        return; /* it may be a newer release's */
    }
    for (int i = 0; i < now.count; i++) {
        if (now.values[i] != old.values[i] &&
            takes_change(job, key, own.values[i], old.values[i], now.values[i])) {
            own.values[i] = now.values[i];
            own.count = wee_max(own.count, now.count);
        }
    }
    if (own.count > 0) {
        uint8_t bytes[WEE_RECORD_MAX];
        sim_put_record(job->own, key, bytes, wee_record_encode(key, own.values, own.count, bytes));
    }
}

static void merge_record(const merge *job, const sim_record *record) {
    sim_flash *own = job->own;
    if (strcmp(record->key, "levels") == 0) {
        /* This record means nothing apart from the slots, so they go together. */
        if (!job->is_replay || !has(own, record->key)) {
            sim_put_record(own, record->key, record->bytes, record->size);
            memcpy(own->slots, job->after->slots, sizeof own->slots);
            memcpy(own->slot_sizes, job->after->slot_sizes, sizeof own->slot_sizes);
        }
    } else if (!job->is_replay && agree(own, job->before, record->key)) {
        sim_put_record(own, record->key, record->bytes, record->size);
    } else {
        merge_numbers(job, record->key);
    }
}

static void merge_changed_records(const merge *job) {
    for (int i = 0; i < job->after->record_count; i++) {
        const sim_record *record = &job->after->records[i];
        if (!agree(job->before, job->after, record->key)) {
            merge_record(job, record);
        }
    }
}

void save_merge(sim_flash *own, const sim_flash *before, const sim_flash *after) {
    for (int i = 0; i < before->record_count; i++) {
        const char *key = before->records[i].key;
        if (!has(after, key) && agree(own, before, key)) {
            sim_put_record(own, key, NULL, 0);
        }
    }
    merge_changed_records(&(merge){own, before, after, .is_replay = false});
}

void save_merge_replay(sim_flash *own, const sim_flash *before, const sim_flash *after) {
    merge_changed_records(&(merge){own, before, after, .is_replay = true});
}
