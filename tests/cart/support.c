#include "support.h"

#include <stdio.h>
#include <string.h>

#include "support/test.h"

buffer cart_file(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.wee", CARTS, name);
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    buffer file = {0};
    file.size = fread(buffer_extend(&file, WEE_CART_SIZE_MAX), 1, WEE_CART_SIZE_MAX, stream);
    fclose(stream);
    return file;
}

const wee_cart *cart_named(const char *name) {
    static wee_cart carts[32];
    wee_cart *cart = carts;
    while (cart->bytes && strcmp(cart->game.name, name) != 0) {
        cart++;
    }
    if (!cart->bytes) {
        buffer file = cart_file(name);
        assert_null(wee_cart_describe(cart, (const uint8_t *)file.bytes, file.size));
    }
    return cart;
}

void *cart_rig_open(const wee_cart *cart, rig_options options) {
    options.memory = wee_cart_open(cart);
    return rig_open(&cart->game, options);
}
