#include "desktop/files/files.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "desktop/base/messages.h"

static char *read_stream(FILE *file, size_t limit, size_t *size) {
    char *bytes = NULL;
    FILE *copy = open_memstream(&bytes, size);
    if (!copy) {
        return NULL;
    }
    char block[BUFSIZ];
    for (size_t total = 0; total <= limit && !feof(file) && !ferror(file);) {
        size_t count = fread(block, 1, sizeof block, file);
        fwrite(block, 1, count, copy);
        total += count;
    }
    bool failed = ferror(file) || ferror(copy);
    if (fclose(copy) != 0 || failed) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

char *wee_read_file(const char *path, size_t limit, size_t *size) {
    FILE *file = fopen(path, "rb");
    char *bytes = file ? read_stream(file, limit, size) : NULL;
    if (!bytes) {
        wee_fail("cannot read %s: %s", path, strerror(errno));
    } else if (*size > limit) {
        wee_fail("%s is too large; the limit is %zu bytes", path, limit);
        free(bytes);
        bytes = NULL;
    }
    if (file) {
        fclose(file);
    }
    return bytes;
}

static bool same_inode(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool look_up(const char *path, struct stat *found) {
    return (strcmp(path, "-") == 0 ? fstat(STDOUT_FILENO, found) : stat(path, found)) == 0;
}

static bool look_up_folder(const char *path, struct stat *found) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    return stat(dirname(copy), found) == 0;
}

const char *wee_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool wee_same_file(const char *path, const char *other) {
    struct stat a, b;
    if (look_up(path, &a) && look_up(other, &b)) {
        /* Nothing is lost by sharing /dev/null or a terminal. */
        return same_inode(&a, &b) && !S_ISCHR(a.st_mode);
    }
    return strcmp(wee_file_name(path), wee_file_name(other)) == 0 && look_up_folder(path, &a) &&
           look_up_folder(other, &b) && same_inode(&a, &b);
}

static FILE *open_temporary(wee_output *output, mode_t mode) {
    int folder_length = (int)(wee_file_name(output->target) - output->target);
    buffer name = {0};
    buffer_print(&name, "%.*s.weecade-XXXXXX", folder_length, output->target);
    int descriptor = name.bytes ? mkstemp(name.bytes) : -1;
    if (descriptor < 0) {
        buffer_free(&name);
        return NULL;
    }
    output->temporary = name.bytes;
    fchmod(descriptor, mode);
    return fdopen(descriptor, "wb");
}

/* A link to a file that is yet to be made stays a link. realpath cannot follow one. */
static char *follow_links(const char *path) {
    char *target = strdup(path);
    char link[PATH_MAX];
    for (ssize_t size; target && (size = readlink(target, link, sizeof link)) > 0;) {
        int folder_length = link[0] == '/' ? 0 : (int)(wee_file_name(target) - target);
        buffer next = {0};
        buffer_print(&next, "%.*s%.*s", folder_length, target, (int)size, link);
        free(target);
        target = next.bytes;
    }
    return target;
}

static FILE *open_new(wee_output *output) {
    mode_t mask = umask(0);
    umask(mask);
    output->target = follow_links(output->path);
    return output->target ? open_temporary(output, 0666 & ~mask) : NULL;
}

static FILE *open_stream(wee_output *output) {
    struct stat existing, standard;
    if (!look_up(output->path, &existing)) {
        return errno == ENOENT && output->path[0] ? open_new(output) : NULL;
    }
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fstat(descriptor, &standard) == 0 && same_inode(&existing, &standard)) {
            return fdopen(dup(descriptor), "wb");
        }
    }
    if (!S_ISREG(existing.st_mode)) {
        return fopen(output->path, "wb");
    }
    /* A rename would get round a file's protection, and would replace a link, not its file. */
    output->target = access(output->path, W_OK) == 0 ? realpath(output->path, NULL) : NULL;
    return output->target ? open_temporary(output, existing.st_mode & 0777) : NULL;
}

bool wee_output_failed(const wee_output *output) {
    wee_fail("cannot write %s: %s", output->path, strerror(errno));
    return false;
}

bool wee_output_open(wee_output *output, const char *path) {
    *output = (wee_output){.path = path};
    output->file = open_stream(output);
    if (!output->file) {
        wee_output_failed(output);
        wee_output_discard(output, 1);
        return false;
    }
    return true;
}

bool wee_output_write(wee_output *output, buffer *bytes) {
    if (bytes->failed) {
        errno = ENOMEM;
        return wee_output_failed(output);
    }
    size_t size = bytes->size;
    bytes->size = 0;
    return size == 0 || fwrite(bytes->bytes, size, 1, output->file) == 1 ||
           wee_output_failed(output);
}

static bool flush_output(const wee_output *output) {
    bool whole = fflush(output->file) == 0 && !ferror(output->file) &&
                 (!output->temporary || fsync(fileno(output->file)) == 0);
    return whole || wee_output_failed(output);
}

static bool put_in_place(wee_output *output) {
    if (rename(output->temporary, output->target) != 0) {
        return wee_output_failed(output);
    }
    free(output->temporary);
    output->temporary = NULL;
    return true;
}

bool wee_output_commit(wee_output *outputs, int count) {
    bool done = true;
    for (int i = 0; i < count && done; i++) {
        done = !outputs[i].file || flush_output(&outputs[i]);
    }
    for (int i = 0; i < count && done; i++) {
        done = !outputs[i].temporary || put_in_place(&outputs[i]);
    }
    wee_output_discard(outputs, count);
    return done;
}

void wee_output_discard(wee_output *outputs, int count) {
    for (wee_output *output = outputs; output < outputs + count; output++) {
        if (output->file) {
            fclose(output->file);
        }
        if (output->temporary) {
            unlink(output->temporary);
        }
        free(output->temporary);
        free(output->target);
        *output = (wee_output){0};
    }
}

bool wee_write_file(const char *path, buffer *bytes) {
    wee_output output;
    bool written = wee_output_open(&output, path) && wee_output_write(&output, bytes) &&
                   wee_output_commit(&output, 1);
    wee_output_discard(&output, 1);
    return written;
}
