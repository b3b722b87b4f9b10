/* The vendor's calls that the port in docs/inside/porting.md is written on. */
#ifndef TESTS_ESP32_PORTING_MY_CHIP_H
#define TESTS_ESP32_PORTING_MY_CHIP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

uint32_t my_random(void);
uint32_t my_micros(void);
void my_sleep_us(uint32_t us);
bool my_gpio_read(int pin);
void my_gpio_output(int pin, bool level);
void my_gpio_input(int pin, bool pull_up, bool pull_down);
int my_spi_start(int sck, int mosi, int dc, int mode, uint32_t hz);
void my_spi_send(bool is_data, const uint8_t *bytes, size_t count);
size_t my_uart_take(char *bytes, size_t capacity);
size_t my_uart_queue(const char *bytes, size_t count);

int port_main(void);

#endif
