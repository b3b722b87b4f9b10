#include "search.h"

#include "../../display/panels.h"
#include "check.h"
#include "hardware.h"

enum { PROBE_HZ = 100000, PROBES_MAX = 2, HELD_LOW = -1 };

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

/* Returns the address that answers, 0 for none, or HELD_LOW. */
static int ask(const probe *wires) {
    if (!lines_are_free(wires)) {
        return HELD_LOW;
    }
    int address = wires->address ? wires->address : WEE_OLED_ADDRESS;
    if (answers(wires, address)) {
        return address;
    }
    return !wires->address && answers(wires, address + 1) ? address + 1 : 0;
}

static int32_t chosen(const wee_layers *layers, wee_setting setting, int wiring) {
    return wee_overlay_chosen(layers, setting, (wee_place){wiring, WEE_ANYWHERE});
}

static bool is_chosen(const wee_layers *layers, wee_setting setting, int wiring) {
    int32_t value = chosen(layers, setting, wiring);
    return wee_is_value(value) && value != WEE_NO_PIN;
}

/* What a wiring does with its pins, with a bit for each GPIO. */
typedef struct pin_uses {
    uint64_t outputs;
    uint64_t inputs, chosen_inputs;
    uint64_t held_high; /* or may be: grounding one is harmless only to a plain button */
} pin_uses;

static pin_uses uses_in(const wee_layers *layers, const wee_settings *view) {
    pin_uses uses = {0};
    for (wee_setting setting = 0; setting < WEE_SETTINGS; setting++) {
        int pin = wee_settings_pin(view, setting);
        wee_pin_kind kind = wee_setting_about(setting)->pin;
        if (kind == WEE_OUTPUT_PIN) {
            uses.outputs |= wee_pin_bit(pin);
        }
        if (wee_pin_is_driven(kind)) {
            continue;
        }
        uses.inputs |= wee_pin_bit(pin);
        if (is_chosen(layers, setting, (int)view->values[WEE_SET_WIRING])) {
            uses.chosen_inputs |= wee_pin_bit(pin);
        }
        if (kind != WEE_BUTTON_PIN || view->values[setting] != pin) {
            uses.held_high |= wee_pin_bit(pin);
        }
    }
    return uses;
}

static void look_at_reset_line(wee_layers *layers, int wiring) {
    const wee_settings *view = wee_overlay(layers, wiring);
    int pin = wee_settings_pin(view, WEE_SET_RST);
    if (wee_wiring_at(wiring)->panel_with_pull_up && pin != WEE_NO_PIN &&
        !wee_check_use(view, WEE_SET_RST)) {
        wee_hardware_close();
        wee_board_pin_set(pin, WEE_PIN_PULL_DOWN);
        layers->found.panel =
            wee_board_pin_read(pin) ? wee_wiring_at(wiring)->panel_with_pull_up : NULL;
        wee_board_pin_set(pin, WEE_PIN_UNUSED);
    }
}

/* Returns false if asking this wiring's OLED would be useless, or could do harm. `other` is the
 * wiring that may be there instead. */
static bool plan_probe(wee_layers *layers, int wiring, const pin_uses *other, probe *wires) {
    const wee_settings *view = wee_overlay(layers, wiring);
    int sda = wee_settings_pin(view, WEE_SET_SDA);
    int scl = wee_settings_pin(view, WEE_SET_SCL);
    int rst = wee_settings_pin(view, WEE_SET_RST);
    bool may_reset = !wee_check_use(view, WEE_SET_RST) && !(other->inputs & wee_pin_bit(rst));
    bool has_address = is_chosen(layers, WEE_SET_ADDRESS, wiring);
    *wires = (probe){sda, scl, may_reset ? rst : WEE_NO_PIN,
                     has_address ? (int)view->values[WEE_SET_ADDRESS] : 0};
    uint64_t held_high = uses_in(layers, view).held_high | other->held_high;
    return sda != WEE_NO_PIN && scl != WEE_NO_PIN && sda != scl &&
           !wee_check_pin(view, WEE_SET_SDA) && !wee_check_pin(view, WEE_SET_SCL) &&
           !view->values[WEE_SET_IGNORE_ACK] &&
           !(held_high & (wee_pin_bit(sda) | wee_pin_bit(scl)));
}

