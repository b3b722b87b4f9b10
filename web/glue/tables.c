/* The firmware's own tables, from which the page makes its lists and diagrams. */
#include "display/panels.h"
#include "runtime/cards.h"
#include "shell/hardware/wirings.h"
#include "sim/modules.h"
#include "web/glue/exports.h"
#include "weecade_system.h"

#include "game_list.h"

const wee_game *const web_games[] = {GAME_LIST};

bool web_game(int index) {
    const wee_game *game = web_games[index];
    reply_begin();
    if (game) {
        reply_text(game->name ? game->name : ""); /* booting says what is wrong with that */
        reply_text(game->name ? wee_game_title(game) : "");
        reply_number(game->check_levels != NULL);
    }
    return game;
}

bool web_panel(int index) {
    const wee_panel *panel = wee_panel_at(index);
    reply_begin();
    if (panel) {
        reply_text(panel->name);
        reply_text(panel->description);
        reply_text(panel->bus == WEE_BUS_SPI ? "SPI" : "I2C");
        reply_number(panel->width);
        reply_number(panel->height);
        reply_number(!sim_module_named(panel->name)->no_chip_select);
    }
    return panel;
}

bool web_chip(int index) {
    reply_begin();
    if (index < WEE_CHIPS) {
        reply_text(wee_chip_name((wee_chip)index));
    }
    return index < WEE_CHIPS;
}

bool web_wiring(int index) {
    const wee_wiring *wiring = wee_wiring_at(index);
    reply_begin();
    if (wiring) {
        reply_text(wiring->name);
        reply_text(wiring->description);
        reply_text(wiring->panel);
    }
    return wiring;
}

bool web_pins(int wiring, int chip) {
    const int8_t *pins = wee_wiring_at(wiring)->pins[chip];
    reply_begin();
    for (wee_pin_use use = 0; pins && use < WEE_PIN_USES; use++) {
        reply_text(wee_pin_use_name(use));
        reply_number(pins[use]);
    }
    return pins;
}
