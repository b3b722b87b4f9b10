/* The instructions that games seldom use: those on i64, f32 and f64, and counts of bits. */
#ifndef WEE_CART_WASM_NUMERIC_H
#define WEE_CART_WASM_NUMERIC_H

#include "machine.h"

/* Takes and returns bits, and ignores the top half of a 32-bit operand. It spends fuel, and may set
 * vm->trap. Every NaN that it computes is the same one, so that all processors agree. */
uint64_t wee_wasm_numeric(wee_wasm *vm, unsigned opcode, uint64_t a, uint64_t b);

#endif
