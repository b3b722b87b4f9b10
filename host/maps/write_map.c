#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "host/maps/tiled.h"

typedef struct writer {
    const tiled_project *project;
    const art_source *source;
    art_job *job;
    buffer *out;
    int *place_of_id, ids; /* of the objects of the map in hand, counted from 1 */
} writer;

static void write_constants(const writer *to, const char *prefix, const char *group,
                            const tiled_names *names, int first) {
    buffer *out = art_declarations(to->source);
    bool any = false;
    for (int i = first; i < names->count; i++) {
        if (names->values[i] >= 0) {
            buffer_print(out, "%s    %s%s_%s = %d,\n", any ? "" : "enum {\n", prefix, group,
                         names->names[i], names->values[i]);
            any = true;
        }
    }
    buffer_print(out, "%s", any ? "};\n\n" : "");
}

/* A layer has a constant if it has the same place in every map that has it. */
static tiled_names name_layers(const writer *to) {
    tiled_names layers = {0};
    for (const tiled_map *map = to->project->maps; map; map = map->next) {
        for (int depth = 0; depth < map->layer_count; depth++) {
            int known = layers.count;
            int place = tiled_enter(to->job, &layers, map->layers[depth].name, TILED_NAMES_MAX);
            if (place >= 0) {
                layers.values[place] = place == known || layers.values[place] == depth ? depth : -1;
            }
        }
    }
    return layers;
}

static void write_names(const writer *to, const char *prefix) {
    tiled_names kinds = to->project->kinds;
    tiled_names classes = to->project->classes;
    tiled_names properties = to->project->properties;
    tiled_names layers = name_layers(to);
    for (int i = 0; i < TILED_NAMES_MAX; i++) {
        kinds.values[i] = 1 << i % TILED_KINDS_MAX;
        classes.values[i] = i + 1;
        properties.values[i] = i;
    }
    write_constants(to, prefix, "KIND", &kinds, 2);
    write_constants(to, prefix, "TILE", &to->project->tiles, 0);
    write_constants(to, prefix, "OBJECT", &classes, 0);
    write_constants(to, prefix, "PROPERTY", &properties, 0);
    write_constants(to, prefix, "LAYER", &layers, 0);
}

static void write_bank(const writer *to, const tiled_bank *bank) {
    art_write_sprite(to->source, art_print(to->job, "%s_tiles", bank->name), &bank->frames,
                     (art_coloring){bank->palette, .on_lit_ground = to->project->has_lit_ground,
                                    .about = bank->name});
    buffer_print(to->out,
                 "/* Kinds, first frame, ticks, frames, and whether it is opaque. */\n"
                 "static const wee_tile_info %s_tiles_info[] = {\n",
                 bank->name);
    for (int i = 0; i < bank->frames.count; i++) {
        const wee_tile_info *info = &bank->info[i];
        buffer_print(to->out, "    {0x%04X, %d, %d, %d, %d}, /* %d */\n", info->kinds,
                     info->first_frame, info->ticks, info->frames, info->opaque, i + 1);
    }
    buffer_print(to->out, "};\n\n");
}

/* Returns the name of the field that they go in. */
static const char *write_cells(const writer *to, const tiled_map *map) {
    int count = wee_max(map->layer_count, 1) * map->rows * map->columns;
    bool is_wide = false;
    for (int i = 0; i < count; i++) {
        is_wide |= map->numbers[i] > UINT8_MAX;
    }
    buffer_print(to->out, "static const uint%d_t %s_map_cells[] = {\n", is_wide ? 16 : 8,
                 map->name);
    for (int i = 0; i < count; i++) {
        if (i % (map->rows * map->columns) == 0) {
            buffer_print(to->out, "    /* layer %d */\n", i / (map->rows * map->columns));
        }
        buffer_print(to->out, "%s%d,%s", i % map->columns ? "" : "    ", map->numbers[i],
                     (i + 1) % map->columns ? "" : "\n");
    }
    buffer_print(to->out, "};\n\n");
    return is_wide ? "wide_cells" : "cells";
}

static void index_objects(writer *to, const tiled_map *map) {
    to->ids = 0;
    for (int i = 0; i < map->object_count; i++) {
        to->ids = wee_max(to->ids, map->objects[i].id + 1);
    }
    to->place_of_id = art_alloc(to->job, to->ids, sizeof *to->place_of_id);
    for (int i = 0; i < map->object_count; i++) {
        if (map->objects[i].id > 0) {
            to->place_of_id[map->objects[i].id] = i + 1;
        }
    }
}

static wee_property value_of(const writer *to, const art_node *property) {
    const char *type = tiled_text(property, "type");
    const char *text = tiled_property_text(property);
    double number = tiled_is_true(text) ? 1 : strtod(text, NULL);
    if (strcmp(type, "float") == 0) {
        number = round(number * WEE_ONE);
    } else if (strcmp(type, "color") == 0) {
        number = tiled_color(text, 0) & 0xFFFFFF;
    } else if (strcmp(type, "object") == 0) {
        number = number > 0 && number < to->ids ? to->place_of_id[(int)number] - 1 : -1;
    }
    bool is_text = !type[0] || strcmp(type, "string") == 0 || strcmp(type, "file") == 0;
    return (wee_property){isnan(number) ? 0 : (int)fmax(-INT32_MAX, fmin(number, INT32_MAX)),
                          is_text ? text : ""};
}

