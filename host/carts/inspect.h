/* Carts, as the tools round the firmware see them. */
#ifndef HOST_CARTS_INSPECT_H
#define HOST_CARTS_INSPECT_H

#include "cart/cart.h"

/* Checks a cart as a board would, and describes it. Returns NULL, or a message that starts with
 * "the cart". */
const char *host_inspect_cart(wee_cart *cart, const void *bytes, size_t size);

/* Describes the `given` cart, or else the one of that name in the virtual board's flash, which need
 * not have booted. Returns false if there is none. */
bool host_find_cart(wee_cart *cart, const char *name, const void *given, size_t size);

#endif
