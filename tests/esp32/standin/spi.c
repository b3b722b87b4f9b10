#include "standin.h"

#include <string.h>

#include "sim/chip.h"

enum { SOURCE_HZ = 80000000, READ_LIMIT_HZ = SOURCE_HZ / 3, DMA_DEFAULT_MAX = 4092, FIFO_MAX = 64 };

static spi_bus_config_t pins;
static size_t transaction_max; /* 0 while the bus is free */

static struct spi_device {
    wee_bus bus;
    bool added, acquired;
    const spi_transaction_t *going_out;
    bool is_data;
} only_device;

static bool clock_is_set; /* at its idle level, since the bus was initialised */

esp_err_t spi_bus_initialize(spi_host_device_t host, const spi_bus_config_t *config,
                             spi_dma_chan_t dma) {
    REQUIRE(transaction_max == 0, "the bus is in use");
    REQUIRE(host == SPI2_HOST || strcmp(CONFIG_IDF_TARGET, "esp32c3") != 0, "no such host");
    REQUIRE(config->miso_io_num == -1 && config->quadwp_io_num == -1 && config->quadhd_io_num == -1,
            "a pin that is left at 0 takes GPIO 0");
    pins = *config;
    clock_is_set = false;
    standin.spi_host = host;
    standin_route(pins.sclk_io_num, OWNER_SPI);
    standin_route(pins.mosi_io_num, OWNER_SPI);
    size_t dma_max = pins.max_transfer_sz > 0 ? (size_t)pins.max_transfer_sz : DMA_DEFAULT_MAX;
    transaction_max = dma == SPI_DMA_DISABLED ? FIFO_MAX : dma_max;
    return ESP_OK;
}

esp_err_t spi_bus_free(spi_host_device_t host) {
    REQUIRE(transaction_max > 0 && host == standin.spi_host, "the bus is not initialised");
    REQUIRE(!only_device.added, "a device is still on the bus");
    sim_bus_open(&(wee_bus){.kind = WEE_BUS_SPI});
    gpio_reset_pin(pins.sclk_io_num);
    gpio_reset_pin(pins.mosi_io_num);
    transaction_max = 0;
    return ESP_OK;
}

static uint32_t nearest_clock(int hz) {
    int faster = SOURCE_HZ / (SOURCE_HZ / hz);
    int slower = SOURCE_HZ / (SOURCE_HZ / hz + 1);
    return (uint32_t)(faster - hz <= hz - slower ? faster : slower);
}

esp_err_t spi_bus_add_device(spi_host_device_t host, const spi_device_interface_config_t *config,
                             spi_device_handle_t *device) {
    int hz = config->clock_speed_hz;
    REQUIRE(transaction_max > 0 && host == standin.spi_host, "the bus is not initialised");
    REQUIRE(!only_device.added && config->queue_size > 0, "there is one device, with a queue");
    REQUIRE(config->spics_io_num == -1, "chip select is a plain pin");
    REQUIRE(hz > 0 && hz <= SOURCE_HZ, "no such clock");
    REQUIRE(hz <= READ_LIMIT_HZ || config->flags & SPI_DEVICE_NO_DUMMY, "too fast for reading");
    wee_bus bus = {.kind = WEE_BUS_SPI,
                   .hz = nearest_clock(hz),
                   .clock_pin = pins.sclk_io_num,
                   .data_pin = pins.mosi_io_num,
                   .dc_pin = sim_get_hardware()->pins.dc,
                   .spi_mode = config->mode};
    only_device = (struct spi_device){.bus = bus, .added = true};
    *device = &only_device;
    return ESP_OK;
}

esp_err_t spi_bus_remove_device(spi_device_handle_t device) {
    REQUIRE(device->added && !device->acquired, "the device is gone, or holds the bus");
    device->added = false;
    return ESP_OK;
}

static void set_clock(spi_device_handle_t device) {
    clock_is_set = true;
    REQUIRE(sim_bus_open(&device->bus) > 0, "the virtual board refuses this bus");
}

/* A clock that idles high does so only from the first transfer. */
esp_err_t spi_device_acquire_bus(spi_device_handle_t device, TickType_t wait) {
    REQUIRE(device->added && wait == portMAX_DELAY, "only an endless wait is supported");
    device->acquired = true;
    if (device->bus.spi_mode == 0 || clock_is_set) {
        set_clock(device);
    }
    return ESP_OK;
}

void spi_device_release_bus(spi_device_handle_t device) {
    REQUIRE(device->acquired && !device->going_out, "the device does not hold the bus, or is busy");
    device->acquired = false;
}

esp_err_t spi_device_polling_start(spi_device_handle_t device, spi_transaction_t *transaction,
                                   TickType_t wait) {
    size_t count = transaction->length / 8;
    REQUIRE(device->added && wait == portMAX_DELAY, "only an endless wait is supported");
    REQUIRE(!device->going_out, "the last transaction was not ended");
    REQUIRE(transaction->length % 8 == 0 && count > 0 && count <= transaction_max, "bad length");
    REQUIRE((uintptr_t)transaction->tx_buffer % 4 == 0, "the driver would copy it to the heap");
    const uint8_t *bytes = transaction->tx_buffer;
    const bool is_data = device->is_data = standin_output_level(device->bus.dc_pin);
    device->going_out = transaction;
    if (clock_is_set) {
        sim_spi_write(is_data, bytes, count);
    } else {
        REQUIRE(!is_data && count == 1 && bytes[0] == 0, "the clock's first edge garbles this");
        set_clock(device);
    }
    return ESP_OK;
}

esp_err_t spi_device_polling_end(spi_device_handle_t device, TickType_t wait) {
    REQUIRE(device->going_out && device->going_out->length > 0 && wait > 0, "nothing is going out");
    REQUIRE(standin_output_level(device->bus.dc_pin) == device->is_data, "D/C changed too soon");
    device->going_out = NULL;
    sim_spi_write(true, NULL, 0);
    return ESP_OK;
}
