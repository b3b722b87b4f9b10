/* The serial port: whichever one the sketch's Serial is. */
#include "port.h"

#if defined(ESP_PLATFORM) && defined(ARDUINO)
#include <Arduino.h>

void wee_serial_port_start(void) {
    Serial.setRxBufferSize(WEE_SERIAL_BACKLOG);
    Serial.begin(WEE_SERIAL_BAUD);
}

/* Serial waits if it is asked for more than it has. */
static size_t at_most(size_t wanted, int available) {
    size_t limit = available > 0 ? static_cast<size_t>(available) : 0;
    return wanted < limit ? wanted : limit;
}

size_t wee_serial_port_read(char *bytes, size_t capacity) {
    size_t count = at_most(capacity, Serial.available());
    return count > 0 ? Serial.read(reinterpret_cast<uint8_t *>(bytes), count) : 0;
}

size_t wee_serial_port_write(const char *bytes, size_t count) {
    count = at_most(count, Serial.availableForWrite());
    return count > 0 ? Serial.write(reinterpret_cast<const uint8_t *>(bytes), count) : 0;
}
#endif
