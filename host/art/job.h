/* One conversion of pictures and maps to C. It opens no file and calls no decoder itself, so that
 * the desktop can lend it libraries, and a browser its own. */
#ifndef HOST_ART_JOB_H
#define HOST_ART_JOB_H

#include <stdint.h>

#include "host/buffer.h"

enum {
    ART_FILE_MAX = 64 << 20,
    ART_PICTURE_PIXELS_MAX = 2048 * 2048, /* as a sprite, more than a board has room for */
    ART_DEPTH_MAX = 64,                   /* of a document */
};

/* A pixel on a one-colour panel. */
enum { ART_BY_COLOR, ART_MONO_CLEAR, ART_MONO_DARK, ART_MONO_LIT };

typedef struct art_pixel {
    uint8_t red, green, blue, alpha;
    uint8_t mono;
} art_pixel;

typedef struct art_picture {
    int width, height;
    art_pixel *pixels; /* in rows from the top */
} art_picture;

/* A part of an XML or JSON document. An attribute is a child with text. The items of an array are
 * children named "", but an array of numbers is only its text, with commas. */
typedef struct art_node {
    const char *name, *text; /* never NULL */
    struct art_node *children, *next;
} art_node;

typedef struct art_job art_job;

/* Each takes its memory from art_alloc, and calls art_fail before it returns false or NULL. */
typedef struct art_reader {
    bool (*exists)(art_job *job, const char *path);
    /* With a NUL after it. */
    const char *(*read)(art_job *job, const char *path, size_t *size);
    bool (*read_picture)(art_job *job, const char *path, art_picture *picture);
    art_node *(*read_document)(art_job *job, const char *path);
    /* Decodes base64, compressed by "", "zlib", "gzip" or "zstd". It returns false, and says
     * nothing, unless that gives exactly `size` bytes. */
    bool (*unpack)(const char *base64, const char *compression, uint8_t *bytes, size_t size);
} art_reader;

/* Start from {.reader = ...}. */
struct art_job {
    const art_reader *reader;
    buffer notes;   /* whole lines, for the user */
    buffer problem; /* why it failed */

    const char **files; /* of an art folder, in order of name */
    int file_count;

    struct art_block *blocks;
    size_t allocated;
    struct art_loaded *pictures;
    struct art_moved *moved;
};

/* Zeroed memory that lasts as long as the job. Callers keep within the stated limits, so it does
 * not return if there is none. */
void *art_alloc(art_job *job, size_t count, size_t size);

/* A list of `count` items with room for one more: `items` itself, or a copy. */
void *art_grow(art_job *job, void *items, size_t count, size_t size);

/* Refuses to go on with a job that has outgrown any real game. */
bool art_has_room(art_job *job, const char *path);

/* With a NUL after it. */
char *art_copy(art_job *job, const void *bytes, size_t size);

char *art_print(art_job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));
void art_note(art_job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Keeps the first problem, and returns false. */
bool art_fail(art_job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The file that `from` calls `path`, by the shortest way. */
const char *art_path_beside(art_job *job, const char *from, const char *path);

const char *art_file_name(const char *path);

/* A file's name without its folders and its extension. */
char *art_stem(art_job *job, const char *path);

bool art_has_extension(const char *path, const char *extension);

void art_job_free(art_job *job);

#endif
