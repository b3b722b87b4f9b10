/* Save images: the input as it stands, and as a list of items whose checksums are made right. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "host/saves/items.h"
#include "host/saves/save.h"
#include "runtime/records.h"

static void try_image(save_image image) {
    if (save_load(image)) {
        return;
    }
    buffer again = {0}, merged = {0};
    save_write(&again);
    fuzz_require(!save_is_damaged(save_in(&again)), "what was written is whole");
    fuzz_boot(image.size, true);
    session_run_ticks(2);
    save_merge(&merged, image, (save_image){0}, save_in(&again));
    fuzz_require(!save_check(save_in(&merged)), "a merge can be read");
    merged.size = 0;
    save_merge_replay(&merged, save_in(&again), (save_image){0}, image);
    buffer_free(&again);
    buffer_free(&merged);
}

/* Each is a byte for its kind, one for its key, one for its size, and its bytes. */
static void add_items(buffer *image, const uint8_t *at, const uint8_t *end) {
    static const char *const keys[] = {"g.flappy", "arcade", "levels", "resets", "s.0", "last"};
    static const uint32_t kinds[] = {SAVE_RECORD, 1, 2, 3, 4, 5, SAVE_BARE_SET, SAVE_BARE_SET + 1};
    while (end - at >= 3 && end - at - 3 >= at[2]) {
        save_item item = {kinds[at[0] % 8], .bytes = at + 3, .size = at[2]};
        const char *key = keys[at[1] % 6];
        memcpy(item.key, key, strlen(key) + 1);
        wee_record record = {.size = item.size};
        if (at[0] & 8) {
            memcpy(record.bytes + 1, item.bytes, item.size);
            item.size = wee_record_encode(key, &record);
            item.bytes = record.bytes;
        }
        save_write_item(image, &item);
        at += 3 + at[2];
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_image((save_image){data, size});
    buffer image = {0};
    save_write_start(&image, 0);
    add_items(&image, data, data + size);
    try_image(save_in(&image));
    buffer_free(&image);
    return 0;
}
