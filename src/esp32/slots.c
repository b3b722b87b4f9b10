/* Level sets, in two flash partitions. A project whose table lacks them has no slots. */
#include "weecade_board.h"

#ifdef ESP_PLATFORM
#include "esp_partition.h"

static const char *const labels[WEE_SLOTS] = {"wee_levels0", "wee_levels1"};

static const esp_partition_t *partitions[WEE_SLOTS];
static const void *contents[WEE_SLOTS];

/* For good: the flash driver keeps the cache true to each write. */
static void map(int slot) {
    const esp_partition_t *partition =
        esp_partition_find_first(ESP_PARTITION_TYPE_DATA, ESP_PARTITION_SUBTYPE_ANY, labels[slot]);
    if (partition && partition->size >= WEE_SLOT_SIZE) {
        esp_partition_mmap_handle_t handle;
        esp_partition_mmap(partition, 0, WEE_SLOT_SIZE, ESP_PARTITION_MMAP_DATA, &contents[slot],
                           &handle);
        partitions[slot] = partition;
    }
}

const uint8_t *wee_board_slot(int slot) {
    if (slot < 0 || slot >= WEE_SLOTS) {
        return NULL;
    }
    if (!partitions[slot]) {
        map(slot);
    }
    return contents[slot];
}

static size_t next_sector(size_t offset) {
    return (offset + WEE_SECTOR_SIZE - 1) / WEE_SECTOR_SIZE * WEE_SECTOR_SIZE;
}

int wee_board_slot_write(int slot, size_t offset, const uint8_t *bytes, size_t count) {
    if (!wee_board_slot(slot) || offset > WEE_SLOT_SIZE || count > WEE_SLOT_SIZE - offset) {
        return WEE_ERROR_INVALID;
    }
    const esp_partition_t *partition = partitions[slot];
    size_t reached = next_sector(offset + count) - next_sector(offset);
    if (reached > 0 &&
        esp_partition_erase_range(partition, next_sector(offset), reached) != ESP_OK) {
        return WEE_ERROR_STORE;
    }
    return esp_partition_write(partition, offset, bytes, count) == ESP_OK ? WEE_OK
                                                                          : WEE_ERROR_STORE;
}
#endif
