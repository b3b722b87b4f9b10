/* The part of Arduino's interface that src/esp32 uses. As in the ESP32 core, they sit on
 * ESP-IDF's drivers, and their buffers are small unless they are told otherwise. */
#ifndef STANDIN_ARDUINO_H
#define STANDIN_ARDUINO_H

#include <cstddef>
#include <cstdint>

extern "C" {
#include "esp_idf.h"
}

#define SET_LOOP_TASK_STACK_SIZE(bytes) static_assert((bytes) >= 8 * 1024, "too little stack");

struct TwoWire {
    static size_t setBufferSize(size_t size);
    static void setTimeOut(uint16_t ms);
    static bool begin(int sda, int scl, uint32_t hz);
    static void end();
    static void beginTransmission(uint8_t address);
    static size_t write(const uint8_t *bytes, size_t count);
    static uint8_t endTransmission();
    static size_t requestFrom(uint8_t address, size_t count);
    static size_t readBytes(uint8_t *bytes, size_t count);
};

struct HardwareSerial {
    static size_t setRxBufferSize(size_t size);
    static void begin(int baud);
    static void setRxFIFOFull(uint8_t bytes);
    explicit operator bool() const;
    static void println(const char *text);
    static int available();
    static int availableForWrite();
    static size_t read(uint8_t *bytes, size_t count);
    static size_t write(const uint8_t *bytes, size_t count);
};

struct ESPUSB {
    explicit operator bool() const;
};

enum { INPUT = 1, SDA = 21, SCL = 22 };
void pinMode(uint8_t pin, uint8_t mode);
uint32_t analogReadMilliVolts(uint8_t pin);

extern TwoWire Wire;
extern HardwareSerial Serial;
extern ESPUSB USB;

#endif
