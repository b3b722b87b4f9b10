#include "search.h"

#include "../../display/panels.h"
#include "check.h"
#include "hardware.h"

enum { PROBE_HZ = 100000, PROBES_MAX = 2 };

/* Neither pin is ever driven high, as either may be a button. */
typedef struct probe {
    int sda, scl, rst;
    int address; /* 0 for both usual ones */
} probe;

static probe unanswered[PROBES_MAX];
static int unanswered_count;

static void set_bus(const probe *wires, uint32_t hz) {
    wee_board_bus_open(&(wee_bus){WEE_BUS_I2C, hz, wires->scl, wires->sda, .dc_pin = WEE_NO_PIN});
}

/* An OLED is deaf while its reset pin floats. */
static void set_reset(const probe *wires, wee_pin_mode mode) {
    if (wires->rst != WEE_NO_PIN) {
        wee_board_pin_set(wires->rst, mode);
    }
}

static bool lines_are_free(const probe *wires) {
    set_bus(wires, 0);
    wee_board_pin_set(wires->sda, WEE_PIN_PULL_UP);
    wee_board_pin_set(wires->scl, WEE_PIN_PULL_UP);
    bool both_high = wee_board_pin_read(wires->sda) && wee_board_pin_read(wires->scl);
    wee_board_pin_set(wires->sda, WEE_PIN_UNUSED);
    wee_board_pin_set(wires->scl, WEE_PIN_UNUSED);
    return both_high;
}

/* A button that holds SDA low looks like an acknowledgement. So an answer counts only if the lines
 * are free after it, and twice, which a bouncing contact will not manage. */
static bool answers(const probe *wires, int address) {
    for (int time = 0; time < 2; time++) {
        set_bus(wires, PROBE_HZ);
        int result = wee_board_i2c_write(address, NULL, 0);
        if (!lines_are_free(wires) || result < 0) {
            return false;
        }
    }
    return true;
}

/* Returns the address that answers, 0 for none, or -1 if a line is held low. */
static int ask(const probe *wires) {
    if (!lines_are_free(wires)) {
        return -1;
    }
    int address = wires->address ? wires->address : WEE_OLED_ADDRESS;
    return answers(wires, address)                          ? address
           : !wires->address && answers(wires, address + 1) ? address + 1
                                                            : 0;
}

static bool is_chosen(const wee_layers *layers, wee_setting setting, int wiring) {
    int32_t value = wee_overlay_chosen(layers, setting, (wee_place){wiring, -1});
    return value != WEE_AUTO && value != WEE_KEEP && value != WEE_NO_PIN;
}

static bool is_input(const wee_settings *view, int pin) {
    wee_setting user = view ? wee_settings_user(view, pin) : WEE_SETTINGS;
    return user < WEE_SETTINGS && wee_setting_about(user).pin >= WEE_BUTTON_PIN;
}

/* Grounding a pin is harmless to a button that does the same, but not to what can hold it high. */
static bool may_ground(const wee_settings *view, probe wires) {
    bool may = true;
    for (wee_setting setting = 0; view && setting < WEE_SETTINGS; setting++) {
        int pin = wee_settings_pin(view, setting);
        wee_pin_kind kind = wee_setting_about(setting).pin;
        may &= (pin != wires.sda && pin != wires.scl) || kind < WEE_BUTTON_PIN ||
               (kind == WEE_BUTTON_PIN && view->values[setting] == pin);
    }
    return may;
}

static void look_at_reset_line(wee_layers *layers, int wiring) {
    wee_settings view = wee_overlay(layers, wiring);
    int pin = wee_settings_pin(&view, WEE_SET_RST);
    if (wee_wiring_at(wiring)->panel_with_pull_up && pin != WEE_NO_PIN &&
        !wee_check_use(&view, WEE_SET_RST)) {
        wee_hardware_close();
        wee_board_pin_set(pin, WEE_PIN_PULL_DOWN);
        layers->found.panel =
            wee_board_pin_read(pin) ? wee_wiring_at(wiring)->panel_with_pull_up : NULL;
        wee_board_pin_set(pin, WEE_PIN_UNUSED);
    }
}

