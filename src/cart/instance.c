#include "instance.h"

#include <string.h>

#include "imports.h"

enum {
    SPACE = 69 * 1024,
    C_STACK = 8 * 1024,
    VALUE_STACK = 6 * 1024,
    RED_ZONE = 128, /* what a function may use below the stack pointer without moving it */
    KEPT_MAX = WEE_CART_GLOBALS_MAX + WEE_STATE_MAX + 32,
    PLAYER_END_MAX = 2 * KEPT_MAX,
};

static _Alignas(16) uint32_t space[SPACE / sizeof(uint32_t)];
static size_t player_end; /* of the two parts that a guest must leave alone */
static bool is_borrowed;  /* a guest has overwritten the player's tables and code */

static uint32_t aligned(uint32_t address) {
    return (address + 15) & ~15U;
}

static const char *check_functions(const wee_instance *instance) {
    const wee_cart_game *game = instance->game;
    const struct {
        uint32_t pointer;
        uint8_t parameters, result;
    } functions[] = {
        {game->start, 1, WEE_NO_TYPE},    {game->update, 1, WEE_NO_TYPE},
        {game->draw, 1, WEE_NO_TYPE},     {game->draw_title, 1, WEE_NO_TYPE},
        {game->idle, 1, WEE_NO_TYPE},     {game->autopilot, 1, WEE_I32},
        {game->report, 2, WEE_NO_TYPE},   {game->check_levels, 3, WEE_I32},
        {game->update_title, 1, WEE_I32},
    };
    const wee_wasm *vm = &instance->vm;
    for (size_t i = 0; i < sizeof functions / sizeof functions[0]; i++) {
        if (functions[i].pointer &&
            wee_wasm_function_at(vm, functions[i].pointer, functions[i].parameters,
                                 functions[i].result) == WEE_WASM_NONE) {
            return "has a function of the wrong type in its wee_game";
        }
    }
    /* A pause could not put any other back. */
    for (uint32_t i = 0; i < vm->global_count; i++) {
        if (vm->globals[i].is_mutable && (i > 0 || vm->globals[i].type != WEE_I32)) {
            return WEE_WASM_USES("globals other than the stack pointer");
        }
    }
    return NULL;
}

const char *wee_instance_load(wee_instance *instance, const uint8_t *bytes, size_t size,
                              wee_cart_role role) {
    wee_cart_contents contents;
    *instance = (wee_instance){.role = role};
    const char *problem = wee_cart_read(bytes, size, &contents);
    if (problem) {
        return problem;
    }
    const wee_cart_header *header = &contents.header;
    uint32_t start = header->constants_end & ~15U;
    instance->game = contents.game;
    instance->state = aligned(header->globals_end);
    instance->kept_size = aligned(instance->state + contents.game->state_size) - start;
    uint32_t ram_size = instance->kept_size + C_STACK;
    instance->scratch = start + ram_size - WEE_CART_SCRATCH;

    size_t ram_at = role == WEE_CART_GUEST ? player_end : instance->kept_size;
    size_t arena_at = ram_at + ram_size + VALUE_STACK;
    /* So that whether a cart is accepted never depends on which one is open. */
    if (role == WEE_CART_UNRUN && arena_at < PLAYER_END_MAX) {
        arena_at = PLAYER_END_MAX;
    }
    if (arena_at >= SPACE) {
        return "has no room beside the open cart";
    }
    const wee_wasm_memory memory = {
        .ram = (uint8_t *)space + ram_at,
        .start = start,
        .size = ram_size,
        .capacity = ram_size,
        .keeps_ram = role == WEE_CART_UNRUN,
        .windows[WEE_CONSTANTS_WINDOW] = {contents.data, contents.data_start,
                                          header->constants_end - contents.data_start},
        .stack_floor = start + instance->kept_size + RED_ZONE,
    };
    const wee_wasm_host host = {
        .imports = role == WEE_CART_PLAYER ? wee_cart_imports : wee_cart_guest_imports,
        .import_count = wee_cart_import_count,
        .stack = &space[(arena_at - VALUE_STACK) / sizeof *space],
        .stack_words = VALUE_STACK / sizeof *space,
        .arena = &space[arena_at / sizeof *space],
        .arena_words = (SPACE - arena_at) / sizeof *space,
    };
    if (!memory.keeps_ram) {
        memset(memory.ram, 0, ram_size);
    }
    is_borrowed = role != WEE_CART_PLAYER;
    if (role == WEE_CART_PLAYER) {
        player_end = 2 * instance->kept_size;
    }
    problem = wee_wasm_load(&instance->vm, bytes, size, &host, &memory);
    return problem ? problem : check_functions(instance);
}

static void prepare(wee_instance *instance, int32_t fuel) {
    wee_wasm *vm = &instance->vm;
    if (is_borrowed && instance->role == WEE_CART_PLAYER) {
        const wee_wasm_host host = vm->host;
        wee_wasm_memory memory = vm->memory;
        memory.keeps_ram = true;
        wee_wasm_load(vm, vm->file, vm->file_size, &host, &memory);
        is_borrowed = false;
    }
    if (vm->global_count > 0 && vm->globals[0].is_mutable) {
        vm->globals[0].words[0] = instance->scratch;
    }
    vm->fuel = fuel;
}

wee_trap wee_instance_construct(wee_instance *instance, int32_t fuel) {
    wee_wasm *vm = &instance->vm;
    if (vm->start != WEE_WASM_NONE) {
        const wee_wasm_import *imports = vm->host.imports;
        prepare(instance, fuel);
        vm->host.imports = wee_cart_guest_imports;
        wee_wasm_call(vm, vm->start);
        vm->host.imports = imports;
    }
    return vm->trap;
}

uint32_t wee_instance_call(wee_instance *instance, uint32_t pointer, const uint32_t arguments[3],
                           int32_t *fuel) {
    wee_wasm *vm = &instance->vm;
    prepare(instance, *fuel);
    memcpy(vm->host.stack, arguments, 3 * sizeof *arguments);
    wee_wasm_call(vm, vm->table[pointer]);
    *fuel = vm->fuel;
    return vm->trap ? 0 : vm->host.stack[0];
}
