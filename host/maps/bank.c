/* Collects the tiles that maps need. A flipped tile is a tile of its own, so drawing never flips.
 */
#include <string.h>

#include "host/maps/tiled.h"

enum { PIXELS_MAX = 16 << 20, INDEX_SIZE = 2 * (ART_FRAMES_MAX + 1), ANIMATION_MAX = UINT8_MAX };

static const tiled_layer plain_layer = {.opacity = 1, .tint = {1, 1, 1}};

/* FNV-1a */
static uint64_t digest(uint64_t sum, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3;
    }
    return sum;
}

static size_t frame_size(const tiled_bank *bank) {
    return (size_t)bank->frames.width * bank->frames.height * sizeof(art_pixel);
}

/* Makes room for one more tile, and returns its pixels, cleared. It counts once it is kept. */
static art_pixel *draft(art_job *job, const tiled_map *map) {
    tiled_bank *bank = map->bank;
    int count = bank->frames.count;
    if (count == ART_FRAMES_MAX || count * frame_size(bank) > PIXELS_MAX * sizeof(art_pixel)) {
        art_fail(job, "%s needs too many different tiles: the most is %d, or %d pixels", map->path,
                 ART_FRAMES_MAX, PIXELS_MAX);
        return NULL;
    }
    if (bank->room == count) {
        bank->frames.pixels = art_grow(job, bank->frames.pixels, count, frame_size(bank));
        bank->info = art_grow(job, bank->info, count, sizeof *bank->info);
        bank->room++;
    }
    return art_has_room(job, map->path)
               ? memset(art_frame(&bank->frames, count), 0, frame_size(bank))
               : NULL;
}

static bool draft_tile(art_job *job, const tiled_map *map, const tiled_tile *tile, unsigned flips) {
    art_pixel *pixels = draft(job, map);
    if (pixels && tile) {
        const tiled_stamp stamp = {tile, flips, .width = map->cell_width,
                                   .height = map->cell_height};
        tiled_paint_stamp(&stamp, &plain_layer, (wee_box){0, 0, map->cell_width, map->cell_height},
                          pixels);
    }
    return pixels != NULL;
}

static int keep(tiled_bank *bank, wee_tile_info info) {
    const art_pixel *pixels = art_frame(&bank->frames, bank->frames.count);
    bool opaque = true;
    for (int i = 0; i < bank->frames.width * bank->frames.height; i++) {
        opaque &= art_is_drawn(pixels[i]) && pixels[i].mono != ART_MONO_CLEAR;
    }
    info.opaque = opaque;
    bank->info[bank->frames.count] = info;
    return ++bank->frames.count;
}

/* Keeps the draft unless the bank has its like. */
static int keep_once(tiled_bank *bank, uint16_t kinds) {
    const art_pixel *pixels = art_frame(&bank->frames, bank->frames.count);
    size_t place = (size_t)(digest(kinds, pixels, frame_size(bank)) >> 32) % INDEX_SIZE;
    for (; bank->index[place]; place = (place + 1) % INDEX_SIZE) {
        int frame = bank->index[place] - 1;
        if (bank->info[frame].kinds == kinds &&
            memcmp(art_frame(&bank->frames, frame), pixels, frame_size(bank)) == 0) {
            return frame + 1;
        }
    }
    return bank->index[place] = (uint16_t)keep(bank, (wee_tile_info){.kinds = kinds});
}

int tiled_bank_pixels(art_job *job, const tiled_map *map, const art_pixel *pixels, uint16_t kinds) {
    art_pixel *drafted = draft(job, map);
    if (!drafted) {
        return -1;
    }
    memcpy(drafted, pixels, frame_size(map->bank));
    return keep_once(map->bank, kinds);
}

/* ---- Animations: frames one after another, each for the same time ---- */

typedef struct animation {
    const tiled_tile *frames[ANIMATION_MAX];
    int count, ticks;
} animation;

static int ticks_of(const art_node *frame) {
    return wee_clamp(WEE_MS(tiled_int(frame, "duration", 0)), 1, UINT16_MAX);
}

