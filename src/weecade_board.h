/* What a board provides. src/esp32/ implements it on ESP-IDF, and sim/ as a virtual board.
 * Every call comes from the one task that runs weecade. */
#ifndef WEECADE_BOARD_H
#define WEECADE_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Calls that can fail return WEE_OK, or a count, or one of these. */
typedef enum wee_error {
    WEE_OK = 0,
    WEE_ERROR_INVALID = -1,   /* an argument that cannot work */
    WEE_ERROR_NO_ANSWER = -2, /* nothing acknowledged on I2C */
    WEE_ERROR_BUS = -3,       /* a line is stuck, or the transfer failed */
    WEE_ERROR_NOT_FOUND = -4, /* no such record */
    WEE_ERROR_STORE = -5,     /* the store is full or failing */
} wee_error;

enum {
    WEE_NO_PIN = -1,
    WEE_DUTY_FULL = 1024,
    WEE_EDGES_MAX = 128,
    WEE_BOUNCE_US = 1000,
    WEE_TRANSFER_MAX = 2560, /* bytes in one bus write */
    WEE_KEY_MAX = 15,        /* characters in a record's key */
    WEE_RECORD_MAX = 1280,   /* bytes in a record */
    WEE_SECTOR_SIZE = 4096,  /* bytes erased at once */
};

/* ---- The chip ---- */

/* Sets of GPIOs, with a bit for each. */
typedef struct wee_chip_pins {
    uint64_t present;
    uint64_t flash;         /* taken by this module's flash or PSRAM */
    uint64_t flash_on_some; /* the same on some modules, where the chip cannot tell */
    uint64_t console;       /* taken by the serial port that is in use */
    uint64_t spare_console; /* a second serial port, which ends when they are given another use */
    uint64_t input_only;    /* and with no pull-up or pull-down */
    uint64_t strapping;     /* their levels at reset decide how the chip starts */
    uint64_t analog;
    int boot; /* the GPIO of the BOOT button, which grounds it, or WEE_NO_PIN */
} wee_chip_pins;

typedef struct wee_board_info {
    const char *chip_name; /* static text, such as "esp32c3" */
    wee_chip_pins pins;
    int analog_top_mv;        /* analogue readings follow the voltage at least this far */
    const char *reset_reason; /* static text, such as "power-on" or "brown-out" */
    uint32_t entropy;         /* differs at every start */
    uint32_t build;           /* differs between any two builds of the firmware, or 0 if unknown */
} wee_board_info;

/* Typing on the spare serial port makes its pins `console`, so ask afresh before taking a pin. */
wee_board_info wee_board_describe(void);

/* Microseconds from any starting point. Wraps at 2^32, and goes on during sleep. */
uint32_t wee_board_micros(void);

/* Saves power for at most `us`, and perhaps less. Memory and every output's level are kept; end
 * any wave first. Returns true, at once, when a watched pin has an edge or someone types; the
 * first characters may then be lost. */
bool wee_board_sleep(uint32_t us);

/* ---- Pins ---- */

typedef enum wee_pin_mode {
    WEE_PIN_UNUSED, /* lets go of the pin */
    WEE_PIN_PULL_UP,
    WEE_PIN_PULL_DOWN,
    WEE_PIN_NO_PULL,
    WEE_PIN_ANALOG,
    WEE_PIN_LOW,         /* driven */
    WEE_PIN_HIGH,        /* driven */
    WEE_PIN_WATCHED = 8, /* added to one of the three inputs, queues its edges */
} wee_pin_mode;

/* Ends any PWM on the pin. An input has settled when this returns. Changing an output's level
 * takes under a microsecond, so a slow serial part can be clocked with it. */
void wee_board_pin_set(int pin, wee_pin_mode mode);

/* The level of an input, now. */
bool wee_board_pin_read(int pin);

typedef struct wee_edge {
    uint32_t us; /* by wee_board_micros */
    int pin;
    bool level; /* from then on */
} wee_edge;

/* Takes the oldest edge of the watched pins, or returns false. A pulse shorter than WEE_BOUNCE_US
 * may be left out. WEE_EDGES_MAX edges can wait, and later ones may be lost. */