/* One value for each of the project's properties. Earlier sources win. */
static void write_values(const writer *to, const art_node *const *sources, int count) {
    tiled_names names = to->project->properties;
    wee_property values[TILED_NAMES_MAX] = {0};
    while (count-- > 0) {
        const art_node *text = tiled_child(sources[count], "text");
        if (text) {
            values[tiled_enter(to->job, &names, "text", 0)].text =
                text->text[0] ? text->text : tiled_text(text, "text");
        }
        const art_node *each = tiled_first_property(sources[count]);
        for (; each; each = tiled_next(each)) {
            values[tiled_enter(to->job, &names, tiled_property_name(each), 0)] = value_of(to, each);
        }
    }
    buffer_print(to->out, "    {");
    for (int i = 0; i < wee_max(names.count, 1); i++) {
        buffer_print(to->out, "%s{%d, ", i ? ", " : "", values[i].number);
        art_write_string(to->out, values[i].text ? values[i].text : "");
        buffer_print(to->out, "}");
    }
    buffer_print(to->out, "},\n");
}

static bool has_values(const tiled_object *object) {
    bool any = false;
    for (int i = 0; i < TILED_SOURCES; i++) {
        any |= tiled_first_property(object->sources[i]) || tiled_child(object->sources[i], "text");
    }
    return any;
}

/* The map's own come first, then those shared by all objects that have none, then the rest. */
enum { MAP_VALUES, NO_VALUES };

static void write_properties(const writer *to, const tiled_map *map) {
    buffer_print(to->out, "static const wee_property %s_map_properties[][%d] = {\n", map->name,
                 wee_max(to->project->properties.count, 1));
    write_values(to, &map->node, 1);
    write_values(to, NULL, 0);
    for (int i = 0; i < map->object_count; i++) {
        if (has_values(&map->objects[i])) {
            write_values(to, map->objects[i].sources, TILED_SOURCES);
        }
    }
    buffer_print(to->out, "};\n\n");
}

static const char *values_at(const writer *to, const tiled_map *map, int row) {
    return art_print(to->job, "%s_map_properties[%d]", map->name, row);
}

static void write_objects(const writer *to, const tiled_map *map) {
    buffer_print(to->out, "static const wee_object %s_map_objects[] = {\n", map->name);
    int row = NO_VALUES;
    for (const tiled_object *each = map->objects; each < map->objects + map->object_count; each++) {
        int style = (each->flips & TILED_HORIZONTAL ? WEE_FLIP : 0) |
                    (each->flips & TILED_VERTICAL ? WEE_FLIP_Y : 0);
        buffer_print(to->out, "    {%d, %d, %d, %d, %d, %d, %d, ", each->box.x, each->box.y,
                     each->box.width, each->box.height, each->type, style, each->number);
        art_write_string(to->out, tiled_text(tiled_source_of(each, "name"), "name"));
        buffer_print(to->out, ", %s},\n", values_at(to, map, has_values(each) ? ++row : NO_VALUES));
    }
    buffer_print(to->out, "};\n\n");
}

static void write_map(const writer *to, const tiled_map *map) {
    const char *field = write_cells(to, map);
    write_properties(to, map);
    if (map->object_count > 0) {
        write_objects(to, map);
    }
    uint32_t scenery = 0;
    for (int depth = 0; depth < map->layer_count; depth++) {
        scenery |= (uint32_t)map->layers[depth].is_scenery << depth;
    }
    uint32_t background = tiled_color(tiled_text(map->node, "backgroundcolor"), 0) & 0xFFFFFF;
    art_define(to->source, "wee_map", art_print(to->job, "%s_map", map->name), "");
    buffer_print(
        to->out,
        "    .columns = %d,\n    .rows = %d,\n    .cell_width = %d,\n    .cell_height = %d,\n"
        "    .layers = %d,\n    .%s = %s_map_cells,\n    .tiles = &%s_tiles,\n"
        "    .info = %s_tiles_info,\n    .scenery = 0x%X,\n    .objects = %s,\n"
        "    .object_count = %d,\n    .properties = %s,\n    .background = %d,\n};\n\n",
        map->columns, map->rows, map->cell_width, map->cell_height, map->layer_count, field,
        map->name, map->bank->name, map->bank->name, scenery,
        map->object_count ? art_print(to->job, "%s_map_objects", map->name) : "NULL",
        map->object_count, values_at(to, map, MAP_VALUES),
        art_nearest(&map->bank->palette, background, WEE_COLORS));
}

void tiled_write(const tiled_project *project, const art_source *source, const char *prefix) {
    writer to = {project, source, project->job, .out = source->code};
    write_names(&to, prefix);
    for (const tiled_bank *bank = project->banks; bank; bank = bank->next) {
        write_bank(&to, bank);
    }
    for (const tiled_map *map = project->maps; map; map = map->next) {
        index_objects(&to, map);
        write_map(&to, map);
    }
}
