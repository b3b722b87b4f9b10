#include "desktop/files/wav_file.h"

enum { HEADER_SIZE = 44, SAMPLE_SIZE = 2, FORMAT_SIZE = 16, PCM = 1, CHANNELS = 1 };

static void put(FILE *file, uint32_t value, int size) {
    for (int i = 0; i < size; i++) {
        putc_unlocked((int)(value >> 8 * i & 0xFF), file);
    }
}

static void put_header(FILE *file, uint32_t sound_size) {
    fputs("RIFF", file);
    put(file, sound_size == UINT32_MAX ? UINT32_MAX : sound_size + HEADER_SIZE - 8, 4);
    fputs("WAVEfmt ", file);
    put(file, FORMAT_SIZE, 4);
    put(file, PCM, 2);
    put(file, CHANNELS, 2);
    put(file, WEE_SAMPLE_RATE, 4);
    put(file, WEE_SAMPLE_RATE * SAMPLE_SIZE, 4);
    put(file, SAMPLE_SIZE, 2);
    put(file, 8 * SAMPLE_SIZE, 2);
    fputs("data", file);
    put(file, sound_size, 4);
}

void wee_wav_begin(FILE *file) {
    put_header(file, UINT32_MAX);
}

void wee_wav_add(FILE *file, const int16_t *samples, size_t count) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "samples are written as they stand");
    if (count > 0) {
        fwrite(samples, SAMPLE_SIZE, count, file);
    }
}

void wee_wav_end(FILE *file) {
    off_t size = ftello(file);
    if (size >= HEADER_SIZE && size < (off_t)UINT32_MAX && fseeko(file, 0, SEEK_SET) == 0) {
        put_header(file, (uint32_t)(size - HEADER_SIZE));
    }
}
