/* The virtual board's flash: the store of records, and the areas that are read as memory. */
#ifndef SIM_FLASH_H
#define SIM_FLASH_H

#include "weecade_board.h"

enum { SIM_RECORDS_MAX = 210 }; /* of the smallest size; fewer fit if they are larger */

typedef struct sim_record {
    char key[WEE_KEY_MAX + 1];
    size_t size;
    uint8_t bytes[WEE_RECORD_MAX];
} sim_record;

typedef struct sim_flash {
    sim_record records[SIM_RECORDS_MAX];
    int record_count;
    const uint8_t *areas[WEE_AREAS];
    size_t used[WEE_AREAS]; /* beyond this, an area is blank */
} sim_flash;

const sim_flash *sim_get_flash(void);

/* Replaces everything with a copy of `flash`, or with nothing for NULL. */
void sim_set_flash(const sim_flash *flash);

/* The size of an area in the firmware's own partition table. */
size_t sim_area_size(wee_flash_area area);

/* Puts bytes into an area as a flashing tool would: in no time, and whatever was there. */
void sim_place_bytes(wee_flash_area area, size_t offset, const void *bytes, size_t count);

/* The index of the record with this key, or -1. */
int sim_find_record(const sim_flash *flash, const char *key);

/* Adds or replaces a record, or removes it if `count` is 0. Returns false if it does not fit. */
bool sim_put_record(sim_flash *flash, const char *key, const uint8_t *bytes, size_t count);

/* Rises with each write to the store or an area. */
uint32_t sim_flash_writes(void);

/* Since power-on. */
typedef struct sim_flash_wear {
    uint32_t erases;      /* of all sectors */
    uint32_t most_erases; /* of any one, taking those of the store to wear evenly */
    uint64_t stalled_us;
} sim_flash_wear;

sim_flash_wear sim_get_flash_wear(void);

/* Cuts the power after this many more steps of flash work: a byte written, a record committed or
 * removed, a sector erased. The step that is cut is left half done, and from then until
 * sim_power_on nothing more reaches the flash. */
void sim_cut_power_after(size_t steps);
bool sim_power_was_cut(void);

#endif
