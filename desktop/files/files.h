/* Reading and replacing files. A call that returns false or NULL has reported why. */
#ifndef DESKTOP_FILES_FILES_H
#define DESKTOP_FILES_FILES_H

#include <stdio.h>

#include "host/buffer.h"

enum { WEE_LEVELS_SIZE_MAX = 16 << 20 };

/* A whole file or pipe of at most `limit` bytes, with a NUL after it. The caller frees it. */
char *wee_read_file(const char *path, size_t limit, size_t *size);

/* What follows the last slash. */
const char *wee_file_name(const char *path);

/* Whether two paths lead to one file, which need not exist yet. */
bool wee_same_file(const char *path, const char *other);

/* Replaces a file with the buffer's bytes, or leaves it as it was. Empties the buffer. */
bool wee_write_file(const char *path, buffer *bytes);

/* A file that replaces `path` only once it is whole. A device, a pipe, or "-" for standard output
 * is written directly. */
typedef struct wee_output {
    FILE *file; /* write here; errors are noticed at the commit */
    const char *path;
    char *target, *temporary;
} wee_output;

bool wee_output_open(wee_output *output, const char *path);

/* Adds the buffer's bytes to the file, and empties the buffer. */
bool wee_output_write(wee_output *output, buffer *bytes);

/* Reports that the output cannot be written, for the reason in errno. Returns false. */
bool wee_output_failed(const wee_output *output);

/* Closes the outputs, and puts them in place if all are whole. Zeroed ones are skipped. */
bool wee_output_commit(wee_output *outputs, int count);

/* Closes the outputs and leaves their paths as they were. Harmless after a commit. */
void wee_output_discard(wee_output *outputs, int count);

#endif
