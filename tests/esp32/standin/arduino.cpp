#include "arduino.h"

#include <algorithm>
#include <cstring>
#include <vector>

extern "C" {
#include "sim/chip.h"
#include "standin.h"
}

TwoWire Wire;
HardwareSerial Serial;
ESPUSB USB;

static i2c_master_bus_handle_t bus;
static i2c_device_config_t target;
static size_t wire_buffer_size = 128;
static int timeout_ms = 50;
static std::vector<uint8_t> wire_buffer;
static size_t serial_buffer_size = 256;

size_t TwoWire::setBufferSize(size_t size) {
    return wire_buffer_size = size;
}

void TwoWire::setTimeOut(uint16_t ms) {
    timeout_ms = ms;
}

bool TwoWire::begin(int sda, int scl, uint32_t hz) {
    REQUIRE(!bus, "Wire has begun, and would keep its old pins");
    const i2c_master_bus_config_t config = {0, sda, scl, I2C_CLK_SRC_DEFAULT, 0, {true}};
    target.scl_speed_hz = hz;
    return i2c_new_master_bus(&config, &bus) == ESP_OK;
}

void TwoWire::end() {
    if (bus) {
        i2c_del_master_bus(bus);
        bus = nullptr;
    }
}

void TwoWire::beginTransmission(uint8_t address) {
    target.device_address = address;
    wire_buffer.clear();
}

size_t TwoWire::write(const uint8_t *bytes, size_t count) {
    wire_buffer.insert(wire_buffer.end(), bytes, bytes + count);
    return count;
}

template <typename Call> static bool transfer(Call call) {
    REQUIRE(bus != nullptr, "Wire has not begun");
    REQUIRE(wire_buffer.size() <= wire_buffer_size, "Wire drops what its buffer cannot hold");
    if (wire_buffer.empty()) {
        return i2c_master_probe(bus, target.device_address, timeout_ms) == ESP_OK;
    }
    i2c_master_dev_handle_t device;
    i2c_master_bus_add_device(bus, &target, &device);
    esp_err_t error = call(device, wire_buffer.data(), wire_buffer.size(), timeout_ms);
    i2c_master_bus_rm_device(device);
    return error == ESP_OK;
}

uint8_t TwoWire::endTransmission() {
    enum { OTHER_ERROR = 4 };
    return transfer(i2c_master_transmit) ? 0 : OTHER_ERROR;
}

size_t TwoWire::requestFrom(uint8_t address, size_t count) {
    target.device_address = address;
    wire_buffer.resize(count);
    if (!transfer(i2c_master_receive)) {
        wire_buffer.clear();
    }
    return wire_buffer.size();
}

size_t TwoWire::readBytes(uint8_t *bytes, size_t count) {
    REQUIRE(count <= wire_buffer.size(), "the game would wait for a second");
    std::copy_n(wire_buffer.begin(), count, bytes);
    return count;
}

/* The core sets a pin up at its first reading after pinMode, and never looks again. */
static uint64_t analog_pins;

void pinMode(uint8_t pin, uint8_t mode) {
    REQUIRE(mode == INPUT, "the stand-in lacks this");
    analog_pins &= ~(UINT64_C(1) << pin);
}

uint32_t analogReadMilliVolts(uint8_t pin) {
    if (!(analog_pins >> pin & 1)) {
        analog_pins |= UINT64_C(1) << pin;
        sim_pin_set(pin, WEE_PIN_ANALOG);
    }
    return static_cast<uint32_t>(sim_analog_read(pin));
}

size_t HardwareSerial::setRxBufferSize(size_t size) {
    REQUIRE(!uart_is_driver_installed(UART_NUM_0), "too late after begin");
    return serial_buffer_size = size;
}

void HardwareSerial::println(const char *text) {
    write(reinterpret_cast<const uint8_t *>(text), strlen(text));
    write(reinterpret_cast<const uint8_t *>("\r\n"), 2);
}

#ifdef ARDUINO_USB_CDC_ON_BOOT
enum { USB_BUFFER = 256 };
static size_t unsent;

void HardwareSerial::begin(int) {
    usb_serial_jtag_driver_config_t config = {USB_BUFFER,
                                              static_cast<uint32_t>(serial_buffer_size)};
    usb_serial_jtag_driver_install(&config);
}

ESPUSB::operator bool() const {
    return standin.usb.has_computer;
}

HardwareSerial::operator bool() const {
    standin.usb.stalled = false;
    unsent = 0;
    return standin.usb.has_computer && !standin.usb.unread;
}

int HardwareSerial::available() {
    return static_cast<int>(standin_usb_waiting());
}

int HardwareSerial::availableForWrite() {
    return static_cast<int>(USB_BUFFER - unsent);
}

size_t HardwareSerial::read(uint8_t *bytes, size_t count) {
    return usb_serial_jtag_read_bytes(bytes, static_cast<uint32_t>(count), 0);
}

size_t HardwareSerial::write(const uint8_t *bytes, size_t count) {
    REQUIRE(count <= USB_BUFFER - unsent, "the game would wait");
    unsent += standin.usb.stalled ? count : 0;
    return usb_serial_jtag_write_bytes(bytes, count, 0);
}

#else
void HardwareSerial::setRxFIFOFull(uint8_t bytes) {
    uart_set_rx_full_threshold(UART_NUM_0, bytes);
}

HardwareSerial::operator bool() const {
    return true;
}

void HardwareSerial::begin(int baud) {
    const uart_config_t config = {baud, UART_DATA_8_BITS, UART_STOP_BITS_1, UART_SCLK_DEFAULT};
    uart_driver_install(UART_NUM_0, static_cast<int>(serial_buffer_size), 0, 0, nullptr, 0);
    uart_param_config(UART_NUM_0, &config);
}

int HardwareSerial::available() {
    return static_cast<int>(standin_uart_waiting());
}

int HardwareSerial::availableForWrite() {
    return static_cast<int>(standin_uart_room());
}

size_t HardwareSerial::read(uint8_t *bytes, size_t count) {
    return uart_read_bytes(UART_NUM_0, bytes, static_cast<uint32_t>(count), 0);
}

size_t HardwareSerial::write(const uint8_t *bytes, size_t count) {
    REQUIRE(count <= standin_uart_room(), "the game would wait");
    return uart_tx_chars(UART_NUM_0, reinterpret_cast<const char *>(bytes),
                         static_cast<uint32_t>(count));
}
#endif
