/* The areas are raw NOR flash: writing only clears bits, and a cut can fall within any byte or
 * erase. The records are modelled on what NVS promises and costs, and not on how it does it. */
#include <string.h>

#include "sim/parts.h"

enum {
    ERASED = 0xFF,
    KB = 1024,
    LEVELS_SIZE = 192 * KB,
    FILES_SIZE = 448 * KB,
    SAVES_SIZE = 192 * KB
};

/* Typical for the 25Q32 family of flash chips, in which a whole page takes 0.7 ms. */
enum { PAGE_SIZE = 256, PAGE_NS = 60000, BYTE_NS = 2500, ERASE_NS = 45000000 };

/* NVS has six pages of entries, and keeps one free. A blob takes two entries besides its bytes. */
enum { ENTRY_SIZE = 32, PAGE_ENTRIES = 126, STORE_PAGES = 6, STORE_ENTRIES = 5 * PAGE_ENTRIES };

enum { ALL_SIZE = FILES_SIZE + SAVES_SIZE + 2 * LEVELS_SIZE };

static const struct {
    size_t start, size;
} layout[WEE_AREAS] = {
    [WEE_AREA_FILES] = {0, FILES_SIZE},
    [WEE_AREA_SAVES] = {FILES_SIZE, SAVES_SIZE},
    [WEE_AREA_LEVELS0] = {FILES_SIZE + SAVES_SIZE, LEVELS_SIZE},
    [WEE_AREA_LEVELS1] = {FILES_SIZE + SAVES_SIZE + LEVELS_SIZE, LEVELS_SIZE},
};

static _Alignas(PAGE_SIZE) uint8_t all[ALL_SIZE];
static sim_flash contents;
static uint32_t writes;

static struct since_power_on {
    bool will_fail, failed;
    size_t steps_left;
    uint32_t erases[ALL_SIZE / WEE_SECTOR_SIZE];
    uint32_t store_entries;
    uint64_t stalled_ns;
} power;

static uint8_t *bytes_of(wee_flash_area area) {
    return all + layout[area].start;
}

/* The areas are zeros until they are first used, which keeps them out of the program's image. */
static void blank_once(void) {
    for (wee_flash_area area = 0; area < WEE_AREAS; area++) {
        if (!contents.areas[area]) {
            contents.areas[area] = memset(bytes_of(area), ERASED, layout[area].size);
        }
    }
}

void sim_flash_start(void) {
    blank_once();
    power = (struct since_power_on){0};
}

const sim_flash *sim_get_flash(void) {
    return &contents;
}

void sim_set_flash(const sim_flash *flash) {
    blank_once();
    contents.record_count = flash ? flash->record_count : 0;
    for (int i = 0; i < contents.record_count; i++) {
        contents.records[i] = flash->records[i];
    }
    for (wee_flash_area area = 0; area < WEE_AREAS; area++) {
        size_t size = flash ? flash->used[area] : 0;
        if (size > 0) {
            memmove(bytes_of(area), flash->areas[area], size);
        }
        if (contents.used[area] > size) {
            memset(bytes_of(area) + size, ERASED, contents.used[area] - size);
        }
        contents.used[area] = size;
    }
}

size_t sim_area_size(wee_flash_area area) {
    return layout[area].size;
}

static void use_up_to(wee_flash_area area, size_t end) {
    contents.used[area] = end > contents.used[area] ? end : contents.used[area];
}

void sim_place_bytes(wee_flash_area area, size_t offset, const void *bytes, size_t count) {
    blank_once();
    memcpy(bytes_of(area) + offset, bytes, count);
    use_up_to(area, offset + count);
}

uint32_t sim_flash_writes(void) {
    return writes;
}

sim_flash_wear sim_get_flash_wear(void) {
    uint32_t store_erases = power.store_entries / PAGE_ENTRIES;
    sim_flash_wear wear = {store_erases, store_erases / STORE_PAGES, power.stalled_ns / 1000};
    for (size_t i = 0; i < sizeof power.erases / sizeof *power.erases; i++) {
        wear.erases += power.erases[i];
        wear.most_erases = power.erases[i] > wear.most_erases ? power.erases[i] : wear.most_erases;
    }
    return wear;
}

