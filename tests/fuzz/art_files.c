#include "fuzz/art_files.h"

#include <string.h>

#include "desktop/art/reader.h"
#include "fuzz/fuzz.h"

static const char *input;
static size_t input_size;

static bool exists(art_job *job, const char *path) {
    (void)job;
    return strstr(path, "twin") != NULL;
}

static const char *read_part(art_job *job, const char *path, size_t *size) {
    const char *cut = memchr(input, '\f', input_size);
    size_t first_size = cut ? (size_t)(cut - input) : input_size;
    bool is_first = strncmp(path, "input.", strlen("input.")) == 0;
    *size = is_first ? first_size : input_size - first_size - (cut != NULL);
    return memcpy(art_alloc(job, *size + 1, 1), is_first ? input : input + input_size - *size,
                  *size);
}

static bool make_picture(art_job *job, const char *path, art_picture *picture) {
    enum { WIDTH = 12, HEIGHT = 8 };
    (void)path;
    *picture = (art_picture){WIDTH, HEIGHT, art_alloc(job, WIDTH * HEIGHT, sizeof(art_pixel))};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        uint8_t alpha = i % WIDTH < 8 ? 255 : (uint8_t)(i * 32);
        picture->pixels[i] = (art_pixel){(uint8_t)(i / 8 * 20), 0, 200, alpha, ART_BY_COLOR};
    }
    return true;
}

art_job fuzz_art_job(const uint8_t *data, size_t size) {
    static const art_reader reader = {exists, read_part, make_picture, wee_read_document,
                                      wee_unpack};
    input = (const char *)data;
    input_size = size;
    return (art_job){.reader = &reader};
}

void fuzz_art_finish(art_job *job, bool converted, buffer *header) {
    fuzz_require(converted == (job->problem.size == 0), "a refusal has a reason");
    for (size_t i = 0; converted && i < header->size; i++) {
        char byte = header->bytes[i];
        fuzz_require(byte == '\n' || (byte >= ' ' && byte <= '~'), "the C is plain text");
    }
    buffer_free(header);
    art_job_free(job);
}
