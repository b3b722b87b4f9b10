/* The carts on the board. The shell reaches them only through `wee_options.carts`, so a program
 * that leaves that out links none of their code, and has none of their RAM. */
#ifndef WEE_SHELL_LIBRARY_CARTS_H
#define WEE_SHELL_LIBRARY_CARTS_H

#include "../../cart/cart.h"
#include "store/file_header.h"
#include "weecade_system.h"

/* The first level set's entry, whose name no cart may take. Any other is named GAME-levels. */
#define WEE_LEVELS_ENTRY "levels"

struct wee_cart_shelf {
    /* Looks at the stored carts. `given` is NULL, or one more that hides any of the same name.
     * Returns NULL, or why that one cannot be played. */
    const char *(*load)(const uint8_t *given, size_t size);

    /* NULL past the last. */
    const wee_cart *(*at)(int index);

    /* Whether a cart that has arrived may be stored. Returns NULL and describes it, or why not. */
    const char *(*admit)(const wee_file *file, wee_cart *cart);

    /* As in cart.h. The open cart stays in its place when the others are loaded again. */
    wee_stage_memory (*open)(const wee_cart *cart);
    const wee_cart_trouble *(*trouble)(void);
    bool (*check_levels)(const wee_cart *cart, const char *text, size_t size,
                         wee_level_report *report);
};

#endif
