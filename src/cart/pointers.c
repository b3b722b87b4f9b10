#include "pointers.h"

#include <string.h>

#include "../runtime/map/cells.h"
#include "layout.h"

static void *refuse(wee_wasm *vm, uint32_t address) {
    if (address) {
        vm->trap = WEE_TRAP_MEMORY;
    }
    return NULL;
}

const void *wee_cart_readable(wee_wasm *vm, uint32_t address, uint64_t size, size_t alignment) {
    const uint8_t *bytes = address && size <= UINT32_MAX
                               ? wee_wasm_readable(&vm->memory, address, (uint32_t)size)
                               : NULL;
    return bytes && ((uintptr_t)bytes & (alignment - 1)) == 0 ? bytes : refuse(vm, address);
}

void *wee_cart_writable(wee_wasm *vm, uint32_t address, uint32_t size, size_t alignment) {
    uint8_t *bytes = address ? wee_wasm_writable(&vm->memory, address, size) : NULL;
    return bytes && (address & (alignment - 1)) == 0 ? bytes : refuse(vm, address);
}

const char *wee_cart_text(wee_wasm *vm, uint32_t address, size_t *length) {
    wee_wasm_window rest = wee_wasm_rest(&vm->memory, address);
    const uint8_t *end = address && rest.bytes ? memchr(rest.bytes, '\0', rest.size) : NULL;
    *length = end ? (size_t)(end - rest.bytes) : 0;
    return end ? (const char *)rest.bytes : refuse(vm, address);
}

const wee_sprite *wee_cart_read_sprite(wee_wasm *vm, uint32_t address, wee_sprite *sprite) {
    const wee_cart_sprite *theirs = WEE_READABLE(vm, address, wee_cart_sprite, 1);
    if (!theirs) {
        return NULL;
    }
    uint32_t frames = (uint32_t)wee_max(theirs->frames, 1);
    uint32_t words = frames * theirs->height * ((theirs->width + 7U) / 8);
    uint32_t columns = frames * theirs->width * ((theirs->height + 7U) / 8);
    *sprite = (wee_sprite){theirs->width,
                           theirs->height,
                           theirs->frames,
                           theirs->transparent,
                           WEE_READABLE(vm, theirs->pixels, uint32_t, words),
                           WEE_READABLE(vm, theirs->mono, uint8_t, 2 * columns)};
    return vm->trap ? NULL : sprite;
}

const wee_map *wee_cart_read_map(wee_wasm *vm, uint32_t address, wee_map_copy *copy) {
    const wee_cart_map *theirs = WEE_READABLE(vm, address, wee_cart_map, 1);
    if (!theirs) {
        return NULL;
    }
    wee_map *map = &copy->map;
    *map = (wee_map){.columns = theirs->columns,
                     .rows = theirs->rows,
                     .cell_width = theirs->cell_width,
                     .cell_height = theirs->cell_height,
                     .layers = theirs->layers,
                     .gap = theirs->gap,
                     .tiles = wee_cart_read_sprite(vm, theirs->tiles, &copy->tiles),
                     .scenery = theirs->scenery};
    uint64_t cells = (uint64_t)map->columns * map->rows * (unsigned)wee_map_layers(map);
    map->cells = WEE_READABLE(vm, theirs->cells, uint8_t, cells);
    map->wide_cells = WEE_READABLE(vm, theirs->wide_cells, uint16_t, cells);
    map->info = WEE_READABLE(vm, theirs->info, wee_tile_info, wee_map_tile_count(map));
    return vm->trap ? NULL : map;
}
