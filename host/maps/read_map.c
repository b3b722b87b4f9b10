/* A map's size, tile sets and layers. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "host/maps/tiled.h"

enum { SIDE_PIXELS_MAX = INT16_MAX, REPEATS_MAX = 1 << 16 };

static bool read_csv(const char *text, uint32_t *cells, int count) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        unsigned long long cell = strtoull(text, &end, 10);
        if (end == text || cell > UINT32_MAX) {
            return false;
        }
        cells[i] = (uint32_t)cell;
        text = end + strspn(end, ", \t\r\n");
    }
    return *text == '\0';
}

static bool read_elements(const art_node *tile, uint32_t *cells, int count) {
    int read = 0;
    for (; tile && read < count; tile = tiled_next(tile)) {
        cells[read++] = (uint32_t)(int64_t)tiled_number(tile, "gid", 0);
    }
    return !tile && read == count;
}

static bool read_base64(art_job *job, const char *text, const char *compression, uint32_t *cells,
                        int count) {
    uint8_t *bytes = (uint8_t *)cells;
    bool whole = job->reader->unpack(text, compression, bytes, count * sizeof *cells);
    for (int i = 0; i < count; i++, bytes += sizeof *cells) {
        cells[i] = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return whole;
}

static bool read_cells(art_job *job, const tiled_map *map, tiled_layer *layer) {
    int count = map->columns * map->rows;
    const art_node *data = tiled_child(layer->node, "data");
    const art_node *settings = tiled_child(data, "encoding") ? data : layer->node;
    const char *text = tiled_text(layer->node, "data");
    layer->cells = art_alloc(job, count, sizeof *layer->cells);
    bool whole = false;
    if (strcmp(tiled_text(settings, "encoding"), "base64") == 0) {
        whole = read_base64(job, text, tiled_text(settings, "compression"), layer->cells, count);
    } else if (tiled_child(data, "tile")) {
        whole = read_elements(tiled_child(data, "tile"), layer->cells, count);
    } else {
        whole = read_csv(text, layer->cells, count);
    }
    if (!whole) {
        return art_fail(job, "%s: the layer '%s' is damaged: it should hold %d by %d tiles",
                        map->path, layer->name, map->columns, map->rows);
    }
    for (int i = 0; i < count; i++) {
        tiled_tile *tile = tiled_tile_of_map(map, layer->cells[i]);
        if (tile) {
            tile->is_placed = true;
        } else if (layer->cells[i] & TILED_ID_BITS) {
            return art_fail(
                job, "%s: the layer '%s' has tile %u at %d, %d, which is in no tile set", map->path,
                layer->name, layer->cells[i] & TILED_ID_BITS, i % map->columns, i / map->columns);
        }
    }
    return true;
}

/* Where a picture's copies start along one side, and how many there are. */
static int repeat(bool repeats, double offset, int size, int length, double *start) {
    *start = repeats ? -ceil(offset / size) * size : 0;
    return repeats ? length / size + 2 : 1;
}

static bool read_image_layer(art_job *job, const tiled_map *map, tiled_layer *layer) {
    tiled_tile *tile = art_alloc(job, 1, sizeof *tile);
    if (layer->is_hidden || !tiled_read_image(job, map->path, layer->node, tile) ||
        !tile->picture) {
        return job->problem.size == 0;
    }
    const wee_box size = tile->area;
    double left = 0;
    double top = 0;
    int across = repeat(tiled_int(layer->node, "repeatx", 0), layer->x, size.width,
                        map->columns * map->cell_width, &left);
    int down = repeat(tiled_int(layer->node, "repeaty", 0), layer->y, size.height,
                      map->rows * map->cell_height, &top);
    if (across * down > REPEATS_MAX) {
        return art_fail(job, "%s: the layer '%s' repeats its picture over %d times", map->path,
                        layer->name, REPEATS_MAX);
    }
    for (int row = 0; row < down; row++) {
        for (int column = 0; column < across; column++) {
            tiled_add_stamp(job, layer,
                            (tiled_stamp){tile, .x = left + column * size.width,
                                          .y = top + row * size.height, .width = size.width,
                                          .height = size.height});
        }
    }
    return true;
}

/* A layer takes on the looks of the group that it is in. */
static tiled_layer layer_within(const tiled_layer *group, const art_node *node) {
    uint32_t tint = tiled_color(tiled_text(node, "tintcolor"), UINT32_MAX);
    double opacity = fmax(0, fmin(tiled_number(node, "opacity", 1), 1)) * (tint >> 24) / UINT8_MAX;
    bool has_parallax =
        tiled_number(node, "parallaxx", 1) != 1 || tiled_number(node, "parallaxy", 1) != 1;
    tiled_layer layer = {.name = tiled_text(node, "name"),
                         .node = node,
                         .x = group->x + tiled_number(node, "offsetx", 0),
                         .y = group->y + tiled_number(node, "offsety", 0),
                         .opacity = group->opacity * opacity,
                         .is_hidden = group->is_hidden || !tiled_int(node, "visible", 1),
                         .is_scenery = group->is_scenery || has_parallax ||
                                       tiled_is_true(tiled_property(node, "scenery"))};
    for (int i = 0; i < 3; i++) {
        layer.tint[i] = group->tint[i] * (tint >> (16 - 8 * i) & 0xFF) / UINT8_MAX;
    }
    return layer;
}

