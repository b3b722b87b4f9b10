/* SPI and I2C: what a transfer costs, and who hears it. */
#include <string.h>

#include "sim/panels/connector.h"
#include "sim/parts.h"

enum {
    SPI_TRANSFER_NS = 15000,
    I2C_TRANSFER_NS = 100000,
    I2C_TIMEOUT_NS = 2000000,
    SPI_SOURCE_HZ = 80000000,
    I2C_ADDRESS_MAX = 0x7F,
};

static struct bus {
    wee_bus spi, i2c; /* each of no kind while it is closed */
    sim_traffic traffic;
    /* The SPI transfer that nothing has yet waited for. */
    const uint8_t *sending;
    size_t count;
    uint64_t began_us, length_ns;
} bus;

/* The panel takes a transfer as it begins, so its bytes must then be seen to stay the same. */
static uint8_t sent[WEE_TRANSFER_MAX];

void sim_bus_start(void) {
    bus = (struct bus){0};
    sim_connector_start();
}

sim_traffic sim_get_traffic(void) {
    return bus.traffic;
}

/* Counts a transfer, and returns how long its bits take. */
static uint64_t count_transfer(const wee_bus *open, size_t bytes, uint64_t overhead_ns) {
    const uint64_t bits = (uint64_t)bytes * (open->kind == WEE_BUS_SPI ? 8 : 9);
    const uint64_t ns = bits * 1000000000 / open->hz;
    bus.traffic.bytes += bytes;
    bus.traffic.transfers++;
    bus.traffic.busy_ns += overhead_ns + ns;
    sim_clock_spend(overhead_ns);
    return ns;
}

static uint64_t spi_ns_left(void) {
    const uint64_t passed_ns = (sim_now_us() - bus.began_us) * 1000;
    return bus.sending && passed_ns < bus.length_ns ? bus.length_ns - passed_ns : 0;
}

bool sim_spi_is_busy(void) {
    return spi_ns_left() > 0;
}

static void finish_spi(void) {
    const uint64_t ns = spi_ns_left();
    const uint8_t *bytes = bus.sending;
    bus.sending = NULL;
    if (ns > 0) {
        if (memcmp(bytes, sent, bus.count) != 0) {
            sim_violate(SIM_BAD_CALL, "SPI bytes changed while they were going out");
        }
        sim_clock_spend(ns);
    }
}

/* ---- Opening ---- */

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
    bus.sending = NULL;
    close_bus(&bus.spi);
    close_bus(&bus.i2c);
}

static bool only_changes_clock(const wee_bus *config) {
    return config->kind == WEE_BUS_SPI && bus.spi.kind == WEE_BUS_SPI && config->hz != 0 &&
           config->clock_pin == bus.spi.clock_pin && config->data_pin == bus.spi.data_pin &&
           config->dc_pin == bus.spi.dc_pin && config->spi_mode == bus.spi.spi_mode;
}

static int set_clock(const wee_bus *config) {
    const sim_hardware *hardware = sim_get_hardware();
    wee_bus *open = bus_of(config->kind);
    uint32_t hz = config->hz;
    if (config->kind == WEE_BUS_SPI) {
        /* The + 1 lets 13,333,333 stand for 80 MHz / 6. */
        hz = SPI_SOURCE_HZ / (SPI_SOURCE_HZ / (hz + 1) + 1);
    }
    *open = *config;
    open->hz = hardware->bus_limit_hz && hz > hardware->bus_limit_hz ? hardware->bus_limit_hz : hz;
    const sim_module *module = hardware->module;
    const bool beside_panels =
        module && config->kind != module->bus && bus_of(module->bus)->kind != WEE_BUS_NONE;
    if (!beside_panels) {
        sim_event event = {.kind = SIM_EVENT_CLOCK, .us = sim_now_us(), .hz = open->hz};
        sim_emit(&event);
        sim_panel_hear(&event);
    }
    return (int)hz;
}

