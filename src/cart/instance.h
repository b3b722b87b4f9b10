/* A cart in RAM. All instances share one space, in which each lies like this:
 *
 *     | the pause's copy | globals, state | C's stack | the interpreter's stack | tables and code |
 *                        `----- the cart's RAM -------'
 *
 * Only the first two parts matter between calls. So a guest, which is a cart that is being checked
 * while another is open, may borrow the rest; the open one then loads its code again. */
#ifndef WEE_CART_INSTANCE_H
#define WEE_CART_INSTANCE_H

#include "format.h"
#include "wasm/wasm.h"

typedef enum wee_cart_role {
    WEE_CART_PLAYER, /* the open cart */
    WEE_CART_GUEST,  /* it is to check a level set */
    WEE_CART_UNRUN,  /* it is only validated */
} wee_cart_role;

typedef struct wee_instance {
    wee_wasm vm;
    wee_cart_role role;
    const wee_cart_game *game;
    uint32_t state;     /* its address */
    uint32_t kept_size; /* of its globals and state, which start its RAM */
    uint32_t scratch;   /* the address of WEE_CART_SCRATCH bytes, for what a call fills in */
} wee_instance;

enum { WEE_CART_SCRATCH = 112 };

/* Validates a cart and, unless it is WEE_CART_UNRUN, gives it fresh memory. Returns NULL or the
 * problem. A player takes the place of the one before. */
const char *wee_instance_load(wee_instance *instance, const uint8_t *bytes, size_t size,
                              wee_cart_role role);

/* Runs its C++ constructors, which can make only the calls that a guest can. */
wee_trap wee_instance_construct(wee_instance *instance, int32_t fuel);

/* Calls one of the function pointers in its `game`, and takes what that spends from `fuel`. Returns
 * 0 if it sets vm.trap. */
uint32_t wee_instance_call(wee_instance *instance, uint32_t pointer, const uint32_t arguments[3],
                           int32_t *fuel);

#endif
