/* The steps of `weecade sprite`: read a PNG, match its colours, write it as C. */
#ifndef DESKTOP_ART_SPRITE_COMMAND_H
#define DESKTOP_ART_SPRITE_COMMAND_H

#include <stdio.h>

#include "weecade.h"

/* In a sheet's `pixels`, in place of 0xRRGGBB. */
enum { WEE_SHEET_CLEAR = 0x1000000 };

/* A picture that holds a sprite's frames, from left to right and then downwards. */
typedef struct wee_sheet {
    int width, height;
    uint32_t *pixels; /* in rows from the top */
    int frame_width, frame_height, frames;
} wee_sheet;

/* Which of the palette's colours stands for each of a sheet's. */
typedef struct wee_coloring {
    uint32_t palette[WEE_COLORS];
    wee_color transparent; /* the one given up for clear pixels, or WEE_COLORS */
    int threshold;         /* the least brightness that is lit, or 0 to go by the palette */
} wee_coloring;

/* ---- sprite_sheet.c ---- */

/* Fills in the size and the pixels, which the caller frees. Returns false after reporting why. */
bool wee_sheet_read(wee_sheet *sheet, const char *path);

uint32_t wee_sheet_pixel(const wee_sheet *sheet, int frame, int x, int y);

/* ---- sprite_colors.c ---- */

/* As in weecade.h, without WEE_ and in lower case; NULL past the last. */
const char *wee_color_name(wee_color color);

/* Sets `transparent`, and reports the colours that change. Returns false if memory runs out. */
bool wee_coloring_fit(wee_coloring *coloring, const wee_sheet *sheet);

wee_color wee_coloring_color(const wee_coloring *coloring, uint32_t pixel);
bool wee_coloring_lit(const wee_coloring *coloring, uint32_t pixel);

/* ---- sprite_source.c ---- */

/* Writes a header that defines a sprite. Any `name` is made into a safe identifier. */
void wee_write_sprite_source(FILE *file, const char *name, size_t name_length,
                             const wee_sheet *sheet, const wee_coloring *coloring);

#endif
