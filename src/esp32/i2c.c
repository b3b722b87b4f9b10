/* The I2C bus. The controller takes tens of milliseconds to give up on a stuck line, so it gets
 * the pins only while both are high. Nothing here drives a line high: it may be a held button. */
#include "port.h"

#ifdef ESP_PLATFORM
#include "driver/gpio.h"
#include "esp_idf_version.h"
#include "esp_log.h"
#include "esp_rom_sys.h"
#include "freertos/FreeRTOS.h"

enum {
    HALF_CLOCK_US = 5,
    BITS_PER_BYTE = 9, /* with the acknowledgement */
    FIFO_BYTES = 32,
};

static wee_bus wires; /* of no kind while closed */
static bool controller_has_pins;

/* These versions' driver can wait for ever after a byte that is not acknowledged, and Wire cannot
 * be told to carry on after one. */
static bool suits_controller(void) {
    int version = ESP_IDF_VERSION;
    bool can_hang =
        (version >= ESP_IDF_VERSION_VAL(5, 4, 0) && version <= ESP_IDF_VERSION_VAL(5, 4, 4)) ||
        (version >= ESP_IDF_VERSION_VAL(5, 5, 0) && version <= ESP_IDF_VERSION_VAL(5, 5, 1));
    return !can_hang && !wires.ignore_ack;
}

static bool lines_are_high(void) {
    return wee_board_pin_read(wires.clock_pin) && wee_board_pin_read(wires.data_pin);
}

static void take_pins_from_controller(wee_pin_mode mode) {
    /* The driver ends open drain before it ends output, which would drive the lines high. */
    gpio_reset_pin(wires.clock_pin);
    gpio_reset_pin(wires.data_pin);
    wee_i2c_controller_stop();
    wee_board_pin_set(wires.clock_pin, mode);
    wee_board_pin_set(wires.data_pin, mode);
    controller_has_pins = false;
}

/* A device that was cut off in mid-byte holds SDA low until it has clocked out the rest. */
static void clock_device_free(void) {
    gpio_set_level(wires.clock_pin, 0);
    for (int bit = 0; bit < BITS_PER_BYTE && !wee_board_pin_read(wires.data_pin); bit++) {
        gpio_set_direction(wires.clock_pin, GPIO_MODE_INPUT_OUTPUT_OD);
        esp_rom_delay_us(HALF_CLOCK_US);
        gpio_set_direction(wires.clock_pin, GPIO_MODE_INPUT);
        esp_rom_delay_us(HALF_CLOCK_US);
    }
}

/* The driver's time limit is for each filling of its FIFO, and is rounded down to ticks, of which
 * the first may be nearly over. */
static int timeout_ms(void) {
    return (int)(2 * FIFO_BYTES * BITS_PER_BYTE * 1000 / wires.hz + 3 * portTICK_PERIOD_MS);
}

static int prepare(size_t count) {
    if (wires.kind != WEE_BUS_I2C || count > WEE_TRANSFER_MAX) {
        return WEE_ERROR_INVALID;
    }
    if (controller_has_pins && !lines_are_high()) {
        take_pins_from_controller(WEE_PIN_PULL_UP);
    }
    if (!controller_has_pins) {
        clock_device_free();
        controller_has_pins = lines_are_high() && wee_i2c_controller_start(&wires, timeout_ms());
    }
    return controller_has_pins ? WEE_OK : WEE_ERROR_BUS;
}

/* The driver's error codes do not tell a missing device from a stuck line, but the lines do. */
static int outcome(bool worked) {
    if (worked) {
        return WEE_OK;
    }
    return lines_are_high() ? WEE_ERROR_NO_ANSWER : WEE_ERROR_BUS;
}

void wee_i2c_open(const wee_bus *bus) {
    /* A missing panel is asked for again and again, and the driver would log every time. */
    esp_log_level_set("i2c.master", ESP_LOG_NONE);
    wires = *bus;
    take_pins_from_controller(WEE_PIN_PULL_UP);
    prepare(0);
}

void wee_i2c_close(void) {
    if (wires.kind == WEE_BUS_I2C) {
        take_pins_from_controller(WEE_PIN_UNUSED);
        wires.kind = WEE_BUS_NONE;
    }
}

int wee_board_i2c_write(int address, const uint8_t *bytes, size_t count) {
    int error = prepare(count);
    if (error) {
        return error;
    }
    return outcome(suits_controller() ? wee_i2c_controller_write(address, bytes, count)
                                      : wee_i2c_software_write(&wires, address, bytes, count));
}

int wee_board_i2c_read(int address, uint8_t *bytes, size_t count) {
    int error = count > 0 ? prepare(count) : WEE_ERROR_INVALID;
    if (error) {
        return error;
    }
    return outcome(suits_controller() ? wee_i2c_controller_read(address, bytes, count)
                                      : wee_i2c_software_read(&wires, address, bytes, count));
}
#endif