static bool look_for_oled(wee_layers *layers, int wiring, const pin_uses *other) {
    probe wires;
    if (!plan_probe(layers, wiring, other, &wires)) {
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
                address == HELD_LOW ? "a line is held low" : "no answer");
        unanswered[unanswered_count++] = wires;
        return false;
    }
    WEE_LOG("OLED on SDA %d, SCL %d at 0x%02x: found", wires.sda, wires.scl, (unsigned)address);
    layers->found = (wee_found){wiring, address, is_sh1106 ? "sh1106" : "ssd1306"};
    unanswered_count = 0;
    return true;
}

/* Whether an OLED that does not answer is likelier than a TFT, or the only safe guess: the TFT's
 * outputs must not drive an input that the user has set on the OLED's wiring. */
static bool expects_oled(wee_layers *layers, int wiring, const pin_uses *tft) {
    const wee_settings *oled = wee_overlay(layers, wiring);
    return is_chosen(layers, WEE_SET_SDA, wiring) || is_chosen(layers, WEE_SET_SCL, wiring) ||
           oled->values[WEE_SET_IGNORE_ACK] || (uses_in(layers, oled).chosen_inputs & tft->outputs);
}

/* A TFT cannot answer, so it is what is left when no OLED does, unless the settings say otherwise.
 * `before` is the wiring that was in use. */
static void tell_loose_parts_apart(wee_layers *layers, int before) {
    const pin_uses tft = uses_in(layers, wee_overlay(layers, WEE_WIRING_TFT));
    const wee_panel *named = wee_panel_at((int)layers->run.values[WEE_SET_PANEL]);
    wee_bus_kind bus = named ? named->bus : WEE_BUS_NONE;
    if (bus != WEE_BUS_SPI && (look_for_oled(layers, WEE_WIRING_OLED, &tft) ||
                               look_for_oled(layers, WEE_WIRING_OLED_ONLY, &tft))) {
        return;
    }
    if (bus == WEE_BUS_I2C ||
        !wee_panel_is_built(wee_panel_at(wee_overlay_panel(layers, WEE_WIRING_TFT))) ||
        expects_oled(layers, WEE_WIRING_OLED, &tft)) {
        layers->found.wiring = WEE_WIRING_OLED;
    } else if (expects_oled(layers, WEE_WIRING_OLED_ONLY, &tft)) {
        layers->found.wiring = WEE_WIRING_OLED_ONLY;
    } else if (wee_settings_name(&layers->run, WEE_SET_ADDRESS) && before < WEE_WIRINGS_FOUND) {
        /* An address is meant for the OLED that is in use, even if nothing answers at it yet. */
        layers->found.wiring = before;
    } else {
        layers->found.wiring = WEE_WIRING_TFT;
    }
}

/* One that was saved for another chip is passed over. One that is being set now is refused later.
 */
static int chosen_wiring(const wee_layers *layers, int otherwise) {
    int wiring = (int)chosen(layers, WEE_SET_WIRING, WEE_ANYWHERE);
    bool counts =
        wee_wiring_at(wiring) && (wee_settings_name(&layers->run, WEE_SET_WIRING) ||
                                  wee_wiring_settings(wiring, wee_board_describe().chip_name));
    return counts ? wiring : otherwise;
}

void wee_search(wee_layers *layers, int default_wiring) {
    int before = layers->found.wiring;
    int wiring = chosen_wiring(layers, default_wiring);
    layers->found = (wee_found){.wiring = wiring};
    unanswered_count = 0;
    if (wiring < 0) {
        tell_loose_parts_apart(layers, before);
    } else if (wee_wiring_at(wiring)->ready_made) {
        look_at_reset_line(layers, wiring);
    } else {
        look_for_oled(layers, wiring, &(pin_uses){0});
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
