/* The save image: what the virtual board's flash holds, as one versioned and checksummed blob, for
 * the desktop's save file, the browser's storage and recordings. */
#ifndef HOST_SAVES_SAVE_H
#define HOST_SAVES_SAVE_H

#include "host/saves/image.h"

bool save_flash_is_empty(void);

/* Adds the image of the board's flash as it is now. */
void save_write(buffer *out);

/* Returns NULL, or why the image is refused. */
const char *save_check(save_image image);

/* Whether the image would be refused, or something left out. Damage within a record or a file
 * costs only that one. */
bool save_is_damaged(save_image image);

/* Replaces the board's flash, unless the image is refused; then it returns why. */
const char *save_load(save_image image);

/* Adds the image of `mine` with what a run changed between `old` and `now`, number by number.
 * Where `mine` has changed too, the run's setting or file wins, and the higher score or memory.
 * An image that is refused counts as empty. */
void save_merge(buffer *out, save_image mine, save_image old, save_image now);

/* The same for a replay, which may be anyone's: it can only raise best scores. */
void save_merge_replay(buffer *out, save_image mine, save_image old, save_image now);

#endif
