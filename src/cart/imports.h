/* The calls of weecade.h, as a cart imports them. */
#ifndef WEE_CART_IMPORTS_H
#define WEE_CART_IMPORTS_H

#include "wasm/machine.h"

/* The windows in a cart's memory. The level set lies far above all else. */
enum { WEE_CONSTANTS_WINDOW, WEE_LEVELS_WINDOW, WEE_LEVELS_ADDRESS = 0x40000000 };

extern const wee_wasm_import wee_cart_imports[];
extern const size_t wee_cart_import_count;

/* The same for a cart that is not the game on the stage. Calls that concern that game do nothing,
 * and give 0. */
extern const wee_wasm_import wee_cart_guest_imports[];

#endif