bool wee_board_next_edge(wee_edge *edge);

/* Millivolts on a WEE_PIN_ANALOG pin, or WEE_ERROR_INVALID. Takes some 50 us. Ground may read as
 * up to 150, and each reading may be 20 off. */
int wee_board_analog_read(int pin);

/* Drives a wave of 100 to 20,000 Hz that is high for `duty` parts in WEE_DUTY_FULL. At 0 and
 * WEE_DUTY_FULL the pin is steady, and `hz` is ignored. Two pins can have one at a time. */
void wee_board_pwm(int pin, int hz, int duty);

/* ---- Buses: one SPI and one I2C, which can be open together ---- */

typedef enum wee_bus_kind { WEE_BUS_NONE, WEE_BUS_SPI, WEE_BUS_I2C } wee_bus_kind;

typedef struct wee_bus {
    wee_bus_kind kind;
    uint32_t hz;     /* the most that the clock may be, or 0 to close the bus */
    int clock_pin;   /* SCK, or SCL (open drain) */
    int data_pin;    /* MOSI, or SDA (open drain) */
    int dc_pin;      /* SPI only */
    int spi_mode;    /* 0 or 3; the clock is at its idle level when opening returns */
    bool ignore_ack; /* I2C only: a transfer goes on whether or not it is acknowledged */
} wee_bus;

/* Closes the bus of this kind, lets go of its pins, and opens this one. Returns the clock that the
 * chip could make, in Hz. Opening I2C also clocks a stuck device free. Opening SPI with the pins
 * and mode that it has changes only its clock, and no line may move. Chip select and reset are
 * plain pins. */
int wee_board_bus_open(const wee_bus *bus);

/* Waits for the last transfer, and starts one with D/C high for data and low for a command. It may
 * return before that is over: `bytes`, which is in RAM and aligned to 4, is left alone until the
 * next call returns. A `count` of 0 only waits. */
int wee_board_spi_write(bool is_data, const uint8_t *bytes, size_t count);

/* One transaction each, to a 7-bit address. A write of no bytes only asks who is there.
 * Even on a stuck bus they return within a few milliseconds. */
int wee_board_i2c_write(int address, const uint8_t *bytes, size_t count);
int wee_board_i2c_read(int address, uint8_t *bytes, size_t count);

/* ---- Records: after a power cut, each holds its old bytes or its new ones ---- */

/* Returns the record's size. One larger than `capacity` is WEE_ERROR_INVALID. */
int wee_board_store_read(const char *key, uint8_t *bytes, size_t capacity);

/* A `count` of 0 removes the record, and a NULL `key` with it removes all of weecade's records. */
int wee_board_store_write(const char *key, const uint8_t *bytes, size_t count);

/* Calls `visit` with each record's key, in any order. It may read records, but not write them. */
typedef void wee_key_visitor(const char *key, void *context);
int wee_board_store_list(wee_key_visitor *visit, void *context);

/* ---- Raw flash, for files and for games' progress. A board may lack any of the areas. ---- */

typedef enum wee_flash_area {
    WEE_AREA_LEVELS0,
    WEE_AREA_LEVELS1,
    WEE_AREA_FILES,
    WEE_AREA_SAVES,
    WEE_AREAS
} wee_flash_area;

/* Gives an area's size and returns its bytes, which are aligned to 8 and show each write at once;
 * or NULL if the board lacks it. */
const uint8_t *wee_board_flash(wee_flash_area area, size_t *size);

/* Clears the bits that are clear in `bytes`, which is in RAM. With NULL it erases whole sectors to
 * 0xFF. A power cut may leave either half done. */
int wee_board_flash_write(wee_flash_area area, size_t offset, const uint8_t *bytes, size_t count);

/* ---- The serial port: neither call waits, and each returns how many bytes it moved ---- */

size_t wee_board_serial_read(char *bytes, size_t capacity);
size_t wee_board_serial_write(const char *bytes, size_t count);

#ifdef __cplusplus
}
#endif

#endif
