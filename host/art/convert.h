/* The three conversions. Each adds C to a buffer, or returns false with the job's problem set. */
#ifndef HOST_ART_CONVERT_H
#define HOST_ART_CONVERT_H

#include "host/art/coloring.h"

typedef struct art_sprite_request {
    const char *path;
    const char *name;         /* NULL to go by the file's */
    const char *palette_path; /* NULL to use `palette` */
    art_palette palette;
    art_layout layout;
    uint32_t key; /* a colour to treat as clear, or ART_NO_KEY */
    int threshold;
} art_sprite_request;

bool art_convert_sprite(art_job *job, const art_sprite_request *request, buffer *header);

typedef struct art_map_request {
    const char *const *paths;
    int count;
    const char *name;         /* NULL to go by the first file's */
    const char *palette_path; /* NULL to make one */
    bool draws_objects;
} art_map_request;

bool art_convert_maps(art_job *job, const art_map_request *request, buffer *header);

/* Makes art.c and art.h of the job's files, passing over those of other kinds. The linker sees
 * `prefix` before each name. */
bool art_convert_folder(art_job *job, const char *prefix, buffer *code, buffer *header);

/* What a painter needs to know of a picture. */
typedef struct art_study {
    art_coloring coloring;
    art_layout layout; /* its width is 0 if neither the name nor a tile set gives one */
    bool is_tiles;     /* a map uses it */
} art_study;

/* For one of the job's files, as far as the others can be read. */
art_study art_study_picture(art_job *job, const char *path);

#endif
