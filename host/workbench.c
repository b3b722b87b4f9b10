#include "host/workbench.h"

#include <string.h>

#include "display/panels.h"
#include "host/problem.h"
#include "shell/hardware/settings.h"
#include "shell/hardware/wirings.h"
#include "sim/boards/boards.h"

static const char *either(const char *given, const char *fallback) {
    return given ? given : fallback;
}

void workbench_combine(run_setup *setup, const run_setup *fallback, buffer *both_settings) {
    if (!setup->cart && !setup->game) {
        setup->cart = fallback->cart;
        setup->cart_size = fallback->cart_size;
    }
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
    for (int id = WEE_WIRINGS_FOUND - 1; game && id >= 0; id--) {
        home = strcmp(wee_wiring_at(id)->home_game, game) == 0 ? wee_wiring_at(id) : home;
    }
    if (!module || sim_module_bus(module) == bus_of(home)) {
        return home;
    }
    return wee_wiring_at(sim_module_bus(module) == WEE_BUS_SPI ? WEE_WIRING_TFT : WEE_WIRING_OLED);
}

static bool is_a_chip(const char *name) {
    int index = 0;
    while (sim_chip_name(index) && strcmp(sim_chip_name(index), name) != 0) {
        index++;
    }
    return sim_chip_name(index);
}

static const char *choose_parts(run_setup *setup, sim_hardware *hardware) {
    const sim_module *module = setup->panel ? sim_module_named(setup->panel) : NULL;
    if (setup->panel && !module) {
        return host_problem("'%.40s' is not a panel; 'weecade list' names them", setup->panel);
    }
    const char *board = setup->board ? setup->board : usual_wiring(setup->game, module)->name;
    if (!sim_board_build(board, NULL, hardware)) {
        return host_problem("'%.40s' is not a board; 'weecade list' names them", board);
    }
    if (setup->chip && !is_a_chip(setup->chip)) {
        return host_problem("'%.40s' is not a chip: use esp32, esp32s3 or esp32c3", setup->chip);
    }
    if (!sim_board_build(board, setup->chip, hardware)) {
        return host_problem("board %s is not made with an %s", board, setup->chip);
    }
    wee_bus_kind bus = sim_module_bus(hardware->module);
    if (module && strcmp(module->name, hardware->module->name) != 0) {
        hardware->module = module;
    }
    setup->board = board;
    setup->panel = hardware->module->name;
    if (sim_module_bus(hardware->module) != bus) {
        return host_problem("panel %s does not fit board %s, which takes %s", setup->panel, board,
                            bus == WEE_BUS_SPI ? "a panel on SPI" : "an OLED on I2C");
    }
    return NULL;
}

const char *workbench_follow_settings(run_setup *setup) {
    wee_settings settings;
    const char *problem = wee_settings_parse(setup->settings, &settings);
    if (problem) {
        return problem;
    }
    const int32_t *values = settings.values;
    if (!setup->board && wee_settings_name(&settings, WEE_SET_WIRING)) {
        setup->board = wee_wiring_at(values[WEE_SET_WIRING])->name;
    }
    if (!setup->panel && wee_settings_name(&settings, WEE_SET_PANEL)) {
        setup->panel = wee_panel_at(values[WEE_SET_PANEL])->name;
    }
    if (!setup->rotation && !setup->has_rotation &&
        wee_settings_name(&settings, WEE_SET_ROTATION)) {
        setup->has_rotation = true;
        setup->rotation = values[WEE_SET_ROTATION];
    }
    return NULL;
}

static void follow(const wee_settings *settings, wee_setting setting, int *pin) {
    *pin = wee_settings_name(settings, setting) ? wee_settings_pin(settings, setting) : *pin;
}

/* The same for a part that may be absent, and may work either way. */
static void follow_part(const wee_settings *settings, wee_setting setting, bool *wired, int *pin,
                        bool *flipped) {
    if (wee_settings_name(settings, setting)) {
        *pin = wee_settings_pin(settings, setting);
        *wired = *pin != WEE_NO_PIN;
        *flipped = wee_settings_flip(settings, setting);
    }
}

