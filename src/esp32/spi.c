/* A TFT's bus. Transfers are polled, which costs a third of the time that queueing them does. */
#include "port.h"

#ifdef ESP_PLATFORM
#include "driver/spi_master.h"
#include "freertos/FreeRTOS.h"
#include "sdkconfig.h"
#include "soc/spi_pins.h"

#ifdef CONFIG_WEECADE_QEMU /* which shows only the bytes that go through registers */
enum { DMA_CHANNEL = SPI_DMA_DISABLED, TRANSACTION_MAX = 64 };
#else
enum { DMA_CHANNEL = SPI_DMA_CH_AUTO, TRANSACTION_MAX = WEE_TRANSFER_MAX };
#endif

static spi_device_handle_t device; /* NULL while closed */
static spi_host_device_t host;
static int dc_pin;

/* A host that has the pins as its own bypasses the GPIO matrix, and gives cleaner edges. */
static spi_host_device_t host_for(int clock_pin) {
#ifdef SPI3_IOMUX_PIN_NUM_CLK
    if (clock_pin == SPI3_IOMUX_PIN_NUM_CLK) {
        return SPI3_HOST;
    }
#endif
    (void)clock_pin;
    return SPI2_HOST;
}

int wee_spi_open(const wee_bus *bus) {
    const spi_bus_config_t pins = {
        .sclk_io_num = bus->clock_pin,
        .mosi_io_num = bus->data_pin,
        .miso_io_num = -1,
        .quadwp_io_num = -1,
        .quadhd_io_num = -1,
        .max_transfer_sz = TRANSACTION_MAX,
    };
    const spi_device_interface_config_t panel = {
        .mode = (uint8_t)bus->spi_mode,
        .clock_speed_hz = (int)bus->hz,
        .spics_io_num = -1,
        /* Nothing is read, so the limit that reading puts on the clock does not apply. */
        .flags = SPI_DEVICE_HALFDUPLEX | SPI_DEVICE_NO_DUMMY,
        .queue_size = 1,
    };
    if (!wee_pin_can_drive(bus->dc_pin)) {
        return WEE_ERROR_INVALID;
    }
    host = host_for(bus->clock_pin);
    dc_pin = bus->dc_pin;
    if (spi_bus_initialize(host, &pins, (spi_dma_chan_t)DMA_CHANNEL) != ESP_OK) {
        return WEE_ERROR_BUS;
    }
    if (spi_bus_add_device(host, &panel, &device) != ESP_OK) {
        spi_bus_free(host);
        return WEE_ERROR_BUS;
    }
    /* Holding the bus saves taking its lock for every transfer. */
    spi_device_acquire_bus(device, portMAX_DELAY);
    wee_board_pin_set(dc_pin, WEE_PIN_HIGH);
    if (bus->spi_mode == 0) {
        return WEE_OK;
    }
    /* The clock is sure to idle high only after a transfer. Every TFT ignores the command 0. */
    _Alignas(4) uint8_t no_operation = 0;
    return wee_board_spi_write(false, &no_operation, 1);
}

void wee_spi_close(void) {
    if (device) {
        spi_device_release_bus(device);
        spi_bus_remove_device(device);
        spi_bus_free(host);
        wee_board_pin_set(dc_pin, WEE_PIN_UNUSED);
        device = NULL;
    }
}

int wee_board_spi_write(bool is_data, const uint8_t *bytes, size_t count) {
    if (!device || count > WEE_TRANSFER_MAX) {
        return WEE_ERROR_INVALID;
    }
    wee_board_pin_set(dc_pin, is_data ? WEE_PIN_HIGH : WEE_PIN_LOW);
    for (size_t sent = 0; sent < count; sent += TRANSACTION_MAX) {
        size_t size = count - sent < TRANSACTION_MAX ? count - sent : TRANSACTION_MAX;
        spi_transaction_t transaction = {.length = 8 * size, .tx_buffer = bytes + sent};
        if (spi_device_polling_transmit(device, &transaction) != ESP_OK) {
            return WEE_ERROR_BUS;
        }
    }
    return WEE_OK;
}
#endif
