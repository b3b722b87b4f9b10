#include "ledger.h"

#include <stdio.h>
#include <string.h>

#include "../../../runtime/serial.h"
#include "files.h"

/* NVS keeps a record in entries of 32 bytes, with two more to describe it, and has 630. */
enum { ENTRY_SIZE = 32, ENTRIES_FOR_PROGRESS = 450, CROWDED_RECORDS = 180 };

/* It has half as many sectors as are spare here, and it copies entries when it frees one. */
enum { RECORD_WEAR = 4 };

static bool (*is_here)(const char *key);

/* What is lost if a key's progress goes, from least to most. */
typedef enum worth { SUPERSEDED, ABSENT_SET, ABSENT_GAME, HERE } worth;

static worth worth_of(const char *key) {
    return is_here(key) ? HERE : wee_is_set_key(key) ? ABSENT_SET : ABSENT_GAME;
}

static bool find_file(const char *key, wee_file *file) {
    return wee_file_find(WEE_FILE_PROGRESS, key, file);
}

static bool load(const char *key, wee_record *record, wee_progress *progress) {
    wee_file file;
    if (find_file(key, &file)) {
        int result = wee_journal_read(&file, record, progress);
        if (result == WEE_OK) {
            return true;
        }
        WEE_WARN("saved record '%s' is %s", key,
                 result == WEE_ERROR_STORE ? "from a newer weecade" : "damaged");
        if (result == WEE_ERROR_STORE) {
            return false;
        }
    }
    int result = wee_record_read(key, record);
    wee_progress_from_record(record, progress);
    return result != WEE_ERROR_STORE;
}

bool wee_ledger_load(const char *key, wee_progress *progress) {
    wee_record record;
    return load(key, &record, progress);
}

/* ---- Progress in records ---- */

static int entries_for(const wee_record *record) {
    enum { FRAME_SIZE = 5 }; /* the version and the checksum */
    return 2 + ((int)record->size + FRAME_SIZE + ENTRY_SIZE - 1) / ENTRY_SIZE;
}

typedef struct survey {
    const char *left_out;
    int entries;
    /* The record that is least to lose. */
    char key[WEE_KEY_MAX + 1];
    worth worth;
    int best;
    bool failed;
} survey;

static void survey_record(const char *key, void *context) {
    survey *found = context;
    if (!wee_is_progress_key(key) || strcmp(key, found->left_out) == 0) {
        return;
    }
    wee_record record;
    wee_progress progress;
    wee_file file;
    bool is_read = wee_record_read(key, &record) != WEE_ERROR_STORE;
    wee_progress_from_record(&record, &progress);
    found->entries += entries_for(&record);
    worth its = find_file(key, &file) ? SUPERSEDED : is_read ? worth_of(key) : HERE;
    if (its < found->worth || (its == found->worth && progress.best < found->best)) {
        (void)snprintf(found->key, sizeof found->key, "%s", key);
        found->worth = its;
        found->best = (int)progress.best;
    }
}

static survey take_survey(const char *left_out) {
    survey found = {.left_out = left_out, .worth = HERE};
    found.failed = wee_board_store_list(survey_record, &found) != WEE_OK;
    return found;
}

static bool drop_least(const survey *found) {
    if (found->failed || found->worth == HERE || !wee_record_remove(found->key)) {
        return false;
    }
    if (found->worth != SUPERSEDED) {
        WEE_WARN("forgot the progress of '%s', which is not on the board, to make room",
                 found->key);
    }
    return true;
}

static bool make_record_room(const char *key, int entries) {
    for (survey found = take_survey(key); found.entries + entries > ENTRIES_FOR_PROGRESS;
         found = take_survey(key)) {
        if (!drop_least(&found)) {
            WEE_WARN("'%s' was not saved: the store is full", key);
            return false;
        }
    }
    return true;
}

static void count_record(const char *key, void *count) {
    *(int *)count += wee_is_set_key(key);
}

/* 0.1.0 could fill the store with level sets' records. */
void wee_ledger_open(bool (*is_key_here)(const char *key)) {
    is_here = is_key_here;
    int count = 0;
    wee_board_store_list(count_record, &count);
    for (; count > CROWDED_RECORDS; count--) {
        survey found = take_survey("");
        drop_least(&found);
    }
}

typedef struct search {
    const char *after;
    char next[WEE_KEY_MAX + 1];
} search;

static void search_record(const char *key, void *context) {
    search *found = context;
    if (wee_is_progress_key(key) && strcmp(key, found->after) > 0 &&
        (!found->next[0] || strcmp(key, found->next) < 0)) {
        (void)snprintf(found->next, sizeof found->next, "%s", key);
    }
}

