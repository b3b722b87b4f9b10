/* The record store, which like NVS changes a record all at once, and the raw flash of the slots. */
#include <string.h>

#include "sim/parts.h"

enum { ERASED = 0xFF };

static uint8_t slots[WEE_SLOTS][WEE_SLOT_SIZE];
static sim_flash contents;
static uint32_t writes;

static struct power {
    bool will_fail, failed;
    size_t steps_left;
} power;

/* The slots start as zeros, which keeps them out of the program's image. */
static void unpack(void) {
    for (int slot = 0; slot < WEE_SLOTS; slot++) {
        if (!contents.slots[slot]) {
            contents.slots[slot] = memset(slots[slot], ERASED, WEE_SLOT_SIZE);
        }
    }
}

void sim_flash_start(void) {
    unpack();
    power = (struct power){0};
}

const sim_flash *sim_get_flash(void) {
    return &contents;
}

void sim_set_flash(const sim_flash *flash) {
    unpack();
    contents.record_count = flash ? flash->record_count : 0;
    for (int i = 0; i < contents.record_count; i++) {
        contents.records[i] = flash->records[i];
    }
    for (int slot = 0; slot < WEE_SLOTS; slot++) {
        size_t size = flash ? flash->slot_sizes[slot] : 0;
        if (size > 0) {
            memmove(slots[slot], flash->slots[slot], size);
        }
        if (contents.slot_sizes[slot] > size) {
            memset(slots[slot] + size, ERASED, contents.slot_sizes[slot] - size);
        }
        contents.slot_sizes[slot] = size;
    }
}

uint32_t sim_flash_writes(void) {
    return writes;
}

void sim_cut_power_after(size_t steps) {
    power = (struct power){.will_fail = true, .steps_left = steps};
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

/* ---- Records ---- */

int sim_find_record(const sim_flash *flash, const char *key) {
    for (int i = 0; i < flash->record_count; i++) {
        if (strcmp(flash->records[i].key, key) == 0) {
            return i;
        }
    }
    return -1;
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

int sim_store_write(const char *key, const uint8_t *bytes, size_t count) {
    bool removes_all = !key && count == 0;
    if (!removes_all && !is_valid(key, count)) {
        return WEE_ERROR_INVALID;
    }
    if (sim_has_fault(SIM_FAULT_STORE_FAILING) ||
        (count > 0 && sim_has_fault(SIM_FAULT_STORE_FULL))) {
        return WEE_ERROR_STORE;
    }
    if (removes_all) {
        contents.record_count -= (int)work((size_t)contents.record_count);
        return power.failed ? WEE_ERROR_STORE : WEE_OK;
    }
    work(count + 1);
    return !power.failed && sim_put_record(&contents, key, bytes, count) ? WEE_OK : WEE_ERROR_STORE;
}

/* ---- Slots ---- */

const uint8_t *sim_slot(int slot) {
    bool exists = slot >= 0 && slot < WEE_SLOTS && !sim_get_hardware()->no_slots;
    return exists ? slots[slot] : NULL;
}

static int check_slot(int slot, size_t offset, size_t count) {
    if (!sim_slot(slot) || offset > WEE_SLOT_SIZE || count > WEE_SLOT_SIZE - offset) {
        sim_violate(SIM_BAD_CALL, "a write outside slot %d", slot);
        return WEE_ERROR_INVALID;
    }
    return sim_has_fault(SIM_FAULT_STORE_FAILING) || power.failed ? WEE_ERROR_STORE : WEE_OK;
}

int sim_slot_erase(int slot, size_t sector_offset) {
    bool is_aligned = sector_offset % WEE_SECTOR_SIZE == 0;
    int result = check_slot(slot, is_aligned ? sector_offset : SIZE_MAX, WEE_SECTOR_SIZE);
    if (result < 0) {
        return result;
    }
    /* An erase that is cut off leaves the sector neither old nor blank. */
    size_t count = work(1) ? WEE_SECTOR_SIZE : WEE_SECTOR_SIZE / 2;
    memset(slots[slot] + sector_offset, ERASED, count);
    size_t *used = &contents.slot_sizes[slot];
    if (*used > sector_offset && *used <= sector_offset + count) {
        *used = sector_offset;
    }
    return power.failed ? WEE_ERROR_STORE : WEE_OK;
}

int sim_slot_program(int slot, size_t offset, const uint8_t *bytes, size_t count) {
    int result = check_slot(slot, offset, count);
    if (result < 0) {
        return result;
    }
    count = work(count);
    for (size_t i = 0; i < count; i++) {
        slots[slot][offset + i] &= bytes[i];
    }
    if (count > 0 && offset + count > contents.slot_sizes[slot]) {
        contents.slot_sizes[slot] = offset + count;
    }
    return power.failed ? WEE_ERROR_STORE : WEE_OK;
}

int sim_slot_write(int slot, size_t offset, const uint8_t *bytes, size_t count) {
    int result = check_slot(slot, offset, count);
    size_t sector = (offset + WEE_SECTOR_SIZE - 1) / WEE_SECTOR_SIZE * WEE_SECTOR_SIZE;
    for (; result == WEE_OK && sector < offset + count; sector += WEE_SECTOR_SIZE) {
        result = sim_slot_erase(slot, sector);
    }
    return result == WEE_OK ? sim_slot_program(slot, offset, bytes, count) : result;
}
