/* Tiled's maps on their way to C. They are read (tileset.c, read_map.c, objects.c), their layers
 * are made of tiles that fit the grid (bank.c, stamp.c, flatten.c), and they are written
 * (write_map.c). */
#ifndef HOST_MAPS_TILED_H
#define HOST_MAPS_TILED_H

#include "host/art/folder.h"
#include "host/art/source.h"
#include "host/maps/document.h"
#include "runtime/map/cells.h"

enum {
    TILED_KINDS_MAX = 16,
    TILED_NAMES_MAX = 255, /* of classes, of properties and of named tiles */
    TILED_SETS_MAX = 256,  /* in a map */
    TILED_OBJECTS_MAX = 65535,
};

/* The top three bits of a cell, as a number. */
enum { TILED_FLIP_SHIFT = 29, TILED_DIAGONAL = 1, TILED_VERTICAL = 2, TILED_HORIZONTAL = 4 };
#define TILED_ID_BITS 0x0FFFFFFFU

typedef struct tiled_tile {
    const struct tiled_set *set;
    const art_node *node;       /* NULL unless something is said of it */
    const art_picture *picture; /* NULL for a gap in the numbers */
    wee_box area;
    const struct tiled_tile *shown; /* at first: itself, or its animation's first frame */
    bool is_placed;                 /* in a tile layer */
    bool is_examined, is_soft;      /* it has pixels that are partly clear */
    uint16_t kinds;

    /* The numbers that it has been given, other than its own. */
    struct tiled_variant {
        const struct tiled_bank *bank;
        unsigned flips, kinds;
        int number;
        struct tiled_variant *next;
    } * variants;
} tiled_tile;

typedef struct tiled_set {
    const char *path; /* NULL if it is inside a map */
    const char *name;
    tiled_tile *tiles;
    int count;
    const art_picture *sheet; /* NULL if each tile has its own */
    art_layout layout;
    int offset_x, offset_y;
    double anchor_x, anchor_y; /* of an object, as parts of its size */
    bool stretches;            /* tiles are drawn at the size of the grid */
    struct tiled_set *next;
} tiled_set;

/* A tile drawn anywhere, at any size. The box is measured from x, y, and turned about it. */
typedef struct tiled_stamp {
    const tiled_tile *tile;
    unsigned flips;
    double x, y, left, top, width, height, degrees;
    int order; /* in which it was added */
} tiled_stamp;

typedef struct tiled_layer {
    const char *name;
    const art_node *node;
    uint32_t *cells; /* NULL unless it is a tile layer */
    tiled_stamp *stamps;
    int stamp_count;
    double x, y, opacity;
    double tint[3];
    bool is_hidden, is_scenery;
    uint16_t kinds;
} tiled_layer;

/* What an object is told by its own node, its template's and its tile's, in that order. */
enum { TILED_SOURCES = 3 };

typedef struct tiled_object {
    const art_node *sources[TILED_SOURCES];
    wee_box box;
    tiled_tile *tile;
    unsigned flips;
    int id, type, number; /* `number` is its tile's, in the bank */
} tiled_object;

/* The tiles of one or more maps: a whole tile set, by its own numbers, and then any others. */
typedef struct tiled_bank {
    const char *name;
    uint64_t digest; /* of that set */
    art_frames frames;
    wee_tile_info *info;
    int room;        /* for frames and their info */
    uint16_t *index; /* a hash table of the others */
    art_palette palette;
    struct tiled_bank *next;
} tiled_bank;

typedef struct tiled_map {
    const char *path, *name;
    const art_node *node;
    int columns, rows, cell_width, cell_height;
    struct {
        uint32_t first;
        tiled_set *set;
    } sets[TILED_SETS_MAX];
    tiled_layer layers[WEE_MAP_LAYERS_MAX];
    tiled_object *objects;
    int set_count, layer_count, object_count;

    tiled_bank *bank;
    const tiled_set *main_set;
    uint16_t *numbers; /* as in a wee_map */
    struct tiled_map *next;
} tiled_map;