int wee_ledger_next_record(char key[WEE_KEY_MAX + 1]) {
    search found = {.after = key};
    int result = wee_board_store_list(search_record, &found);
    memcpy(key, found.next, sizeof found.next);
    return result != WEE_OK ? WEE_ERROR_STORE : key[0] ? WEE_OK : WEE_ERROR_NOT_FOUND;
}

/* ---- Progress in files ---- */

static int free_sectors(void) {
    int count = (int)(wee_files_capacity(WEE_FILE_PROGRESS) / WEE_SECTOR_SIZE);
    for (int i = 0; i < wee_file_count(); i++) {
        count -= wee_file_at(i).kind == WEE_FILE_PROGRESS;
    }
    return count;
}

static bool find_least_file(wee_file *least) {
    int lowest = HERE + 1;
    for (int i = 0; i < wee_file_count(); i++) {
        wee_file file = wee_file_at(i);
        int its = file.kind == WEE_FILE_PROGRESS ? (int)worth_of(file.owner) : HERE + 2;
        if (its < lowest || (its == lowest && its <= HERE && file.serial < least->serial)) {
            *least = file;
            lowest = its;
        }
    }
    return lowest <= HERE;
}

static bool move_to_record(const wee_file *file) {
    wee_record record;
    wee_progress progress;
    return load(file->owner, &record, &progress) && wee_progress_to_record(&record, &progress) &&
           make_record_room(file->owner, entries_for(&record)) &&
           wee_record_write(file->owner, &record) && wee_file_remove(file);
}

void wee_ledger_make_room(const char *key) {
    int sectors = (int)(wee_files_capacity(WEE_FILE_PROGRESS) / WEE_SECTOR_SIZE);
    int spare = wee_min(WEE_SPARE_SECTORS, sectors / 2);
    wee_file file = {0};
    bool is_wanted = !find_file(key, &file);
    while (is_wanted && free_sectors() <= spare) {
        is_wanted = find_least_file(&file) && move_to_record(&file);
    }
}

/* ---- Saving ---- */

static int add_to_file(const wee_file *file, const wee_change *change) {
    uint8_t bytes[WEE_CHANGE_MAX];
    size_t size = wee_change_encode(change, bytes);
    bool is_added = size > 0 && wee_file_is_whole(file) &&
                    wee_file_annotate(file, wee_journal_end(file), bytes, size);
    return is_added ? (int)size : 0;
}

static int rewrite(const char *key, const wee_change *change, bool as_file) {
    wee_record record;
    wee_progress progress;
    if (!load(key, &record, &progress)) {
        WEE_WARN("'%s' was not saved, to keep a record that could not be read", key);
        return 0;
    }
    int old_entries = record.size > 0 ? entries_for(&record) : 0;
    wee_change_apply(change, &progress);
    if (!wee_progress_to_record(&record, &progress)) {
        return 0;
    }
    if (!as_file) {
        int entries = entries_for(&record);
        bool has_room = entries <= old_entries || make_record_room(key, entries);
        return has_room && wee_record_write(key, &record) ? entries * ENTRY_SIZE * RECORD_WEAR : 0;
    }
    size_t size = wee_record_encode(key, &record);
    if (!wee_file_write(WEE_FILE_PROGRESS, key, "", record.bytes, size)) {
        WEE_WARN("'%s' was not saved: the store is full or failing", key);
        return 0;
    }
    return WEE_FILE_HEADER_SIZE + (int)size;
}

int wee_ledger_save(const char *key, const wee_change *change) {
    wee_file file;
    if (!find_file(key, &file)) {
        /* One sector must stay free for replacing any of the others. */
        return rewrite(key, change, free_sectors() > 1);
    }
    int wear = add_to_file(&file, change);
    if (wear > 0) {
        return wear;
    }
    int unused = WEE_SECTOR_SIZE - WEE_FILE_HEADER_SIZE - (int)wee_journal_end(&file);
    wear = rewrite(key, change, true);
    return wear > 0 ? wear + wee_max(unused, 0) : 0;
}

static bool has_best(const char *key, bool *fine) {
    wee_progress progress;
    *fine &= wee_ledger_load(key, &progress);
    return progress.best > 0;
}

bool wee_ledger_reset_bests(void) {
    static const wee_change reset = {.best = 0};
    bool fine = true;
    for (int i = 0; i < wee_file_count(); i++) {
        wee_file file = wee_file_at(i);
        if (file.kind == WEE_FILE_PROGRESS && has_best(file.owner, &fine)) {
            fine &= wee_ledger_save(file.owner, &reset) > 0;
        }
    }
    char key[WEE_KEY_MAX + 1] = "";
    int result;
    while ((result = wee_ledger_next_record(key)) == WEE_OK) {
        wee_file file;
        if (find_file(key, &file)) {
            fine &= wee_record_remove(key);
        } else if (has_best(key, &fine)) {
            fine &= rewrite(key, &reset, false) > 0;
        }
    }
    return fine && result == WEE_ERROR_NOT_FOUND;
}
