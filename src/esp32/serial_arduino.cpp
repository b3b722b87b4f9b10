/* The serial port: whichever one the sketch's Serial is. */
#include "port.h"

#if defined(ESP_PLATFORM) && defined(ARDUINO)
#include <Arduino.h>

#if defined(ARDUINO_USB_CDC_ON_BOOT) && ARDUINO_USB_CDC_ON_BOOT
#define SERIAL_IS_USB 1
#else
#define SERIAL_IS_USB 0
#endif

void wee_serial_port_start(void) {
    Serial.setRxBufferSize(WEE_SERIAL_BACKLOG);
    Serial.begin(WEE_SERIAL_BAUD);
#if !SERIAL_IS_USB
    Serial.setRxFIFOFull(WEE_SERIAL_BURST);
#endif
}

bool wee_serial_port_needs_uart(void) {
    return !SERIAL_IS_USB;
}

bool wee_serial_port_is_on_a_computer(void) {
    return SERIAL_IS_USB && static_cast<bool>(Serial);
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
    if (count == 0) {
        /* After a gap in USB frames, only a write or this question starts the port sending again.
         */
        wee_serial_port_is_on_a_computer();
        return 0;
    }
    return Serial.write(reinterpret_cast<const uint8_t *>(bytes), count);
}
#endif
