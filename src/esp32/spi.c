/* The panel's SPI bus. A transfer goes out by DMA while the next is made ready. Its end is polled,
 * which costs a third of the time that queueing does. */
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
static wee_bus wires;
static spi_transaction_t transaction; /* of no length unless it is going out */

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

static int finish(void) {
    const bool done =
        transaction.length == 0 || spi_device_polling_end(device, portMAX_DELAY) == ESP_OK;
    transaction.length = 0;
    return done ? WEE_OK : WEE_ERROR_BUS;
}

static void remove_device(void) {
    finish();
    spi_device_release_bus(device);
    spi_bus_remove_device(device);
    device = NULL;
}

static void free_bus(void) {
    spi_bus_free(host);
    wee_board_pin_set(wires.dc_pin, WEE_PIN_UNUSED);
}

/* The clock belongs to the device, and the pins to the bus. */
static int add_device(void) {
    const spi_device_interface_config_t panel = {
        .mode = (uint8_t)wires.spi_mode,
        .clock_speed_hz = (int)wires.hz,
        .spics_io_num = -1,
        /* Nothing is read, so the limit that reading puts on the clock does not apply. */
        .flags = SPI_DEVICE_HALFDUPLEX | SPI_DEVICE_NO_DUMMY,
        .queue_size = 1,
    };
    if (spi_bus_add_device(host, &panel, &device) != ESP_OK) {
        free_bus();
        return WEE_ERROR_BUS;
    }
    /* Holding the bus saves taking its lock for every transfer. */
    spi_device_acquire_bus(device, portMAX_DELAY);
    return WEE_OK;
}

bool wee_spi_has_wires(const wee_bus *bus) {
    return device && bus->clock_pin == wires.clock_pin && bus->data_pin == wires.data_pin &&
           bus->dc_pin == wires.dc_pin && bus->spi_mode == wires.spi_mode;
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
    wires = *bus;
    if (device) {
        remove_device();
        return add_device();
    }
    if (!wee_pin_can_drive(bus->dc_pin)) {
        return WEE_ERROR_INVALID;
    }
    host = host_for(bus->clock_pin);
    if (spi_bus_initialize(host, &pins, (spi_dma_chan_t)DMA_CHANNEL) != ESP_OK ||
        add_device() != WEE_OK) {
        return WEE_ERROR_BUS;
    }
    wee_board_pin_set(wires.dc_pin, WEE_PIN_HIGH);
    if (bus->spi_mode == 0) {
        return WEE_OK;
    }
    /* The clock is sure to idle high only after a transfer. Every TFT ignores the command 0. */
    _Alignas(4) uint8_t no_operation = 0;
    const int result = wee_board_spi_write(false, &no_operation, 1);
    return result < 0 ? result : finish();
}

void wee_spi_close(void) {
    if (device) {
        remove_device();
        free_bus();
    }
}

static int begin(bool is_data, const uint8_t *bytes, size_t count) {
    if (finish() != WEE_OK) {
        return WEE_ERROR_BUS;
    }
    wee_board_pin_set(wires.dc_pin, is_data ? WEE_PIN_HIGH : WEE_PIN_LOW);
    transaction = (spi_transaction_t){.length = 8 * count, .tx_buffer = bytes};
    if (spi_device_polling_start(device, &transaction, portMAX_DELAY) != ESP_OK) {
        transaction.length = 0;
        return WEE_ERROR_BUS;
    }
    return WEE_OK;
}

int wee_board_spi_write(bool is_data, const uint8_t *bytes, size_t count) {
    if (!device || count > WEE_TRANSFER_MAX) {
        return WEE_ERROR_INVALID;
    }
    int result = count == 0 ? finish() : WEE_OK;
    for (size_t sent = 0; sent < count && result == WEE_OK; sent += TRANSACTION_MAX) {
        const size_t left = count - sent;
        result = begin(is_data, bytes + sent, left < TRANSACTION_MAX ? left : TRANSACTION_MAX);
    }
    return result;
}
#endif
