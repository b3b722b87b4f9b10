/* Tiled's maps, tile sets and templates, in XML and JSON. */
#include "fuzz/art_files.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    art_job job = fuzz_art_job(data, size);
    const art_map_request request = {(const char *[]){"input.tmx"}, 1, .draws_objects = size % 2};
    buffer header = {0};
    fuzz_art_finish(&job, art_convert_maps(&job, &request, &header), &header);
    return 0;
}
