/* The save image: the board's records and level slots as one versioned, checksummed blob, for the
 * desktop's save file and the browser's storage. */
#ifndef HOST_SAVES_SAVE_H
#define HOST_SAVES_SAVE_H

#include "host/buffer.h"
#include "sim/sim.h"

enum { SAVE_SIZE_MAX = 512 * 1024 }; /* no image is larger */

void save_write(buffer *out, const sim_flash *flash);

/* Returns NULL, or why the image is refused. No bytes at all are an empty flash. The slots of
 * `flash` point into `bytes`. Damage within a record or slot costs only that one. */
const char *save_read(sim_flash *flash, const void *bytes, size_t size);

/* Whether save_read would refuse the image or leave something out. */
bool save_is_damaged(const void *bytes, size_t size);

/* Carries into `own` what a run changed between `before` and `after`, number by number. Where `own`
 * has changed too, the run's setting wins, and the higher score or progress. A new level set's
 * slots stay in `after`. */
void save_merge(sim_flash *own, const sim_flash *before, const sim_flash *after);

/* The same for a replay, which may be anyone's: it only raises scores and progress, and fills in
 * what `own` lacks. */
void save_merge_replay(sim_flash *own, const sim_flash *before, const sim_flash *after);

#endif
