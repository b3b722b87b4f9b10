/* Validates and translates the instructions that only work on values: no blocks, jumps or calls. */
#ifndef WEE_CART_WASM_VALUES_H
#define WEE_CART_WASM_VALUES_H

#include "emit.h"

/* Refuses any opcode that it does not know. */
void wee_wasm_translate_value(wee_emitter *emitter, unsigned opcode);

#endif
