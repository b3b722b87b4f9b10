#include "ledger.h"

#include <stdio.h>
#include <string.h>

#include "../../../runtime/serial.h"
#include "archive.h"
#include "files.h"

/* NVS keeps a record in entries of 32 bytes, with two more to describe it, and has 630. */
enum { ENTRY_SIZE = 32, ENTRIES_FOR_PROGRESS = 450, CROWDED_RECORDS = 180 };

/* A byte written there wears as much as this many in a file: NVS has half as many sectors as are
 * spare here, and it copies entries when it frees one. */
enum { RECORD_WEAR = 4 };

static const wee_change no_change = {.best = WEE_SAME_BEST};

static bool (*is_here)(const char *key);

/* What is lost if a key's progress makes way, from least to most. */
typedef enum worth { SUPERSEDED, ABSENT_SET, ABSENT_GAME, HERE } worth;

static worth worth_of(const char *key) {
    return is_here(key) ? HERE : wee_is_set_key(key) ? ABSENT_SET : ABSENT_GAME;
}

static bool find_file(const char *key, wee_file *file) {
    return wee_file_find(WEE_FILE_PROGRESS, key, file);
}

/* ---- Loading ---- */

/* A key's file comes before its record, and that before the archive. */
static bool load(const char *key, wee_record *record) {
    wee_file file;
    int result = WEE_ERROR_NOT_FOUND;
    if (find_file(key, &file)) {
        result = wee_journal_read(&file, record);
        if (result != WEE_OK) {
            WEE_WARN("saved record '%s' is %s", key,
                     result == WEE_ERROR_STORE ? "from a newer weecade" : "damaged");
        }
    }
    if (result == WEE_ERROR_NOT_FOUND) {
        result = wee_record_read(key, record);
    }
    if (result == WEE_ERROR_NOT_FOUND && wee_is_set_key(key)) {
        result = wee_archive_get(key, record);
    }
    bool is_read = result != WEE_ERROR_STORE && wee_progress_upgrade(record);
    if (!is_read) {
        record->size = 0;
    }
    return is_read;
}

bool wee_ledger_load(const char *key, wee_progress *progress) {
    wee_record record;
    bool is_read = load(key, &record);
    wee_progress_from_record(&record, progress);
    return is_read;
}

wee_summary wee_ledger_summary(const char *key) {
    wee_record record;
    bool is_read = load(key, &record);
    return (wee_summary){is_read, wee_progress_best_in(&record),
                         .has_memories = wee_record_get(&record, WEE_PART_MEMORIES, NULL, 0) > 0};
}

/* ---- Room among the records ---- */

static int entries_for(const wee_record *record) {
    return 2 + ((int)record->size + WEE_RECORD_FRAME_SIZE + ENTRY_SIZE - 1) / ENTRY_SIZE;
}

typedef struct survey {
    const char *left_out;
    wee_record *scratch;
    int entries; /* that progress takes */
    /* The record that is least to lose. */
    char key[WEE_KEY_MAX + 1];
    worth worth;
    int best;
} survey;

static void survey_record(const char *key, void *context) {
    survey *found = context;
    if (!(wee_is_progress_key(key) || wee_is_archive_key(key)) ||
        strcmp(key, found->left_out) == 0) {
        return;
    }
    bool is_read = wee_record_read(key, found->scratch) != WEE_ERROR_STORE;
    found->entries += entries_for(found->scratch);
    if (wee_is_archive_key(key)) {
        return;
    }
    wee_file file;
    worth its = find_file(key, &file) ? SUPERSEDED : is_read ? worth_of(key) : HERE;
    int best = wee_progress_best_in(found->scratch);
    if (its < found->worth || (its == found->worth && best < found->best)) {
        (void)snprintf(found->key, sizeof found->key, "%s", key);
        found->worth = its;
        found->best = best;
    }
}

static bool remove_least(const survey *found) {
    bool is_elsewhere = found->worth == SUPERSEDED ||
                        (found->worth == ABSENT_SET && load(found->key, found->scratch) &&
                         wee_archive_put(found->key, found->scratch));
    if (found->worth == HERE || !wee_record_remove(found->key)) {
        return false;
    }
    if (!is_elsewhere) {
        WEE_WARN("forgot the progress of '%s', which is not on the board, to make room",
                 found->key);
    }
    return true;
}

/* Sees that the record of `key` can take this many entries. */
static bool make_record_room(const char *key, int entries, wee_record *scratch) {
    survey found;
    do {
        found = (survey){.left_out = key, .scratch = scratch, .worth = HERE};
        if (wee_board_store_list(survey_record, &found) != WEE_OK) {
            return false;
        }
        if (found.entries + entries <= ENTRIES_FOR_PROGRESS) {
            return true;
        }
    } while (remove_least(&found));
    return false;
}

static void count_set_record(const char *key, void *count) {
    *(int *)count += wee_is_set_key(key);
}

