/* A converter's files, from memory. */
#ifndef TESTS_FUZZ_ART_FILES_H
#define TESTS_FUZZ_ART_FILES_H

#include "host/art/convert.h"

/* Every PNG is the same small picture. The input is cut at form feeds: the first part is the file
 * that is converted, and the second is any other file that it names. */
art_job fuzz_art_job(const uint8_t *data, size_t size);

/* Checks that there is either C or a reason, and frees the job. */
void fuzz_art_finish(art_job *job, bool converted, buffer *header);

#endif
