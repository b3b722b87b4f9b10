/* Changes from one bus to another. */
#include "port.h"

#ifdef ESP_PLATFORM
enum { SPI_SOURCE_HZ = 80000000 };

int wee_board_bus_open(const wee_bus *bus) {
    if (bus->kind == WEE_BUS_SPI) {
        wee_spi_close();
    } else {
        wee_i2c_close();
    }
    if (bus->hz == 0) {
        return WEE_OK;
    }
    if (!wee_pin_can_drive(bus->clock_pin) || !wee_pin_can_drive(bus->data_pin)) {
        return WEE_ERROR_INVALID;
    }
    wee_board_pin_set(bus->clock_pin, WEE_PIN_UNUSED);
    wee_board_pin_set(bus->data_pin, WEE_PIN_UNUSED);
    if (bus->kind == WEE_BUS_SPI) {
        /* The driver would round to the nearest clock. The + 1 lets 13,333,333 be 80 MHz / 6. */
        wee_bus divided = *bus;
        divided.hz = SPI_SOURCE_HZ / (SPI_SOURCE_HZ / (bus->hz + 1) + 1);
        int result = wee_spi_open(&divided);
        return result < 0 ? result : (int)divided.hz;
    }
    wee_i2c_open(bus);
    return (int)bus->hz;
}
#endif
