/* The carts that the tests' build makes. */
#ifndef TESTS_CART_SUPPORT_H
#define TESTS_CART_SUPPORT_H

#include "cart/cart.h"
#include "host/buffer.h"
#include "support/rig.h"

/* The bytes of NAME.wee. The caller frees them. */
buffer cart_file(const char *name);

/* It lasts as long as the program. */
const wee_cart *cart_named(const char *name);

void *cart_rig_open(const wee_cart *cart, rig_options options);

#endif
