/* A map's cells, as a game's changes have left them. */
#ifndef WEE_RUNTIME_MAP_CELLS_H
#define WEE_RUNTIME_MAP_CELLS_H

#include "weecade.h"

enum { WEE_MAP_LAYERS_MAX = 32, WEE_MAP_CELLS_MAX = 1 << 20, WEE_REPLACED_TILE_MAX = 4095 };

/* Both ends are included. It is empty if `last` is below `first`. */
typedef struct wee_cell_range {
    int first, last;
} wee_cell_range;

/* Every other function here needs a map for which this is true. */
bool wee_map_is_usable(const wee_map *map);

static inline int wee_map_layers(const wee_map *map) {
    return wee_max(map->layers, 1);
}

/* The highest number that is a tile. */
static inline unsigned wee_map_tile_count(const wee_map *map) {
    return map->tiles ? (unsigned)wee_max(map->tiles->frames, 1) : WEE_COLORS;
}

static inline int wee_cell_index(const wee_map *map, int layer, int column, int row) {
    return (layer * map->rows + row) * map->columns + column;
}

/* Which of `count` columns or rows, each `size` pixels, lie under `length` pixels from `start`. */
wee_cell_range wee_cells_under(int start, int length, int size, int count);

/* The numbers in `count` cells from `index` on. */
void wee_read_cells(const wee_map *map, const wee_changes *changes, int index, int count,
                    uint16_t *numbers);

wee_tile wee_tile_in(const wee_map *map, const wee_changes *changes, int column, int row);

#endif
