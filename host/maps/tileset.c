#include <string.h>

#include "host/maps/tiled.h"

bool tiled_read_image(art_job *job, const char *from, const art_node *node, tiled_tile *tile) {
    const art_node *image = tiled_child(node, "image");
    bool is_xml = image && image->children;
    const char *source = is_xml ? tiled_text(image, "source") : tiled_text(node, "image");
    if (!source[0]) {
        return !tiled_child(image, "data") ||
               art_fail(job, "%s has a picture inside it; save that as a PNG of its own", from);
    }
    uint32_t key =
        tiled_color(is_xml ? tiled_text(image, "trans") : tiled_text(node, "transparentcolor"), 0);
    const char *path = art_find_file(job, from, source);
    tile->picture = path ? art_load_picture(job, path, key ? key & 0xFFFFFF : ART_NO_KEY) : NULL;
    if (tile->picture) {
        tile->area = (wee_box){0, 0, tile->picture->width, tile->picture->height};
        tile->shown = tile;
    }
    return tile->picture != NULL;
}

static bool make_tiles(art_job *job, const char *from, tiled_set *set, int count) {
    if (count > ART_FRAMES_MAX) {
        return art_fail(job, "%s: the tile set '%s' has %d tiles, and the most is %d", from,
                        set->name, count, ART_FRAMES_MAX);
    }
    set->count = count;
    set->tiles = art_alloc(job, count, sizeof *set->tiles);
    for (int id = 0; id < count; id++) {
        set->tiles[id].set = set;
    }
    return art_has_room(job, from);
}

static bool cut_sheet(art_job *job, const char *from, const art_node *node, tiled_set *set,
                      const art_picture *sheet) {
    int width = tiled_int(node, "tilewidth", 0);
    int height = tiled_int(node, "tileheight", 0);
    int margin = tiled_int(node, "margin", 0);
    int spacing = tiled_int(node, "spacing", 0);
    if (width < 1 || height < 1 || margin < 0 || spacing < 0) {
        return art_fail(job, "%s: the tile set '%s' has a wrong tile size, margin or spacing", from,
                        set->name);
    }
    set->sheet = sheet;
    set->layout =
        (art_layout){.width = width, .height = height, .margin = margin, .spacing = spacing};
    int across = art_frames_along(sheet->width, width, margin, spacing);
    if (!make_tiles(job, from, set,
                    across * art_frames_along(sheet->height, height, margin, spacing))) {
        return false;
    }
    for (int id = 0; id < set->count; id++) {
        tiled_tile *tile = &set->tiles[id];
        tile->picture = sheet;
        tile->area = (wee_box){margin + id % across * (width + spacing),
                               margin + id / across * (height + spacing), width, height};
        tile->shown = tile;
    }
    return true;
}

/* A tile in a collection can be a part of its picture. */
static bool read_own_picture(art_job *job, const char *from, tiled_tile *tile) {
    if (!tiled_read_image(job, from, tile->node, tile)) {
        return false;
    }
    wee_box *area = &tile->area;
    area->x = wee_clamp(tiled_int(tile->node, "x", 0), 0, area->width - 1);
    area->y = wee_clamp(tiled_int(tile->node, "y", 0), 0, area->height - 1);
    area->width = wee_clamp(tiled_int(tile->node, "width", area->width), 1, area->width - area->x);
    area->height =
        wee_clamp(tiled_int(tile->node, "height", area->height), 1, area->height - area->y);
    return true;
}

