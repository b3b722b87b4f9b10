#include "host/buffer.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *buffer_extend(buffer *out, size_t count) {
    if (count >= out->capacity - out->size) {
        bool is_sane = count < SIZE_MAX / 4 && out->size < SIZE_MAX / 4;
        size_t capacity = 2 * out->size + count + 256;
        char *bytes = is_sane ? realloc(out->bytes, capacity) : NULL;
        if (!bytes) {
            out->failed = true;
            return NULL;
        }
        out->bytes = bytes;
        out->capacity = capacity;
    }
    char *added = out->bytes + out->size;
    out->size += count;
    added[count] = '\0';
    return added;
}

void buffer_add(buffer *out, const void *bytes, size_t count) {
    void *added = buffer_extend(out, count);
    if (added && count > 0) {
        memcpy(added, bytes, count);
    }
}

void buffer_add_hex(buffer *out, const void *bytes, size_t count) {
    static const char digits[] = "0123456789abcdef";
    const uint8_t *from = bytes;
    char *added = buffer_extend(out, 2 * count);
    for (size_t i = 0; added && i < count; i++) {
        added[2 * i] = digits[from[i] >> 4];
        added[2 * i + 1] = digits[from[i] & 0xF];
    }
}

void buffer_print(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char usual[128]; /* most texts fit, and are then formatted only once */
    size_t length = (size_t)vsnprintf(usual, sizeof usual, format, arguments);
    va_end(arguments);
    char *added = buffer_extend(out, length);
    if (added && length < sizeof usual) {
        memcpy(added, usual, length);
    } else if (added) {
        va_start(arguments, format);
        vsnprintf(added, length + 1, format, arguments);
        va_end(arguments);
    }
}

void buffer_free(buffer *out) {
    free(out->bytes);
    *out = (buffer){0};
}
