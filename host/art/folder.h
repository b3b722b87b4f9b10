/* The files of a game's art folder, and how they refer to each other. */
#ifndef HOST_ART_FOLDER_H
#define HOST_ART_FOLDER_H

#include "host/art/job.h"

enum { ART_FILES_MAX = 4096 };

/* Offers a file in `folder`, or in a folder inside it, to the job's `files`. They may come in any
 * order. */
bool art_add_file(art_job *job, const char *folder, const char *path);

/* The file that `from` calls `path`. If that is missing, it is the one of that name among the job's
 * `files`, as maps are often copied without their folders. Returns NULL after art_fail. */
const char *art_find_file(art_job *job, const char *from, const char *path);

#endif
