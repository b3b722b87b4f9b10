/* Object layers. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "host/maps/tiled.h"

struct tiled_template {
    const char *path;
    const art_node *node;
    struct tiled_template *next;
};

static const art_node *read_template(tiled_project *project, const char *path) {
    struct tiled_template *known = project->templates;
    while (known && strcmp(known->path, path) != 0) {
        known = known->next;
    }
    if (!known) {
        known = art_alloc(project->job, 1, sizeof *known);
        *known = (struct tiled_template){path, tiled_read_document(project->job, path),
                                         project->templates};
        project->templates = known;
    }
    return known->node;
}

const art_node *tiled_source_of(const tiled_object *object, const char *name) {
    for (int i = 0; i < TILED_SOURCES - 1; i++) {
        if (tiled_text(object->sources[i], name)[0]) {
            return object->sources[i];
        }
    }
    return NULL;
}

static double number_of(const tiled_object *object, const char *name, double fallback) {
    return tiled_number(tiled_source_of(object, name), name, fallback);
}

/* A template counts its tile from its own tile set. */
static bool find_sources(tiled_project *project, const tiled_map *map, tiled_object *object) {
    const char *name = tiled_text(object->sources[0], "template");
    const char *path = name[0] ? art_find_file(project->job, map->path, name) : NULL;
    const art_node *template = path ? read_template(project, path) : NULL;
    if (name[0] && !template) {
        return false;
    }
    object->sources[1] = tiled_child(template, "object");
    uint32_t cell = (uint32_t)(int64_t)number_of(object, "gid", 0);
    object->flips = cell >> TILED_FLIP_SHIFT & ~(unsigned)TILED_DIAGONAL;
    if (cell && tiled_source_of(object, "gid") == object->sources[1]) {
        const art_node *reference = tiled_child(template, "tileset");
        const tiled_set *set = reference ? tiled_read_set(project, path, reference) : NULL;
        double id = (cell & TILED_ID_BITS) - tiled_number(reference, "firstgid", 1);
        object->tile = set ? tiled_tile_of_set(set, id) : NULL;
    } else {
        object->tile = tiled_tile_of_map(map, cell);
    }
    object->sources[2] = object->tile ? object->tile->node : NULL;
    return !cell || object->tile ||
           art_fail(project->job, "%s: object %d shows a tile that is in no tile set", map->path,
                    object->id);
}

static void include_point(tiled_stamp *shape, double x, double y) {
    x = fmax(INT32_MIN, fmin(x, INT32_MAX));
    y = fmax(INT32_MIN, fmin(y, INT32_MAX));
    shape->width = fmax(shape->left + shape->width, x) - fmin(shape->left, x);
    shape->height = fmax(shape->top + shape->height, y) - fmin(shape->top, y);
    shape->left = fmin(shape->left, x);
    shape->top = fmin(shape->top, y);
}

static void include_points(tiled_stamp *shape, const art_node *outline) {
    for (const art_node *point = tiled_child(outline, ""); point; point = tiled_next(point)) {
        include_point(shape, tiled_number(point, "x", 0), tiled_number(point, "y", 0));
    }
    char *end = NULL;
    for (const char *text = tiled_text(outline, "points");; text = end) {
        double x = strtod(text, &end);
        if (end == text || *end != ',') {
            return;
        }
        include_point(shape, x, strtod(end + 1, &end));
    }
}

static tiled_stamp shape_of(const tiled_object *object) {
    tiled_stamp shape = {.flips = object->flips,
                         .x = number_of(object, "x", 0),
                         .y = number_of(object, "y", 0),
                         .width = fmax(number_of(object, "width", 0), 0),
                         .height = fmax(number_of(object, "height", 0), 0),
                         .degrees = number_of(object, "rotation", 0)};
    if (object->tile) {
        const tiled_set *set = object->tile->set;
        const wee_box *area = &object->tile->shown->area;
        shape.tile = object->tile->shown;
        shape.width = shape.width > 0 ? shape.width : area->width;
        shape.height = shape.height > 0 ? shape.height : area->height;
        shape.left = ((double)set->offset_x / area->width - set->anchor_x) * shape.width;
        shape.top = ((double)set->offset_y / area->height - set->anchor_y) * shape.height;
    }
    for (int i = 0; i < TILED_SOURCES - 1; i++) {
        include_points(&shape, tiled_child(object->sources[i], "polygon"));
        include_points(&shape, tiled_child(object->sources[i], "polyline"));
    }
    return shape;
}

