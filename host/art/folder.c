#include "host/art/folder.h"

#include <string.h>
#include <strings.h>

struct art_moved {
    const char *wanted, *found;
    struct art_moved *next;
};

bool art_add_file(art_job *job, const char *folder, const char *path) {
    if (strstr(path + strlen(folder), "/.")) {
        return true; /* hidden files are editors' and systems' own */
    }
    if (job->file_count == ART_FILES_MAX) {
        return art_fail(job, "%s has over %d files", folder, ART_FILES_MAX);
    }
    job->files = art_grow(job, job->files, job->file_count, sizeof *job->files);
    int place = job->file_count++;
    for (; place > 0 && strcmp(job->files[place - 1], path) > 0; place--) {
        job->files[place] = job->files[place - 1];
    }
    job->files[place] = art_print(job, "%s", path);
    return true;
}

/* How many of their last parts two paths have in common, in any letter case as on Windows. */
static int common_parts(const char *one, const char *other) {
    size_t length = strlen(one);
    size_t other_length = strlen(other);
    int parts = 0;
    for (size_t tail = 1; tail <= length && tail <= other_length; tail++) {
        const char *a = one + length - tail;
        const char *b = other + other_length - tail;
        if (strncasecmp(a, b, 1) != 0) {
            break;
        }
        parts += (a == one || a[-1] == '/') && (b == other || b[-1] == '/');
    }
    return parts;
}

/* Of several, the one whose folders have the likest names, or else the one beside `from`. */
static const char *find_by_name(art_job *job, const char *from, const char *wanted) {
    const char *beside = art_path_beside(job, from, art_file_name(wanted));
    const char *best = NULL;
    const char *rival = NULL;
    int most = 0;
    for (int i = 0; i < job->file_count; i++) {
        int likeness = 2 * common_parts(wanted, job->files[i]) + !strcmp(beside, job->files[i]);
        if (likeness > most) {
            most = likeness;
            best = job->files[i];
            rival = NULL;
        } else if (likeness == most) {
            rival = job->files[i];
        }
    }
    if (!best) {
        art_fail(job, "%s needs %s, which is missing; add %s to the art", from, wanted,
                 art_file_name(wanted));
    } else if (rival) {
        art_fail(job, "%s needs %s, which is missing, and could be %s or %s; rename the wrong one",
                 from, wanted, best, rival);
    } else {
        art_note(job, "%s is used for %s, which is missing", best, wanted);
        return best;
    }
    return NULL;
}

const char *art_find_file(art_job *job, const char *from, const char *path) {
    const char *wanted = art_path_beside(job, from, path);
    if (job->file_count == 0 || job->reader->exists(job, wanted)) {
        return wanted;
    }
    struct art_moved *moved = job->moved;
    while (moved && strcmp(moved->wanted, wanted) != 0) {
        moved = moved->next;
    }
    if (!moved) {
        moved = art_alloc(job, 1, sizeof *moved);
        *moved = (struct art_moved){wanted, find_by_name(job, from, wanted), job->moved};
        job->moved = moved;
    }
    return moved->found;
}
