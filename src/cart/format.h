/* What a cart says about itself, read without running it. docs/inside/formats.md has the format. */
#ifndef WEE_CART_FORMAT_H
#define WEE_CART_FORMAT_H

#include "layout.h"
#include "wasm/reader.h"
#include "weecade.h"

#define WEE_CART_SECTION "weecade"
#define WEE_CART_IS_NEWER "needs a newer weecade than " WEE_VERSION

enum {
    WEE_CART_SIZE_MAX = 256 * 1024,
    WEE_CART_GLOBALS_MAX = 16 * 1024, /* bytes of variables outside the state and the stack */
    WEE_CART_LABEL_MAX = 48,          /* bytes in a title or an author */
    WEE_CART_INSTRUCTIONS_MAX = 1000,
    WEE_CART_TUNE_MAX = 16 * 1024, /* bytes; a tune is read on as it plays, for no fuel */
};

/* The numbers in the cart's own section, after the format. All are addresses. */
typedef struct wee_cart_header {
    uint32_t game;
    uint32_t constants_end; /* the data below this is never written */
    uint32_t globals_end;
} wee_cart_header;

/* Everything here points into the file. */
typedef struct wee_cart_contents {
    wee_cart_header header;
    const uint8_t *data; /* its memory as it starts, from `data_start` on */
    uint32_t data_start, data_size;
    const wee_cart_game *game;
    const char *name, *title, *author, *instructions; /* all but the name may be NULL */
    const char *title_music;
    const uint32_t *palette;
    wee_sprite icon; /* with no pixels if it has none */
} wee_cart_contents;

/* Whether a file is WebAssembly, and so is meant to be a cart. */
bool wee_is_cart(const void *bytes, size_t size);

/* Returns NULL, or a problem that completes the sentence "The cart ...". `bytes` must be aligned to
 * 4. It does not look at the code. */
const char *wee_cart_read(const uint8_t *bytes, size_t size, wee_cart_contents *contents);

/* Whether a text has at most so many bytes, and no control characters. */
bool wee_cart_is_label(const char *text, size_t most);

#endif
