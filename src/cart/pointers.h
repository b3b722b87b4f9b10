/* Turns a cart's addresses into pointers that are safe to hand to weecade's calls.
 *
 * Address 0 gives NULL. So does one that leads outside the cart's memory, however indirectly, or is
 * not aligned for its type; that also sets vm->trap. */
#ifndef WEE_CART_POINTERS_H
#define WEE_CART_POINTERS_H

#include "wasm/wasm.h"
#include "weecade.h"

#define WEE_READABLE(vm, address, type, count)                                                     \
    ((const type *)wee_cart_readable(vm, address, sizeof(type) * (uint64_t)(count), _Alignof(type)))
#define WEE_WRITABLE(vm, address, type)                                                            \
    ((type *)wee_cart_writable(vm, address, sizeof(type), _Alignof(type)))
const void *wee_cart_readable(wee_wasm *vm, uint32_t address, uint64_t size, size_t alignment);
void *wee_cart_writable(wee_wasm *vm, uint32_t address, uint32_t size, size_t alignment);

/* Also gives its length, without the NUL. */
const char *wee_cart_text(wee_wasm *vm, uint32_t address, size_t *length);

/* These fill in a struct with our own pointers, and return it. */
const wee_sprite *wee_cart_read_sprite(wee_wasm *vm, uint32_t address, wee_sprite *sprite);

typedef struct wee_map_copy {
    wee_map map;
    wee_sprite tiles;
} wee_map_copy;
const wee_map *wee_cart_read_map(wee_wasm *vm, uint32_t address, wee_map_copy *copy);

#endif
