/* NVS and partitions, on the virtual board's flash. */
#include "standin.h"

#include <string.h>

#include "sim/chip.h"

enum { NVS_NAME_MAX = 15, ONLY_HANDLE = 7 };

static bool nvs_started, nvs_uncommitted;
static esp_partition_t partitions[WEE_AREAS];
static struct nvs_iterator {
    bool is_open;
    int index;
} listing;

esp_err_t nvs_flash_init(void) {
    nvs_started = standin.nvs_fault == ESP_OK;
    return standin.nvs_fault;
}

esp_err_t nvs_flash_erase(void) {
    standin.nvs_erasures++;
    standin.nvs_fault = ESP_OK;
    nvs_started = false;
    sim_store_write(NULL, NULL, 0);
    return ESP_OK;
}

static void check_name(const char *name) {
    REQUIRE(name && name[0] && strlen(name) <= NVS_NAME_MAX, "a name has 1 to 15 characters");
}

static void check_handle(nvs_handle_t handle) {
    REQUIRE(nvs_started && handle == ONLY_HANDLE, "the namespace is not open");
    REQUIRE(!nvs_uncommitted, "the previous change was never committed");
}

static esp_err_t changed(int result) {
    REQUIRE(!listing.is_open, "a change can upset an iterator");
    nvs_uncommitted = result >= 0;
    return result >= 0 ? ESP_OK : ESP_FAIL;
}

esp_err_t nvs_open(const char *name_space, int mode, nvs_handle_t *handle) {
    REQUIRE(nvs_started && mode == NVS_READWRITE, "NVS is not started");
    check_name(name_space);
    *handle = ONLY_HANDLE;
    return ESP_OK;
}

esp_err_t nvs_get_blob(nvs_handle_t handle, const char *key, void *bytes, size_t *size) {
    check_handle(handle);
    check_name(key);
    int result = sim_store_read(key, bytes, *size);
    switch (result) {
    case WEE_ERROR_NOT_FOUND:
        return ESP_ERR_NVS_NOT_FOUND;
    case WEE_ERROR_INVALID:
        return ESP_ERR_NVS_INVALID_LENGTH;
    case WEE_ERROR_STORE:
        return ESP_FAIL;
    default:
        *size = (size_t)result;
        return ESP_OK;
    }
}

esp_err_t nvs_set_blob(nvs_handle_t handle, const char *key, const void *bytes, size_t size) {
    check_handle(handle);
    check_name(key);
    REQUIRE(size > 0, "this would store an empty blob, not remove one");
    return changed(sim_store_write(key, bytes, size));
}

esp_err_t nvs_erase_key(nvs_handle_t handle, const char *key) {
    check_handle(handle);
    check_name(key);
    if (sim_find_record(sim_get_flash(), key) < 0) {
        return ESP_ERR_NVS_NOT_FOUND;
    }
    return changed(sim_store_write(key, NULL, 0));
}

esp_err_t nvs_erase_all(nvs_handle_t handle) {
    check_handle(handle);
    return changed(sim_store_write(NULL, NULL, 0));
}

esp_err_t nvs_commit(nvs_handle_t handle) {
    nvs_uncommitted = false;
    check_handle(handle);
    return ESP_OK;
}

esp_err_t nvs_entry_find(const char *partition, const char *name_space, int type,
                         nvs_iterator_t *iterator) {
    REQUIRE(nvs_started && strcmp(partition, "nvs") == 0 && type == NVS_TYPE_BLOB, "bad search");
    REQUIRE(!listing.is_open, "each iterator takes from the heap");
    check_name(name_space);
    if (sim_has_fault(SIM_FAULT_STORE_FAILING)) {
        return ESP_FAIL;
    }
    listing.index = -1;
    *iterator = &listing;
    return nvs_entry_next(iterator);
}

/* At the end it frees the iterator itself. */
esp_err_t nvs_entry_next(nvs_iterator_t *iterator) {
    listing.is_open = ++(*iterator)->index < sim_get_flash()->record_count;
    *iterator = listing.is_open ? *iterator : NULL;
    return listing.is_open ? ESP_OK : ESP_ERR_NVS_NOT_FOUND;
}

esp_err_t nvs_entry_info(nvs_iterator_t iterator, nvs_entry_info_t *info) {
    memcpy(info->key, sim_get_flash()->records[iterator->index].key, sizeof info->key);
    return ESP_OK;
}

void nvs_release_iterator(nvs_iterator_t iterator) {
    if (iterator) {
        iterator->is_open = false;
    }
}

/* The size that firmware/partitions.csv gives a partition, or 0. */
static size_t size_in_table(const char *label) {
    static const struct {
        const char *label;
        size_t size;
    } table[] = {PARTITION_ROWS};
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        if (strcmp(label, table[i].label) == 0) {
            return table[i].size;
        }
    }
    return 0;
}

const esp_partition_t *esp_partition_find_first(int type, int subtype, const char *label) {
    static const char *const labels[WEE_AREAS] = {"wee_levels0", "wee_levels1", "wee_files",
                                                  "wee_saves"};
    REQUIRE(type == ESP_PARTITION_TYPE_DATA && subtype == ESP_PARTITION_SUBTYPE_ANY, "bad type");
    for (wee_flash_area area = 0; area < WEE_AREAS; area++) {
        size_t size;
        if (strcmp(label, labels[area]) == 0 && sim_area(area, &size)) {
            REQUIRE(size_in_table(label) == sim_area_size(area), "the tables differ");
            partitions[area].size = (uint32_t)size;
            return &partitions[area];
        }
    }
    return NULL;
}

static wee_flash_area area_of(const esp_partition_t *partition, size_t offset, size_t size) {
    REQUIRE(offset <= partition->size && size <= partition->size - offset, "past the end");
    return (wee_flash_area)(partition - partitions);
}

esp_err_t esp_partition_mmap(const esp_partition_t *partition, size_t offset, size_t size,
                             int memory, const void **mapped, esp_partition_mmap_handle_t *handle) {
    static bool is_mapped[WEE_AREAS];
    wee_flash_area area = area_of(partition, offset, size);
    REQUIRE(memory == ESP_PARTITION_MMAP_DATA, "instruction memory cannot be read by bytes");
    REQUIRE(!is_mapped[area], "each mapping takes from the heap");
    is_mapped[area] = true;
    *mapped = sim_area(area, &size) + offset;
    *handle = (esp_partition_mmap_handle_t)area;
    return ESP_OK;
}

esp_err_t esp_partition_erase_range(const esp_partition_t *partition, size_t offset, size_t size) {
    wee_flash_area area = area_of(partition, offset, size);
    REQUIRE(offset % WEE_SECTOR_SIZE == 0 && size % WEE_SECTOR_SIZE == 0, "not whole sectors");
    return sim_area_write(area, offset, NULL, size) < 0 ? ESP_FAIL : ESP_OK;
}

esp_err_t esp_partition_write(const esp_partition_t *partition, size_t offset, const void *bytes,
                              size_t size) {
    REQUIRE(bytes, "there is nothing to write");
    wee_flash_area area = area_of(partition, offset, size);
    return sim_area_write(area, offset, bytes, size) < 0 ? ESP_FAIL : ESP_OK;
}
