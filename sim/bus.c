/* SPI and I2C: what a transfer costs, and whether the wiring brings it to the panel. */
#include "sim/parts.h"

enum {
    SPI_TRANSFER_NS = 10000,
    I2C_TRANSFER_NS = 50000,
    I2C_TIMEOUT_NS = 2000000,
    SPI_SOURCE_HZ = 80000000,
    SHORTEST_RESET_US = 10,
    I2C_ADDRESS_MAX = 0x7F,
};

static struct bus {
    wee_bus spi, i2c; /* each of no kind while it is closed */
    sim_traffic traffic;
    uint64_t reset_fell_us;
    bool lost_count; /* of the bits, in a module that has no chip select to start afresh from */
    bool will_be_pulled;
    size_t bytes_until_pulled;
} bus;

void sim_bus_start(void) {
    bus = (struct bus){0};
}

sim_traffic sim_get_traffic(void) {
    return bus.traffic;
}

void sim_pull_wire_after(size_t bytes) {
    bus.will_be_pulled = true;
    bus.bytes_until_pulled = bytes;
}

static bool panel_listens(wee_bus_kind kind) {
    const sim_module *module = sim_get_hardware()->module;
    return module && sim_module_bus(module) == kind && !sim_has_fault(SIM_FAULT_WIRE_PULLED) &&
           !sim_has_fault(SIM_FAULT_PANEL_UNPOWERED);
}

/* How many of `count` bytes get through before the wire is pulled. */
static size_t bytes_that_arrive(size_t count) {
    if (!bus.will_be_pulled) {
        return count;
    }
    if (count <= bus.bytes_until_pulled) {
        bus.bytes_until_pulled -= count;
        return count;
    }
    bus.will_be_pulled = false;
    sim_set_fault(SIM_FAULT_WIRE_PULLED, true);
    return bus.bytes_until_pulled;
}

static void occupy(uint64_t ns) {
    bus.traffic.transfers++;
    bus.traffic.busy_ns += ns;
    sim_clock_spend(ns);
}

static void pay_for(const wee_bus *open, size_t bytes) {
    bool is_spi = open->kind == WEE_BUS_SPI;
    uint64_t bits = (uint64_t)bytes * (is_spi ? 8 : 9);
    bus.traffic.bytes += bytes;
    occupy((is_spi ? SPI_TRANSFER_NS : I2C_TRANSFER_NS) + bits * 1000000000 / open->hz);
}

void sim_bus_see_reset_pin(bool low) {
    sim_event event = {.kind = SIM_EVENT_RESET, .us = sim_now_us()};
    if (low) {
        bus.reset_fell_us = event.us;
        return;
    }
    sim_emit(&event);
    if (!panel_listens(WEE_BUS_SPI)) {
        return;
    }
    if (event.us - bus.reset_fell_us < SHORTEST_RESET_US) {
        sim_violate(SIM_SHORT_RESET, "RST was low for %d us, and needs %d",
                    (int)(event.us - bus.reset_fell_us), SHORTEST_RESET_US);
    }
    bus.lost_count = false;
    sim_panel_hear(&event);
}

static sim_pin_role role_on(wee_bus_kind kind) {
    return kind == WEE_BUS_SPI ? SIM_PIN_SPI : SIM_PIN_I2C;
}

static bool assign_pins(const wee_bus *config, sim_pin_role role) {
    return sim_pin_assign(config->clock_pin, role) && sim_pin_assign(config->data_pin, role) &&
           (config->kind != WEE_BUS_SPI || sim_pin_assign(config->dc_pin, role));
}

static wee_bus *bus_of(wee_bus_kind kind) {
    return kind == WEE_BUS_SPI ? &bus.spi : &bus.i2c;
}

static void close_bus(wee_bus *open) {
    if (open->kind != WEE_BUS_NONE) {
        assign_pins(open, SIM_PIN_UNUSED);
    }
    *open = (wee_bus){0};
}

void sim_bus_close(void) {
    close_bus(&bus.spi);
    close_bus(&bus.i2c);
}

