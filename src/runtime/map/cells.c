#include "cells.h"

#include <string.h>

/* A change is a cell's index above its new number, so the list sorts by cell. */
enum { NUMBER_BITS = 12 };
_Static_assert(WEE_REPLACED_TILE_MAX == (1 << NUMBER_BITS) - 1, "a number fits its bits");
_Static_assert(WEE_MAP_CELLS_MAX == 1 << (32 - NUMBER_BITS), "an index fits the rest");

bool wee_map_is_usable(const wee_map *map) {
    return map && (map->cells || map->wide_cells) && map->cell_width > 0 && map->cell_height > 0 &&
           map->layers <= WEE_MAP_LAYERS_MAX &&
           (uint32_t)map->columns * map->rows <=
               (uint32_t)(WEE_MAP_CELLS_MAX / wee_map_layers(map));
}

wee_cell_range wee_cells_under(int start, int length, int size, int count) {
    int64_t end = (int64_t)start + length;
    if (length <= 0 || end <= 0) {
        return (wee_cell_range){0, -1};
    }
    return (wee_cell_range){wee_max(start, 0) / size,
                            end > size * count ? count - 1 : (int)(end - 1) / size};
}

static int count_of(const wee_changes *changes) {
    return changes && changes->count <= WEE_CHANGES_MAX ? (int)changes->count : 0;
}

static int index_of(uint32_t change) {
    return (int)(change >> NUMBER_BITS);
}

/* The first change at or after a cell. */
static int find_change(const wee_changes *changes, int index) {
    int low = 0;
    for (int high = count_of(changes); low < high;) {
        int middle = (low + high) / 2;
        if (index_of(changes->cells[middle]) < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void wee_read_cells(const wee_map *map, const wee_changes *changes, int index, int count,
                    uint16_t *numbers) {
    if (map->cells) {
        const uint8_t *cells = map->cells + index;
        for (int i = 0; i < count; i++) {
            numbers[i] = cells[i];
        }
    } else {
        memcpy(numbers, map->wide_cells + index, count * sizeof *numbers);
    }
    for (int i = find_change(changes, index); changes && i < count_of(changes); i++) {
        unsigned place = (unsigned)(index_of(changes->cells[i]) - index);
        if (place >= (unsigned)count) {
            break;
        }
        numbers[place] = changes->cells[i] & WEE_REPLACED_TILE_MAX;
    }
}

static bool is_scenery(const wee_map *map, int layer) {
    return map->scenery >> layer & 1;
}

static wee_tile read_tile(const wee_map *map, const wee_changes *changes, int index) {
    uint16_t number = 0;
    wee_read_cells(map, changes, index, 1, &number);
    if (number - 1U >= wee_map_tile_count(map)) {
        return (wee_tile){0};
    }
    return (wee_tile){number, map->info ? map->info[number - 1].kinds : 0};
}

wee_tile wee_tile_in(const wee_map *map, const wee_changes *changes, int column, int row) {
    wee_tile found = {0};
    for (int layer = 0; layer < wee_map_layers(map); layer++) {
        if (!is_scenery(map, layer)) {
            wee_tile tile = read_tile(map, changes, wee_cell_index(map, layer, column, row));
            found.number = tile.number ? tile.number : found.number;
            found.kinds |= tile.kinds;
        }
    }
    return found;
}

wee_tile wee_tile_at(const wee_map *map, const wee_changes *changes, int x, int y) {
    if (!wee_map_is_usable(map) || x < 0 || x >= map->columns * map->cell_width || y < 0 ||
        y >= map->rows * map->cell_height) {
        return (wee_tile){0};
    }
    return wee_tile_in(map, changes, x / map->cell_width, y / map->cell_height);
}

/* Returns whether the cell changed. One that is put back as it was drawn frees its place. */
static bool set_cell(const wee_map *map, wee_changes *changes, int index, int number) {
    if (read_tile(map, changes, index).number == number) {
        return false;
    }
    int count = count_of(changes);
    int place = find_change(changes, index);
    int listed = place < count && index_of(changes->cells[place]) == index;
    int needed = read_tile(map, NULL, index).number != number;
    if (count - listed + needed > WEE_CHANGES_MAX) {
        return false;
    }
    /* `listed` and `needed` are 0 or 1, so this one move opens a gap, closes one or does nothing.
     */
    uint32_t *change = changes->cells + place;
    memmove(change + needed, change + listed, (count - place - listed) * sizeof *change);
    if (needed) {
        *change = (uint32_t)index << NUMBER_BITS | (uint32_t)number;
    }
    changes->count = (uint32_t)(count - listed + needed);
    return true;
}

static bool replace_in_cell(const wee_map *map, wee_changes *changes, int column, int row,
                            wee_kinds kinds, int number) {
    bool changed = false;
    int frontmost = -1;
    for (int layer = 0; layer < wee_map_layers(map); layer++) {
        if (is_scenery(map, layer)) {
            continue;
        }
        int index = wee_cell_index(map, layer, column, row);
        wee_tile tile = read_tile(map, changes, index);
        frontmost = tile.number || frontmost < 0 ? index : frontmost;
        changed |= (tile.kinds & kinds) && set_cell(map, changes, index, number);
    }
    return kinds || frontmost < 0 ? changed : set_cell(map, changes, frontmost, number);
}

int wee_replace_tiles(const wee_map *map, wee_changes *changes, wee_box box, wee_kinds kinds,
                      int tile) {
    if (!wee_map_is_usable(map) || !changes || tile < 0 ||
        tile > wee_min(WEE_REPLACED_TILE_MAX, (int)wee_map_tile_count(map))) {
        return 0;
    }
    wee_cell_range columns = wee_cells_under(box.x, box.width, map->cell_width, map->columns);
    wee_cell_range rows = wee_cells_under(box.y, box.height, map->cell_height, map->rows);
    int changed = 0;
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            changed += replace_in_cell(map, changes, column, row, kinds, tile);
        }
    }
    return changed;
}
