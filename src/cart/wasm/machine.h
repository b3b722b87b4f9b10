/* One WebAssembly module, ready to run. wasm.h has the calls; see docs/inside/interpreter.md. */
#ifndef WEE_CART_WASM_MACHINE_H
#define WEE_CART_WASM_MACHINE_H

#include "reader.h"

enum {
    WEE_WASM_PAGE = 65536,
    WEE_WASM_WINDOWS = 2,
    WEE_WASM_NONE = UINT16_MAX, /* in place of a function's index */
};

typedef enum wee_trap {
    WEE_TRAP_NONE,
    WEE_TRAP_UNREACHABLE,
    WEE_TRAP_MEMORY,
    WEE_TRAP_DIVISION,
    WEE_TRAP_OVERFLOW,
    WEE_TRAP_FUNCTION, /* a call through a pointer to nothing, or to the wrong type */
    WEE_TRAP_STACK,
    WEE_TRAP_FUEL,
} wee_trap;

/* Addresses that can only be read, straight from flash. */
typedef struct wee_wasm_window {
    const uint8_t *bytes;
    uint32_t start, size;
} wee_wasm_window;

/* A module's memory is some RAM and some windows. Any other address traps. */
typedef struct wee_wasm_memory {
    uint8_t *ram;      /* zeroed, and aligned to 8 */
    uint32_t start;    /* the address of ram[0], a multiple of 8 */
    uint32_t size;     /* 0 for the pages that the module declares; a multiple of 8 */
    uint32_t capacity; /* to which it may grow */
    bool keeps_ram;    /* loading checks the module's data, but does not copy it there */
    wee_wasm_window windows[WEE_WASM_WINDOWS];
    uint32_t stack_floor; /* if not 0, global 0 is C's stack pointer, and traps below this */
} wee_wasm_memory;

typedef struct wee_wasm wee_wasm;

/* A function that modules may import from "env". All its values are i32. */
typedef struct wee_wasm_import {
    const char *name;
    uint32_t (*call)(wee_wasm *vm, const uint32_t *arguments);
    uint8_t parameters;
    bool has_result;
} wee_wasm_import;

typedef struct wee_wasm_signature {
    uint32_t parameters_at; /* in the file */
    uint16_t same_as;       /* the first signature that equals this one */
    uint8_t parameters;
    uint8_t result;
} wee_wasm_signature;

typedef struct wee_wasm_function {
    uint32_t body_at; /* in the file; for an import, its index among the host's */
    uint16_t signature;
    uint16_t code_at; /* in the cache, or 0 */
} wee_wasm_function;

typedef struct wee_wasm_global {
    uint32_t words[2];
    uint8_t type;
    bool is_mutable;
} wee_wasm_global;

/* What the host provides. All of it must last as long as the module runs. */
typedef struct wee_wasm_host {
    const wee_wasm_import *imports;
    size_t import_count;
    uint32_t *stack; /* for locals and calls */
    size_t stack_words;
    uint32_t *arena; /* for the module's tables; the rest caches translated code */
    size_t arena_words;
} wee_wasm_host;

struct wee_wasm {
    wee_wasm_memory memory;
    wee_wasm_host host;

    /* Spent by running: about one for each four instructions of a 32-bit processor. */
    int32_t fuel;
    wee_trap trap;
    uint16_t running;        /* the function that runs, or that trapped */
    const uint32_t *returns; /* the way back from it */

    const uint8_t *file;
    size_t file_size;
    const char *problem;
    wee_reader missing_import; /* its name, if that is the problem */

    wee_wasm_signature *signatures;
    wee_wasm_function *functions; /* the imports come first */
    wee_wasm_global *globals;
    uint16_t *table;
    uint32_t signature_count, function_count, import_count, global_count, table_size;
    uint32_t pages, most_pages;
    bool has_table, has_memory;
    uint16_t start; /* the function to call first, or WEE_WASM_NONE */

    uint16_t *cache;
    uint32_t cache_size, cache_used;
};

static inline wee_wasm_type wee_wasm_parameter(const wee_wasm *vm,
                                               const wee_wasm_signature *signature, unsigned n) {
    return (wee_wasm_type)(WEE_I32_CODE - vm->file[signature->parameters_at + n]);
}

#endif
