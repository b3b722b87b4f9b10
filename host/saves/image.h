/* The bytes of a save image. */
#ifndef HOST_SAVES_IMAGE_H
#define HOST_SAVES_IMAGE_H

#include "host/buffer.h"

enum { SAVE_SIZE_MAX = 2 * 1024 * 1024 }; /* no image is larger */

/* No bytes at all are an empty flash. */
typedef struct save_image {
    const void *bytes;
    size_t size;
} save_image;

static inline save_image save_in(const buffer *bytes) {
    return (save_image){bytes->bytes, bytes->size};
}

#endif
