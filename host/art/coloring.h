/* Which of a palette's colours stands for each of a sprite's, and which are lit in one colour. */
#ifndef HOST_ART_COLORING_H
#define HOST_ART_COLORING_H

#include "host/art/palette.h"

typedef struct art_coloring {
    art_palette palette;
    int threshold;      /* the least brightness that is lit, or 0 to go by the palette */
    bool keeps_apart;   /* a sprite's colours each get a place, if there are enough */
    bool on_lit_ground; /* so dark art shows in one colour as it is */
    const char *about;  /* what notes call the sprite, or NULL */

    /* art_fit_coloring sets these. */
    wee_color transparent; /* the one given up for clear pixels, or WEE_COLORS */
    art_census census;
    wee_color *places; /* for each colour in the census */
} art_coloring;

/* As in weecade.h, without WEE_ and in lower case; NULL past the last. */
const char *art_color_name(wee_color color);

/* That, or its number if the palette changes it. */
const char *art_color_label(art_job *job, const art_coloring *coloring, wee_color color);

/* Notes the colours that change. */
void art_fit_coloring(art_job *job, art_coloring *coloring, const art_frames *frames);

/* For a pixel of those frames. */
wee_color art_color_of(const art_coloring *coloring, art_pixel pixel);

/* ART_MONO_CLEAR, ART_MONO_DARK or ART_MONO_LIT. */
int art_mono_of(const art_coloring *coloring, art_pixel pixel);

#endif
