/* Palettes: from a file, or made to suit some pictures. */
#ifndef HOST_ART_PALETTE_H
#define HOST_ART_PALETTE_H

#include "host/art/sheet.h"

typedef struct art_palette {
    uint32_t colors[WEE_COLORS];
    int count; /* that pictures may use; any after those are the default ones */
} art_palette;

art_palette art_default_palette(void);

/* Colours that a panel cannot tell apart share a key. */
enum { ART_KEYS = 1 << 16 };

static inline unsigned art_key(uint32_t rgb) {
    return (rgb >> 8 & 0xF800) | (rgb >> 5 & 0x07E0) | (rgb >> 3 & 0x001F);
}

typedef struct art_use {
    uint32_t rgb;
    int pixels;
} art_use;

/* The colours of some pictures, in the order that they first appear. Start from {0}. */
typedef struct art_census {
    art_use *uses;
    int count, clear_pixels;
    int *place_of_key; /* counted from 1 */
} art_census;

void art_count_colors(art_job *job, art_census *census, const art_pixel *pixels, size_t count);

/* The closest of a palette's colours, other than `barred`. */
wee_color art_nearest(const art_palette *palette, uint32_t rgb, wee_color barred);

/* Gives each of up to `palette->count` colours a place of its own, as near as all can be. */
void art_assign_places(art_job *job, const art_palette *palette, const art_use *uses, int count,
                       wee_color *places);

/* The colours counted, or the best 15 or 16 of them. Each replaces the default colour most like it,
 * so that WEE_RED stays reddish. */
art_palette art_palette_for(art_job *job, const art_census *census);

/* A .png, .gpl or .hex file. */
bool art_read_palette(art_job *job, const char *path, art_palette *palette);

#endif
