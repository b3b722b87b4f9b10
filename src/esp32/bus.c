/* Changes from one bus to another. */
#include "port.h"

#ifdef ESP_PLATFORM
int wee_board_bus_open(const wee_bus *bus) {
    wee_spi_close();
    wee_i2c_close();
    if (bus->kind == WEE_BUS_NONE) {
        return WEE_OK;
    }
    if (bus->hz == 0 || !wee_pin_can_drive(bus->clock_pin) || !wee_pin_can_drive(bus->data_pin)) {
        return WEE_ERROR_INVALID;
    }
    wee_board_pin_set(bus->clock_pin, WEE_PIN_UNUSED);
    wee_board_pin_set(bus->data_pin, WEE_PIN_UNUSED);
    if (bus->kind == WEE_BUS_SPI) {
        return wee_spi_open(bus);
    }
    wee_i2c_open(bus);
    return WEE_OK;
}
#endif
