#include "level_store.h"

#include "../../runtime/checksum.h"
#include "../../runtime/records.h"

static const char key[] = "levels";
enum { SLOT, SIZE, CHECKSUM, NAME, VALUES = NAME + WEE_SET_NAME_MAX };

bool wee_level_store_load(wee_stored_set *set) {
    int32_t values[VALUES] = {0};
    if (!wee_record_load(key, values, VALUES)) {
        return false;
    }
    *set = (wee_stored_set){.slot = values[SLOT] != 0,
                            .size = (uint32_t)values[SIZE],
                            .checksum = (uint32_t)values[CHECKSUM]};
    for (int i = 0; i < WEE_SET_NAME_MAX; i++) {
        int32_t letter = values[NAME + i];
        set->name[i] = (char)(letter == 0 || (letter >= ' ' && letter <= '~') ? letter : '?');
    }
    return true;
}

const char *wee_level_store_text(const wee_stored_set *set) {
    const uint8_t *bytes = wee_board_slot(set->slot);
    bool whole =
        bytes && set->size <= WEE_SLOT_SIZE && wee_crc32(0, bytes, set->size) == set->checksum;
    return whole ? (const char *)bytes : NULL;
}

int wee_level_store_spare_slot(void) {
    wee_stored_set set;
    return wee_level_store_load(&set) ? WEE_SLOTS - 1 - set.slot : 0;
}

bool wee_level_store_keep(const wee_stored_set *set) {
    if (!set) {
        return wee_board_store_write(key, NULL, 0) != WEE_ERROR_STORE;
    }
    int32_t values[VALUES] = {set->slot, (int32_t)set->size, (int32_t)set->checksum};
    for (int i = 0; i < WEE_SET_NAME_MAX; i++) {
        values[NAME + i] = (uint8_t)set->name[i];
    }
    return wee_record_save(key, values, VALUES);
}
