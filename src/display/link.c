#include "link.h"

#include <string.h>

enum {
    /* What the chip's drivers take to begin and end a transfer. */
    SPI_TRANSFER_US = 15,
    I2C_TRANSFER_US = 100,
    SPI_PUT_US = 800, /* the longest that one transfer may hold up a tick */
    SECOND_US = 1000000,
    HELD_MAX = WEE_TRANSFER_MAX / 4,
};

wee_link_costs wee_link_cost;

/* On SPI, one is filled while the other goes out. */
static _Alignas(4) uint8_t buffers[2][WEE_TRANSFER_MAX];

static struct {
    wee_bus bus; /* with the clock that it has now */
    uint32_t frame_hz, safe_hz;
    int address, cs, rst;
    int error;
    int buffer;     /* the one to fill */
    int held;       /* bytes of an I2C transaction that is not yet sent */
    bool in_flight; /* an SPI transfer may still be going out */
    bool rehearsing;
    int held_before, cost; /* of the rehearsal */
} wires;

static bool is_spi(void) {
    return wires.bus.kind == WEE_BUS_SPI;
}

static void keep_first_error(int result) {
    if (wires.error == WEE_OK && result < 0) {
        wires.error = result;
    }
}

/* ---- Opening ---- */

static uint32_t clock_of(const wee_panel *panel, const wee_display_config *config) {
    return config->clock_hz != 0 ? config->clock_hz : wee_panel_clock(panel);
}

const char *wee_link_check(const wee_panel *panel, const wee_display_config *config) {
    const uint32_t hz = clock_of(panel, config);
    if (panel->bus == WEE_BUS_SPI) {
        return hz < 100000 || hz > 80000000 ? "an SPI clock is from 100000 to 80000000 Hz" : NULL;
    }
    if (config->i2c_address != 0 && (config->i2c_address < 0x08 || config->i2c_address > 0x77)) {
        return "an I2C address is from 0x08 to 0x77; a module marked 0x78 is at 0x3c";
    }
    return hz < 10000 || hz > 1000000 ? "an I2C clock is from 10000 to 1000000 Hz" : NULL;
}

static void set_pin(int pin, wee_pin_mode mode) {
    if (pin != WEE_NO_PIN) {
        wee_link_finish();
        wee_board_pin_set(pin, mode);
    }
}

int wee_link_open(const wee_panel *panel, const wee_display_config *config, int spi_mode) {
    const wee_display_pins *pins = &config->pins;
    const bool spi = panel->bus == WEE_BUS_SPI;
    wires.bus = (wee_bus){.kind = panel->bus,
                          .hz = clock_of(panel, config),
                          .clock_pin = spi ? pins->sck : pins->scl,
                          .data_pin = spi ? pins->mosi : pins->sda,
                          .dc_pin = spi ? pins->dc : WEE_NO_PIN,
                          .spi_mode = spi_mode,
                          .ignore_ack = config->ignore_ack};
    const int hz = wee_board_bus_open(&wires.bus);
    wires.frame_hz = wires.bus.hz = hz > 0 ? (uint32_t)hz : wires.bus.hz;
    wires.safe_hz = wee_panel_safe_clock(panel);
    wires.address = config->i2c_address != 0 ? config->i2c_address : WEE_OLED_ADDRESS;
    wires.cs = spi ? pins->cs : WEE_NO_PIN;
    wires.rst = spi || config->i2c_reset ? pins->rst : WEE_NO_PIN;
    wires.error = wee_min(hz, WEE_OK);
    /* A byte on I2C has its acknowledgement, and a transfer its address. */
    wee_link_cost = spi ? (wee_link_costs){8, wee_link_cycles(SPI_TRANSFER_US), 0}
                        : (wee_link_costs){9, wee_link_cycles(I2C_TRANSFER_US) + 9, 1};
    return wires.error;
}

void wee_link_close(void) {
    wee_link_finish();
    set_pin(wires.cs, WEE_PIN_UNUSED);
    set_pin(wires.rst, WEE_PIN_UNUSED);
    wee_board_bus_open(&(wee_bus){.kind = wires.bus.kind});
}

bool wee_link_failed(void) {
    return wires.error != WEE_OK;
}

void wee_link_retry(void) {
    const bool stuck = wires.error == WEE_ERROR_BUS;
    wires.error = WEE_OK;
    if (stuck) {
        wee_board_bus_open(&(wee_bus){.kind = wires.bus.kind});
        keep_first_error(wee_board_bus_open(&wires.bus));
    }
}

void wee_link_slow(bool slow) {
    const uint32_t hz = slow && wires.safe_hz < wires.frame_hz ? wires.safe_hz : wires.frame_hz;
    if (hz != wires.bus.hz && !wee_link_failed()) {
        wee_link_finish();
        wires.bus.hz = hz;
        keep_first_error(wee_board_bus_open(&wires.bus));
    }
}

