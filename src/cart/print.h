/* printf for a cart, whose format cannot be trusted and whose arguments lie in its own memory. Each
 * parameter but `room` is an address in the cart. */
#ifndef WEE_CART_PRINT_H
#define WEE_CART_PRINT_H

#include "wasm/machine.h"

/* As wee_log. */
void wee_cart_log(wee_wasm *vm, uint32_t format, uint32_t arguments);

/* As vsnprintf, which would add 18 KB to a cart that brought its own. */
uint32_t wee_cart_format(wee_wasm *vm, uint32_t to, uint32_t room, uint32_t format,
                         uint32_t arguments);

#endif
