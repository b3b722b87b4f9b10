/* NVS and partitions, on the virtual board's store and slots. */
#include "standin.h"

#include <string.h>

#include "sim/chip.h"

enum { NVS_NAME_MAX = 15, ONLY_HANDLE = 7 };

static bool nvs_started, nvs_uncommitted;
static const esp_partition_t partitions[WEE_SLOTS] = {{WEE_SLOT_SIZE}, {WEE_SLOT_SIZE}};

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

const esp_partition_t *esp_partition_find_first(int type, int subtype, const char *label) {
    static const char *const labels[WEE_SLOTS] = {SLOT_LABELS}; /* from firmware/partitions.csv */
    REQUIRE(type == ESP_PARTITION_TYPE_DATA && subtype == ESP_PARTITION_SUBTYPE_ANY, "bad type");
    for (int slot = 0; slot < WEE_SLOTS; slot++) {
        if (strcmp(label, labels[slot]) == 0 && sim_slot(slot)) {
            return &partitions[slot];
        }
    }
    return NULL;
}

static int slot_of(const esp_partition_t *partition, size_t offset, size_t size) {
    REQUIRE(offset <= partition->size && size <= partition->size - offset, "past the end");
    return (int)(partition - partitions);
}

esp_err_t esp_partition_mmap(const esp_partition_t *partition, size_t offset, size_t size,
                             int memory, const void **mapped, esp_partition_mmap_handle_t *handle) {
    static bool is_mapped[WEE_SLOTS];
    int slot = slot_of(partition, offset, size);
    REQUIRE(memory == ESP_PARTITION_MMAP_DATA, "instruction memory cannot be read by bytes");
    REQUIRE(!is_mapped[slot], "each mapping takes from the heap");
    is_mapped[slot] = true;
    *mapped = sim_slot(slot) + offset;
    *handle = (esp_partition_mmap_handle_t)slot;
    return ESP_OK;
}

esp_err_t esp_partition_erase_range(const esp_partition_t *partition, size_t offset, size_t size) {
    int slot = slot_of(partition, offset, size);
    REQUIRE(offset % WEE_SECTOR_SIZE == 0 && size % WEE_SECTOR_SIZE == 0, "not whole sectors");
    for (size_t done = 0; done < size; done += WEE_SECTOR_SIZE) {
        if (sim_slot_erase(slot, offset + done) < 0) {
            return ESP_FAIL;
        }
    }
    return ESP_OK;
}

esp_err_t esp_partition_write(const esp_partition_t *partition, size_t offset, const void *bytes,
                              size_t size) {
    int slot = slot_of(partition, offset, size);
    return sim_slot_program(slot, offset, bytes, size) < 0 ? ESP_FAIL : ESP_OK;
}
