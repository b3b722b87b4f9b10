#include "host/workbench.h"

#include <string.h>

#include "display/panels.h"
#include "host/problem.h"
#include "shell/hardware/settings.h"

static const char *either(const char *given, const char *fallback) {
    return given ? given : fallback;
}

void workbench_combine(run_setup *setup, const run_setup *fallback, buffer *both_settings) {
    setup->game = either(setup->game, fallback->game);
    /* Another board brings its own panel. */
    if (!setup->board || !fallback->board || strcmp(setup->board, fallback->board) == 0) {
        setup->panel = either(setup->panel, fallback->panel);
    }
    setup->board = either(setup->board, fallback->board);
    setup->chip = either(setup->chip, fallback->chip);
    if (setup->settings && fallback->settings) {
        buffer_print(both_settings, "%s %s", fallback->settings, setup->settings);
    }
    setup->settings = either(both_settings->bytes, either(setup->settings, fallback->settings));
    setup->faults = either(setup->faults, fallback->faults);
    setup->first_level = setup->first_level ? setup->first_level : fallback->first_level;
    setup->fresh |= fallback->fresh;
    if (!setup->rotation && !setup->has_rotation) {
        setup->has_rotation = fallback->has_rotation;
        setup->rotation = fallback->rotation;
    }
    if (!setup->has_seed) {
        setup->has_seed = fallback->has_seed;
        setup->seed = fallback->seed;
    }
    if (!setup->has_length) {
        setup->has_length = fallback->has_length;
        setup->length = fallback->length;
    }
    if (!setup->level_set) {
        setup->level_set = fallback->level_set;
        setup->level_set_size = fallback->level_set_size;
    }
}

static wee_bus_kind bus_of(const wee_wiring *wiring) {
    return sim_module_bus(sim_module_named(wiring->panel));
}

static const wee_wiring *usual_wiring(const char *game, const sim_module *module) {
    const wee_wiring *home = wee_wiring_at(WEE_WIRING_TFT);
    for (int id = WEE_WIRINGS - 1; game && id >= 0; id--) {
        home = strcmp(wee_wiring_at(id)->home_game, game) == 0 ? wee_wiring_at(id) : home;
    }
    if (!module || sim_module_bus(module) == bus_of(home)) {
        return home;
    }
    return wee_wiring_at(sim_module_bus(module) == WEE_BUS_SPI ? WEE_WIRING_TFT : WEE_WIRING_OLED);
}

static const char *choose_parts(run_setup *setup, sim_hardware *hardware) {
    const sim_module *module = setup->panel ? sim_module_named(setup->panel) : NULL;
    if (setup->panel && !module) {
        return host_problem("'%.40s' is not a panel; 'weecade list' names them", setup->panel);
    }
    const wee_wiring *wiring = setup->board ? wee_wiring_at(wee_wiring_index(setup->board))
                                            : usual_wiring(setup->game, module);
    if (!wiring) {
        return host_problem("'%.40s' is not a board; 'weecade list' names them", setup->board);
    }
    hardware->module = module ? module : sim_module_named(wiring->panel);
    setup->board = wiring->name;
    setup->panel = hardware->module->name;
    if (sim_module_bus(hardware->module) != bus_of(wiring)) {
        return host_problem("panel %s does not fit board %s, which takes %s", setup->panel,
                            setup->board, bus_of(wiring) == WEE_BUS_SPI ? "a TFT" : "an OLED");
    }
    while (setup->chip && strcmp(setup->chip, wee_chip_name(hardware->chip)) != 0) {
        if (++hardware->chip == WEE_CHIPS) {
            return host_problem("'%.40s' is not a chip: use esp32, esp32s3 or esp32c3",
                                setup->chip);
        }
    }
    if (!wiring->pins[hardware->chip]) {
        return host_problem("board %s is not made with an %s", setup->board, setup->chip);
    }
    return NULL;
}

static bool is_named(int32_t value) {
    return value != WEE_KEEP && value != WEE_AUTO;
}

const char *workbench_follow_settings(run_setup *setup) {
    wee_settings settings;
    const char *problem = wee_settings_parse(either(setup->settings, ""), &settings);
    if (problem) {
        return problem;
    }
    const int32_t *values = settings.values;
    if (!setup->board && is_named(values[WEE_SET_WIRING])) {
        setup->board = wee_wiring_at(values[WEE_SET_WIRING])->name;
    }
    if (!setup->panel && is_named(values[WEE_SET_PANEL])) {
        setup->panel = wee_panel_at(values[WEE_SET_PANEL])->name;
    }
    if (!setup->rotation && !setup->has_rotation && is_named(values[WEE_SET_ROTATION])) {
        setup->has_rotation = true;
        setup->rotation = values[WEE_SET_ROTATION];
    }
    return NULL;
}

static const char *wire(const run_setup *setup, sim_hardware *hardware) {
    wee_settings settings;
    const char *problem = wee_settings_parse(either(setup->settings, ""), &settings);
    if (problem) {
        return host_problem("%s", problem);
    }
    const int8_t *usual = wee_wiring_at(wee_wiring_index(setup->board))->pins[hardware->chip];
    int pins[WEE_PIN_USES];
    for (wee_pin_use use = 0; use < WEE_PIN_USES; use++) {
        int32_t named = settings.values[WEE_SET_PINS + use];
        pins[use] = is_named(named) ? (int)named : usual[use];
    }
    int32_t address = settings.values[WEE_SET_ADDRESS];
    hardware->i2c_address = is_named(address) ? (int)address : 0;
    hardware->page_only = settings.values[WEE_SET_PAGE_ONLY] == true;
    hardware->pins = (sim_pins){
        .sck = pins[WEE_USE_SCK],
        .mosi = pins[WEE_USE_MOSI],
        .dc = pins[WEE_USE_DC],
        .cs = pins[WEE_USE_CS],
        .rst = pins[WEE_USE_RST],
        .backlight = pins[WEE_USE_BACKLIGHT],
        .sda = pins[WEE_USE_SDA],
        .scl = pins[WEE_USE_SCL],
        .buzzer = pins[WEE_USE_BUZZER],
    };
    for (int i = 0; i <= WEE_USE_A - WEE_USE_LEFT; i++) {
        int pin = pins[WEE_USE_LEFT + i];
        hardware->controls.buttons[i] =
            (sim_button){pin != WEE_NO_PIN ? SIM_TO_GROUND : SIM_NO_BUTTON, .pin = pin};
    }
    return NULL;
}

const char *workbench_build(run_setup *setup, sim_hardware *hardware) {
    *hardware = (sim_hardware){.rotation = setup->rotation};
    if (setup->rotation < 0 || setup->rotation > 270 || setup->rotation % 90 != 0) {
        return "a rotation is 0, 90, 180 or 270 degrees";
    }
    const char *problem = choose_parts(setup, hardware);
    return problem ? problem : wire(setup, hardware);
}
