/* What the files of the ESP32 port share. Off the chip, each of them compiles to nothing. */
#ifndef WEE_ESP32_PORT_H
#define WEE_ESP32_PORT_H

#include "weecade_board.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    WEE_SERIAL_BAUD = 115200,
    WEE_SERIAL_BACKLOG = 2048, /* bytes that may arrive while the console is busy */
    WEE_SERIAL_BURST = 32,     /* the UART's FIFO is emptied this early, to outlast a flash write */
};

/* Whether this chip has the GPIO and can drive it. */
bool wee_pin_can_drive(int pin);

/* A bit for each GPIO that wee_board_pin_set has been given. */
uint64_t wee_pins_ever_taken(void);

void wee_edges_watch(int pin);
void wee_edges_forget(int pin);
bool wee_edges_are_waiting(void);

/* Between these two, a change on a watched pin wakes the chip. */
void wee_edges_before_sleep(void);
void wee_edges_after_sleep(void);

/* The converter: ESP-IDF's driver, or Arduino's calls in a sketch. */
void wee_analog_connect(int pin);
int wee_analog_millivolts(int pin);

/* Stops a wave that is on this pin. */
void wee_pwm_release(int pin);

/* Makes each pin whose wave has ended a plain output, which lasts through a sleep. */
void wee_pwm_rest(void);

/* Whether SPI is open with these pins and this mode, so that opening changes only its clock. */
bool wee_spi_has_wires(const wee_bus *bus);
int wee_spi_open(const wee_bus *bus);
void wee_spi_close(void);

void wee_i2c_open(const wee_bus *bus);
void wee_i2c_close(void);

/* The I2C controller: ESP-IDF's driver, or Wire in a sketch, where a second driver would abort the
 * program at start-up. Stopping a stopped one does nothing. The rest return whether they worked. */
bool wee_i2c_controller_start(const wee_bus *bus, int timeout_ms);
void wee_i2c_controller_stop(void);
bool wee_i2c_controller_write(int address, const uint8_t *bytes, size_t count);
bool wee_i2c_controller_read(int address, uint8_t *bytes, size_t count);

/* The same transfers without the controller, which must have been started. */
bool wee_i2c_software_write(const wee_bus *bus, int address, const uint8_t *bytes, size_t count);
bool wee_i2c_software_read(const wee_bus *bus, int address, uint8_t *bytes, size_t count);

/* The serial port: ESP-IDF's drivers, or Serial in a sketch. Nothing waits. */
void wee_serial_port_start(void);
size_t wee_serial_port_read(char *bytes, size_t capacity);
size_t wee_serial_port_write(const char *bytes, size_t count);

/* Whether wee_board_serial_read has something. */
bool wee_serial_has_input(void);

/* Whether a computer is at the other end of the chip's own USB port. */
bool wee_serial_port_is_on_a_computer(void);

/* Whether the console's user is on the UART, and not on that port. */
bool wee_serial_port_needs_uart(void);

/* False once one of the UART's pins has been given another use. */
bool wee_serial_uart_has_pins(void);

#ifdef __cplusplus
}
#endif

#endif
