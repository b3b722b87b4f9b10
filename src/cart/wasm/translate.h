/* Validates a function and translates it to the code of code.h, in one pass. */
#ifndef WEE_CART_WASM_TRANSLATE_H
#define WEE_CART_WASM_TRANSLATE_H

#include "machine.h"

/* Puts a function's code in the cache, which is first emptied if it has no room, or sets
 * vm->problem. What has been translated once cannot fail later. Returns the function's size in the
 * file. */
size_t wee_wasm_translate(wee_wasm *vm, uint32_t index);

#endif
