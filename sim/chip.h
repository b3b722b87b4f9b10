/* The virtual board, as its firmware sees it. Each call keeps the contract of its namesake in
 * weecade_board.h. sim/port.c joins the two; a stand-in for a vendor's SDK can call these instead.
 */
#ifndef SIM_CHIP_H
#define SIM_CHIP_H

#include "weecade_board.h"

wee_board_info sim_describe(void);

/* Reading the clock over and over, with nothing else moving it, makes time pass. */
uint32_t sim_micros(void);
bool sim_sleep(uint32_t us);

void sim_pin_set(int pin, wee_pin_mode mode);
bool sim_pin_read(int pin);
bool sim_next_edge(wee_edge *edge);
int sim_analog_read(int pin);
void sim_pwm(int pin, int hz, int duty);

int sim_bus_open(const wee_bus *config);
int sim_spi_write(bool is_data, const uint8_t *bytes, size_t count);
int sim_i2c_write(int address, const uint8_t *bytes, size_t count);
int sim_i2c_read(int address, uint8_t *bytes, size_t count);

int sim_store_read(const char *key, uint8_t *bytes, size_t capacity);
int sim_store_write(const char *key, const uint8_t *bytes, size_t count);
int sim_store_list(wee_key_visitor *visit, void *context);

const uint8_t *sim_area(wee_flash_area area, size_t *size);
int sim_area_write(wee_flash_area area, size_t offset, const uint8_t *bytes, size_t count);

size_t sim_serial_read(char *bytes, size_t capacity);
size_t sim_serial_write(const char *bytes, size_t count);

#endif
