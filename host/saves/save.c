/* Between a save image and the board's flash. The image holds only what is live, and not where it
 * lay, so loading lays the flash out afresh. */
#include "host/saves/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host/saves/items.h"
#include "runtime/checksum.h"
#include "shell/library/store/files.h"
#include "shell/library/store/migration.h"
#include "sim/flash.h"

static save_items list;

/* Files were put in the first of these that had room. Taken in the same order, they fit again. */
static const wee_flash_area areas[] = {WEE_AREA_FILES, WEE_AREA_LEVELS0, WEE_AREA_LEVELS1,
                                       WEE_AREA_SAVES};

/* ---- From the flash ---- */

static void add_item(uint32_t kind, const char *key, const char *name, const uint8_t *bytes,
                     size_t size) {
    save_item *item = &list.items[list.count++];
    *item = (save_item){kind, .bytes = bytes, .size = size};
    snprintf(item->key, sizeof item->key, "%s", key);
    snprintf(item->name, sizeof item->name, "%s", name);
}

static int by_age(const void *a, const void *b) {
    uint32_t first = ((const wee_file *)a)->serial, second = ((const wee_file *)b)->serial;
    return (first > second) - (first < second);
}

static int find_files(const sim_flash *flash, wee_file files[WEE_FILES_MAX]) {
    int count = 0, first_progress = 0;
    for (const wee_flash_area *area = areas; area < areas + WEE_AREAS; area++) {
        first_progress = count;
        for (size_t at = 0; at < flash->used[*area] && count < WEE_FILES_MAX;
             at += WEE_SECTOR_SIZE) {
            if (wee_file_header_is_valid(flash->areas[*area] + at, sim_area_size(*area) - at)) {
                files[count++] = wee_file_header_read(flash->areas[*area] + at);
            }
        }
    }
    qsort(files + first_progress, (size_t)(count - first_progress), sizeof *files, by_age);
    return count;
}

static bool is_replaced(const wee_file *file, const wee_file *files, int count) {
    for (const wee_file *other = files; other < files + count; other++) {
        if (other->serial > file->serial && wee_file_compare(other, file) == 0) {
            return true;
        }
    }
    return false;
}

/* Its changes are worked into its record. */
static void fold_progress(wee_file *file, wee_record *record) {
    if (wee_journal_read(file, record) == WEE_OK) {
        file->size = wee_record_encode(file->owner, record);
        file->bytes = record->bytes;
    }
}

static void add_bare_set(const sim_flash *flash, const sim_record *stored) {
    wee_record record;
    if (wee_record_decode(stored->key, stored->bytes, stored->size, &record) == WEE_OK) {
        wee_flash_area area = wee_old_set_from_record(&record).area;
        add_item(SAVE_BARE_SET + area, "", "", flash->areas[area], flash->used[area]);
    }
}

static bool has_progress_file(const char *key, const wee_file *files, int count) {
    for (const wee_file *file = files; file < files + count; file++) {
        if (file->kind == WEE_FILE_PROGRESS && strcmp(file->owner, key) == 0) {
            return true;
        }
    }
    return false;
}

bool save_flash_is_empty(void) {
    wee_file files[WEE_FILES_MAX];
    return sim_get_flash()->record_count == 0 && find_files(sim_get_flash(), files) == 0;
}

void save_write(buffer *out) {
    static wee_record folded[WEE_FILES_MAX];
    const sim_flash *flash = sim_get_flash();
    wee_file files[WEE_FILES_MAX];
    int count = find_files(flash, files);
    list.count = 0;
    for (const sim_record *record = flash->records; record < flash->records + flash->record_count;
         record++) {
        if (!has_progress_file(record->key, files, count)) {
            add_item(SAVE_RECORD, record->key, "", record->bytes, record->size);
        }
        if (strcmp(record->key, WEE_OLD_SET_KEY) == 0) {
            add_bare_set(flash, record);
        }
    }
    for (int i = 0; i < count; i++) {
        wee_file file = files[i];
        if (file.kind == WEE_FILE_PROGRESS) {
            fold_progress(&file, &folded[i]);
        }
        if (!is_replaced(&file, files, count) &&
            (file.kind == WEE_FILE_PROGRESS || wee_file_is_whole(&file))) {
            add_item(file.kind, file.owner, file.name, file.bytes, file.size);
        }
    }
    save_write_start(out, list.count);
    for (int i = 0; i < list.count; i++) {
        save_write_item(out, &list.items[i]);
    }
}

