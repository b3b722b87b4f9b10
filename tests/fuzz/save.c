/* Save images: the input as it stands, and as damage to a good image with checksums made right. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "host/saves/save.h"
#include "runtime/checksum.h"

enum { HEADER_SIZE = 24, ENTRY_SIZE = 177 };

static void try_image(const void *bytes, size_t size) {
    static sim_flash flash;
    static sim_flash merged;
    if (save_read(&flash, bytes, size)) {
        return;
    }
    sim_set_flash(&flash);
    buffer again = {0};
    save_write(&again, sim_get_flash());
    fuzz_require(!save_is_damaged(again.bytes, again.size), "what was written is whole");
    save_read(&merged, again.bytes, again.size);
    fuzz_require(merged.record_count == flash.record_count, "every record is kept");
    save_merge(&merged, &(sim_flash){0}, &flash);
    buffer_free(&again);
}

static char *mend_checksum(char *part, size_t size) {
    uint32_t checksum = wee_crc32(0, part, size);
    memcpy(part + size, &checksum, sizeof checksum);
    return part + size + sizeof checksum;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_image(data, size);

    static sim_flash good = {.slots = {(const uint8_t *)"Level:"}, .slot_sizes = {6}};
    sim_put_record(&good, "g.flappy", (const uint8_t *)"best", 4);
    sim_put_record(&good, "levels", (const uint8_t *)"set", 3);
    buffer image = {0};
    save_write(&image, &good);
    for (size_t i = 0; i + 1 < size; i += 2) {
        image.bytes[data[i]] = (char)data[i + 1];
    }
    mend_checksum(mend_checksum(image.bytes, HEADER_SIZE), ENTRY_SIZE);
    try_image(image.bytes, image.size);
    buffer_free(&image);
    return 0;
}
