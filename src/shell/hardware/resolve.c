#include "resolve.h"

#include "../../display/panels.h"

static int32_t or_else(int32_t value, int32_t fallback) {
    return value == WEE_AUTO ? fallback : value;
}

static bool is_button(wee_pin_use use) {
    return use == WEE_USE_LEFT || use == WEE_USE_RIGHT || use == WEE_USE_A;
}

static wee_bus_kind bus_of(wee_pin_use use) {
    return use <= WEE_USE_BACKLIGHT ? WEE_BUS_SPI : use <= WEE_USE_SCL ? WEE_BUS_I2C : WEE_BUS_NONE;
}

static bool is_needed(wee_pin_use use, wee_bus_kind bus) {
    return bus_of(use) == bus && (use <= WEE_USE_DC || bus == WEE_BUS_I2C);
}

int wee_resolved_pin(const wee_settings *resolved, wee_pin_use use) {
    return (int)resolved->values[WEE_SET_PINS + use];
}

wee_pin_use wee_resolved_use(const wee_settings *resolved, int pin) {
    wee_pin_use use = 0;
    while (use < WEE_PIN_USES && wee_resolved_pin(resolved, use) != pin) {
        use++;
    }
    return use;
}

static const char *check_pin(const wee_settings *settings, wee_pin_use use,
                             const wee_board_info *board) {
    int pin = (int)or_else(settings->values[WEE_SET_PINS + use], WEE_NO_PIN);
    const char *refusal = pin == WEE_NO_PIN ? NULL : wee_pin_refusal(board, pin, !is_button(use));
    return refusal ? wee_problem("%s: GPIO %d %s", wee_pin_use_name(use), pin, refusal) : NULL;
}

const char *wee_check_chip(const wee_settings *wanted, const wee_board_info *board) {
    const wee_wiring *wiring = wee_wiring_at((int)wanted->values[WEE_SET_WIRING]);
    if (wiring && !wiring->pins[board->chip]) {
        return wee_problem("wiring: %s is not made with an %s", wiring->name,
                           wee_chip_name(board->chip));
    }
    const char *problem = NULL;
    for (wee_pin_use use = 0; use < WEE_PIN_USES && !problem; use++) {
        problem = check_pin(wanted, use, board);
    }
    return problem;
}

bool wee_names_oled_pins(const wee_settings *wanted) {
    return wanted->values[WEE_SET_PINS + WEE_USE_SDA] >= 0 ||
           wanted->values[WEE_SET_PINS + WEE_USE_SCL] >= 0;
}

static int guess_wiring(const wee_settings *wanted, const wee_found *found) {
    const wee_panel *panel = wee_panel_at((int)wanted->values[WEE_SET_PANEL]);
    bool is_oled =
        panel ? panel->bus == WEE_BUS_I2C : found->address || wee_names_oled_pins(wanted);
    if (!is_oled) {
        return WEE_WIRING_TFT;
    }
    return found->address ? found->wiring : WEE_WIRING_OLED;
}

wee_settings wee_resolve(const wee_settings *wanted, wee_chip chip, const wee_found *found) {
    wee_settings resolved;
    int32_t *value = resolved.values;
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        value[setting] = or_else(wanted->values[setting], wee_setting_default(setting));
    }
    value[WEE_SET_WIRING] = or_else(value[WEE_SET_WIRING], guess_wiring(wanted, found));
    const wee_wiring *wiring = wee_wiring_at((int)value[WEE_SET_WIRING]);

    value[WEE_SET_PANEL] = or_else(value[WEE_SET_PANEL],
                                   found->address ? found->panel : wee_panel_index(wiring->panel));
    const wee_panel *panel = wee_panel_at((int)value[WEE_SET_PANEL]);
    value[WEE_SET_CLOCK] = or_else(value[WEE_SET_CLOCK], (int32_t)wee_panel_clock(panel));
    value[WEE_SET_ADDRESS] =
        or_else(value[WEE_SET_ADDRESS], found->address ? found->address : WEE_OLED_ADDRESS);

    for (wee_pin_use use = 0; use < WEE_PIN_USES; use++) {
        bool unused = bus_of(use) != WEE_BUS_NONE && bus_of(use) != panel->bus;
        int32_t *pin = &value[WEE_SET_PINS + use];
        *pin = unused ? WEE_NO_PIN : or_else(*pin, wiring->pins[chip][use]);
    }
    return resolved;
}

