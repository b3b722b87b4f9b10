/* Carts: games in WebAssembly, which run from flash as a `wee_game` like any other.
 *
 * A problem completes the sentence "The cart ...", and lasts until the next call. A cart's bytes
 * must be aligned to 4, and stay where they are while it is described or open. */
#ifndef WEE_CART_CART_H
#define WEE_CART_CART_H

#include "../runtime/stage.h"
#include "format.h"

typedef struct wee_cart {
    wee_game game; /* its functions work only while this cart is the open one */
    wee_sprite icon;
    bool plays_level_sets; /* in place of game.check_levels */
    const uint8_t *bytes;
    size_t size;
} wee_cart;

enum { WEE_CART_NAME_SIZE = 40 };

typedef struct wee_cart_trouble {
    const char *what;               /* such as "bad pointer" */
    char where[WEE_CART_NAME_SIZE]; /* a function's name, and then its caller's or "" */
    char caller[WEE_CART_NAME_SIZE];
} wee_cart_trouble;

/* Quickly fills in `cart`, which must then not be moved. Returns NULL or the problem. */
const char *wee_cart_describe(wee_cart *cart, const uint8_t *bytes, size_t size);

/* Validates all of a cart, and runs none of it. The open one plays on. */
const char *wee_cart_check(const uint8_t *bytes, size_t size);

/* The call that the last cart to be checked needs and weecade lacks, or "". */
const char *wee_cart_missing_call(void);

/* Makes it the open cart, and returns the memory that the stage is to give its game. */
wee_stage_memory wee_cart_open(const wee_cart *cart);

/* Why the open cart has stopped, or NULL. Once it has, its game's functions do nothing. */
const wee_cart_trouble *wee_cart_get_trouble(void);

/* Its `check_levels`, whether or not it is open. */
bool wee_cart_check_levels(const wee_cart *cart, const char *text, size_t size,
                           wee_level_report *report);

#endif