static int common_divisor(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* A frame that lasts longer than the others is repeated. */
static animation animation_of(const tiled_tile *tile) {
    const art_node *first = tiled_first(tile->node, "animation", "frame");
    animation steps = {0};
    int64_t total = 0;
    for (const art_node *frame = first; frame; frame = tiled_next(frame)) {
        steps.ticks = common_divisor(steps.ticks, ticks_of(frame));
        total += ticks_of(frame);
    }
    int64_t least = (total + ANIMATION_MAX - 1) / ANIMATION_MAX;
    steps.ticks = wee_max(steps.ticks, least < UINT16_MAX ? (int)least : UINT16_MAX);
    int64_t end = 0;
    for (const art_node *frame = first; frame; frame = tiled_next(frame)) {
        end += ticks_of(frame);
        for (; steps.count < ANIMATION_MAX && (int64_t)steps.count * steps.ticks < end;
             steps.count++) {
            steps.frames[steps.count] =
                tiled_tile_of_set(tile->set, tiled_number(frame, "tileid", -1));
        }
    }
    return steps;
}

static bool is_in_bank_already(const tiled_map *map, const animation *steps) {
    const tiled_tile *first = steps->frames[0];
    bool in_order = first && first->set == map->main_set;
    for (int i = 0; i < steps->count && in_order; i++) {
        in_order = steps->frames[i] == first + i && tiled_fits(map, first + i, 0);
    }
    return in_order;
}

static bool animate(art_job *job, const tiled_map *map, int number, const tiled_tile *tile,
                    unsigned flips) {
    tiled_bank *bank = map->bank;
    animation steps = animation_of(tile);
    if (steps.count == 0) {
        return true;
    }
    bool is_there = flips == 0 && is_in_bank_already(map, &steps);
    int first = is_there ? (int)(steps.frames[0] - tile->set->tiles) : bank->frames.count;
    bool opaque = true;
    for (int i = 0; i < steps.count; i++) {
        if (!is_there) {
            if (!draft_tile(job, map, steps.frames[i], flips)) {
                return false;
            }
            keep(bank, (wee_tile_info){0});
        }
        opaque &= bank->info[first + i].opaque != 0;
    }
    wee_tile_info *info = &bank->info[number - 1];
    *info = (wee_tile_info){info->kinds, (uint16_t)first, (uint16_t)steps.ticks,
                            (uint8_t)steps.count, info->opaque && opaque};
    return true;
}

int tiled_bank_tile(art_job *job, const tiled_map *map, tiled_tile *tile, unsigned flips,
                    uint16_t layer_kinds) {
    uint16_t kinds = tile->kinds | layer_kinds;
    if (tile->set == map->main_set && flips == 0 && kinds == tile->kinds) {
        return (int)(tile - tile->set->tiles) + 1;
    }
    struct tiled_variant *known = tile->variants;
    while (known && (known->bank != map->bank || known->flips != flips || known->kinds != kinds)) {
        known = known->next;
    }
    if (known) {
        return known->number;
    }
    if (!draft_tile(job, map, tile->shown, flips)) {
        return -1;
    }
    int number = tiled_first(tile->node, "animation", "frame")
                     ? keep(map->bank, (wee_tile_info){.kinds = kinds})
                     : keep_once(map->bank, kinds);
    known = art_alloc(job, 1, sizeof *known);
    *known = (struct tiled_variant){map->bank, flips, kinds, number, tile->variants};
    tile->variants = known;
    return animate(job, map, number, tile, flips) ? number : -1;
}

/* ---- Which bank a map uses ---- */

/* The first of the map's tile sets that has a tile in one of its layers, filling a cell. */
static const tiled_set *find_main_set(const tiled_map *map) {
    int first = map->set_count;
    for (const tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (int i = 0; layer->cells && i < map->columns * map->rows && first > 0; i++) {
            const tiled_tile *tile = tiled_tile_of_map(map, layer->cells[i]);
            for (int set = 0; tile && set < first && tiled_fits(map, tile, 0); set++) {
                first = map->sets[set].set == tile->set ? set : first;
            }
        }
    }
    return first < map->set_count ? map->sets[first].set : NULL;
}

static bool name_tile(tiled_project *project, const tiled_map *map, const tiled_tile *tile,
                      int number) {
    const char *name = tiled_property(tile->node, "name");
    int place = name[0] ? tiled_enter(project->job, &project->tiles, name, TILED_NAMES_MAX) : 0;
    if (!name[0] || (place >= 0 && project->tiles.values[place] == number)) {
        return true;
    }
    if (place < 0 || project->tiles.values[place] != 0) {
        return art_fail(project->job,
                        "%s: the tile name '%s' has two numbers, or is one of over %d names",
                        map->path, name, TILED_NAMES_MAX);
    }
    project->tiles.values[place] = number;
    return true;
}

static bool add_main_set(tiled_project *project, const tiled_map *map) {
    const tiled_set *set = map->main_set;
    for (const tiled_tile *tile = set->tiles; tile < set->tiles + set->count; tile++) {
        if (!draft_tile(project->job, map, tiled_fits(map, tile, 0) ? tile : NULL, 0) ||
            !name_tile(project, map, tile,
                       keep(map->bank, (wee_tile_info){.kinds = tile->kinds}))) {
            return false;
        }
    }
    for (int id = 0; id < set->count; id++) {
        if (!animate(project->job, map, id + 1, &set->tiles[id], 0)) {
            return false;
        }
    }
    return true;
}

/* Maps share a bank if their main sets are alike, even if each has a copy of its own inside it. */
bool tiled_choose_bank(tiled_project *project, tiled_map *map) {
    map->main_set = find_main_set(map);
    for (const tiled_map *other = project->maps; other != map; other = other->next) {
        if (map->main_set && other->main_set == map->main_set &&
            other->cell_width == map->cell_width && other->cell_height == map->cell_height) {
            map->bank = other->bank;
            return true;
        }
    }
    tiled_bank *bank = map->bank = art_alloc(project->job, 1, sizeof *bank);
    bank->name = map->main_set ? map->main_set->name : map->name;
    bank->frames = (art_frames){map->cell_width, map->cell_height, 0, NULL};
    if (map->main_set && !add_main_set(project, map)) {
        return false;
    }
    bank->digest = digest((uint64_t)map->cell_width << 8 | (uint64_t)map->cell_height,
                          bank->frames.pixels, bank->frames.count * frame_size(bank));
    bank->digest = digest(bank->digest, bank->info, bank->frames.count * sizeof *bank->info);
    tiled_bank **place = &project->banks;
    while (*place && (*place)->digest != bank->digest) {
        place = &(*place)->next;
    }
    if (!*place) {
        bank->index = art_alloc(project->job, INDEX_SIZE, sizeof *bank->index);
        *place = bank;
    }
    map->bank = *place;
    return true;
}