void sim_cut_power_after(size_t steps) {
    power.will_fail = true;
    power.failed = false;
    power.steps_left = steps;
}

bool sim_power_was_cut(void) {
    return power.failed;
}

/* How many of `steps` are done while the power lasts. */
static size_t work(size_t steps) {
    if (power.will_fail) {
        power.failed |= steps > power.steps_left;
        steps = power.failed ? power.steps_left : steps;
        power.steps_left -= steps;
    }
    writes += steps > 0;
    return steps;
}

/* The processor runs from the same flash, so it waits. */
static void stall(uint64_t ns) {
    power.stalled_ns += ns;
    sim_clock_spend(ns);
}

/* ---- Records ---- */

int sim_find_record(const sim_flash *flash, const char *key) {
    for (int i = 0; i < flash->record_count; i++) {
        if (strcmp(flash->records[i].key, key) == 0) {
            return i;
        }
    }
    return -1;
}

static uint32_t entries_for(size_t size) {
    return (uint32_t)(2 + (size + ENTRY_SIZE - 1) / ENTRY_SIZE);
}

bool sim_put_record(sim_flash *flash, const char *key, const uint8_t *bytes, size_t count) {
    int index = sim_find_record(flash, key);
    if (count == 0) {
        if (index >= 0) {
            flash->records[index] = flash->records[--flash->record_count];
        }
        return true;
    }
    size_t length = strlen(key);
    bool has_room = index >= 0 || flash->record_count < SIM_RECORDS_MAX;
    if (!has_room || length == 0 || length > WEE_KEY_MAX || count > WEE_RECORD_MAX) {
        return false;
    }
    sim_record record = {.size = count};
    memcpy(record.key, key, length + 1);
    memcpy(record.bytes, bytes, count);
    flash->records[index >= 0 ? index : flash->record_count++] = record;
    return true;
}

static bool is_valid(const char *key, size_t count) {
    if (key && *key && strlen(key) <= WEE_KEY_MAX && count <= WEE_RECORD_MAX) {
        return true;
    }
    sim_violate(SIM_BAD_CALL, "a record needs a key of 1 to %d characters, and at most %d bytes",
                WEE_KEY_MAX, WEE_RECORD_MAX);
    return false;
}

int sim_store_read(const char *key, uint8_t *bytes, size_t capacity) {
    if (!is_valid(key, 0)) {
        return WEE_ERROR_INVALID;
    }
    if (sim_has_fault(SIM_FAULT_STORE_FAILING)) {
        return WEE_ERROR_STORE;
    }
    int index = sim_find_record(&contents, key);
    if (index < 0) {
        return WEE_ERROR_NOT_FOUND;
    }
    const sim_record *record = &contents.records[index];
    if (record->size > capacity) {
        return WEE_ERROR_INVALID;
    }
    memcpy(bytes, record->bytes, record->size);
    return (int)record->size;
}

int sim_store_list(wee_key_visitor *visit, void *context) {
    if (sim_has_fault(SIM_FAULT_STORE_FAILING)) {
        return WEE_ERROR_STORE;
    }
    for (int i = 0; i < contents.record_count; i++) {
        visit(contents.records[i].key, context);
    }
    return WEE_OK;
}

/* The new value is written beside the old one, so both must fit. */
static bool store_has_room(size_t count) {
    uint32_t entries = entries_for(count);
    for (int i = 0; i < contents.record_count; i++) {
        entries += entries_for(contents.records[i].size);
    }
    return entries <= STORE_ENTRIES && !sim_has_fault(SIM_FAULT_STORE_FULL);
}

static int replace_record(const char *key, const uint8_t *bytes, size_t count) {
    int index = sim_find_record(&contents, key);
    const sim_record *old = index < 0 ? NULL : &contents.records[index];
    if (old && old->size == count && memcmp(old->bytes, bytes, count) == 0) {
        return WEE_OK;
    }
    if (!store_has_room(count)) {
        return WEE_ERROR_STORE;
    }
    uint32_t pages = power.store_entries / PAGE_ENTRIES;
    power.store_entries += entries_for(count);
    stall(entries_for(count) * (uint64_t)(2 * PAGE_NS + ENTRY_SIZE * BYTE_NS));
    stall((power.store_entries / PAGE_ENTRIES - pages) * (uint64_t)ERASE_NS);
    /* The last step strikes out the old value, so a cut there leaves the new one. */
    if (work(count + 2) > count) {
        sim_put_record(&contents, key, bytes, count);
    }
    return power.failed ? WEE_ERROR_STORE : WEE_OK;
}

