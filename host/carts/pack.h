/* Makes a cart of what the linker gives for the options in cart/. */
#ifndef HOST_CARTS_PACK_H
#define HOST_CARTS_PACK_H

#include <stdint.h>

#include "../buffer.h"

/* Fills the empty `cart` with one that a board will accept. Returns NULL, or a problem that
 * completes the sentence "The game ...". */
const char *host_pack_cart(const uint8_t *module, size_t size, buffer *cart);

#endif