bool wee_link_hold_in_reset(bool held) {
    set_pin(wires.cs, WEE_PIN_HIGH);
    set_pin(wires.rst, held ? WEE_PIN_LOW : WEE_PIN_HIGH);
    return wires.rst != WEE_NO_PIN;
}

void wee_link_reselect(void) {
    set_pin(wires.cs, WEE_PIN_HIGH);
    set_pin(wires.cs, WEE_PIN_LOW);
}

/* ---- Costs ---- */

int wee_link_cycles(uint32_t us) {
    uint32_t bounded = us < SECOND_US ? us : SECOND_US;
    uint32_t khz = wires.frame_hz / 1000;
    return (int)(bounded / 1000 * khz + bounded % 1000 * khz / 1000);
}

int wee_link_us(int cycles) {
    const int khz = (int)(wires.frame_hz / 1000);
    return cycles / khz * 1000 + cycles % khz * 1000 / khz;
}

static int transfer_cost(int count) {
    return wee_link_cost.transfer + (wee_link_cost.framing + count) * wee_link_cost.byte;
}

/* A control byte for each byte leaves an I2C transaction open, which can be cheaper. */
static int shared_cost(int count) {
    return 2 * count * wee_link_cost.byte;
}

static bool is_cheaper_shared(int count) {
    return !is_spi() && shared_cost(count) <= transfer_cost(count);
}

int wee_link_put_cost(int count) {
    return count == 0 || is_cheaper_shared(count) ? shared_cost(count) : transfer_cost(count);
}

void wee_link_begin_rehearsal(void) {
    wires.rehearsing = true;
    wires.held_before = wires.held;
    wires.cost = 0;
}

int wee_link_end_rehearsal(void) {
    wires.rehearsing = false;
    wires.held = wires.held_before;
    return wires.cost;
}

/* ---- Sending ---- */

static void transfer(bool is_data, int count) {
    const uint8_t *bytes = buffers[wires.buffer];
    wires.held = 0;
    if (wires.rehearsing) {
        wires.cost += wee_link_cost.transfer + count * wee_link_cost.byte;
    } else if (!wee_link_failed() && is_spi()) {
        keep_first_error(wee_board_spi_write(is_data, bytes, (size_t)count));
        wires.in_flight = true;
        wires.buffer ^= 1;
    } else if (!wee_link_failed()) {
        keep_first_error(wee_board_i2c_write(wires.address, bytes, (size_t)count));
    }
}

void *wee_link_space(void) {
    return buffers[wires.buffer] + wires.held + wee_link_cost.framing;
}

/* An SPI transfer goes on by itself during the next tick, so it is not cut short for one. */
int wee_link_room(int budget) {
    const int cycles = is_spi() ? wee_link_cycles(SPI_PUT_US) : budget - transfer_cost(wires.held);
    const int free_bytes = WEE_TRANSFER_MAX - wires.held - wee_link_cost.framing;
    return wee_clamp(cycles / wee_link_cost.byte, 2, free_bytes);
}

void wee_link_put(bool is_data, int count, bool more) {
    const uint8_t control = is_data ? WEE_I2C_DATA : WEE_I2C_COMMANDS;
    uint8_t *start = buffers[wires.buffer] + wires.held;
    if (is_spi()) {
        transfer(is_data, count);
    } else if (more && is_cheaper_shared(count) && wires.held < HELD_MAX) {
        for (int i = count - 1; i >= 0; i--) {
            start[2 * i + 1] = start[i + 1];
            start[2 * i] = control | WEE_I2C_ONE_BYTE;
        }
        wires.held += 2 * count;
    } else {
        *start = control;
        transfer(is_data, wires.held + 1 + count);
    }
}

void wee_link_send(bool is_data, const uint8_t *bytes, int count, bool more) {
    if (count > 0) {
        memcpy(wee_link_space(), bytes, (size_t)count);
        wee_link_put(is_data, count, more);
    }
}

void wee_link_finish(void) {
    if (wires.held > 0) {
        transfer(false, wires.held);
    }
    if (wires.in_flight) {
        wires.in_flight = false;
        keep_first_error(wee_board_spi_write(true, buffers[wires.buffer], 0));
    }
}

static bool can_answer(void) {
    return !is_spi() && !wires.bus.ignore_ack && !wee_link_failed();
}

int wee_link_read_status(void) {
    uint8_t status = 0;
    return can_answer() && wee_board_i2c_read(wires.address, &status, 1) >= 0 ? status : -1;
}

void wee_link_check_presence(void) {
    if (can_answer()) {
        wee_link_put(false, 0, false);
    }
}
