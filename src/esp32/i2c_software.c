/* I2C clocked by the processor, on pins that it borrows from the controller for one transfer. */
#include "port.h"

#ifdef ESP_PLATFORM
#include "driver/gpio.h"
#include "esp_cpu.h"
#include "esp_rom_sys.h"
#include "soc/gpio_reg.h"
#include "soc/soc.h"

#define SIGNAL_REGISTER(pin) (GPIO_FUNC0_OUT_SEL_CFG_REG + 4 * (uint32_t)(pin))

enum { READ_BIT = 1, TOP_BIT = 0x80, STRETCH_MAX_US = 1000 };

typedef struct transfer {
    const wee_bus *bus;
    uint32_t clock_signal, data_signal; /* what the pins carried before */
    uint32_t half_clock, moved_at;      /* in the processor's cycles */
    bool stuck;
} transfer;

static uint32_t cycles_since(uint32_t start) {
    return esp_cpu_get_cycle_count() - start;
}

/* The time that the calls took counts towards the wait, to keep the clock up to speed. But an
 * interrupt or a slow edge may have used all of it, so the lines always get half of it to settle.
 */
static void wait_half_a_clock(const transfer *it) {
    const uint32_t start = esp_cpu_get_cycle_count();
    while (cycles_since(start) < it->half_clock / 2) {
    }
    while (cycles_since(it->moved_at) < it->half_clock) {
    }
}

/* Half a clock after the last such move. */
static void move_line(transfer *it, int pin, bool level) {
    wait_half_a_clock(it);
    gpio_set_level(pin, level);
    it->moved_at = esp_cpu_get_cycle_count();
}

/* A weak pull-up raises the line slowly, and a busy device holds it down. */
static void raise_clock(transfer *it) {
    move_line(it, it->bus->clock_pin, true);
    while (!it->stuck && !gpio_get_level(it->bus->clock_pin)) {
        it->stuck = cycles_since(it->moved_at) > STRETCH_MAX_US * esp_rom_get_cpu_ticks_per_us();
    }
}

/* Returns what the line showed, which is the device's bit if ours was high. */
static bool exchange_bit(transfer *it, bool bit) {
    gpio_set_level(it->bus->data_pin, bit);
    raise_clock(it);
    const bool seen = gpio_get_level(it->bus->data_pin);
    move_line(it, it->bus->clock_pin, false);
    return seen;
}

static uint8_t exchange_byte(transfer *it, int byte) {
    int seen = 0;
    for (int mask = TOP_BIT; mask > 0; mask >>= 1) {
        seen |= exchange_bit(it, byte & mask) ? mask : 0;
    }
    return (uint8_t)seen;
}

static bool send(transfer *it, int byte) {
    exchange_byte(it, byte);
    return (!exchange_bit(it, true) || it->bus->ignore_ack) && !it->stuck;
}

/* The controller has left the pin as an open drain that is let go. */
static uint32_t borrow(int pin) {
    uint32_t signal = REG_READ(SIGNAL_REGISTER(pin));
    gpio_set_direction(pin, GPIO_MODE_INPUT_OUTPUT_OD);
    return signal;
}

static transfer start(const wee_bus *bus) {
    transfer it = {.bus = bus, .half_clock = esp_rom_get_cpu_ticks_per_us() * 500000 / bus->hz};
    it.clock_signal = borrow(bus->clock_pin);
    it.data_signal = borrow(bus->data_pin);
    it.moved_at = esp_cpu_get_cycle_count();
    move_line(&it, bus->data_pin, false);
    move_line(&it, bus->clock_pin, false);
    return it;
}

static void stop(transfer *it) {
    gpio_set_level(it->bus->data_pin, 0);
    raise_clock(it);
    move_line(it, it->bus->data_pin, true);
    wait_half_a_clock(it);
    REG_WRITE(SIGNAL_REGISTER(it->bus->clock_pin), it->clock_signal);
    REG_WRITE(SIGNAL_REGISTER(it->bus->data_pin), it->data_signal);
}

bool wee_i2c_software_write(const wee_bus *bus, int address, const uint8_t *bytes, size_t count) {
    transfer it = start(bus);
    bool heard = send(&it, address << 1);
    for (size_t i = 0; heard && i < count; i++) {
        heard = send(&it, bytes[i]);
    }
    stop(&it);
    return heard;
}

bool wee_i2c_software_read(const wee_bus *bus, int address, uint8_t *bytes, size_t count) {
    transfer it = start(bus);
    bool heard = send(&it, address << 1 | READ_BIT);
    for (size_t i = 0; heard && i < count; i++) {
        bytes[i] = exchange_byte(&it, UINT8_MAX);
        exchange_bit(&it, i + 1 == count);
    }
    stop(&it);
    return heard && !it.stuck;
}
#endif