static bool read_tiles(art_job *job, const char *from, const art_node *node, tiled_set *set) {
    const art_node *first = tiled_first(node, "tiles", "tile");
    tiled_tile sheet = {0};
    int count = 0;
    for (const art_node *each = first; each; each = tiled_next(each)) {
        count = wee_max(count, tiled_int(each, "id", 0) + 1);
    }
    if (!tiled_read_image(job, from, node, &sheet) ||
        !(sheet.picture ? cut_sheet(job, from, node, set, sheet.picture)
                        : make_tiles(job, from, set, count))) {
        return false;
    }
    for (const art_node *each = first; each; each = tiled_next(each)) {
        int id = tiled_int(each, "id", 0);
        if (id >= 0 && id < set->count) {
            set->tiles[id].node = each;
            if (!sheet.picture && !read_own_picture(job, from, &set->tiles[id])) {
                return false;
            }
        }
    }
    for (tiled_tile *tile = set->tiles; tile < set->tiles + set->count; tile++) {
        const art_node *frame = tiled_first(tile->node, "animation", "frame");
        const tiled_tile *shown = tiled_tile_of_set(set, tiled_number(frame, "tileid", -1));
        tile->shown = shown ? shown : tile;
    }
    return true;
}

/* Pictures are named after their files, and so is a tile set that is one picture. */
static const char *name_of(art_job *job, const art_node *node) {
    const char *image = tiled_text(tiled_child(node, "image"), "source");
    image = image[0] ? image : tiled_text(node, "image");
    return image[0] ? art_stem(job, art_path_beside(job, "", image)) : tiled_text(node, "name");
}

static void read_placing(const art_node *node, tiled_set *set) {
    const char *anchor = tiled_text(node, "objectalignment");
    anchor = anchor[0] && strcmp(anchor, "unspecified") != 0 ? anchor : "bottomleft";
    set->anchor_x = strstr(anchor, "left") ? 0 : strstr(anchor, "right") ? 1 : 0.5;
    set->anchor_y = strstr(anchor, "top") ? 0 : strstr(anchor, "bottom") ? 1 : 0.5;
    set->offset_x = tiled_int(tiled_child(node, "tileoffset"), "x", 0);
    set->offset_y = tiled_int(tiled_child(node, "tileoffset"), "y", 0);
    set->stretches = strcmp(tiled_text(node, "tilerendersize"), "grid") == 0;
}

tiled_set *tiled_read_set(tiled_project *project, const char *from, const art_node *node) {
    art_job *job = project->job;
    const char *source = tiled_text(node, "source");
    const char *path = source[0] ? art_find_file(job, from, source) : NULL;
    if (source[0] && !path) {
        return NULL;
    }
    tiled_set **place = &project->sets;
    for (; *place; place = &(*place)->next) {
        if (path && (*place)->path && strcmp((*place)->path, path) == 0) {
            return *place;
        }
    }
    from = path ? path : from;
    node = path ? tiled_read_document(job, path) : node;
    if (!node) {
        return NULL;
    }
    tiled_set *set = *place = art_alloc(job, 1, sizeof *set);
    set->path = path;
    set->name = name_of(job, node);
    read_placing(node, set);
    return read_tiles(job, from, node, set) ? set : NULL;
}

tiled_tile *tiled_tile_of_set(const tiled_set *set, double id) {
    return id >= 0 && id < set->count && set->tiles[(int)id].picture ? &set->tiles[(int)id] : NULL;
}

tiled_tile *tiled_tile_of_map(const tiled_map *map, uint32_t cell) {
    uint32_t id = cell & TILED_ID_BITS;
    int owner = -1;
    for (int i = 0; i < map->set_count && id > 0; i++) {
        bool is_later = owner < 0 || map->sets[i].first > map->sets[owner].first;
        owner = map->sets[i].first <= id && is_later ? i : owner;
    }
    return owner < 0 ? NULL : tiled_tile_of_set(map->sets[owner].set, id - map->sets[owner].first);
}

bool tiled_fits(const tiled_map *map, const tiled_tile *tile, unsigned flips) {
    const wee_box *area = &tile->shown->area;
    return tile->picture && area->width == map->cell_width && area->height == map->cell_height &&
           (!(flips & TILED_DIAGONAL) || area->width == area->height) && tile->set->offset_x == 0 &&
           tile->set->offset_y == 0;
}