static bool add_layer(art_job *job, tiled_map *map, tiled_layer layer, bool has_cells) {
    int64_t cells = (int64_t)(map->layer_count + 1) * map->columns * map->rows;
    if (map->layer_count == WEE_MAP_LAYERS_MAX || cells > WEE_MAP_CELLS_MAX) {
        return art_fail(job, "%s is too large: a map has at most %d layers, and %d cells in all",
                        map->path, WEE_MAP_LAYERS_MAX, WEE_MAP_CELLS_MAX);
    }
    layer.is_scenery |= !has_cells;
    tiled_layer *added = &map->layers[map->layer_count++];
    *added = layer;
    return !has_cells || read_cells(job, map, added);
}

static bool read_layer(tiled_project *project, tiled_map *map, tiled_layer layer,
                       const char *type) {
    art_job *job = project->job;
    if (strcmp(type, "layer") == 0 || strcmp(type, "tilelayer") == 0) {
        return add_layer(job, map, layer, true);
    }
    if ((strcmp(type, "objectgroup") == 0 && !tiled_read_objects(project, map, &layer)) ||
        (strcmp(type, "imagelayer") == 0 && !read_image_layer(job, map, &layer))) {
        return false;
    }
    return layer.stamp_count == 0 || add_layer(job, map, layer, false);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than ART_DEPTH_MAX */
static bool read_layers(tiled_project *project, tiled_map *map, const tiled_layer *group) {
    const art_node *list = tiled_child(group->node, "layers");
    for (const art_node *node = (list ? list : group->node)->children; node; node = node->next) {
        const char *type = list ? tiled_text(node, "type") : node->name;
        tiled_layer layer = layer_within(group, node);
        if (!(strcmp(type, "group") == 0 ? read_layers(project, map, &layer)
                                         : read_layer(project, map, layer, type))) {
            return false;
        }
    }
    return true;
}

static bool read_size(art_job *job, tiled_map *map) {
    const char *orientation = tiled_text(map->node, "orientation");
    if (!orientation[0]) {
        return art_fail(job, "%s is not a Tiled map", map->path);
    }
    if (strcmp(orientation, "orthogonal") != 0) {
        return art_fail(job, "%s is %s, and only orthogonal maps can be drawn", map->path,
                        orientation);
    }
    if (tiled_int(map->node, "infinite", 0)) {
        return art_fail(job, "%s is infinite; untick Infinite in its map properties", map->path);
    }
    map->columns = tiled_int(map->node, "width", 0);
    map->rows = tiled_int(map->node, "height", 0);
    map->cell_width = tiled_int(map->node, "tilewidth", 0);
    map->cell_height = tiled_int(map->node, "tileheight", 0);
    if (wee_min(map->cell_width, map->cell_height) < 1 ||
        wee_max(map->cell_width, map->cell_height) > ART_SIDE_MAX) {
        return art_fail(job, "%s has tiles of %dx%d, and they can be from 1x1 to %dx%d", map->path,
                        map->cell_width, map->cell_height, ART_SIDE_MAX, ART_SIDE_MAX);
    }
    if (wee_min(map->columns, map->rows) < 1 || map->columns * map->cell_width > SIDE_PIXELS_MAX ||
        map->rows * map->cell_height > SIDE_PIXELS_MAX ||
        map->columns * map->rows > WEE_MAP_CELLS_MAX) {
        return art_fail(
            job, "%s is %d by %d tiles; a map has from 1 to %d, and sides of up to %d pixels",
            map->path, map->columns, map->rows, WEE_MAP_CELLS_MAX, SIDE_PIXELS_MAX);
    }
    return true;
}

static bool read_sets(tiled_project *project, tiled_map *map) {
    const art_node *node = tiled_first(map->node, "tilesets", "tileset");
    for (; node; node = tiled_next(node), map->set_count++) {
        if (map->set_count == TILED_SETS_MAX) {
            return art_fail(project->job, "%s has over %d tile sets", map->path, TILED_SETS_MAX);
        }
        map->sets[map->set_count].first = (uint32_t)(int64_t)tiled_number(node, "firstgid", 1);
        map->sets[map->set_count].set = tiled_read_set(project, map->path, node);
        if (!map->sets[map->set_count].set) {
            return false;
        }
    }
    return true;
}

bool tiled_read_map(tiled_project *project, const char *path, const art_node *node,
                    const char *name) {
    tiled_map **last = &project->maps;
    while (*last) {
        last = &(*last)->next;
    }
    tiled_map *map = *last = art_alloc(project->job, 1, sizeof *map);
    map->path = path;
    map->name = name;
    map->node = node;
    const tiled_layer whole = {.node = node, .opacity = 1, .tint = {1, 1, 1}};
    return art_has_room(project->job, path) && read_size(project->job, map) &&
           read_sets(project, map) && tiled_enter_properties(project, map, node) &&
           read_layers(project, map, &whole);
}
