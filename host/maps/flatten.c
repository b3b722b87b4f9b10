/* Turns each layer into tiles that fill a cell, and whose pixels are either solid or clear. Where
 * Tiled would draw anything else, the cell is painted here, over the layers below, as a new tile.
 */
#include <string.h>

#include "host/maps/tiled.h"

enum { PAINTED_PIXELS_MAX = 1 << 27 };

/* The stamps that reach a cell, from the back. */
typedef struct pile {
    const tiled_stamp *stamp;
    struct pile *next;
} pile;

typedef struct flattening {
    art_job *job;
    tiled_map *map;
    pile **piles[WEE_MAP_LAYERS_MAX]; /* for each cell of each layer that has stamps */
    art_pixel *own, *below;           /* one cell: of a layer, and of all up to it */
    int64_t painted;
} flattening;

static bool is_retouched(const tiled_layer *layer) {
    return layer->x != 0 || layer->y != 0 || layer->opacity != 1 ||
           layer->tint[0] * layer->tint[1] * layer->tint[2] != 1;
}

static tiled_stamp stamp_of_cell(const tiled_map *map, const tiled_tile *tile, uint32_t cell,
                                 int index) {
    unsigned flips = cell >> TILED_FLIP_SHIFT;
    const wee_box *area = &tile->shown->area;
    int width = tile->set->stretches ? map->cell_width : area->width;
    int height = tile->set->stretches ? map->cell_height : area->height;
    int row = index / map->columns;
    tiled_stamp stamp = {tile->shown,
                         flips,
                         .x = index % map->columns * map->cell_width + tile->set->offset_x,
                         .y = (row + 1) * map->cell_height + tile->set->offset_y,
                         .width = flips & TILED_DIAGONAL ? height : width,
                         .height = flips & TILED_DIAGONAL ? width : height};
    stamp.top = -stamp.height;
    return stamp;
}

/* Tiles that can reach beyond their cells are stamped, in the order that the map asks for. */
static void stamp_tiles(art_job *job, const tiled_map *map, tiled_layer *layer) {
    int count = map->columns * map->rows;
    bool all_fit = layer->x == 0 && layer->y == 0;
    for (int i = 0; i < count && all_fit; i++) {
        const tiled_tile *tile = tiled_tile_of_map(map, layer->cells[i]);
        all_fit = !tile || tiled_fits(map, tile, layer->cells[i] >> TILED_FLIP_SHIFT);
    }
    const char *order = tiled_text(map->node, "renderorder");
    for (int i = 0; i < count && !all_fit; i++) {
        int column = strstr(order, "left") ? map->columns - 1 - i % map->columns : i % map->columns;
        int row = strstr(order, "up") ? map->rows - 1 - i / map->columns : i / map->columns;
        int index = row * map->columns + column;
        const tiled_tile *tile = tiled_tile_of_map(map, layer->cells[index]);
        if (tile) {
            tiled_add_stamp(job, layer, stamp_of_cell(map, tile, layer->cells[index], index));
        }
    }
}

static bool spend(flattening *work, int64_t cells) {
    work->painted += cells * wee_max(work->map->cell_width * work->map->cell_height, 16);
    return work->painted <= PAINTED_PIXELS_MAX ||
           art_fail(work->job,
                    "%s has over %d pixels of tiles that are see-through or do not fit its grid",
                    work->map->path, PAINTED_PIXELS_MAX);
}

static bool make_piles(flattening *work, int index) {
    const tiled_map *map = work->map;
    const tiled_layer *layer = &map->layers[index];
    pile **piles = work->piles[index] =
        art_alloc(work->job, map->columns * map->rows, sizeof(pile *));
    for (int i = layer->stamp_count - 1; i >= 0; i--) {
        wee_box box = tiled_stamp_box(&layer->stamps[i], layer);
        wee_cell_range columns = wee_cells_under(box.x, box.width, map->cell_width, map->columns);
        wee_cell_range rows = wee_cells_under(box.y, box.height, map->cell_height, map->rows);
        for (int row = rows.first; row <= rows.last && columns.first <= columns.last; row++) {
            if (!spend(work, columns.last + 1 - columns.first)) {
                return false;
            }
            for (int column = columns.first; column <= columns.last; column++) {
                pile *top = art_alloc(work->job, 1, sizeof *top);
                *top = (pile){&layer->stamps[i], piles[row * map->columns + column]};
                piles[row * map->columns + column] = top;
            }
        }
    }
    return true;
}

/* An animated tile cannot be painted once and for all, so its soft edges are made hard. */
static bool is_soft(tiled_tile *tile) {
    bool is_still = !tile->is_examined && !tiled_first(tile->node, "animation", "frame");
    for (int i = 0; is_still && i < tile->area.width * tile->area.height; i++) {
        uint8_t alpha = tiled_pixel(tile, i % tile->area.width, i / tile->area.width).alpha;
        tile->is_soft |= alpha > 0 && alpha < UINT8_MAX;
    }
    tile->is_examined = true;
    return tile->is_soft;
}

