/* wee_draw_map against a sprite or a rectangle for each cell, with seeded random maps. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/canvas.h"
#include "runtime/stage.h"
#include "support/test.h"

enum { TILES = 6, CELLS_MAX = 3 * 70 * 20 };

static uint32_t seed = 1;

static int between(int low, int high) {
    seed = seed * 1664525 + 1013904223;
    return low + (int)((seed >> 8) % (uint32_t)(high - low + 1));
}

/* Even tiles are opaque. The arrays are exact, so that the sanitizer sees a read past an end. */
static wee_sprite make_tiles(int width, int height) {
    int frame_words = height * ((width + 7) / 8);
    int frame_pairs = width * ((height + 7) / 8);
    uint32_t *pixels = calloc(TILES * frame_words, sizeof *pixels);
    uint8_t *mono = calloc(TILES * frame_pairs, 2);
    for (int i = 0; i < 8 * TILES * frame_words; i++) {
        bool may_be_clear = i / 8 / frame_words % 2 && between(0, 1);
        pixels[i / 8] = pixels[i / 8] << 4 | (may_be_clear ? 15 : between(0, 14));
    }
    for (int i = 0; i < TILES * frame_pairs; i++) {
        mono[2 * i] = (uint8_t)between(0, 255);
        mono[2 * i + 1] = (uint8_t)(i / frame_pairs % 2 ? between(0, 255) : 255);
    }
    if (between(0, 5) == 0) {
        free(mono);
        mono = NULL;
    }
    return (wee_sprite){
        (uint8_t)width, (uint8_t)height, TILES, between(0, 3) ? 15 : WEE_COLORS, pixels, mono};
}

static int any_size(void) {
    return between(0, 2) ? 8 * between(1, 3) : between(1, 20);
}

static void draw_cell(wee_box cell, wee_box clip, const wee_map *map, int number) {
    int right = wee_min(cell.x + cell.width, clip.x + clip.width);
    int bottom = wee_min(cell.y + cell.height, clip.y + clip.height);
    int left = wee_max(cell.x, clip.x);
    int top = wee_max(cell.y, clip.y);
    wee_clip(left, top, right - left, bottom - top);
    if (!map->tiles && number > 0) {
        wee_clear(number);
    } else if (number > 0 && number <= TILES) {
        const wee_tile_info *info = map->info ? &map->info[number - 1] : &(wee_tile_info){0};
        wee_draw_sprite(cell.x, cell.y, map->tiles,
                        info->frames ? info->first_frame + wee_ticks() / info->ticks % info->frames
                                     : number - 1,
                        0);
    }
}

static void check_map(const wee_map *map, uint8_t *cells) {
    static uint32_t before[WEE_CANVAS_MEMORY_WORDS / 2];
    const wee_canvas *canvas = wee_canvas_get();
    size_t size = sizeof *before * canvas->stride * canvas->rows;
    for (size_t i = 0; i < size / sizeof *before; i++) {
        canvas->words[i] = before[i] = seed * (uint32_t)i;
    }
    wee_box clip = {0, 0, 240, 240};
    if (between(0, 2) == 0) {
        clip = (wee_box){between(0, 40), between(0, 30), between(0, 90), between(0, 50)};
    }
    int x = between(-100, 30);
    int y = between(-40, 20);
    int layer = between(WEE_ALL_LAYERS, 1);
    wee_changes changes = {0};
    wee_box changed = {between(0, 100), between(0, 50), 2 * map->cell_width, 2 * map->cell_height};
    wee_replace_tiles(map, &changes, changed, 0, between(0, TILES));
    wee_clip(clip.x, clip.y, clip.width, clip.height);
    wee_origin(3, -2);
    wee_draw_map(x - 3, y + 2, map, &changes, layer);
    wee_origin(0, 0);
    uint32_t *drawn = wee_canvas_frame(WEE_FRAME_SHOWN);
    memcpy(drawn, canvas->words, size);
    memcpy(canvas->words, before, size);

    for (uint32_t i = 0; i < changes.count; i++) {
        cells[changes.cells[i] >> 12] = (uint8_t)changes.cells[i];
    }
    for (int i = 0; i < map->layers * map->rows * map->columns; i++) {
        wee_box cell = {x + i % map->columns * map->cell_width,
                        y + i / map->columns % map->rows * map->cell_height,
                        map->cell_width - map->gap, map->cell_height - map->gap};
        if (layer == WEE_ALL_LAYERS || layer == i / map->columns / map->rows) {
            draw_cell(cell, clip, map, cells[i]);
        }
    }
    assert_memory_equal(drawn, canvas->words, size);
}

