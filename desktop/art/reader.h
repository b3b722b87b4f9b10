/* What the desktop lends the converters: files, libpng, expat, cJSON, zlib and zstd. */
#ifndef DESKTOP_ART_READER_H
#define DESKTOP_ART_READER_H

#include "host/art/job.h"

extern const art_reader wee_art_reader;

/* The parts of it that get their bytes from the job's `read`. */
bool wee_read_png(art_job *job, const char *path, art_picture *picture);
art_node *wee_read_document(art_job *job, const char *path);
bool wee_unpack(const char *base64, const char *compression, uint8_t *bytes, size_t size);

/* Checks the value of --output, and from then on refuses to read that file. */
bool wee_guard_art_output(const char *path);

/* Writes a job's header to `path`, which may be "-", or says why there is none. Frees both, and
 * returns the exit status. */
int wee_finish_art(art_job *job, bool converted, buffer *header, const char *path);

void wee_print_art_notes(art_job *job);

/* Reports the job's problem, and returns the exit status. */
int wee_fail_art(const art_job *job);

#endif