int sim_bus_open(const wee_bus *config) {
    const sim_hardware *hardware = sim_get_hardware();
    if (config->kind == WEE_BUS_NONE) {
        sim_violate(SIM_BAD_CALL, "a bus of no kind");
        return WEE_ERROR_INVALID;
    }
    wee_bus *open = bus_of(config->kind);
    close_bus(open);
    if (config->hz == 0) {
        return WEE_OK;
    }
    bool has_mode = config->kind == WEE_BUS_I2C || config->spi_mode == 0 || config->spi_mode == 3;
    if (!has_mode || config->clock_pin == config->data_pin) {
        sim_violate(SIM_BAD_CALL, "a bus needs two pins, and SPI mode 0 or 3");
        return WEE_ERROR_INVALID;
    }
    if (!assign_pins(config, role_on(config->kind))) {
        return WEE_ERROR_INVALID;
    }
    uint32_t hz = config->hz;
    if (config->kind == WEE_BUS_SPI) {
        /* The + 1 lets 13,333,333 stand for 80 MHz / 6. */
        hz = SPI_SOURCE_HZ / (SPI_SOURCE_HZ / (hz + 1) + 1);
    }
    *open = *config;
    open->hz = hardware->bus_limit_hz && hz > hardware->bus_limit_hz ? hardware->bus_limit_hz : hz;
    if (hardware->module && config->kind != sim_module_bus(hardware->module) &&
        bus_of(sim_module_bus(hardware->module))->kind != WEE_BUS_NONE) {
        return (int)hz; /* a second bus, beside the panel's */
    }
    if (config->kind == WEE_BUS_I2C && config->clock_pin == hardware->pins.scl) {
        sim_set_fault(SIM_FAULT_SDA_HELD, false);
    }
    /* The clock's move to its idle level looks like a bit. With no RST wire, nothing could mend
     * that, so such a board is taken to have a pull-up on its clock. */
    bus.lost_count = hardware->pins.rst != WEE_NO_PIN;
    sim_event event = {.kind = SIM_EVENT_CLOCK, .us = sim_now_us(), .hz = open->hz};
    sim_emit(&event);
    sim_panel_hear(&event);
    return (int)hz;
}

static bool can_transfer(wee_bus_kind kind, size_t count) {
    const wee_bus *open = bus_of(kind);
    if (open->kind != kind || sim_pin_role_of(open->clock_pin) != role_on(kind) ||
        sim_pin_role_of(open->data_pin) != role_on(kind)) {
        sim_violate(SIM_UNCONFIGURED, "a transfer on %s, which is not open",
                    kind == WEE_BUS_SPI ? "SPI" : "I2C");
        return false;
    }
    if (count > WEE_TRANSFER_MAX) {
        sim_violate(SIM_BAD_CALL, "a transfer of more than %d bytes", WEE_TRANSFER_MAX);
        return false;
    }
    return true;
}

/* ---- SPI ---- */

static bool floats(int pin, const char *name) {
    bool is_floating = pin != WEE_NO_PIN && sim_pin_role_of(pin) < SIM_PIN_LOW;
    if (is_floating) {
        sim_violate(SIM_UNCONFIGURED, "the panel's %s, on GPIO %d, is not driven", name, pin);
    }
    return is_floating;
}

static bool is_selected(const sim_hardware *hardware) {
    int cs = hardware->pins.cs;
    if (!hardware->module->no_chip_select) {
        return cs == WEE_NO_PIN || (!floats(cs, "CS") && sim_pin_role_of(cs) == SIM_PIN_LOW);
    }
    if (bus.spi.spi_mode != 3 || bus.lost_count) {
        sim_violate(SIM_SPI_MODE, "with no CS, this module needs mode 3, and then a reset");
        return false;
    }
    return true;
}

static bool spi_reaches_panel(void) {
    const sim_hardware *hardware = sim_get_hardware();
    const sim_pins *wired = &hardware->pins;
    if (!panel_listens(WEE_BUS_SPI) || bus.spi.clock_pin != wired->sck ||
        bus.spi.data_pin != wired->mosi || !is_selected(hardware) || floats(wired->dc, "D/C") ||
        bus.spi.dc_pin != wired->dc) {
        return false;
    }
    if (!floats(wired->rst, "RST") && sim_pin_role_of(wired->rst) == SIM_PIN_LOW) {
        sim_violate(SIM_TOO_SOON, "a transfer while RST is low");
        return false;
    }
    return true;
}

