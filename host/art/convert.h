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

/* For an editor: how one of the job's files is colored, as far as the others can be read. */
art_coloring art_coloring_in_folder(art_job *job, const char *path);

/* How its name says that it is cut. The width is 0 if it does not say. */
art_layout art_layout_of(art_job *job, const char *path);

#endif
