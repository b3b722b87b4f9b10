#include "sim/panels/connector.h"

#include "sim/parts.h"

enum { SHORTEST_RESET_US = 10, LATE_US = 700000, LONG_WIRES_HZ = 16000000 };

typedef enum level { UNDRIVEN, LOW, HIGH } level;

static struct connector {
    level levels[SIM_GPIO_COUNT];
    uint64_t reset_fell_us;
    bool lost_count;  /* of the bits, in a module that has no chip select to start afresh from */
    bool select_rose; /* since the last command */
    bool missed_command;
    bool will_be_pulled;
    size_t bytes_until_pulled;
} connector;

static bool is_late(void) {
    return sim_has_fault(SIM_FAULT_LATE_PANEL) && sim_now_us() < LATE_US;
}

static bool listens(wee_bus_kind kind) {
    const sim_module *module = sim_get_hardware()->module;
    if (is_late()) {
        connector.lost_count = false; /* its own reset is still to come */
        sim_excuse_panel(true);
        return false;
    }
    return module && module->bus == kind && !sim_has_fault(SIM_FAULT_WIRE_PULLED) &&
           sim_power_feeds_panel();
}

void sim_pull_wire_after(size_t bytes) {
    connector.will_be_pulled = true;
    connector.bytes_until_pulled = bytes;
}

size_t sim_connector_pass(size_t count) {
    if (!connector.will_be_pulled) {
        return count;
    }
    if (count <= connector.bytes_until_pulled) {
        connector.bytes_until_pulled -= count;
        return count;
    }
    connector.will_be_pulled = false;
    sim_set_fault(SIM_FAULT_WIRE_PULLED, true);
    return connector.bytes_until_pulled;
}

/* ---- Plain pins ---- */

static void end_reset(void) {
    const sim_module *module = sim_get_hardware()->module;
    const sim_event event = {.kind = SIM_EVENT_RESET, .us = sim_now_us()};
    sim_emit(&event);
    if (!module || !listens(module->bus)) {
        return;
    }
    if (event.us - connector.reset_fell_us < SHORTEST_RESET_US) {
        sim_violate(SIM_SHORT_RESET, "RST was low for %d us, and needs %d",
                    (int)(event.us - connector.reset_fell_us), SHORTEST_RESET_US);
    }
    connector.lost_count = false;
    sim_panel_hear(&event);
}

/* A dimmed backlight counts as high. A buzzer's wave has events of its own. */
static level level_of(int pin) {
    switch (sim_pin_role_of(pin)) {
    case SIM_PIN_LOW:
        return LOW;
    case SIM_PIN_HIGH:
        return HIGH;
    case SIM_PIN_PWM:
        return pin == sim_get_hardware()->pins.buzzer ? connector.levels[pin] : HIGH;
    default:
        return UNDRIVEN;
    }
}

static void see_pin(int pin) {
    const sim_pins *wired = &sim_get_hardware()->pins;
    const level was = connector.levels[pin];
    const level now = connector.levels[pin] = level_of(pin);
    if (now == was) {
        return;
    }
    if ((pin == wired->cs || pin == wired->rst) && sim_spi_is_busy()) {
        sim_violate(SIM_CUT_TRANSFER, "GPIO %d changed while a transfer was going out", pin);
    }
    if (now != UNDRIVEN) {
        sim_emit(&(sim_event){
            .kind = SIM_EVENT_PIN, .us = sim_now_us(), .pin = pin, .level = now == HIGH});
    }
    connector.select_rose |= pin == wired->cs && now == HIGH;
    if (pin == wired->rst && now == LOW) {
        connector.reset_fell_us = sim_now_us();
    } else if (pin == wired->rst && was == LOW) {
        end_reset();
    }
}

void sim_connector_start(void) {
    static const sim_part part = {.pin_changed = see_pin};
    connector = (struct connector){0};
    sim_attach(&part);
}

/* The clock's move looks like a bit. With no RST wire, nothing could mend that, so such a board is
 * taken to have a pull-up on its clock. */
void sim_connector_see_opening(void) {
    connector.lost_count = sim_get_hardware()->pins.rst != WEE_NO_PIN;
}

/* ---- Transfers ---- */

static bool floats(int pin, const char *name) {
    bool is_floating = pin != WEE_NO_PIN && sim_pin_role_of(pin) < SIM_PIN_LOW;
    if (is_floating) {
        sim_violate(SIM_UNCONFIGURED, "the panel's %s, on GPIO %d, is not driven", name, pin);
    }
    return is_floating;
}

static bool is_selected(const wee_bus *bus, bool is_data) {
    const sim_hardware *hardware = sim_get_hardware();
    const int cs = hardware->pins.cs;
    if (hardware->module->no_chip_select) {
        const bool in_step = bus->spi_mode == 3 && !connector.lost_count;
        if (!in_step) {
            sim_violate(SIM_SPI_MODE, "with no CS, this module needs mode 3, and then a reset");
        }
        return in_step;
    }
    if (!is_data) {
        connector.missed_command = sim_has_fault(SIM_FAULT_STRICT_CS) && !connector.select_rose;
        connector.select_rose = false;
    }
    return !connector.missed_command &&
           (cs == WEE_NO_PIN || (!floats(cs, "CS") && sim_pin_role_of(cs) == SIM_PIN_LOW));
}

bool sim_connector_takes_spi(const wee_bus *bus, bool is_data) {
    const sim_pins *wired = &sim_get_hardware()->pins;
    if (!listens(WEE_BUS_SPI) || bus->clock_pin != wired->sck || bus->data_pin != wired->mosi ||
        !is_selected(bus, is_data) || floats(wired->dc, "D/C") || bus->dc_pin != wired->dc) {
        return false;
    }
    if (!floats(wired->rst, "RST") && sim_pin_role_of(wired->rst) == SIM_PIN_LOW) {
        sim_violate(SIM_TOO_SOON, "a transfer while RST is low");
        return false;
    }
    return !sim_has_fault(SIM_FAULT_LONG_WIRES) || bus->hz <= LONG_WIRES_HZ;
}

/* An OLED whose reset pin is wired stays in reset until that is driven high. */
bool sim_connector_takes_i2c(const wee_bus *bus, int address) {
    const sim_hardware *hardware = sim_get_hardware();
    const sim_pins *wired = &hardware->pins;
    return listens(WEE_BUS_I2C) && bus->data_pin == wired->sda && bus->clock_pin == wired->scl &&
           address == hardware->i2c_address &&
           (wired->rst == WEE_NO_PIN || sim_pin_role_of(wired->rst) == SIM_PIN_HIGH) &&
           sim_connector_pass(1) == 1;
}
