#include "link.h"

#include "weecade.h"

enum {
    /* What the chip's drivers take to begin and end a transfer. */
    SPI_TRANSFER_US = 10,
    I2C_TRANSFER_US = 50,
    SECOND_US = 1000000,
};

wee_link wee_wire;

int wee_link_cycles(uint32_t us) {
    uint32_t bounded = us < SECOND_US ? us : SECOND_US;
    uint32_t khz = wee_wire.bus.hz / 1000;
    return (int)(bounded / 1000 * khz + bounded % 1000 * khz / 1000);
}

int wee_link_open(wee_bus bus, int address) {
    int hz = wee_board_bus_open(&bus);
    bus.hz = hz > 0 ? (uint32_t)hz : bus.hz;
    wee_wire.bus = bus;
    wee_wire.address = address;
    wee_wire.error = WEE_OK;
    if (bus.kind == WEE_BUS_SPI) {
        wee_wire.byte_cost = 8;
        wee_wire.transfer_cost = wee_link_cycles(SPI_TRANSFER_US);
    } else {
        wee_wire.byte_cost = 9;
        wee_wire.transfer_cost = wee_link_cycles(I2C_TRANSFER_US) + wee_wire.byte_cost;
    }
    return wee_min(hz, WEE_OK);
}

void wee_link_retry(void) {
    bool stuck = wee_wire.error == WEE_ERROR_BUS;
    wee_wire.error = stuck ? wee_min(wee_board_bus_open(&wee_wire.bus), WEE_OK) : WEE_OK;
}

void wee_link_send(bool is_data, int count) {
    if (wee_wire.error != WEE_OK) {
        return;
    }
    const uint8_t *bytes = wee_wire.buffer.bytes;
    int result = wee_wire.bus.kind == WEE_BUS_SPI
                     ? wee_board_spi_write(is_data, bytes, (size_t)count)
                     : wee_board_i2c_write(wee_wire.address, bytes, (size_t)count);
    wee_wire.error = wee_min(result, WEE_OK);
}