int sim_bus_open(const wee_bus *config) {
    if (config->kind == WEE_BUS_NONE) {
        sim_violate(SIM_BAD_CALL, "a bus of no kind");
        return WEE_ERROR_INVALID;
    }
    if (config->kind == WEE_BUS_SPI) {
        finish_spi();
    }
    if (only_changes_clock(config)) {
        return set_clock(config);
    }
    close_bus(bus_of(config->kind));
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
    if (config->kind == WEE_BUS_SPI) {
        sim_connector_see_opening();
    } else if (config->clock_pin == sim_get_hardware()->pins.scl) {
        sim_set_fault(SIM_FAULT_SDA_HELD, false);
    }
    return set_clock(config);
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

int sim_spi_write(bool is_data, const uint8_t *bytes, size_t count) {
    finish_spi();
    if (count == 0) {
        return WEE_OK;
    }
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
    if (sim_connector_takes_spi(&bus.spi, is_data)) {
        event.count = sim_connector_pass(count);
        sim_panel_hear(&event);
    }
    bus.length_ns = count_transfer(&bus.spi, count, SPI_TRANSFER_NS);
    bus.began_us = sim_now_us();
    bus.sending = bytes;
    bus.count = count;
    memcpy(sent, bytes, count);
    return WEE_OK;
}

/* ---- I2C ---- */

enum { HEARD_BY_PANEL = 1, HEARD_BY_PART };

static void pay_for_i2c(size_t bytes) {
    sim_clock_spend(count_transfer(&bus.i2c, bytes, I2C_TRANSFER_NS));
}

/* Sends the address. WEE_OK is nobody's answer: a held button grounds SDA, which the controller
 * takes for an acknowledgement of everything, or the controller was told to go on regardless. */
static int call_address(int address, size_t count) {
    if (!can_transfer(WEE_BUS_I2C, count)) {
        return WEE_ERROR_INVALID;
    }
    if (address < 0 || address > I2C_ADDRESS_MAX) {
        sim_violate(SIM_BAD_CALL, "%d is not a 7-bit address", address);
        return WEE_ERROR_INVALID;
    }
    bool is_panels_sda = bus.i2c.data_pin == sim_get_hardware()->pins.sda;
    bool sda_low = sim_pin_is_grounded(bus.i2c.data_pin);
    if (sim_pin_is_grounded(bus.i2c.clock_pin) || (sda_low && is_panels_sda)) {
        count_transfer(&bus.i2c, 0, I2C_TIMEOUT_NS);
        return WEE_ERROR_BUS;
    }
    if (sda_low) {
        return WEE_OK;
    }
    if ((bus.i2c.ignore_ack || !sim_has_fault(SIM_FAULT_NO_ACK)) &&
        sim_connector_takes_i2c(&bus.i2c, address)) {
        return HEARD_BY_PANEL;
    }
    if (sim_i2c_part(&bus.i2c, address)) {
        return HEARD_BY_PART;
    }
    if (bus.i2c.ignore_ack) {
        return WEE_OK;
    }
    sim_emit(&(sim_event){.kind = SIM_EVENT_I2C_NAK, .us = sim_now_us(), .address = address});
    pay_for_i2c(1);
    return WEE_ERROR_NO_ANSWER;
}

static sim_event i2c_event(sim_event_kind kind, int address, const uint8_t *bytes, size_t count) {
    return (sim_event){kind, sim_now_us(), address, .bytes = bytes, .count = count};
}

int sim_i2c_write(int address, const uint8_t *bytes, size_t count) {
    int answer = call_address(address, count);
    if (answer < 0) {
        return answer;
    }
    sim_event event = i2c_event(SIM_EVENT_I2C_WRITE, address, bytes, count);
    if (answer == HEARD_BY_PANEL) {
        event.count = sim_connector_pass(count);
        sim_panel_hear(&event);
    } else if (answer == HEARD_BY_PART) {
        sim_i2c_part(&bus.i2c, address)->i2c_write(bytes, count);
    }
    sim_emit(&event);
    pay_for_i2c(1 + event.count);
    return event.count == count || bus.i2c.ignore_ack ? WEE_OK : WEE_ERROR_NO_ANSWER;
}

int sim_i2c_read(int address, uint8_t *bytes, size_t count) {
    int answer = call_address(address, count);
    if (answer < 0) {
        return answer;
    }
    /* A module that cannot pull SDA low to acknowledge cannot send a 0 either. */
    const bool mute = sim_has_fault(SIM_FAULT_NO_ACK);
    for (size_t i = 0; i < count; i++) {
        bytes[i] = mute ? UINT8_MAX : answer == HEARD_BY_PANEL ? sim_oled_read() : 0;
    }
    if (answer == HEARD_BY_PART) {
        sim_i2c_part(&bus.i2c, address)->i2c_read(bytes, count);
    }
    const sim_event event = i2c_event(SIM_EVENT_I2C_READ, address, bytes, count);
    sim_emit(&event);
    pay_for_i2c(1 + count);
    return WEE_OK;
}
