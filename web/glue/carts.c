/* Making carts, and looking at them. */
#include "host/carts/inspect.h"
#include "host/carts/pack.h"
#include "host/game_name.h"
#include "runtime/cards.h"
#include "web/glue/exports.h"

bool web_check_name(const char *name) {
    return reply_unless(host_check_game_name(name));
}

bool web_pack_cart(const uint8_t *module, size_t size) {
    const char *problem = host_pack_cart(module, size, reply_begin());
    if (problem) {
        buffer_print(reply_begin(), "The game %s.", problem);
    }
    return !problem;
}

bool web_describe_cart(const uint8_t *bytes, size_t size) {
    wee_cart cart;
    if (!reply_unless(host_inspect_cart(&cart, bytes, size))) {
        return false;
    }
    reply_text(cart.game.name);
    reply_text(wee_game_title(&cart.game));
    reply_text(cart.game.author);
    reply_text(cart.game.instructions);
    return true;
}