static void check_random_map(void) {
    static const wee_tile_info info[WEE_COLORS] = {
        {.opaque = true}, {0}, {.opaque = true}, {0}, {.opaque = true}};
    static const wee_tile_info animated[TILES] = {
        {.opaque = true}, {.first_frame = 1, .ticks = 3, .frames = 4}, {.opaque = true}};
    static uint8_t cells[CELLS_MAX];
    static uint16_t wide_cells[CELLS_MAX];
    wee_map map = {(uint16_t)between(0, 70), (uint16_t)between(1, 20), (uint8_t)any_size(),
                   (uint8_t)any_size(),      (uint8_t)between(1, 3),   .gap = between(0, 7) == 0};
    bool fits = between(0, 5);
    wee_sprite tiles =
        make_tiles(fits ? map.cell_width : any_size(), fits ? map.cell_height : any_size());
    bool mostly_opaque = between(0, 1);
    for (int i = 0; i < CELLS_MAX; i++) {
        int number = mostly_opaque && between(0, 9) ? 1 + 2 * between(0, 2) : between(0, TILES + 1);
        wide_cells[i] = cells[i] = (uint8_t)number;
    }
    map.cells = between(0, 1) ? cells : NULL;
    map.wide_cells = wide_cells;
    map.tiles = between(0, 4) ? &tiles : NULL;
    map.info = between(0, 4) == 0 ? NULL : map.tiles && between(0, 1) ? animated : info;
    check_map(&map, cells);
    free((void *)tiles.pixels);
    free((void *)tiles.mono);
}

static void nothing(void *state) {
    (void)state;
}

TEST(a_map_draws_as_its_cells_would) {
    static const wee_game game = {.name = "clock", .update = nothing, .plays_itself = true};
    wee_canvas_open(128, 64, false);
    wee_stage_open(&(wee_stage_options){.game = &game});
    for (int trial = 0; trial < 1200; trial++) {
        bool color = trial % 2;
        wee_stage_tick();
        wee_canvas_open(trial % 4 < 2 ? 128 : color ? 135 : 72, trial % 8 < 4 ? 64 : 40, color);
        wee_canvas_lock(false);
        check_random_map();
    }
}

TEST(wild_maps_and_places_draw_nothing) {
    static const uint8_t cells[] = {1};
    static const wee_tile_info past_the_end[WEE_COLORS] = {{.first_frame = 999, .frames = 9}};
    const wee_map block = {1, 1, 8, 8, .cells = cells};
    const wee_map *wild[] = {
        &(wee_map){0},
        &(wee_map){1, 1, 0, 8, .cells = cells},
        &(wee_map){1, 1, 8, 8, .layers = 33, .cells = cells},
        &(wee_map){1, 1, 8, 8, .gap = 255, .cells = cells},
        &(wee_map){1, 1, 8, 8, .cells = cells, .tiles = &(wee_sprite){.width = 8}},
        &(wee_map){1, 1, 8, 8, .cells = cells, .info = past_the_end},
        &(wee_map){UINT16_MAX, UINT16_MAX, 8, 8, .cells = cells},
    };
    wee_canvas_open(128, 64, true);
    wee_canvas_lock(false);
    for (int i = 0; i < COUNT_OF(wild); i++) {
        wee_draw_map(0, 0, wild[i], NULL, WEE_ALL_LAYERS);
    }
    wee_draw_map(0, 0, NULL, NULL, 0);
    wee_draw_map(INT_MIN, INT_MAX, &block, NULL, 0);
    wee_draw_map(0, 0, &block, NULL, 1);
    assert_int_equal(wee_canvas_get()->words[0], 0);
    wee_draw_map(0, 0, &block, &(wee_changes){.count = UINT32_MAX}, 0);
    assert_int_equal(wee_canvas_get()->words[0], 0x11111111);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_draws_as_its_cells_would),
        cmocka_unit_test(wild_maps_and_places_draw_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
