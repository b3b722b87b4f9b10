/* The file that stands in for the board's flash. */
#ifndef DESKTOP_FILES_SAVE_FILE_H
#define DESKTOP_FILES_SAVE_FILE_H

#include <stdint.h>

#include "host/buffer.h"

typedef struct wee_save_file {
    const char *path; /* NULL to save nothing */
    buffer image;     /* this run's view of the flash when it was last loaded or stored */
    uint32_t writes;  /* sim_flash_writes then */
    bool failing;     /* the last store failed, and that has been said */
} wee_save_file;

/* This program's file in the user's data folder, or NULL after a warning. */
const char *wee_save_default_path(void);

/* Reads the file, if there is one. False has been reported. */
bool wee_save_load(wee_save_file *save, const char *path);

/* Whether the file could be replaced. False has been reported. */
bool wee_save_is_writable(wee_save_file *save);

/* Stores what the session has changed, keeping what another process has stored meanwhile.
 * A failure is tried again at the next change, and at the last call. */
void wee_save_store(wee_save_file *save, bool is_last);

#endif
