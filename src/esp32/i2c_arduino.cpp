/* The I2C controller, through Arduino's Wire. */
#include "port.h"

#if defined(ESP_PLATFORM) && defined(ARDUINO)
#include <Wire.h>

bool wee_i2c_controller_start(const wee_bus *bus, int timeout_ms) {
    Wire.setTimeOut(static_cast<uint16_t>(timeout_ms));
    return Wire.setBufferSize(WEE_TRANSFER_MAX) == WEE_TRANSFER_MAX &&
           Wire.begin(bus->data_pin, bus->clock_pin, bus->hz);
}

void wee_i2c_controller_stop(void) {
    Wire.end();
}

bool wee_i2c_controller_write(int address, const uint8_t *bytes, size_t count) {
    Wire.beginTransmission(static_cast<uint8_t>(address));
    Wire.write(bytes, count);
    return Wire.endTransmission() == 0;
}

bool wee_i2c_controller_read(int address, uint8_t *bytes, size_t count) {
    return Wire.requestFrom(static_cast<uint8_t>(address), count) == count &&
           Wire.readBytes(bytes, count) == count;
}
#endif
