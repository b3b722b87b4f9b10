/* Bytes that grow. Everything in host/ writes into one, as it has no files. Start from {0}. */
#ifndef HOST_BUFFER_H
#define HOST_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct buffer {
    char *bytes; /* NULL until something is added; then a NUL follows the last byte */
    size_t size; /* set it to 0 to use the memory again */
    size_t capacity;
    bool failed; /* memory ran out, so something is missing */
} buffer;

/* Adds `count` bytes for the caller to fill in, and returns them, or NULL. */
void *buffer_extend(buffer *out, size_t count);

void buffer_add(buffer *out, const void *bytes, size_t count);
void buffer_add_hex(buffer *out, const void *bytes, size_t count);
void buffer_print(buffer *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Leaves it empty and ready for use. */
void buffer_free(buffer *out);

#endif