/* Constants, in the order that they were met. */
typedef struct tiled_names {
    const char *names[TILED_NAMES_MAX];
    int values[TILED_NAMES_MAX];
    int count;
} tiled_names;

/* Maps that are converted together, and so share tiles and constants. */
typedef struct tiled_project {
    art_job *job;
    bool draws_objects;  /* every tile object is scenery too */
    bool has_lit_ground; /* some map's background is lit on a one-colour panel */
    tiled_map *maps;
    tiled_set *sets;
    tiled_bank *banks;
    tiled_names kinds, classes, properties, tiles;
    struct tiled_template *templates;
} tiled_project;

/* All that return false or NULL have called art_fail. */

/* ---- names.c ---- */

/* The place of a name, which is added if it is new and there are fewer than `most`; or -1. */
int tiled_enter(art_job *job, tiled_names *names, const char *text, int most);

/* Gives every tile and layer its kinds, once all the maps are read. */
bool tiled_find_kinds(tiled_project *project);

/* ---- tileset.c ---- */

/* `node` is a tile set in the file `from`, or a reference to another file. */
tiled_set *tiled_read_set(tiled_project *project, const char *from, const art_node *node);

/* The picture of a tile set, a tile or an image layer, as a tile. One that has none is left empty.
 */
bool tiled_read_image(art_job *job, const char *from, const art_node *node, tiled_tile *tile);

/* NULL, with nothing said, if there is no such tile. */
tiled_tile *tiled_tile_of_set(const tiled_set *set, double id);
tiled_tile *tiled_tile_of_map(const tiled_map *map, uint32_t cell);

/* Whether it exactly fills a cell. */
bool tiled_fits(const tiled_map *map, const tiled_tile *tile, unsigned flips);

static inline art_pixel tiled_pixel(const tiled_tile *tile, int x, int y) {
    return tile->picture->pixels[(tile->area.y + y) * tile->picture->width + tile->area.x + x];
}

/* ---- read_map.c and objects.c ---- */

bool tiled_read_map(tiled_project *project, const char *path, const art_node *node,
                    const char *name);

bool tiled_enter_properties(tiled_project *project, const tiled_map *map, const art_node *node);

/* Lists the objects, and adds those that are only scenery to the layer's stamps. */
bool tiled_read_objects(tiled_project *project, tiled_map *map, tiled_layer *layer);

/* The first of an object's sources that has this attribute, or NULL. */
const art_node *tiled_source_of(const tiled_object *object, const char *name);

/* ---- stamp.c ---- */

void tiled_add_stamp(art_job *job, tiled_layer *layer, tiled_stamp stamp);

/* The upright box round it, on the map. */
wee_box tiled_stamp_box(const tiled_stamp *stamp, const tiled_layer *layer);

/* Paints it over `pixels`, which are those of `box` on the map. */
void tiled_paint_stamp(const tiled_stamp *stamp, const tiled_layer *layer, wee_box box,
                       art_pixel *pixels);

art_pixel tiled_over(art_pixel top, art_pixel below);

/* ---- bank.c and flatten.c ---- */

bool tiled_choose_bank(tiled_project *project, tiled_map *map);

/* Each returns a number in the map's bank, which is 0 for nothing; or -1. */
int tiled_bank_tile(art_job *job, const tiled_map *map, tiled_tile *tile, unsigned flips,
                    uint16_t layer_kinds);
int tiled_bank_pixels(art_job *job, const tiled_map *map, const art_pixel *pixels, uint16_t kinds);

/* Fills in `numbers`, and those of the objects. */
bool tiled_flatten(tiled_project *project, tiled_map *map);

/* ---- write_map.c ---- */

/* Constants start with `prefix`. Each bank must have its name and its palette. */
void tiled_write(const tiled_project *project, const art_source *source, const char *prefix);

#endif
