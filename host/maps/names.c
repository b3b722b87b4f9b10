/* The kinds of tile, and the other words of a project that become constants. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "host/maps/tiled.h"

int tiled_enter(art_job *job, tiled_names *names, const char *text, int most) {
    const char *name = art_constant(job, "", text);
    for (int i = 0; i < names->count; i++) {
        if (strcmp(names->names[i], name) == 0) {
            return i;
        }
    }
    if (names->count >= most) {
        return -1;
    }
    names->names[names->count] = name;
    return names->count++;
}

static bool add_kind(tiled_project *project, const char *name, uint16_t *kinds) {
    int bit = tiled_enter(project->job, &project->kinds, name, TILED_KINDS_MAX);
    *kinds |= (uint16_t)(bit < 0 ? 0 : 1 << bit);
    return bit >= 0;
}

/* `solid` can mean nothing else, so there a number or a "yes" will do for a tick. */
static bool is_ticked(const art_node *property) {
    const char *name = tiled_property_name(property);
    const char *text = tiled_property_text(property);
    bool is_ours = strcasecmp(name, "solid") == 0 || strcasecmp(name, "ledge") == 0;
    return tiled_is_true(text) ||
           (is_ours && (strtod(text, NULL) != 0 || strcasecmp(text, "yes") == 0));
}

static void note_unused_property(art_job *job, const tiled_set *set) {
    for (const tiled_tile *tile = set->tiles; tile < set->tiles + set->count; tile++) {
        const art_node *each = tile->is_placed ? tiled_first_property(tile->node) : NULL;
        for (; each; each = tiled_next(each)) {
            const char *name = tiled_property_name(each);
            if (!is_ticked(each) && strcasecmp(tiled_property_text(each), "false") != 0 &&
                strcasecmp(name, "name") != 0) {
                art_note(job,
                         "%s: the tile property '%s' is not used; in a layer, a tile has only its "
                         "class and its ticked bool properties",
                         set->name, name);
                return;
            }
        }
    }
}

/* A class is a kind, and so is a property that is ticked. Returns the first with no room, or NULL.
 */
static const char *add_kinds(tiled_project *project, const art_node *node, const char *class_name,
                             uint16_t *kinds) {
    if (class_name[0] && !add_kind(project, class_name, kinds)) {
        return class_name;
    }
    for (const art_node *each = tiled_first_property(node); each; each = tiled_next(each)) {
        if (is_ticked(each) && !add_kind(project, tiled_property_name(each), kinds)) {
            return tiled_property_name(each);
        }
    }
    return NULL;
}

static const char *add_tile_kinds(tiled_project *project, bool needed) {
    for (const tiled_set *set = project->sets; set; set = set->next) {
        for (tiled_tile *tile = set->tiles; tile < set->tiles + set->count; tile++) {
            if ((tile->is_placed || tiled_property(tile->node, "name")[0]) != needed) {
                continue;
            }
            const char *extra =
                add_kinds(project, tile->node, tiled_class(tile->node), &tile->kinds);
            if (extra && needed) {
                return extra;
            }
        }
    }
    return NULL;
}

bool tiled_find_kinds(tiled_project *project) {
    uint16_t ours = 0;
    add_kind(project, "solid", &ours);
    add_kind(project, "ledge", &ours);
    const char *extra = add_tile_kinds(project, true);
    for (tiled_map *map = project->maps; map; map = map->next) {
        for (tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
            if (!extra && layer->cells && !layer->is_scenery) {
                extra = add_kinds(project, layer->node, "", &layer->kinds);
            }
        }
    }
    if (extra) {
        return art_fail(
            project->job,
            "there are more than %d kinds of tile besides solid and ledge, such as '%s'; "
            "each class and each ticked property is one",
            TILED_KINDS_MAX - 2, extra);
    }
    for (const tiled_set *set = project->sets; set; set = set->next) {
        note_unused_property(project->job, set);
    }
    /* Tiles that are only objects' pictures, or are not placed yet, have what room is left. */
    add_tile_kinds(project, false);
    return true;
}
