/* The serial port: whichever one the sketch's Serial is. */
#include "port.h"

#if defined(ESP_PLATFORM) && defined(ARDUINO)
#include <Arduino.h>

#if defined(ARDUINO_USB_CDC_ON_BOOT) && ARDUINO_USB_CDC_ON_BOOT
#define SERIAL_IS_USB 1
#else
#define SERIAL_IS_USB 0
#endif

/* An S3's USB socket is served either by the chip's own serial port or by TinyUSB. */
#if SERIAL_IS_USB && !ARDUINO_USB_MODE
#include <USB.h>
#elif defined(CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED)
#include "driver/usb_serial_jtag.h"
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

/* Serial would say only whether a terminal has the port open. An upload needs the port too. */
bool wee_serial_port_is_on_a_computer(void) {
#if SERIAL_IS_USB && !ARDUINO_USB_MODE
    return static_cast<bool>(USB);
#elif defined(CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED)
    return usb_serial_jtag_is_connected();
#else
    return false;
#endif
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
        /* After a gap in USB frames, only a write or this test makes the port send again. */
        (void)static_cast<bool>(Serial);
        return 0;
    }
    return Serial.write(reinterpret_cast<const uint8_t *>(bytes), count);
}
#endif
