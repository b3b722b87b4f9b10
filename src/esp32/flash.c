/* The areas of flash, as partitions. A project's table may lack any of them. */
#include "weecade_board.h"

#ifdef ESP_PLATFORM
#include "esp_partition.h"

static const char *const labels[WEE_AREAS] = {
    [WEE_AREA_LEVELS0] = "wee_levels0",
    [WEE_AREA_LEVELS1] = "wee_levels1",
    [WEE_AREA_FILES] = "wee_files",
    [WEE_AREA_SAVES] = "wee_saves",
};

static struct area {
    bool was_sought;
    const esp_partition_t *partition;
    const void *bytes;
} areas[WEE_AREAS];

/* It stays mapped, as the flash driver refreshes the cache after each write. */
static void map(struct area *area, const char *label) {
    area->was_sought = true;
    const esp_partition_t *found =
        esp_partition_find_first(ESP_PARTITION_TYPE_DATA, ESP_PARTITION_SUBTYPE_ANY, label);
    esp_partition_mmap_handle_t handle;
    if (found && esp_partition_mmap(found, 0, found->size, ESP_PARTITION_MMAP_DATA, &area->bytes,
                                    &handle) == ESP_OK) {
        area->partition = found;
    }
}

const uint8_t *wee_board_flash(wee_flash_area area, size_t *size) {
    *size = 0;
    if ((unsigned)area >= WEE_AREAS) {
        return NULL;
    }
    if (!areas[area].was_sought) {
        map(&areas[area], labels[area]);
    }
    if (!areas[area].partition) {
        return NULL;
    }
    *size = areas[area].partition->size;
    return areas[area].bytes;
}

int wee_board_flash_write(wee_flash_area area, size_t offset, const uint8_t *bytes, size_t count) {
    size_t size;
    if (!wee_board_flash(area, &size) || offset > size || count > size - offset) {
        return WEE_ERROR_INVALID;
    }
    const esp_partition_t *partition = areas[area].partition;
    esp_err_t error = bytes ? esp_partition_write(partition, offset, bytes, count)
                            : esp_partition_erase_range(partition, offset, count);
    return error == ESP_OK ? WEE_OK : WEE_ERROR_STORE;
}
#endif