int sim_store_write(const char *key, const uint8_t *bytes, size_t count) {
    bool removes_all = !key && count == 0;
    if (!removes_all && !is_valid(key, count)) {
        return WEE_ERROR_INVALID;
    }
    if (sim_has_fault(SIM_FAULT_STORE_FAILING) || power.failed) {
        return WEE_ERROR_STORE;
    }
    if (count > 0) {
        return replace_record(key, bytes, count);
    }
    if (removes_all) {
        contents.record_count -= (int)work((size_t)contents.record_count);
    } else if (sim_find_record(&contents, key) >= 0 && work(1)) {
        sim_put_record(&contents, key, NULL, 0);
    }
    return power.failed ? WEE_ERROR_STORE : WEE_OK;
}

/* ---- Areas ---- */

const uint8_t *sim_area(wee_flash_area area, size_t *size) {
    const sim_hardware *hardware = sim_get_hardware();
    bool exists = (unsigned)area < WEE_AREAS && !(hardware->missing_areas >> area & 1);
    *size = exists ? layout[area].size : 0;
    if (hardware->area_limit && hardware->area_limit < *size) {
        *size = hardware->area_limit;
    }
    return exists ? bytes_of(area) : NULL;
}

static void erase(wee_flash_area area, size_t offset) {
    uint8_t *sector = bytes_of(area) + offset;
    power.erases[(sector - all) / WEE_SECTOR_SIZE]++;
    stall(ERASE_NS);
    if (work(1)) {
        memset(sector, ERASED, WEE_SECTOR_SIZE);
        return;
    }
    for (size_t i = 0; i < WEE_SECTOR_SIZE; i++) {
        sector[i] |= i < WEE_SECTOR_SIZE / 2 ? ERASED : (uint8_t)(i * 37);
    }
}

static void program(wee_flash_area area, size_t offset, const uint8_t *bytes, size_t count) {
    size_t pages = (offset + count + PAGE_SIZE - 1) / PAGE_SIZE - offset / PAGE_SIZE;
    stall(pages * (uint64_t)PAGE_NS + count * (uint64_t)BYTE_NS);
    size_t done = work(count);
    uint8_t *cells = bytes_of(area) + offset;
    for (size_t i = 0; i < done; i++) {
        cells[i] &= bytes[i];
    }
    if (done < count) {
        cells[done] &= bytes[done] | 0x55;
    }
    use_up_to(area, offset + count);
}

/* Writing only zeros is how a file is removed, which a full store allows. */
static bool adds_something(const uint8_t *bytes, size_t count) {
    return bytes && count > 0 && (bytes[0] != 0 || memcmp(bytes, bytes + 1, count - 1) != 0);
}

int sim_area_write(wee_flash_area area, size_t offset, const uint8_t *bytes, size_t count) {
    size_t size;
    bool is_aligned = bytes || (offset | count) % WEE_SECTOR_SIZE == 0;
    if (!sim_area(area, &size) || offset > size || count > size - offset || !is_aligned) {
        sim_violate(SIM_BAD_CALL, "a write outside area %d, or an erase of part of a sector", area);
        return WEE_ERROR_INVALID;
    }
    if ((uintptr_t)bytes - (uintptr_t)all < sizeof all) {
        sim_violate(SIM_BAD_CALL, "flash cannot be written from flash");
        return WEE_ERROR_INVALID;
    }
    bool is_refused = sim_has_fault(SIM_FAULT_STORE_FULL) && adds_something(bytes, count);
    if (is_refused || sim_has_fault(SIM_FAULT_STORE_FAILING) || power.failed) {
        return WEE_ERROR_STORE;
    }
    if (bytes) {
        program(area, offset, bytes, count);
    }
    for (size_t done = 0; !bytes && done < count && !power.failed; done += WEE_SECTOR_SIZE) {
        erase(area, offset + done);
    }
    return power.failed ? WEE_ERROR_STORE : WEE_OK;
}