int sim_spi_write(bool is_data, const uint8_t *bytes, size_t count) {
    if (!can_transfer(WEE_BUS_SPI, count)) {
        return WEE_ERROR_INVALID;
    }
    if ((uintptr_t)bytes % 4 != 0) {
        sim_violate(SIM_BAD_CALL, "SPI bytes that are not aligned to 4");
    }
    sim_event event = {.kind = is_data ? SIM_EVENT_SPI_DATA : SIM_EVENT_SPI_COMMAND,
                       .us = sim_now_us(),
                       .bytes = bytes,
                       .count = count};
    sim_emit(&event);
    if (spi_reaches_panel()) {
        event.count = bytes_that_arrive(count);
        sim_panel_hear(&event);
    }
    pay_for(&bus.spi, count);
    return WEE_OK;
}

/* ---- I2C ---- */

enum { ANSWERED_BY_PANEL = 1, ANSWERED_BY_PART };

/* Sends the address. WEE_OK is no panel's answer: a held button grounds SDA, which the controller
 * takes for an acknowledgement of everything. */
static int call_address(int address, size_t count) {
    const sim_hardware *hardware = sim_get_hardware();
    if (!can_transfer(WEE_BUS_I2C, count)) {
        return WEE_ERROR_INVALID;
    }
    if (address < 0 || address > I2C_ADDRESS_MAX) {
        sim_violate(SIM_BAD_CALL, "%d is not a 7-bit address", address);
        return WEE_ERROR_INVALID;
    }
    bool is_panels_sda = bus.i2c.data_pin == hardware->pins.sda;
    bool sda_low = sim_pin_is_grounded(bus.i2c.data_pin);
    if (sim_pin_is_grounded(bus.i2c.clock_pin) || (sda_low && is_panels_sda)) {
        occupy(I2C_TIMEOUT_NS);
        return WEE_ERROR_BUS;
    }
    if (sda_low) {
        return WEE_OK;
    }
    if (panel_listens(WEE_BUS_I2C) && is_panels_sda && bus.i2c.clock_pin == hardware->pins.scl &&
        address == hardware->i2c_address && bytes_that_arrive(1) == 1) {
        return ANSWERED_BY_PANEL;
    }
    if (sim_i2c_part(&bus.i2c, address)) {
        return ANSWERED_BY_PART;
    }
    sim_emit(&(sim_event){.kind = SIM_EVENT_I2C_NAK, .us = sim_now_us(), .address = address});
    pay_for(&bus.i2c, 1);
    return WEE_ERROR_NO_ANSWER;
}

int sim_i2c_write(int address, const uint8_t *bytes, size_t count) {
    int answer = call_address(address, count);
    if (answer < 0) {
        return answer;
    }
    sim_event event = {SIM_EVENT_I2C_WRITE, sim_now_us(), address, 0, bytes, count};
    if (answer == ANSWERED_BY_PANEL) {
        event.count = bytes_that_arrive(count);
        sim_panel_hear(&event);
    } else if (answer == ANSWERED_BY_PART) {
        sim_i2c_part(&bus.i2c, address)->i2c_write(bytes, count);
    }
    sim_emit(&event);
    pay_for(&bus.i2c, 1 + event.count);
    return event.count == count ? WEE_OK : WEE_ERROR_NO_ANSWER;
}

int sim_i2c_read(int address, uint8_t *bytes, size_t count) {
    int answer = call_address(address, count);
    if (answer < 0) {
        return answer;
    }
    for (size_t i = 0; i < count; i++) {
        bytes[i] = answer == ANSWERED_BY_PANEL ? sim_oled_read() : 0;
    }
    if (answer == ANSWERED_BY_PART) {
        sim_i2c_part(&bus.i2c, address)->i2c_read(bytes, count);
    }
    sim_emit(&(sim_event){SIM_EVENT_I2C_READ, sim_now_us(), address, 0, bytes, count});
    pay_for(&bus.i2c, 1 + count);
    return WEE_OK;
}