static void follow_axis(const wee_settings *settings, wee_setting setting, sim_axis *axis) {
    follow_part(settings, setting, &axis->wired, &axis->pin, &axis->reversed);
}

static void move_controls(const wee_settings *settings, sim_controls *controls) {
    for (wee_setting each = WEE_SET_BUTTONS; each < WEE_SETTINGS; each++) {
        int pin = wee_settings_pin(settings, each);
        int mv = wee_settings_ladder_mv(settings, each);
        sim_button_kind kind = pin == WEE_NO_PIN                   ? SIM_NO_BUTTON
                               : mv                                ? SIM_LADDER
                               : wee_settings_flip(settings, each) ? SIM_TO_SUPPLY
                                                                   : SIM_TO_GROUND;
        if (wee_settings_name(settings, each)) {
            controls->buttons[each - WEE_SET_BUTTONS] = (sim_button){kind, pin, true, mv};
        }
    }
    follow_axis(settings, WEE_SET_STICK_X, &controls->stick_x);
    follow_axis(settings, WEE_SET_STICK_Y, &controls->stick_y);
    follow_axis(settings, WEE_SET_DIAL, &controls->dial);
    bool unused;
    follow_part(settings, WEE_SET_ENCODER_A, &controls->encoder.wired, &controls->encoder.a,
                &unused);
    follow(settings, WEE_SET_ENCODER_B, &controls->encoder.b);
    sim_touch *touch = &controls->touch;
    touch->irq = touch->wired ? touch->irq : WEE_NO_PIN;
    follow_part(settings, WEE_SET_TOUCH_SCK, &touch->wired, &touch->sck, &unused);
    follow(settings, WEE_SET_TOUCH_MOSI, &touch->mosi);
    follow(settings, WEE_SET_TOUCH_MISO, &touch->miso);
    follow(settings, WEE_SET_TOUCH_CS, &touch->cs);
    follow(settings, WEE_SET_TOUCH_IRQ, &touch->irq);
    touch->swap_axes |= settings->values[WEE_SET_TOUCH_SWAP] == true;
    touch->mirror_x |= settings->values[WEE_SET_TOUCH_MIRROR_X] == true;
    touch->mirror_y |= settings->values[WEE_SET_TOUCH_MIRROR_Y] == true;
}

static void move_wires(const wee_settings *settings, sim_hardware *hardware) {
    sim_pins *pins = &hardware->pins;
    bool unused;
    follow(settings, WEE_SET_SCK, &pins->sck);
    follow(settings, WEE_SET_MOSI, &pins->mosi);
    follow(settings, WEE_SET_DC, &pins->dc);
    follow(settings, WEE_SET_CS, &pins->cs);
    follow(settings, WEE_SET_RST, &pins->rst);
    follow(settings, WEE_SET_SDA, &pins->sda);
    follow(settings, WEE_SET_SCL, &pins->scl);
    follow_part(settings, WEE_SET_BACKLIGHT, &unused, &pins->backlight,
                &hardware->backlight_active_low);
    follow_part(settings, WEE_SET_BUZZER, &unused, &pins->buzzer, &hardware->buzzer_active_low);
    move_controls(settings, &hardware->controls);
    if (wee_settings_name(settings, WEE_SET_ADDRESS)) {
        hardware->i2c_address = (int)settings->values[WEE_SET_ADDRESS];
    }
    hardware->page_only = settings->values[WEE_SET_PAGE_ONLY] == true;
}

const char *workbench_build(run_setup *setup, sim_hardware *hardware) {
    if (setup->rotation < 0 || setup->rotation > 270 || setup->rotation % 90 != 0) {
        return "a rotation is 0, 90, 180 or 270 degrees";
    }
    const char *problem = choose_parts(setup, hardware);
    if (problem) {
        return problem;
    }
    wee_settings settings;
    problem = wee_settings_parse(setup->settings, &settings);
    if (problem) {
        return host_problem("%s", problem);
    }
    move_wires(&settings, hardware);
    if (setup->rotation || setup->has_rotation) {
        hardware->rotation = setup->rotation;
    }
    return NULL;
}
