#include "checksum.h"

#define SHIFT(crc) ((crc) >> 1 ^ ((crc)&1U ? 0xEDB88320U : 0U))
#define NIBBLE(n) SHIFT(SHIFT(SHIFT(SHIFT(n))))
#define FOUR(n) NIBBLE(n), NIBBLE((n) + 1), NIBBLE((n) + 2), NIBBLE((n) + 3)

uint32_t wee_crc32(uint32_t crc, const void *bytes, size_t count) {
    static const uint32_t table[16] = {FOUR(0U), FOUR(4U), FOUR(8U), FOUR(12U)};
    const uint8_t *byte = bytes;
    crc = ~crc;
    for (size_t i = 0; i < count; i++) {
        crc ^= byte[i];
        crc = crc >> 4 ^ table[crc & 15];
        crc = crc >> 4 ^ table[crc & 15];
    }
    return ~crc;
}