/* ---- To the flash ---- */

/* The bytes of each area that are taken. */
typedef struct layout {
    size_t taken[WEE_AREAS];
    uint32_t serial;
    bool is_real; /* or only a trial */
} layout;

static size_t room_for(uint32_t kind, wee_flash_area area) {
    if ((kind == WEE_FILE_PROGRESS) != (area == WEE_AREA_SAVES)) {
        return 0;
    }
    size_t kept_free = area == WEE_AREA_SAVES                             ? WEE_SECTOR_SIZE
                       : area == WEE_AREA_FILES && kind != WEE_FILE_STATE ? WEE_STATE_ROOM
                                                                          : 0;
    return sim_area_size(area) - kept_free;
}

/* No board stores a file with another's header inside it. */
static bool is_storable(const save_item *item) {
    for (size_t at = WEE_SECTOR_SIZE - WEE_FILE_HEADER_SIZE; at + WEE_FILE_MAGIC_SIZE <= item->size;
         at += WEE_SECTOR_SIZE) {
        if (wee_file_header_has_magic(item->bytes + at)) {
            return false;
        }
    }
    return item->size <= (item->kind == WEE_FILE_PROGRESS ? WEE_RECORD_MAX : WEE_FILE_SIZE_MAX);
}

static void put_file(layout *flash, const save_item *item, wee_flash_area area, size_t offset) {
    wee_file file = {(wee_file_kind)item->kind,
                     item->key,
                     item->name,
                     item->bytes,
                     item->size,
                     wee_crc32(0, item->bytes, item->size),
                     ++flash->serial};
    uint8_t header[WEE_FILE_HEADER_SIZE];
    wee_file_header_write(header, &file);
    if (flash->is_real) {
        sim_place_bytes(area, offset, header, sizeof header);
        sim_place_bytes(area, offset + sizeof header, item->bytes, item->size);
    }
}

static bool place_file(layout *flash, const save_item *item) {
    size_t span = wee_file_span(item->size);
    for (const wee_flash_area *area = areas; is_storable(item) && area < areas + WEE_AREAS;
         area++) {
        if (flash->taken[*area] + span <= room_for(item->kind, *area)) {
            put_file(flash, item, *area, flash->taken[*area]);
            flash->taken[*area] += span;
            return true;
        }
    }
    return false;
}

static bool place_bare_set(layout *flash, const save_item *item) {
    wee_flash_area area = (wee_flash_area)(item->kind - SAVE_BARE_SET);
    if (item->kind > SAVE_BARE_SET + WEE_AREA_LEVELS1 || item->size > sim_area_size(area) ||
        flash->taken[area] > 0) {
        return false;
    }
    if (flash->is_real) {
        sim_place_bytes(area, 0, item->bytes, item->size);
    }
    flash->taken[area] = sim_area_size(area);
    return true;
}

/* Returns whether everything fits. */
static bool lay_out(bool is_real) {
    static sim_flash records;
    records.record_count = 0;
    layout flash = {.is_real = is_real};
    if (is_real) {
        sim_set_flash(NULL);
    }
    bool fits = true;
    for (const save_item *item = list.items; item < list.items + list.count; item++) {
        bool is_placed = item->kind >= SAVE_BARE_SET
                             ? place_bare_set(&flash, item)
                             : item->kind != SAVE_RECORD && place_file(&flash, item);
        bool can_be_record = item->kind == SAVE_RECORD || item->kind == WEE_FILE_PROGRESS;
        fits &= is_placed ||
                (can_be_record && sim_put_record(&records, item->key, item->bytes, item->size));
    }
    if (is_real) {
        memcpy(records.areas, sim_get_flash()->areas, sizeof records.areas);
        memcpy(records.used, sim_get_flash()->used, sizeof records.used);
        sim_set_flash(&records);
    }
    return fits;
}

const char *save_check(save_image image) {
    return save_items_read(&list, image);
}

bool save_is_damaged(save_image image) {
    return save_check(image) || list.is_damaged || !lay_out(false);
}

const char *save_load(save_image image) {
    const char *problem = save_check(image);
    if (!problem) {
        lay_out(true);
    }
    return problem;
}
