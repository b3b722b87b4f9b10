#include "standin.h"

#include "sim/chip.h"
#include "sim/wires.h"

enum { PROBE_HZ = 100000, FAST_HZ = 400000, FIFO_BITS = 32 * 9 };

static struct i2c_bus { wee_bus wires; /* of no kind while there is no bus */ } only_bus;

static struct i2c_device {
    i2c_device_config_t config; /* of no speed while there is no device */
} only_device;

esp_err_t i2c_new_master_bus(const i2c_master_bus_config_t *config, i2c_master_bus_handle_t *bus) {
    REQUIRE(only_bus.wires.kind == WEE_BUS_NONE, "the controller is in use");
    REQUIRE(config->clk_source == I2C_CLK_SRC_DEFAULT, "no clock source");
    REQUIRE(config->flags.enable_internal_pullup, "with no module, the lines would float");
    standin_route(config->sda_io_num, OWNER_I2C);
    standin_route(config->scl_io_num, OWNER_I2C);
    only_bus.wires = (wee_bus){.kind = WEE_BUS_I2C,
                               .clock_pin = config->scl_io_num,
                               .data_pin = config->sda_io_num,
                               .dc_pin = WEE_NO_PIN};
    *bus = &only_bus;
    return ESP_OK;
}

static bool has_pin(int pin) {
    return standin_owner_of(pin) == OWNER_I2C;
}

esp_err_t i2c_del_master_bus(i2c_master_bus_handle_t bus) {
    REQUIRE(bus->wires.kind == WEE_BUS_I2C, "there is no bus");
    REQUIRE(only_device.config.scl_speed_hz == 0, "a device is still on the bus");
    REQUIRE(!has_pin(bus->wires.clock_pin) && !has_pin(bus->wires.data_pin),
            "this drives a pin high for a moment, if it is still an output");
    bus->wires.kind = WEE_BUS_NONE;
    return ESP_OK;
}

esp_err_t i2c_master_bus_add_device(i2c_master_bus_handle_t bus, const i2c_device_config_t *config,
                                    i2c_master_dev_handle_t *device) {
    REQUIRE(bus->wires.kind == WEE_BUS_I2C, "there is no bus");
    REQUIRE(only_device.config.scl_speed_hz == 0, "the previous device was left on the bus");
    REQUIRE(config->scl_speed_hz > 0 && config->device_address < 0x80, "bad speed or address");
    only_device.config = *config;
    *device = &only_device;
    return ESP_OK;
}

esp_err_t i2c_master_bus_rm_device(i2c_master_dev_handle_t device) {
    REQUIRE(device->config.scl_speed_hz > 0, "the device is gone");
    device->config.scl_speed_hz = 0;
    return ESP_OK;
}

static void connect(uint32_t hz, bool ignore_ack) {
    wee_bus *wires = &only_bus.wires;
    if (hz != wires->hz || ignore_ack != wires->ignore_ack) {
        wires->hz = hz;
        wires->ignore_ack = ignore_ack;
        REQUIRE(sim_bus_open(wires) > 0, "the virtual board refuses this bus");
    }
}

void standin_i2c_connect(bool ignore_ack) {
    connect(FAST_HZ, ignore_ack);
}

bool standin_i2c_is_clock(int pin) {
    return pin == only_bus.wires.clock_pin;
}

bool standin_i2c_has_pin(int pin) {
    return only_bus.wires.kind == WEE_BUS_I2C &&
           (standin_i2c_is_clock(pin) || pin == only_bus.wires.data_pin);
}

/* Returns false, once the time is up, if a line is stuck. */
static bool begin(uint32_t hz, int timeout_ms) {
    wee_bus *wires = &only_bus.wires;
    REQUIRE(hz > 0 && has_pin(wires->clock_pin) && has_pin(wires->data_pin), "no device or bus");
    int sure_ms = (timeout_ms / portTICK_PERIOD_MS - 1) * portTICK_PERIOD_MS;
    REQUIRE((int64_t)sure_ms * hz > FIFO_BITS * 1000, "the time can be up before the FIFO is sent");
    if (!sim_pin_level(wires->clock_pin) || !sim_pin_level(wires->data_pin)) {
        sim_advance(1000 * (uint64_t)timeout_ms);
        return false;
    }
    connect(hz, false);
    standin.controller_transfers++;
    return true;
}

static esp_err_t end(bool worked) {
    bool spins = ESP_IDF_VERSION >= ESP_IDF_VERSION_VAL(5, 4, 0) &&
                 ESP_IDF_VERSION < ESP_IDF_VERSION_VAL(5, 5, 2);
    REQUIRE(worked || !spins, "this version can spin for ever after a failure");
    REQUIRE(worked || standin_log_is_silenced("i2c.master"), "each failure is logged");
    return worked ? ESP_OK : ESP_ERR_INVALID_STATE;
}

esp_err_t i2c_master_probe(i2c_master_bus_handle_t bus, uint16_t address, int timeout_ms) {
    REQUIRE(bus->wires.kind == WEE_BUS_I2C, "there is no bus");
    return end(begin(PROBE_HZ, timeout_ms) && sim_i2c_write(address, NULL, 0) >= 0);
}

esp_err_t i2c_master_transmit(i2c_master_dev_handle_t device, const uint8_t *bytes, size_t count,
                              int timeout_ms) {
    REQUIRE(bytes && count > 0, "nothing to send");
    return end(begin(device->config.scl_speed_hz, timeout_ms) &&
               sim_i2c_write(device->config.device_address, bytes, count) >= 0);
}

esp_err_t i2c_master_receive(i2c_master_dev_handle_t device, uint8_t *bytes, size_t count,
                             int timeout_ms) {
    REQUIRE(bytes && count > 0, "nothing to receive");
    return end(begin(device->config.scl_speed_hz, timeout_ms) &&
               sim_i2c_read(device->config.device_address, bytes, count) >= 0);
}
