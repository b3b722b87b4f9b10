/* Palette files. */
#include "fuzz/art_files.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    art_job job = fuzz_art_job(data, size);
    const art_sprite_request request = {
        "a.png", .palette_path = size > 0 && data[0] == 'G' ? "input.gpl" : "input.hex",
        .key = ART_NO_KEY};
    buffer header = {0};
    fuzz_art_finish(&job, art_convert_sprite(&job, &request, &header), &header);
    return 0;
}
