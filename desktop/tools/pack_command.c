/* `weecade pack`: the last step of `make cart`. */
#include <stdlib.h>

#include "desktop/base/messages.h"
#include "desktop/base/options.h"
#include "desktop/base/program.h"
#include "desktop/files/files.h"
#include "host/carts/pack.h"

enum { MODULE_SIZE_MAX = 64 << 20 }; /* with what a debugger reads */

static int pack(int argc, char **argv) {
    if (wee_next_option(argc, argv, (const struct option[]){{0}}) == WEE_OPTION_WRONG) {
        return WEE_EXIT_USAGE;
    }
    if (argc - optind != 2) {
        return wee_misuse("pack takes a module and the name of the cart to write");
    }
    size_t size;
    char *module = wee_read_file(argv[optind], MODULE_SIZE_MAX, &size);
    if (!module) {
        return WEE_EXIT_FAILURE;
    }
    buffer cart = {0};
    const char *problem = host_pack_cart((const uint8_t *)module, size, &cart);
    if (problem) {
        wee_fail("cannot make %s: the game %s", argv[optind + 1], problem);
    }
    bool is_written = !problem && wee_write_file(argv[optind + 1], &cart);
    buffer_free(&cart);
    free(module);
    return is_written ? WEE_EXIT_OK : WEE_EXIT_FAILURE;
}

const wee_command wee_pack_command = {
    .name = "pack",
    .arguments = "MODULE.wasm CART.wee",
    .summary = "Make a cart of a WebAssembly module",
    .help = "Makes a cart of a game that clang has linked, and checks it as a board would.\n"
            "`make cart` in a game's folder does this for you.\n",
    .run = pack,
};
