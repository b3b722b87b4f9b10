/* The three conversions. Each adds C to a buffer, or returns false with the job's problem set. */
#ifndef HOST_ART_CONVERT_H
#define HOST_ART_CONVERT_H

#include "host/art/palette.h"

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

/* Takes every file of a game's art folder, in a fixed order, and makes art.c and art.h. Files of
 * other kinds are passed over. The linker sees `prefix` before each name. */
bool art_convert_folder(art_job *job, const char *const *paths, int count, const char *prefix,
                        buffer *code, buffer *header);

#endif
