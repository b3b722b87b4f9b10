#ifndef WEE_RUNTIME_CHECKSUM_H
#define WEE_RUNTIME_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* CRC-32 as in zip. Start from 0, or from an earlier result to go on with more bytes. */
uint32_t wee_crc32(uint32_t crc, const void *bytes, size_t count);

#endif
