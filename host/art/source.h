/* Writes C: either one header that stands alone, or a source file and a header for it. */
#ifndef HOST_ART_SOURCE_H
#define HOST_ART_SOURCE_H

#include "host/art/coloring.h"

/* All generated files begin so. */
#define ART_MADE_BY "/* Made by `weecade "

typedef struct art_source {
    art_job *job;
    buffer *code;
    buffer *header;     /* NULL if `code` is itself a header */
    const char *prefix; /* with a header: what the linker sees before each name */
} art_source;

/* `command` is the one that made the files. */
void art_begin_source(const art_source *source, const char *command);
void art_end_source(const art_source *source);

/* Where constants go. */
buffer *art_declarations(const art_source *source);

/* Any text as a safe name in C, which differs if the letters do. */
const char *art_identifier(art_job *job, const char *text);

/* The same in capitals, with words apart, after `prefix`: "bodyType" is BODY_TYPE. */
const char *art_constant(art_job *job, const char *prefix, const char *text);

void art_write_string(buffer *out, const char *text);

/* Writes up to the opening brace of something that games may use. */
void art_define(const art_source *source, const char *type, const char *name, const char *suffix);

void art_write_palette(const art_source *source, const char *name, const art_palette *palette);

/* Fits the coloring, and defines the sprite. */
void art_write_sprite(const art_source *source, const char *name, const art_frames *frames,
                      art_coloring coloring);

#endif
