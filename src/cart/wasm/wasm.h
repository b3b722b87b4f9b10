/* Loads and runs WebAssembly, with no heap, from a file that stays where it is.
 *
 * It takes WebAssembly 1.0 with sign extension, saturating truncation, memory.copy and memory.fill,
 * which is what clang makes of C and C++. It refuses anything else by name. */
#ifndef WEE_CART_WASM_WASM_H
#define WEE_CART_WASM_WASM_H

#include "machine.h"

typedef enum wee_wasm_kind {
    WEE_WASM_FUNCTION,
    WEE_WASM_TABLE,
    WEE_WASM_MEMORY,
    WEE_WASM_GLOBAL,
} wee_wasm_kind;

/* Validates the whole module and fills its memory, but runs none of it. Returns NULL or the
 * problem. Data below the start of RAM is left for a window to show. */
const char *wee_wasm_load(wee_wasm *vm, const uint8_t *file, size_t size, const wee_wasm_host *host,
                          const wee_wasm_memory *memory);

/* Runs a function until it returns, traps or has spent vm->fuel. Its arguments start at
 * vm->host.stack, and so does its result; a 64-bit value takes two words, the low one first. */
wee_trap wee_wasm_call(wee_wasm *vm, uint32_t function);

/* After a trap: the function that many calls back from the one that ran, or WEE_WASM_NONE. */
uint32_t wee_wasm_caller(const wee_wasm *vm, size_t steps);

/* The function that a C function pointer stands for, or WEE_WASM_NONE unless it has that many i32
 * parameters and that result. */
uint32_t wee_wasm_function_at(const wee_wasm *vm, uint32_t pointer, unsigned parameters,
                              wee_wasm_type result);

/* Whether the signature with that index is such a one. */
bool wee_wasm_is_plain(const wee_wasm *vm, uint32_t index, unsigned parameters,
                       wee_wasm_type result);

/* These two need only the sections of a file. The first gives UINT32_MAX if there is none. */
uint32_t wee_wasm_export(wee_reader sections, wee_wasm_kind kind, const char *name);

/* What the "name" section calls a function or a data segment; empty if it does not say. */
typedef enum wee_wasm_names { WEE_FUNCTION_NAMES = 1, WEE_SEGMENT_NAMES = 9 } wee_wasm_names;
wee_reader wee_wasm_name(wee_reader sections, wee_wasm_names list, uint32_t index);

/* Where `size` bytes of the module's memory are, or NULL if it may not read or write them all. */
const uint8_t *wee_wasm_readable(const wee_wasm_memory *memory, uint32_t address, uint32_t size);
uint8_t *wee_wasm_writable(const wee_wasm_memory *memory, uint32_t address, uint32_t size);

/* The same for all that can be read from `address` on. Its `bytes` are NULL if nothing can. */
wee_wasm_window wee_wasm_rest(const wee_wasm_memory *memory, uint32_t address);

#endif
