/* The I2C controller, through ESP-IDF's driver. */
#include "port.h"

#if defined(ESP_PLATFORM) && !defined(ARDUINO)
#include "driver/i2c_master.h"

enum { ANY_PORT = -1, GLITCH_CYCLES = 7 };

static i2c_master_bus_handle_t controller; /* NULL while stopped */
static i2c_master_dev_handle_t device;     /* the one last spoken to, or NULL */
static i2c_device_config_t device_config;
static int timeout;

bool wee_i2c_controller_start(const wee_bus *bus, int timeout_ms) {
    const i2c_master_bus_config_t config = {
        .i2c_port = ANY_PORT,
        .sda_io_num = bus->data_pin,
        .scl_io_num = bus->clock_pin,
        .clk_source = I2C_CLK_SRC_DEFAULT,
        .glitch_ignore_cnt = GLITCH_CYCLES,
        .flags.enable_internal_pullup = true,
    };
    device_config.scl_speed_hz = bus->hz;
    timeout = timeout_ms;
    return i2c_new_master_bus(&config, &controller) == ESP_OK;
}

static void forget_device(void) {
    if (device) {
        i2c_master_bus_rm_device(device);
        device = NULL;
    }
}

void wee_i2c_controller_stop(void) {
    forget_device();
    if (controller) {
        i2c_del_master_bus(controller);
        controller = NULL;
    }
}

static bool select_device(int address) {
    if (address != device_config.device_address) {
        forget_device();
        device_config.device_address = (uint16_t)address;
    }
    return device || i2c_master_bus_add_device(controller, &device_config, &device) == ESP_OK;
}

bool wee_i2c_controller_write(int address, const uint8_t *bytes, size_t count) {
    if (count == 0) {
        return i2c_master_probe(controller, (uint16_t)address, timeout) == ESP_OK;
    }
    return select_device(address) && i2c_master_transmit(device, bytes, count, timeout) == ESP_OK;
}

bool wee_i2c_controller_read(int address, uint8_t *bytes, size_t count) {
    return select_device(address) && i2c_master_receive(device, bytes, count, timeout) == ESP_OK;
}
#endif
