/* A map is drawn one layer and one slice of columns at a time, by a painter for each canvas format.
 * Where tiles meet, a painter takes from both at once, so each canvas word is written only once. */
#ifndef WEE_RUNTIME_MAP_SLICE_H
#define WEE_RUNTIME_MAP_SLICE_H

#include "../../gfx/sprite.h"
#include "cells.h"

enum { WEE_SLICE_COLUMNS = 32 };

typedef struct wee_slice {
    const wee_map *map;
    const wee_changes *changes;
    int index;         /* of its top left cell */
    int columns, rows; /* all of which show, at least in part */
    int x, y;          /* that cell's corner, on the screen */
    int width, height; /* of the part of a cell that is drawn */
    wee_bounds box;    /* the part of the slice that shows */
    /* Copied here, as each cell needs them. */
    const wee_tile_info *info;
    unsigned tile_count, ticks;
    bool all_opaque;
} wee_slice;

/* What a cell shows now. */
typedef struct wee_look {
    int frame; /* negative for nothing */
    bool opaque;
} wee_look;

static inline wee_look wee_look_of(const wee_slice *slice, unsigned number) {
    unsigned frame = number - 1;
    bool opaque = slice->all_opaque;
    if (slice->info && frame < slice->tile_count) {
        const wee_tile_info *info = &slice->info[frame];
        opaque |= info->opaque != 0;
        if (info->frames) {
            frame = info->first_frame + slice->ticks / wee_max(info->ticks, 1) % info->frames;
        }
    }
    return (wee_look){frame < slice->tile_count ? (int)frame : -1, opaque};
}

static inline void wee_read_row(const wee_slice *slice, int row, uint16_t *numbers) {
    wee_read_cells(slice->map, slice->changes, slice->index + row * slice->map->columns,
                   slice->columns, numbers);
}

/* The part that shows of `count` cells side by side. Returns false if there is none. */
static inline bool wee_cells_show(const wee_slice *slice, int column, int row, int count,
                                  wee_bounds *part) {
    int x = slice->x + column * slice->map->cell_width;
    int y = slice->y + row * slice->map->cell_height;
    *part = (wee_bounds){x, y, x + (count - 1) * slice->map->cell_width + slice->width,
                         y + slice->height};
    return wee_cut(part);
}

void wee_paint_tiles_color(const wee_slice *slice);
void wee_paint_blocks_color(const wee_slice *slice);

/* For tiles that have `mono`, fill their cells, and are a multiple of 8 high. */
void wee_paint_tiles_mono(const wee_slice *slice);

#endif
