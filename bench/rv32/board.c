#include "bench/rv32/board.h"

#include <string.h>

#include "weecade_board.h"

enum { OLED_ADDRESS = 0x3C, OLED_STATUS_LIT = 0x03, SPI_SOURCE_HZ = 80000000, PIN_NS = 500 };

/* In tests/cross/target/rv32.S. */
uint32_t instructions_retired(void);

static board_times times;
static uint32_t started_at;
static int stops;
static uint32_t bus_hz[WEE_BUS_I2C + 1];

const board_times *board_stop_clock(void) {
    uint32_t instructions = board_keeps_time ? instructions_retired() - started_at : 0;
    if (stops++ == 0) {
        times.instructions += instructions;
        times.now_ns += (uint64_t)instructions * 1000 / BOARD_MHZ;
    }
    return &times;
}

void board_start_clock(void) {
    stops--;
    started_at = instructions_retired();
}

void board_wait(uint32_t us) {
    times.now_ns += UINT64_C(1000) * us;
}

/* A driver's own time keeps the processor too. Only SPI's bytes go out in the background. */
static int transfer(wee_bus_kind kind, int driver_us, size_t bits) {
    board_stop_clock();
    times.now_ns = times.now_ns > times.bus_free_ns ? times.now_ns : times.bus_free_ns;
    if (board_keeps_time && bits > 0) {
        uint64_t wire_ns = (uint64_t)bits * 1000000000 / bus_hz[kind];
        board_wait((uint32_t)driver_us);
        times.bus_free_ns = times.now_ns + wire_ns;
        times.bus_busy_ns += UINT64_C(1000) * driver_us + wire_ns;
        times.now_ns += kind == WEE_BUS_I2C ? wire_ns : 0;
    }
    board_start_clock();
    return WEE_OK;
}

wee_board_info wee_board_describe(void) {
    return (wee_board_info){
        .chip_name = "esp32", .pins.present = (UINT64_C(1) << 40) - 1, .reset_reason = "power-on"};
}

/* Time creeps, for code that waits by watching the clock. */
uint32_t wee_board_micros(void) {
    uint32_t us = (uint32_t)(board_stop_clock()->now_ns / 1000);
    times.now_ns += PIN_NS;
    board_start_clock();
    return us;
}

bool wee_board_sleep(uint32_t us) {
    board_wait(us);
    return false;
}

void wee_board_pin_set(int pin, wee_pin_mode mode) {
    (void)pin, (void)mode;
    times.now_ns += PIN_NS;
}

bool wee_board_pin_read(int pin) {
    (void)pin;
    return true;
}

bool wee_board_next_edge(wee_edge *edge) {
    (void)edge;
    return false;
}

int wee_board_analog_read(int pin) {
    (void)pin;
    return WEE_ERROR_INVALID;
}

void wee_board_pwm(int pin, int hz, int duty) {
    (void)pin, (void)hz, (void)duty;
}

int wee_board_bus_open(const wee_bus *bus) {
    bool divides = bus->kind == WEE_BUS_SPI && bus->hz > 0;
    bus_hz[bus->kind] = divides ? SPI_SOURCE_HZ / (SPI_SOURCE_HZ / (bus->hz + 1) + 1) : bus->hz;
    return (int)bus_hz[bus->kind];
}

int wee_board_spi_write(bool is_data, const uint8_t *bytes, size_t count) {
    (void)is_data, (void)bytes;
    return transfer(WEE_BUS_SPI, BOARD_SPI_TRANSFER_US, 8 * count);
}

int wee_board_i2c_write(int address, const uint8_t *bytes, size_t count) {
    (void)bytes;
    transfer(WEE_BUS_I2C, BOARD_I2C_TRANSFER_US, 9 * (1 + count));
    return address == OLED_ADDRESS ? WEE_OK : WEE_ERROR_NO_ANSWER;
}

int wee_board_i2c_read(int address, uint8_t *bytes, size_t count) {
    memset(bytes, OLED_STATUS_LIT, count);
    return wee_board_i2c_write(address, bytes, count);
}

int wee_board_store_read(const char *key, uint8_t *bytes, size_t capacity) {
    (void)key;
    memset(bytes, 0, capacity);
    return WEE_ERROR_NOT_FOUND;
}

int wee_board_store_write(const char *key, const uint8_t *bytes, size_t count) {
    (void)key, (void)bytes, (void)count;
    return WEE_OK;
}

int wee_board_store_list(wee_key_visitor *visit, void *context) {
    (void)visit, (void)context;
    return WEE_OK;
}

const uint8_t *wee_board_flash(wee_flash_area area, size_t *size) {
    (void)area;
    *size = 0;
    return NULL;
}

int wee_board_flash_write(wee_flash_area area, size_t offset, const uint8_t *bytes, size_t count) {
    (void)area, (void)offset, (void)bytes, (void)count;
    return WEE_ERROR_INVALID;
}

size_t wee_board_serial_read(char *bytes, size_t capacity) {
    memset(bytes, 0, capacity);
    return 0;
}

size_t wee_board_serial_write(const char *bytes, size_t count) {
    (void)bytes;
    return count;
}