bool tiled_enter_properties(tiled_project *project, const tiled_map *map, const art_node *node) {
    bool has_room = !tiled_child(node, "text") ||
                    tiled_enter(project->job, &project->properties, "text", TILED_NAMES_MAX) >= 0;
    for (const art_node *each = tiled_first_property(node); each; each = tiled_next(each)) {
        has_room &= tiled_enter(project->job, &project->properties, tiled_property_name(each),
                                TILED_NAMES_MAX) >= 0;
    }
    return has_room ||
           art_fail(project->job, "%s: there are over %d properties", map->path, TILED_NAMES_MAX);
}

static const char *class_of(const tiled_object *object) {
    const char *name = "";
    for (int i = 0; i < TILED_SOURCES && !name[0]; i++) {
        name = tiled_class(object->sources[i]);
    }
    return name;
}

/* A tile that is given no class, name or property can mean nothing to a game. */
static bool is_scenery(const tiled_object *object) {
    return object->tile && !class_of(object)[0] && !tiled_source_of(object, "name") &&
           !tiled_first_property(object->sources[0]) && !tiled_first_property(object->sources[1]);
}

static bool list_object(tiled_project *project, tiled_map *map, tiled_object object) {
    art_job *job = project->job;
    const char *class_name = class_of(&object);
    object.type =
        class_name[0] ? tiled_enter(job, &project->classes, class_name, TILED_NAMES_MAX) + 1 : 0;
    if (class_name[0] && object.type == 0) {
        return art_fail(job, "%s: there are over %d classes of object", map->path, TILED_NAMES_MAX);
    }
    const wee_box *box = &object.box;
    if (wee_max(wee_max(abs(box->x), abs(box->y)), wee_max(box->width, box->height)) > INT16_MAX) {
        return art_fail(job, "%s: object %d reaches over %d pixels from the map's corner",
                        map->path, object.id, INT16_MAX);
    }
    map->objects = art_grow(job, map->objects, map->object_count, sizeof object);
    map->objects[map->object_count++] = object;
    bool entered = true;
    for (int i = 0; i < TILED_SOURCES && entered; i++) {
        entered = tiled_enter_properties(project, map, object.sources[i]);
    }
    return entered;
}

/* The lower on the map, the further in front; otherwise as they were listed. */
static int by_height(const void *a, const void *b) {
    const tiled_stamp *one = a;
    const tiled_stamp *other = b;
    return one->y != other->y ? (one->y > other->y) - (one->y < other->y)
                              : one->order - other->order;
}

bool tiled_read_objects(tiled_project *project, tiled_map *map, tiled_layer *layer) {
    const art_node *node = tiled_first(layer->node, "objects", "object");
    for (; node; node = tiled_next(node)) {
        if (map->object_count + layer->stamp_count >= TILED_OBJECTS_MAX) {
            return art_fail(project->job, "%s has over %d objects", map->path, TILED_OBJECTS_MAX);
        }
        tiled_object object = {.sources = {node}, .id = tiled_int(node, "id", 0)};
        if (!art_has_room(project->job, map->path) || !find_sources(project, map, &object)) {
            return false;
        }
        tiled_stamp shape = shape_of(&object);
        object.box = tiled_stamp_box(&shape, layer);
        bool is_drawn = is_scenery(&object) || (object.tile && project->draws_objects);
        if (is_drawn && !layer->is_hidden && number_of(&object, "visible", 1) != 0) {
            tiled_add_stamp(project->job, layer, shape);
        }
        if (!is_scenery(&object) && !list_object(project, map, object)) {
            return false;
        }
    }
    if (layer->stamp_count > 0 && strcmp(tiled_text(layer->node, "draworder"), "index") != 0) {
        qsort(layer->stamps, layer->stamp_count, sizeof *layer->stamps, by_height);
    }
    return true;
}
