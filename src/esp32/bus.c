/* Opening either bus. */
#include "port.h"

#ifdef ESP_PLATFORM
enum { SPI_SOURCE_HZ = 80000000 };

/* Ends whatever else the pins were doing. */
static bool take_pins(const wee_bus *bus) {
    if (!wee_pin_can_drive(bus->clock_pin) || !wee_pin_can_drive(bus->data_pin)) {
        return false;
    }
    wee_board_pin_set(bus->clock_pin, WEE_PIN_UNUSED);
    wee_board_pin_set(bus->data_pin, WEE_PIN_UNUSED);
    return true;
}

static int open_spi(wee_bus bus) {
    if (bus.hz == 0) {
        wee_spi_close();
        return WEE_OK;
    }
    if (!wee_spi_has_wires(&bus)) {
        wee_spi_close();
        if (!take_pins(&bus)) {
            return WEE_ERROR_INVALID;
        }
    }
    /* The driver would round to the nearest clock. The + 1 lets 13,333,333 be 80 MHz / 6. */
    bus.hz = SPI_SOURCE_HZ / (SPI_SOURCE_HZ / (bus.hz + 1) + 1);
    const int result = wee_spi_open(&bus);
    return result < 0 ? result : (int)bus.hz;
}

static int open_i2c(const wee_bus *bus) {
    wee_i2c_close();
    if (bus->hz == 0) {
        return WEE_OK;
    }
    if (!take_pins(bus)) {
        return WEE_ERROR_INVALID;
    }
    wee_i2c_open(bus);
    return (int)bus->hz;
}

int wee_board_bus_open(const wee_bus *bus) {
    return bus->kind == WEE_BUS_SPI ? open_spi(*bus) : open_i2c(bus);
}
#endif