static tiled_tile *tile_in(const tiled_map *map, const tiled_layer *layer, int index) {
    return layer->cells ? tiled_tile_of_map(map, layer->cells[index]) : NULL;
}

static bool needs_painting(const flattening *work, int depth, int index) {
    const tiled_layer *layer = &work->map->layers[depth];
    const pile *stamps = work->piles[depth] ? work->piles[depth][index] : NULL;
    tiled_tile *tile = tile_in(work->map, layer, index);
    if (!tile) {
        return stamps != NULL;
    }
    return (stamps && stamps->next) || layer->is_hidden || is_retouched(layer) ||
           !tiled_fits(work->map, tile, layer->cells[index] >> TILED_FLIP_SHIFT) || is_soft(tile);
}

/* Leaves in `own` what this layer must show. Returns whether that is anything. */
static bool paint_cell(flattening *work, int depth, int index) {
    const tiled_map *map = work->map;
    const tiled_layer *layer = &map->layers[depth];
    const wee_box box = {index % map->columns * map->cell_width,
                         index / map->columns * map->cell_height, map->cell_width,
                         map->cell_height};
    const tiled_tile *tile = tile_in(map, layer, index);
    memset(work->own, 0, box.width * box.height * sizeof *work->own);
    if (work->piles[depth]) {
        for (const pile *each = work->piles[depth][index]; each; each = each->next) {
            tiled_paint_stamp(each->stamp, layer, box, work->own);
        }
    } else if (tile && !layer->is_hidden) {
        tiled_stamp stamp = stamp_of_cell(map, tile, layer->cells[index], index);
        tiled_paint_stamp(&stamp, layer, box, work->own);
    }
    bool shows = false;
    for (int i = 0; i < box.width * box.height; i++) {
        art_pixel own = work->own[i];
        art_pixel seen = work->below[i] = tiled_over(own, work->below[i]);
        bool is_drawn = own.alpha > 0 && art_is_drawn(seen);
        work->own[i] = is_drawn ? (art_pixel){seen.red, seen.green, seen.blue, UINT8_MAX, seen.mono}
                                : (art_pixel){.mono = own.mono};
        shows |= is_drawn || own.mono >= ART_MONO_DARK;
    }
    return shows;
}

static bool flatten_cell(flattening *work, int index) {
    tiled_map *map = work->map;
    int painted_layers = map->layer_count;
    while (painted_layers > 0 && !needs_painting(work, painted_layers - 1, index)) {
        painted_layers--;
    }
    if (painted_layers > 0) {
        memset(work->below, 0, map->cell_width * map->cell_height * sizeof *work->below);
    }
    for (int depth = 0; depth < map->layer_count; depth++) {
        const tiled_layer *layer = &map->layers[depth];
        tiled_tile *tile = tile_in(map, layer, index);
        bool shows = depth < painted_layers && paint_cell(work, depth, index);
        int number = 0;
        if (depth < painted_layers && needs_painting(work, depth, index)) {
            uint16_t kinds = tile ? tile->kinds | layer->kinds : 0;
            number = shows || kinds ? tiled_bank_pixels(work->job, map, work->own, kinds) : 0;
        } else if (tile) {
            number = tiled_bank_tile(work->job, map, tile, layer->cells[index] >> TILED_FLIP_SHIFT,
                                     layer->kinds);
        }
        if (number < 0) {
            return false;
        }
        map->numbers[depth * map->columns * map->rows + index] = (uint16_t)number;
    }
    return spend(work, painted_layers);
}

bool tiled_flatten(tiled_project *project, tiled_map *map) {
    art_job *job = project->job;
    int cells = map->columns * map->rows;
    int pixels = map->cell_width * map->cell_height;
    flattening work = {job, map, .own = art_alloc(job, pixels, sizeof(art_pixel)),
                       .below = art_alloc(job, pixels, sizeof(art_pixel))};
    map->numbers = art_alloc(job, wee_max(map->layer_count, 1) * cells, sizeof *map->numbers);
    bool going = tiled_choose_bank(project, map);
    for (int depth = 0; depth < map->layer_count && going; depth++) {
        tiled_layer *layer = &map->layers[depth];
        if (layer->cells && !layer->is_hidden) {
            stamp_tiles(job, map, layer);
        }
        going = layer->stamp_count == 0 || make_piles(&work, depth);
    }
    for (int index = 0; index < cells && going; index++) {
        going = flatten_cell(&work, index);
    }
    for (int i = 0; i < map->object_count && going; i++) {
        tiled_object *object = &map->objects[i];
        if (object->tile && tiled_fits(map, object->tile, 0)) {
            object->number = tiled_bank_tile(job, map, object->tile, 0, 0);
            going = object->number >= 0;
        }
    }
    /* C has no empty arrays. */
    memset(work.own, 0, pixels * sizeof *work.own);
    return going && (map->bank->frames.count > 0 || tiled_bank_pixels(job, map, work.own, 0) > 0);
}
