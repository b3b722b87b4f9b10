/* wee_log for a cart, whose format cannot be trusted and whose arguments lie in its own memory. */
#ifndef WEE_CART_PRINT_H
#define WEE_CART_PRINT_H

#include "wasm/machine.h"

/* Both are addresses in the cart. */
void wee_cart_print(wee_wasm *vm, uint32_t format, uint32_t arguments);

#endif
