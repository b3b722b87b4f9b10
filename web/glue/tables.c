/* The firmware's own tables, from which the page makes its lists and diagrams. */
#include "display/panels.h"
#include "runtime/cards.h"
#include "shell/controls/buttons.h"
#include "shell/hardware/settings.h"
#include "shell/hardware/wirings.h"
#include "sim/sim.h"
#include "web/glue/exports.h"
#include "weecade_system.h"

#include "game_list.h"

const wee_game *const web_games[] = {GAME_LIST};

bool web_game(int index) {
    const wee_game *game = web_games[index];
    reply_begin();
    if (game) {
        reply_text(game->name); /* if there is none, booting says so */
        reply_text(game->name ? wee_game_title(game) : "");
        reply_number(game->check_levels != NULL);
        reply_text(game->author);
        reply_text(game->instructions);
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
        reply_number(wee_panel_has_color(panel));
    }
    return panel;
}

bool web_chip(int index) {
    reply_begin();
    if (sim_chip_name(index)) {
        reply_text(sim_chip_name(index));
    }
    return sim_chip_name(index);
}

bool web_button(int index) {
    reply_begin();
    if (index < WEE_BUTTONS) {
        reply_text(wee_button_name(index));
        reply_text(wee_button_keys(index));
    }
    return index < WEE_BUTTONS;
}

bool web_wiring(int index) {
    const wee_wiring *wiring = wee_wiring_at(index);
    reply_begin();
    if (wiring) {
        reply_text(wiring->name);
        reply_text(wiring->description);
        reply_text(wiring->panel);
        reply_number(wiring->ready_made);
    }
    return wiring;
}

bool web_wiring_settings(int wiring, int chip) {
    const char *words = wee_wiring_settings(wiring, sim_chip_name(chip));
    reply_begin();
    if (words) {
        reply_text(words);
    }
    return words;
}

bool web_setting(int index) {
    static const char *const scopes[] = {"player", "board", "wiring", "panel"};
    static const char *const buses[] = {
        [WEE_BUS_NONE] = "", [WEE_BUS_SPI] = "SPI", [WEE_BUS_I2C] = "I2C"};
    reply_begin();
    if (index < WEE_SETTINGS) {
        wee_setting_row about = *wee_setting_about((wee_setting)index);
        reply_text(about.name);
        reply_text(scopes[about.scope]);
        reply_number(about.pin != WEE_NOT_A_PIN);
        reply_number(about.pin == WEE_BUTTON_PIN);
        reply_text(buses[about.bus]);
        for (int value = 0; about.choice && about.choice(value); value++) {
            reply_text(about.choice(value));
        }
    }
    return index < WEE_SETTINGS;
}
