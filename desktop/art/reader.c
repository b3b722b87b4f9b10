#include "desktop/art/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/files/files.h"

/* The file that is to be written, if one is named, which must be none of those that are read. */
static const char *guarded;

bool wee_guard_art_output(const char *path) {
    guarded = strcmp(path, "-") == 0 ? NULL : path;
    return wee_option_path("output", path);
}

static bool exists(art_job *job, const char *path) {
    (void)job;
    return access(path, F_OK) == 0;
}

static const char *read_file(art_job *job, const char *path, size_t *size) {
    if (guarded && wee_same_file(path, guarded)) {
        art_fail(job, "--output %s would replace what it is made from; name another file", guarded);
        return NULL;
    }
    char *bytes = wee_read_file(path, ART_FILE_MAX, size);
    if (!bytes) {
        art_fail(job, "%s", "\n"); /* it has been reported */
        return NULL;
    }
    char *kept = art_copy(job, bytes, *size);
    free(bytes);
    return kept;
}

const art_reader wee_art_reader = {exists, read_file, wee_read_png, wee_read_document, wee_unpack};

void wee_print_art_notes(art_job *job) {
    for (char *line = job->notes.bytes, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        wee_warn("%.*s", (int)(end - line), line);
    }
}

int wee_fail_art(const art_job *job) {
    const char *problem = job->problem.bytes;
    return problem && strcmp(problem, "\n") != 0 ? wee_fail("%s", problem) : WEE_EXIT_FAILURE;
}

int wee_finish_art(art_job *job, bool converted, buffer *header, const char *path) {
    wee_output output = {0};
    int status = converted ? WEE_EXIT_FAILURE : wee_fail_art(job);
    if (converted && wee_output_open(&output, path) && wee_output_write(&output, header) &&
        wee_output_commit(&output, 1)) {
        wee_print_art_notes(job);
        status = WEE_EXIT_OK;
    }
    wee_output_discard(&output, 1);
    buffer_free(header);
    art_job_free(job);
    return status;
}
