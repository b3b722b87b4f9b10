/* Records, as blobs in a namespace of our own in NVS. The partition may hold a host application's
 * data too, so it is never erased here, even if that is the only way to make it usable. */
#include "weecade_board.h"

#ifdef ESP_PLATFORM
#include <string.h>

#include "nvs.h"
#include "nvs_flash.h"

static const char name_space[] = "weecade";
static nvs_handle_t records;

static bool open_once(void) {
    static bool opened;
    if (!opened) {
        opened =
            nvs_flash_init() == ESP_OK && nvs_open(name_space, NVS_READWRITE, &records) == ESP_OK;
    }
    return opened;
}

/* NVS can take a longer key for the stored one that it starts with. */
static bool is_key(const char *key) {
    return key && key[0] != '\0' && strlen(key) <= WEE_KEY_MAX;
}

int wee_board_store_read(const char *key, uint8_t *bytes, size_t capacity) {
    if (!is_key(key)) {
        return WEE_ERROR_INVALID;
    }
    if (!open_once()) {
        return WEE_ERROR_STORE;
    }
    size_t size = capacity;
    switch (nvs_get_blob(records, key, bytes, &size)) {
    case ESP_OK:
        return (int)size;
    case ESP_ERR_NVS_NOT_FOUND:
        return WEE_ERROR_NOT_FOUND;
    case ESP_ERR_NVS_INVALID_LENGTH:
        return WEE_ERROR_INVALID;
    default:
        return WEE_ERROR_STORE;
    }
}

int wee_board_store_list(wee_key_visitor *visit, void *context) {
    if (!open_once()) {
        return WEE_ERROR_STORE;
    }
    nvs_iterator_t place = NULL;
    esp_err_t error = nvs_entry_find(NVS_DEFAULT_PART_NAME, name_space, NVS_TYPE_BLOB, &place);
    for (nvs_entry_info_t entry; error == ESP_OK; error = nvs_entry_next(&place)) {
        nvs_entry_info(place, &entry);
        visit(entry.key, context);
    }
    nvs_release_iterator(place);
    return error == ESP_ERR_NVS_NOT_FOUND ? WEE_OK : WEE_ERROR_STORE;
}

static esp_err_t change(const char *key, const uint8_t *bytes, size_t count) {
    if (count > 0) {
        return nvs_set_blob(records, key, bytes, count);
    }
    esp_err_t error = key ? nvs_erase_key(records, key) : nvs_erase_all(records);
    return error == ESP_ERR_NVS_NOT_FOUND ? ESP_OK : error;
}

int wee_board_store_write(const char *key, const uint8_t *bytes, size_t count) {
    bool removes_all = !key && count == 0;
    if (count > WEE_RECORD_MAX || !(removes_all || is_key(key))) {
        return WEE_ERROR_INVALID;
    }
    bool stored =
        open_once() && change(key, bytes, count) == ESP_OK && nvs_commit(records) == ESP_OK;
    return stored ? WEE_OK : WEE_ERROR_STORE;
}
#endif
