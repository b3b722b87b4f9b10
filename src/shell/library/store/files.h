/* Stored files. Each has a kind, an owner and a name, lies in one run of sectors, and is read as
 * memory. An owner has at most one file of a kind.
 *
 * A new file goes into free sectors and gets its header last; only then is the file that it
 * replaces struck out. So whenever the power is cut, one of the two is whole. Files never move. */
#ifndef WEE_SHELL_LIBRARY_STORE_FILES_H
#define WEE_SHELL_LIBRARY_STORE_FILES_H

#include "file_header.h"

enum {
    WEE_FILES_MAX = 96,
    WEE_SAVE_SECTORS_MAX = 48,  /* of WEE_AREA_SAVES, each for one file of progress */
    WEE_STATE_ROOM = 48 * 1024, /* the end of WEE_AREA_FILES, kept for a suspended game */
    WEE_FILE_SIZE_MAX = 256 * 1024,
    WEE_SET_SIZE_MAX = 192 * 1024,
};

/* Finds the files, and finishes any replacement that a power cut stopped. */
void wee_files_open(void);

/* Until the next wee_files_open, nothing is written to this area. */
void wee_files_protect(wee_flash_area area, bool is_protected);

/* In order of kind, and then of owner. */
int wee_file_count(void);
wee_file wee_file_at(int index);

int wee_file_count_of(wee_file_kind kind);

/* A NULL `owner` finds the first of the kind. */
bool wee_file_find(wee_file_kind kind, const char *owner, wee_file *file);

/* Whether its bytes match their checksum. */
bool wee_file_is_whole(const wee_file *file);

/* Returns false if the flash fails. */
bool wee_file_remove(const wee_file *file);

/* The bytes of flash that files of this kind may use, whether free or not. */
size_t wee_files_capacity(wee_file_kind kind);

/* The largest file of this kind that there is room for now. */
size_t wee_files_room(wee_file_kind kind);

/* ---- Writing. Each call returns false if there is no room or the flash fails. Erasing a sector
 * stalls the chip for about 45 ms. ---- */

/* Writes a file at once. Progress goes into a sector that is already blank, if there is one. */
bool wee_file_write(wee_file_kind kind, const char *owner, const char *name, const void *bytes,
                    size_t size);

/* Writes one in pieces. Beginning drops any such file that was not committed. */
bool wee_file_begin(wee_file_kind kind, size_t size);
bool wee_file_append(const void *bytes, size_t count);
bool wee_file_commit(const char *owner, const char *name);

/* Erases one more of its sectors, which appending would otherwise do when it got there. Returns
 * whether to be called again. */
bool wee_file_erase_ahead(void);

/* What has been appended so far. */
wee_file wee_file_draft(void);

/* Writes into the blank end of a file's last sector, at `offset` from its first byte. */
bool wee_file_write_past_end(const wee_file *file, size_t offset, const uint8_t *bytes,
                             size_t count);

/* Looks at one more sector of WEE_AREA_SAVES, and erases it if it holds only an old file. Returns
 * whether it did. */
bool wee_files_tidy(void);

#endif
