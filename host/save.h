/* The save image: the board's records and level slots as one versioned, checksummed blob, for the
 * desktop's save file and the browser's storage. */
#ifndef HOST_SAVE_H
#define HOST_SAVE_H

#include "host/buffer.h"
#include "sim/sim.h"

enum { SAVE_SIZE_MAX = 512 * 1024 }; /* no image is larger */

void save_write(buffer *out, const sim_flash *flash);

/* Returns NULL, or why the image is refused. No bytes at all are an empty flash. The slots of
 * `flash` point into `bytes`. Damage within a record or slot costs only that one. */
const char *save_read(sim_flash *flash, const void *bytes, size_t size);

/* Whether save_read would refuse the image or leave something out. */
bool save_is_damaged(const void *bytes, size_t size);

/* Carries into `own` what a run changed between `before` and `after`. Where `own` had gone its own
 * way, it takes only a higher best score, or a new level set, whose slots then stay in `after`. */
void save_merge(sim_flash *own, const sim_flash *before, const sim_flash *after);

#endif
