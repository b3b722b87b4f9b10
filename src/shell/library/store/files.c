#include "files.h"

#include <string.h>

#include "../../../runtime/checksum.h"
#include "sectors.h"
#include "weecade.h"

enum { STATE_SECTORS = WEE_STATE_ROOM / WEE_SECTOR_SIZE, RANGES_MAX = 4, NOWHERE = -1 };

typedef struct draft {
    wee_file_kind kind; /* 0 if there is none */
    wee_sector first;
    int erased; /* sectors */
    size_t size, written;
} draft;

static struct files {
    wee_sector firsts[WEE_FILES_MAX]; /* of each file, in wee_file_compare's order */
    int count;
    uint32_t serial; /* the highest */
    bool is_protected[WEE_AREAS];
    draft draft;
    int tidy_next, tidy_left; /* the save sector last looked at, and how many are still to be */
} files;

static int sectors_for(size_t size) {
    return (int)(wee_file_span(size) / WEE_SECTOR_SIZE);
}

/* ---- The list ---- */

int wee_file_count(void) {
    return files.count;
}

wee_file wee_file_at(int index) {
    return wee_file_header_read(wee_sector_bytes(files.firsts[index]));
}

int wee_file_count_of(wee_file_kind kind) {
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        count += wee_file_at(i).kind == kind;
    }
    return count;
}

