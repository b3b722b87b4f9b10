/* A stand-in for ESP-IDF that feeds the virtual board. It ends the program at any call that the
 * real one refuses, logs an error for, waits in, or lets damage the hardware. */
#ifndef STANDIN_STANDIN_H
#define STANDIN_STANDIN_H

#include "esp_idf.h"
#include "sim/sim.h"

/* The far end of a serial port. */
typedef struct standin_port {
    char printed[128 * 1024]; /* with a NUL after it */
    size_t printed_size;
    bool unread;       /* USB only: nobody is taking what is printed */
    bool has_computer; /* USB only, whether or not a terminal has the port open */
    bool stalled;      /* Arduino's USB only: after a gap in frames, it sends nothing by itself */

    const char *typed; /* what the firmware has yet to read */
    size_t typed_size;
    uint64_t typed_at_us;
    size_t taken;
} standin_port;

typedef struct standin_chip {
    /* For tests to set. */
    esp_reset_reason_t reset_reason;
    bool memory_in_package; /* flash in an ESP32, or octal PSRAM in an S3 */
    esp_err_t nvs_fault;    /* what starting NVS gives until it is erased */
    int ledc_clock;         /* the one that all of its timers share, or 0 before the first */
    uint32_t us_per_clock_read;
    int line_moves_per_interrupt; /* while the processor clocks I2C; 0 for no interrupts */
    void (*on_sleep)(void);
    standin_port uart, usb;

    /* For tests to read. */
    spi_host_device_t spi_host;
    int nvs_erasures;
    uint64_t slept_us;
    bool in_interrupt;
    int controller_transfers; /* on I2C */
} standin_chip;

extern standin_chip standin;

/* Starts `main_task`, which runs only during standin_run_ms, until it next sleeps after that. */
void standin_start(void (*main_task)(void));
void standin_run_ms(uint32_t ms);

/* Sends text at 115200 baud, with no gaps and no flow control. It must last until it is read. */
void standin_type(standin_port *port, const char *text);

/* ---- Between the stand-in's own files ---- */

#define REQUIRE(condition, rule) standin_require(condition, __func__, rule)
void standin_require(bool condition, const char *call, const char *rule);

typedef enum standin_owner { OWNER_GPIO, OWNER_SPI, OWNER_I2C, OWNER_LEDC } standin_owner;

/* Routes a peripheral's signal to a pin. Configuring the pin as GPIO takes it back. */
void standin_route(int pin, standin_owner owner);
standin_owner standin_owner_of(int pin);

bool standin_output_level(int pin);
bool standin_pin_wakes_chip(void);
void standin_check_pins_for_sleep(void);

/* The I2C controller's pins, while the processor has borrowed them. */
bool standin_i2c_has_pin(int pin);
bool standin_i2c_is_clock(int pin);
void standin_i2c_connect(bool ignore_ack);
void standin_i2c_move_line(int pin, bool level);
bool standin_i2c_line(int pin);

/* Hands back to standin_run_ms, if its time is up. */
void standin_let_test_run(void);

bool standin_log_is_silenced(const char *tag);
size_t standin_uart_room(void);
size_t standin_uart_waiting(void);
size_t standin_usb_waiting(void);

#endif
