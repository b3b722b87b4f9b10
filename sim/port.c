/* weecade_board.h on the virtual board. A program that brings its own weecade_board.h leaves this
 * file out. */
#include "sim/chip.h"

wee_board_info wee_board_describe(void) {
    return sim_describe();
}

uint32_t wee_board_micros(void) {
    return sim_micros();
}

bool wee_board_sleep(uint32_t us) {
    return sim_sleep(us);
}

void wee_board_pin_set(int pin, wee_pin_mode mode) {
    sim_pin_set(pin, mode);
}

bool wee_board_pin_read(int pin) {
    return sim_pin_read(pin);
}

bool wee_board_next_edge(wee_edge *edge) {
    return sim_next_edge(edge);
}

int wee_board_analog_read(int pin) {
    return sim_analog_read(pin);
}

void wee_board_pwm(int pin, int hz, int duty) {
    sim_pwm(pin, hz, duty);
}

int wee_board_bus_open(const wee_bus *bus) {
    return sim_bus_open(bus);
}

int wee_board_spi_write(bool is_data, const uint8_t *bytes, size_t count) {
    return sim_spi_write(is_data, bytes, count);
}

int wee_board_i2c_write(int address, const uint8_t *bytes, size_t count) {
    return sim_i2c_write(address, bytes, count);
}

int wee_board_i2c_read(int address, uint8_t *bytes, size_t count) {
    return sim_i2c_read(address, bytes, count);
}

int wee_board_store_read(const char *key, uint8_t *bytes, size_t capacity) {
    return sim_store_read(key, bytes, capacity);
}

int wee_board_store_write(const char *key, const uint8_t *bytes, size_t count) {
    return sim_store_write(key, bytes, count);
}

int wee_board_store_list(wee_key_visitor *visit, void *context) {
    return sim_store_list(visit, context);
}

const uint8_t *wee_board_flash(wee_flash_area area, size_t *size) {
    return sim_area(area, size);
}

int wee_board_flash_write(wee_flash_area area, size_t offset, const uint8_t *bytes, size_t count) {
    return sim_area_write(area, offset, bytes, count);
}

size_t wee_board_serial_read(char *bytes, size_t capacity) {
    return sim_serial_read(bytes, capacity);
}

size_t wee_board_serial_write(const char *bytes, size_t count) {
    return sim_serial_write(bytes, count);
}
