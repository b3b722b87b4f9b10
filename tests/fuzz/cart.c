/* Carts: whatever is accepted is played, and nothing that it does reaches past its own memory. */
#include <string.h>

#include "cart/cart.h"
#include "fuzz/fuzz.h"
#include "runtime/checksum.h"
#include "support/rig.h"

static void play(const wee_cart *cart, size_t choice) {
    static const char levels[4] = "text";
    if (cart->plays_level_sets) {
        wee_cart_check_levels(cart, levels, sizeof levels, &(wee_level_report){0});
    }
    rig_open(&cart->game, (rig_options){.screen = rig_screens[choice % RIG_SCREENS],
                                        .first_level = cart->game.result_delay,
                                        .level_set = choice % 8 ? NULL : levels,
                                        .level_set_size = choice % 8 ? 0 : sizeof levels,
                                        .memory = wee_cart_open(cart)});
    wee_draw_sprite(0, 0, cart->game.icon, 0, 0);
    for (int tick = 0; tick < 6; tick++) {
        rig_tick(WEE_A | wee_stage_autopilot());
        if (tick % 5 == 0) {
            rig_draw();
        }
    }
    if (cart->game.report) {
        cart->game.report(wee_stage_state(), (wee_stat[WEE_STATS_MAX]){{0}});
    }
    const wee_cart_trouble *trouble = wee_cart_get_trouble();
    fuzz_require(!trouble || strcmp(trouble->where, "its file") != 0, "what is accepted opens");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static wee_cart cart;
    if (!wee_cart_check(data, size)) {
        fuzz_require(!wee_cart_describe(&cart, data, size), "what is accepted is described");
        play(&cart, wee_crc32(0, data, size));
    }
    return 0;
}
