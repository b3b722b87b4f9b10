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
};

/* Whether this chip has the GPIO and can drive it. */
bool wee_pin_can_drive(int pin);

/* Stops a wave that is on this pin. */
void wee_pwm_release(int pin);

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

/* The serial port: ESP-IDF's drivers, or Serial in a sketch. As in weecade_board.h, nothing waits.
 */
void wee_serial_port_start(void);
size_t wee_serial_port_read(char *bytes, size_t capacity);
size_t wee_serial_port_write(const char *bytes, size_t count);

#ifdef __cplusplus
}
#endif

#endif