/* The index that this file has, or would have. */
static int place_of(const wee_file *file) {
    int low = 0;
    for (int high = files.count; low < high;) {
        int middle = (low + high) / 2;
        wee_file other = wee_file_at(middle);
        if (wee_file_compare(&other, file) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool wee_file_find(wee_file_kind kind, const char *owner, wee_file *file) {
    int index = place_of(&(wee_file){.kind = kind, .owner = owner ? owner : ""});
    if (index == files.count) {
        return false;
    }
    *file = wee_file_at(index);
    return file->kind == kind && (!owner || strcmp(file->owner, owner) == 0);
}

bool wee_file_is_whole(const wee_file *file) {
    return wee_crc32(0, file->bytes, file->size) == file->checksum;
}

static int save_sectors(void) {
    return wee_min(wee_area_sectors(WEE_AREA_SAVES), WEE_SAVE_SECTORS_MAX);
}

/* Zeros can be written over anything, so this needs no erase. */
static bool strike_out(wee_sector first) {
    uint8_t zeros[WEE_FILE_MAGIC_SIZE] = {0};
    files.tidy_left = save_sectors();
    return wee_sector_write(first, 0, zeros, sizeof zeros);
}

/* Of two files that replace one another, the older is struck out. */
static void add(wee_sector first) {
    wee_file file = wee_file_header_read(wee_sector_bytes(first));
    if (file.serial > files.serial) {
        files.serial = file.serial;
    }
    int index = place_of(&file);
    wee_file rival = index < files.count ? wee_file_at(index) : (wee_file){0};
    if (index < files.count && wee_file_compare(&rival, &file) == 0) {
        wee_sector older = first;
        if (file.serial > rival.serial) {
            older = files.firsts[index];
            files.firsts[index] = first;
        }
        strike_out(older);
    } else if (files.count < WEE_FILES_MAX) {
        wee_sector *at = &files.firsts[index];
        memmove(at + 1, at, (size_t)(files.count++ - index) * sizeof *at);
        *at = first;
    }
}

void wee_files_open(void) {
    files = (struct files){.tidy_left = save_sectors()};
    for (wee_flash_area area = 0; area < WEE_AREAS; area++) {
        int end = wee_area_start(area) + wee_area_sectors(area);
        for (int sector = wee_area_start(area); sector < end; sector++) {
            const uint8_t *header = wee_sector_bytes((wee_sector)sector);
            if (wee_file_header_is_valid(header, (size_t)(end - sector) * WEE_SECTOR_SIZE)) {
                add((wee_sector)sector);
            }
        }
    }
}

bool wee_file_remove(const wee_file *file) {
    int index = place_of(file);
    wee_sector *at = &files.firsts[index];
    bool is_gone = strike_out(*at) || !wee_file_header_has_magic(wee_sector_bytes(*at));
    if (is_gone) {
        memmove(at, at + 1, (size_t)(--files.count - index) * sizeof *at);
    }
    return is_gone;
}

/* ---- Finding room ---- */

typedef struct range {
    int first, end;
} range;

static int length(range sectors) {
    return sectors.end - sectors.first;
}

void wee_files_protect(wee_flash_area area, bool is_protected) {
    files.is_protected[area] = is_protected;
}

static range whole(wee_flash_area area) {
    int first = wee_area_start(area);
    return (range){first, first + (files.is_protected[area] ? 0 : wee_area_sectors(area))};
}

/* Where files of this kind may go, the best place first. */
static void get_ranges(wee_file_kind kind, range ranges[RANGES_MAX]) {
    memset(ranges, 0, RANGES_MAX * sizeof *ranges);
    if (kind == WEE_FILE_PROGRESS) {
        ranges[0].first = wee_area_start(WEE_AREA_SAVES);
        ranges[0].end = ranges[0].first + save_sectors();
        return;
    }
    range main = whole(WEE_AREA_FILES);
    int border = main.end - wee_min(STATE_SECTORS, length(main) / 4);
    if (kind == WEE_FILE_STATE) {
        ranges[0] = (range){border, main.end};
    }
    ranges[1] = (range){main.first, border};
    ranges[2] = whole(WEE_AREA_LEVELS0);
    ranges[3] = whole(WEE_AREA_LEVELS1);
}

/* The free sectors from `sector` on, up to `limit`; or if a file has it, none, at that file's end.
 */
static range gap_at(int sector, int limit) {
    for (int i = 0; i < files.count; i++) {
        int first = files.firsts[i];
        int end = first + sectors_for(wee_file_at(i).size);
        if (first > sector) {
            limit = wee_min(limit, first);
        } else if (end > sector) {
            return (range){end, end};
        }
    }
    return (range){sector, limit};
}

/* The first gap of at least `wanted` sectors, or else the largest. */
static range find_gap(wee_file_kind kind, int wanted) {
    range ranges[RANGES_MAX];
    get_ranges(kind, ranges);
    range best = {0, 0};
    for (int i = 0; i < RANGES_MAX; i++) {
        for (int sector = ranges[i].first; sector < ranges[i].end && length(best) < wanted;) {
            range gap = gap_at(sector, ranges[i].end);
            if (length(gap) > length(best)) {
                best = gap;
            }
            sector = gap.end;
        }
    }
    return best;
}

size_t wee_files_capacity(wee_file_kind kind) {
    range ranges[RANGES_MAX];
    get_ranges(kind, ranges);
    size_t sectors = 0;
    for (int i = 0; i < RANGES_MAX; i++) {
        sectors += (size_t)length(ranges[i]);
    }
    return sectors * WEE_SECTOR_SIZE;
}

size_t wee_files_room(wee_file_kind kind) {
    range gap = find_gap(kind, WEE_AREA_SECTORS_MAX);
    return (size_t)wee_clamp(length(gap) * WEE_SECTOR_SIZE - WEE_FILE_HEADER_SIZE, 0,
                             WEE_FILE_SIZE_MAX);
}

static wee_sector save_sector(int number) {
    return (wee_sector)(wee_area_start(WEE_AREA_SAVES) + number % save_sectors());
}

static bool is_free(wee_sector sector) {
    return !wee_file_header_is_valid(wee_sector_bytes(sector), WEE_SECTOR_SIZE);
}

/* Free sectors are taken in turn, starting after the newest file, so that they wear evenly. */
static int find_save_sector(void) {
    int newest = NOWHERE;
    uint32_t serial = 0;
    for (int i = 0; i < files.count; i++) {
        wee_file file = wee_file_at(i);
        if (file.kind == WEE_FILE_PROGRESS && file.serial >= serial) {
            serial = file.serial;
            newest = files.firsts[i] % WEE_AREA_SECTORS_MAX;
        }
    }
    int to_erase = NOWHERE;
    for (int step = 1; step <= save_sectors(); step++) {
        wee_sector sector = save_sector(newest + step);
        if (wee_is_blank(wee_sector_bytes(sector), WEE_SECTOR_SIZE)) {
            return sector;
        }
        if (to_erase == NOWHERE && is_free(sector)) {
            to_erase = sector;
        }
    }
    return to_erase;
}

bool wee_files_tidy(void) {
    if (files.tidy_left == 0) {
        return false;
    }
    files.tidy_left--;
    files.tidy_next = (files.tidy_next + 1) % save_sectors();
    wee_sector sector = save_sector(files.tidy_next);
    return is_free(sector) && !wee_is_blank(wee_sector_bytes(sector), WEE_SECTOR_SIZE) &&
           wee_sector_erase(sector);
}

/* ---- Writing ---- */

static int find_place(wee_file_kind kind, size_t size) {
    if (kind == WEE_FILE_PROGRESS) {
        return sectors_for(size) == 1 ? find_save_sector() : NOWHERE;
    }
    range gap = find_gap(kind, sectors_for(size));
    return length(gap) >= sectors_for(size) ? gap.first : NOWHERE;
}

static bool begin(draft *file, wee_file_kind kind, size_t size) {
    bool fits = size <= WEE_FILE_SIZE_MAX && files.count < WEE_FILES_MAX;
    int first = fits ? find_place(kind, size) : NOWHERE;
    *file = first == NOWHERE ? (draft){0} : (draft){kind, (wee_sector)first, .size = size};
    return first != NOWHERE;
}

static bool erase_up_to(draft *file, int sectors) {
    for (; file->erased < sectors; file->erased++) {
        if (!wee_sector_erase((wee_sector)(file->first + file->erased))) {
            return false;
        }
    }
    return true;
}

/* Any sector that starts with a header is taken for a file. So that none can be smuggled in within
 * another, writing pauses after each sector's first bytes, and stops if they are a header's. */
static bool append(draft *file, const uint8_t *bytes, size_t count) {
    bool fine = file->kind && count <= file->size - file->written &&
                erase_up_to(file, sectors_for(file->written + count));
    while (fine && count > 0) {
        size_t at = WEE_FILE_HEADER_SIZE + file->written;
        size_t to_pause = WEE_SECTOR_SIZE - (at - WEE_FILE_MAGIC_SIZE) % WEE_SECTOR_SIZE;
        size_t piece = count < to_pause ? count : to_pause;
        const uint8_t *last = wee_sector_bytes(file->first) + at + piece - WEE_FILE_MAGIC_SIZE;
        fine = wee_sector_write(file->first, at, bytes, piece) &&
               !(piece == to_pause && wee_file_header_has_magic(last));
        file->written += piece;
        bytes += piece;
        count -= piece;
    }
    if (!fine) {
        file->kind = 0;
    }
    return fine;
}

static wee_file view(const draft *file) {
    const uint8_t *bytes = file->kind ? wee_sector_bytes(file->first) + WEE_FILE_HEADER_SIZE : NULL;
    return (wee_file){file->kind, "", "", bytes, .size = file->kind ? file->written : 0};
}

static bool commit(draft *file, const char *owner, const char *name) {
    wee_file made = view(file);
    file->kind = 0;
    if (!made.kind || made.size != file->size || !erase_up_to(file, 1)) {
        return false;
    }
    made.owner = owner;
    made.name = name;
    made.checksum = wee_crc32(0, made.bytes, made.size);
    made.serial = files.serial + 1;
    uint8_t header[WEE_FILE_HEADER_SIZE];
    wee_file_header_write(header, &made);
    if (!wee_sector_write(file->first, 0, header, sizeof header)) {
        return false;
    }
    add(file->first);
    return true;
}

bool wee_file_write(wee_file_kind kind, const char *owner, const char *name, const void *bytes,
                    size_t size) {
    /* Progress has sectors of its own, so it can be saved while another file is arriving. */
    draft progress;
    draft *file = kind == WEE_FILE_PROGRESS ? &progress : &files.draft;
    return begin(file, kind, size) && append(file, bytes, size) && commit(file, owner, name);
}

bool wee_file_begin(wee_file_kind kind, size_t size) {
    return begin(&files.draft, kind, size);
}

bool wee_file_erase_ahead(void) {
    draft *file = &files.draft;
    return file->kind && file->erased < sectors_for(file->size) &&
           erase_up_to(file, file->erased + 1);
}

bool wee_file_append(const void *bytes, size_t count) {
    return append(&files.draft, bytes, count);
}

bool wee_file_commit(const char *owner, const char *name) {
    return commit(&files.draft, owner, name);
}

wee_file wee_file_draft(void) {
    return view(&files.draft);
}

bool wee_file_write_past_end(const wee_file *file, size_t offset, const uint8_t *bytes,
                             size_t count) {
    size_t at = WEE_FILE_HEADER_SIZE + offset;
    return at + count <= wee_file_span(file->size) && wee_is_blank(file->bytes + offset, count) &&
           wee_sector_write(files.firsts[place_of(file)], at, bytes, count);
}