/* `other` is a wiring that may be there instead, or NULL. */
static bool look_on(wee_layers *layers, int wiring, const wee_settings *other) {
    wee_settings view = wee_overlay(layers, wiring);
    int rst = wee_settings_pin(&view, WEE_SET_RST);
    probe wires = {wee_settings_pin(&view, WEE_SET_SDA), wee_settings_pin(&view, WEE_SET_SCL),
                   wee_check_use(&view, WEE_SET_RST) || is_input(other, rst) ? WEE_NO_PIN : rst,
                   is_chosen(layers, WEE_SET_ADDRESS, wiring) * (int)view.values[WEE_SET_ADDRESS]};
    if (wires.sda == WEE_NO_PIN || wires.scl == WEE_NO_PIN || wires.sda == wires.scl ||
        wee_check_pin(&view, WEE_SET_SDA) || wee_check_pin(&view, WEE_SET_SCL) ||
        view.values[WEE_SET_IGNORE_ACK] || !may_ground(&view, wires) || !may_ground(other, wires)) {
        return false;
    }
    wee_hardware_close();
    set_reset(&wires, WEE_PIN_HIGH);
    set_bus(&wires, PROBE_HZ); /* which frees an OLED that a restart left in mid-byte */
    int address = ask(&wires);
    bool is_sh1106 = false;
    if (address > 0 && !is_chosen(layers, WEE_SET_PANEL, wiring)) {
        set_bus(&wires, PROBE_HZ);
        is_sh1106 = wee_oled_is_sh1106(address);
        set_bus(&wires, 0);
    }
    set_reset(&wires, WEE_PIN_UNUSED);
    if (address <= 0) {
        WEE_LOG("OLED on SDA %d, SCL %d: %s", wires.sda, wires.scl,
                address ? "a line is held low" : "no answer");
        unanswered[unanswered_count++] = wires;
        return false;
    }
    WEE_LOG("OLED on SDA %d, SCL %d at 0x%02x: found", wires.sda, wires.scl, (unsigned)address);
    layers->found = (wee_found){wiring, address, is_sh1106 ? "sh1106" : "ssd1306"};
    unanswered_count = 0;
    return true;
}

/* Whether an OLED that does not answer is likelier than a TFT, or the only safe guess. */
static bool expects_oled(const wee_layers *layers, int wiring, const wee_settings *tft) {
    wee_settings oled = wee_overlay(layers, wiring);
    bool expected = is_chosen(layers, WEE_SET_SDA, wiring) ||
                    is_chosen(layers, WEE_SET_SCL, wiring) || oled.values[WEE_SET_IGNORE_ACK];
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        int pin = wee_settings_pin(tft, setting);
        expected |= wee_setting_about(setting).pin == WEE_OUTPUT_PIN && is_input(&oled, pin) &&
                    is_chosen(layers, wee_settings_user(&oled, pin), wiring);
    }
    return expected;
}

void wee_search(wee_layers *layers, int default_wiring) {
    int wiring = (int)wee_overlay_chosen(layers, WEE_SET_WIRING, (wee_place){0});
    bool fits =
        wee_wiring_at(wiring) && (wee_settings_name(&layers->run, WEE_SET_WIRING) ||
                                  wee_wiring_settings(wiring, wee_board_describe().chip_name));
    const wee_panel *named = wee_panel_at((int)layers->run.values[WEE_SET_PANEL]);
    /* An address is meant for the OLED that is in use, even if nothing answers at it yet. */
    int stays =
        wee_settings_name(&layers->run, WEE_SET_ADDRESS) ? layers->found.wiring : WEE_WIRING_TFT;
    layers->found = (wee_found){.wiring = fits ? wiring : default_wiring};
    unanswered_count = 0;
    wee_settings tft = wee_overlay(layers, WEE_WIRING_TFT);
    if (layers->found.wiring >= 0 && wee_wiring_at(layers->found.wiring)->ready_made) {
        look_at_reset_line(layers, layers->found.wiring);
    } else if (layers->found.wiring >= 0) {
        look_on(layers, layers->found.wiring, NULL);
    } else if ((named && named->bus == WEE_BUS_SPI) ||
               !(look_on(layers, WEE_WIRING_OLED, &tft) ||
                 look_on(layers, WEE_WIRING_OLED_ONLY, &tft))) {
        bool is_oled = !wee_panel_is_built(wee_panel_at((int)tft.values[WEE_SET_PANEL])) ||
                       (named && named->bus == WEE_BUS_I2C) ||
                       expects_oled(layers, WEE_WIRING_OLED, &tft);
        layers->found.wiring = is_oled ? WEE_WIRING_OLED
                               : expects_oled(layers, WEE_WIRING_OLED_ONLY, &tft)
                                   ? WEE_WIRING_OLED_ONLY
                               : stays < WEE_WIRINGS_FOUND ? stays
                                                           : WEE_WIRING_TFT;
    }
}

bool wee_search_depends_on(const wee_settings *changes) {
    const int32_t *value = changes->values;
    return value[WEE_SET_WIRING] != WEE_KEEP || value[WEE_SET_PANEL] != WEE_KEEP ||
           value[WEE_SET_SDA] != WEE_KEEP || value[WEE_SET_SCL] != WEE_KEEP ||
           value[WEE_SET_ADDRESS] != WEE_KEEP || value[WEE_SET_IGNORE_ACK] != WEE_KEEP;
}

bool wee_search_again(void) {
    bool answered = false;
    for (const probe *wires = unanswered; wires < unanswered + unanswered_count; wires++) {
        if (!answered && wee_hardware_lend(wires->sda, wires->scl)) {
            if (wee_hardware_value(WEE_SET_RST) == wires->rst) {
                set_reset(wires, WEE_PIN_HIGH);
            }
            answered = ask(wires) > 0;
            wee_hardware_take_back();
        }
    }
    return answered;
}
