/* Opening either bus. */
#include "port.h"

#ifdef ESP_PLATFORM
enum { SPI_SOURCE_HZ = 80000000 };

static int take_pins(const wee_bus *bus) {
    if (!wee_pin_can_drive(bus->clock_pin) || !wee_pin_can_drive(bus->data_pin)) {
        return WEE_ERROR_INVALID;
    }
    wee_board_pin_set(bus->clock_pin, WEE_PIN_UNUSED);
    wee_board_pin_set(bus->data_pin, WEE_PIN_UNUSED);
    return WEE_OK;
}

static int open_spi(wee_bus bus) {
    /* The driver would round to the nearest clock. The + 1 lets 13,333,333 be 80 MHz / 6. */
    bus.hz = SPI_SOURCE_HZ / (SPI_SOURCE_HZ / (bus.hz + 1) + 1);
    int result = WEE_OK;
    if (!wee_spi_has_wires(&bus)) {
        wee_spi_close();
        result = take_pins(&bus);
    }
    result = result < 0 ? result : wee_spi_open(&bus);
    return result < 0 ? result : (int)bus.hz;
}

int wee_board_bus_open(const wee_bus *bus) {
    if (bus->kind == WEE_BUS_SPI && bus->hz == 0) {
        wee_spi_close();
        return WEE_OK;
    }
    if (bus->kind == WEE_BUS_SPI) {
        return open_spi(*bus);
    }
    wee_i2c_close();
    const int result = bus->hz == 0 ? WEE_OK : take_pins(bus);
    if (bus->hz == 0 || result < 0) {
        return result;
    }
    wee_i2c_open(bus);
    return (int)bus->hz;
}
#endif