static const char *check_use(const wee_settings *resolved, wee_pin_use use,
                             const wee_board_info *board) {
    const wee_panel *panel = wee_panel_at((int)resolved->values[WEE_SET_PANEL]);
    int pin = wee_resolved_pin(resolved, use);
    if (pin == WEE_NO_PIN && is_needed(use, panel->bus)) {
        return wee_problem("%s: %s needs this pin; set it, or set a wiring that has it",
                           wee_pin_use_name(use), panel->name);
    }
    wee_pin_use first = wee_resolved_use(resolved, pin);
    if (pin != WEE_NO_PIN && first != use) {
        return wee_problem("GPIO %d cannot be both %s and %s; one 'set' can move several pins", pin,
                           wee_pin_use_name(first), wee_pin_use_name(use));
    }
    return check_pin(resolved, use, board);
}

/* With no button, panel set-up could not undo the settings. */
static const char *check_buttons(const wee_settings *resolved, wee_chip chip) {
    for (wee_pin_use use = 0; use < WEE_PIN_USES; use++) {
        if (is_button(use) && wee_resolved_pin(resolved, use) != WEE_NO_PIN) {
            return NULL;
        }
    }
    int boot_pin = wee_chip_boot_pin(chip);
    wee_pin_use use = wee_resolved_use(resolved, boot_pin);
    return use == WEE_PIN_USES
               ? NULL
               : wee_problem(
                     "%s: GPIO %d is BOOT, the only button; choose another pin, or give 'a' one",
                     wee_pin_use_name(use), boot_pin);
}

const char *wee_check_resolved(const wee_settings *resolved, const wee_board_info *board) {
    const char *problem = NULL;
    for (wee_pin_use use = 0; use < WEE_PIN_USES && !problem; use++) {
        problem = check_use(resolved, use, board);
    }
    problem = problem ? problem : check_buttons(resolved, board->chip);
    wee_display_config display = wee_resolved_display(resolved);
    return problem ? problem : wee_display_check(&display);
}

wee_display_config wee_resolved_display(const wee_settings *resolved) {
    const int32_t *value = resolved->values;
    return (wee_display_config){
        .panel = wee_panel_at((int)value[WEE_SET_PANEL])->name,
        .pins =
            {
                .sck = wee_resolved_pin(resolved, WEE_USE_SCK),
                .mosi = wee_resolved_pin(resolved, WEE_USE_MOSI),
                .dc = wee_resolved_pin(resolved, WEE_USE_DC),
                .cs = wee_resolved_pin(resolved, WEE_USE_CS),
                .rst = wee_resolved_pin(resolved, WEE_USE_RST),
                .backlight = wee_resolved_pin(resolved, WEE_USE_BACKLIGHT),
                .sda = wee_resolved_pin(resolved, WEE_USE_SDA),
                .scl = wee_resolved_pin(resolved, WEE_USE_SCL),
            },
        .rotation = (int)value[WEE_SET_ROTATION],
        .offset_x = (int)value[WEE_SET_OFFSET_X],
        .offset_y = (int)value[WEE_SET_OFFSET_Y],
        .clock_hz = (uint32_t)value[WEE_SET_CLOCK],
        .i2c_address = (int)value[WEE_SET_ADDRESS],
        .swap_red_blue = value[WEE_SET_SWAP_RED_BLUE],
        .invert = value[WEE_SET_INVERT],
        .swap_spi_mode = value[WEE_SET_SWAP_SPI_MODE],
        .no_window_cache = !value[WEE_SET_WINDOW_CACHE],
        .page_only = value[WEE_SET_PAGE_ONLY],
    };
}
