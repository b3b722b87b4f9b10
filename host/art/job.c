#include "host/art/job.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { BLOCK_SIZE = 1 << 16, MEMORY_MAX = 512 << 20 };

struct art_block {
    struct art_block *older;
    size_t used, size;
    max_align_t bytes[];
};

void *art_alloc(art_job *job, size_t count, size_t size) {
    size = (count * size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
    struct art_block *block = job->blocks;
    if (!block || block->size - block->used < size) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = calloc(1, sizeof *block + room);
        if (!block) {
            (void)fputs("out of memory\n", stderr);
            abort();
        }
        *block = (struct art_block){job->blocks, 0, room};
        job->blocks = block;
        job->allocated += room;
    }
    block->used += size;
    return (char *)block->bytes + block->used - size;
}

void *art_grow(art_job *job, void *items, size_t count, size_t size) {
    bool is_full = (count & (count - 1)) == 0;
    if (!is_full) {
        return items;
    }
    void *larger = art_alloc(job, count ? 2 * count : 1, size);
    return count ? memcpy(larger, items, count * size) : larger;
}

bool art_has_room(art_job *job, const char *path) {
    return job->allocated <= MEMORY_MAX ||
           art_fail(job, "with %s, the art takes over %d MB to convert, which no board could hold",
                    path, MEMORY_MAX >> 20);
}

char *art_copy(art_job *job, const void *bytes, size_t size) {
    return memcpy(art_alloc(job, size + 1, 1), bytes, size);
}

__attribute__((format(printf, 2, 0))) static char *print(art_job *job, const char *format,
                                                         va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = art_alloc(job, size, 1);
    (void)vsnprintf(text, size, format, arguments);
    return text;
}

char *art_print(art_job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = print(job, format, arguments);
    va_end(arguments);
    return text;
}

void art_note(art_job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_print(&job->notes, "%s\n", print(job, format, arguments));
    va_end(arguments);
}

bool art_fail(art_job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (job->problem.size == 0) {
        buffer_print(&job->problem, "%s", print(job, format, arguments));
    }
    va_end(arguments);
    return false;
}

const char *art_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *art_path_beside(art_job *job, const char *from, const char *path) {
    char *wanted = art_print(job, "%s", path);
    for (char *slash = wanted; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    int folder = wanted[0] == '/' ? 0 : (int)(art_file_name(from) - from);
    for (;;) {
        int parent = folder > 0 ? folder - 1 : 0;
        while (parent > 0 && from[parent - 1] != '/') {
            parent--;
        }
        if (strncmp(wanted, "./", 2) == 0) {
            wanted += 2;
        } else if (strncmp(wanted, "../", 3) == 0 && folder > 1 && from[parent] != '.') {
            wanted += 3;
            folder = parent;
        } else {
            return art_print(job, "%.*s%s", folder, from, wanted);
        }
    }
}

char *art_stem(art_job *job, const char *path) {
    char *stem = art_print(job, "%s", art_file_name(path));
    char *dot = strrchr(stem, '.');
    if (dot) {
        *dot = '\0';
    }
    return stem;
}

bool art_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    return length > strlen(extension) &&
           strcasecmp(path + length - strlen(extension), extension) == 0;
}

void art_job_free(art_job *job) {
    while (job->blocks) {
        struct art_block *older = job->blocks->older;
        free(job->blocks);
        job->blocks = older;
    }
    buffer_free(&job->notes);
    buffer_free(&job->problem);
    *job = (art_job){.reader = job->reader};
}