/* 0.1.0 could fill the store with level sets' records. */
void wee_ledger_open(bool (*is_key_here)(const char *key)) {
    is_here = is_key_here;
    int count = 0;
    wee_board_store_list(count_set_record, &count);
    if (count > CROWDED_RECORDS) {
        wee_record scratch;
        make_record_room("", 0, &scratch);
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

/* ---- Writing afresh. Each gives `key` the progress of `source`, with a change, and returns what
 * wee_ledger_save does. ---- */

static bool load_changed(const char *source, const wee_change *change, wee_record *record) {
    if (load(source, record) && wee_change_apply(change, record)) {
        return true;
    }
    WEE_WARN("'%s' was not saved, to keep a record that could not be read", source);
    return false;
}

static int write_as_record(const char *key, const char *source, const wee_change *change) {
    wee_record record;
    int old_entries = wee_record_read(key, &record) == WEE_OK ? entries_for(&record) : 0;
    if (!load_changed(source, change, &record)) {
        return 0;
    }
    int entries = entries_for(&record);
    /* Making room borrows the record, which spares the stack a second. */
    if (entries > old_entries &&
        !(make_record_room(key, entries, &record) && load_changed(source, change, &record))) {
        WEE_WARN("'%s' was not saved: the store is full", key);
        return 0;
    }
    return wee_record_write(key, &record) ? entries * ENTRY_SIZE * RECORD_WEAR : 0;
}

static int write_as_file(const char *key, const char *source, const wee_change *change) {
    wee_record record;
    if (!load_changed(source, change, &record)) {
        return 0;
    }
    size_t size = wee_record_encode(key, &record);
    if (!wee_file_write(WEE_FILE_PROGRESS, key, "", record.bytes, size)) {
        WEE_WARN("'%s' was not saved: the store is full or failing", key);
        return 0;
    }
    return WEE_FILE_HEADER_SIZE + (int)size;
}

/* ---- Room among the files ---- */

static int sector_count(void) {
    return (int)(wee_files_capacity(WEE_FILE_PROGRESS) / WEE_SECTOR_SIZE);
}

static int free_sectors(void) {
    return sector_count() - wee_file_count_of(WEE_FILE_PROGRESS);
}

/* The oldest of those that are worth least. */
static bool find_least_file(wee_file *least) {
    bool is_found = false;
    worth lowest = HERE;
    for (int i = 0; i < wee_file_count(); i++) {
        wee_file file = wee_file_at(i);
        if (file.kind != WEE_FILE_PROGRESS) {
            continue;
        }
        worth its = worth_of(file.owner);
        if (!is_found || its < lowest || (its == lowest && file.serial < least->serial)) {
            *least = file;
            lowest = its;
            is_found = true;
        }
    }
    return is_found;
}

static bool move_least_file_to_a_record(void) {
    wee_file file = {0};
    return find_least_file(&file) && write_as_record(file.owner, file.owner, &no_change) > 0 &&
           wee_file_remove(&file);
}

void wee_ledger_make_room(const char *key) {
    int spare = wee_min(WEE_SPARE_SECTORS, sector_count() / 2);
    wee_file file;
    bool may_go_on = !find_file(key, &file);
    while (may_go_on && free_sectors() <= spare) {
        may_go_on = move_least_file_to_a_record();
    }
}

/* ---- Saving ---- */

static int write_afresh(const char *key, const char *source, const wee_change *change) {
    wee_file file;
    /* One sector must stay free for replacing any of the others. */
    return find_file(key, &file) || free_sectors() > 1 ? write_as_file(key, source, change)
                                                       : write_as_record(key, source, change);
}

static int add_to_file(const wee_file *file, size_t end, const wee_change *change) {
    uint8_t bytes[WEE_CHANGE_MAX];
    size_t size = wee_change_encode(change, bytes);
    bool is_added =
        size > 0 && wee_file_is_whole(file) && wee_file_write_past_end(file, end, bytes, size);
    return is_added ? (int)size : 0;
}

int wee_ledger_save(const char *key, const wee_change *change) {
    wee_file file;
    int wasted = 0; /* the end of a sector that is given up */
    if (find_file(key, &file)) {
        size_t end = wee_journal_end(&file);
        int wear = add_to_file(&file, end, change);
        if (wear > 0) {
            return wear;
        }
        wasted = wee_max(WEE_SECTOR_SIZE - WEE_FILE_HEADER_SIZE - (int)end, 0);
    }
    int wear = write_afresh(key, key, change);
    return wear > 0 ? wear + wasted : 0;
}

bool wee_ledger_copy(const char *from, const char *to) {
    if (wee_ledger_summary(to).best > wee_ledger_summary(from).best) {
        return true;
    }
    wee_ledger_make_room(to);
    return write_afresh(to, from, &no_change) > 0;
}

/* ---- Resetting ---- */

static bool reset_best(const char *key) {
    static const wee_change reset = {.best = 0};
    wee_summary saved = wee_ledger_summary(key);
    if (saved.best == 0) {
        return saved.is_read;
    }
    wee_file file;
    return find_file(key, &file) ? wee_ledger_save(key, &reset) > 0
                                 : write_as_record(key, key, &reset) > 0;
}

bool wee_ledger_reset_bests(void) {
    bool fine = true;
    for (int i = 0; i < wee_file_count(); i++) {
        wee_file file = wee_file_at(i);
        if (file.kind == WEE_FILE_PROGRESS) {
            fine &= reset_best(file.owner);
        }
    }
    char key[WEE_KEY_MAX + 1] = "";
    int result;
    while ((result = wee_ledger_next_record(key)) == WEE_OK) {
        wee_file file;
        fine &= find_file(key, &file) ? wee_record_remove(key) : reset_best(key);
    }
    return wee_archive_reset_bests() && fine && result == WEE_ERROR_NOT_FOUND;
}
