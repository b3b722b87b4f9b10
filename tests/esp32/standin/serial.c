/* UART0 and the USB serial port. */
#include "standin.h"

#include <string.h>

enum { BAUD = 115200, US_PER_BYTE = 87, UART_FIFO = 128, USB_PACKET = 64 };

static size_t uart_backlog_max; /* 0 until the driver is installed */
static uint64_t uart_empty_at_us;
static usb_serial_jtag_driver_config_t usb;
static size_t usb_unread;

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

void standin_type(standin_port *port, const char *text) {
    REQUIRE(port->taken == port->typed_size, "the previous text has not been read");
    port->typed = text;
    port->typed_size = strlen(text);
    port->typed_at_us = sim_now_us();
    port->taken = 0;
}

static size_t waiting(const standin_port *port) {
    size_t arrived = (size_t)((sim_now_us() - port->typed_at_us) / US_PER_BYTE);
    return smaller(arrived, port->typed_size) - port->taken;
}

static int take(standin_port *port, size_t backlog_max, void *bytes, size_t capacity) {
    REQUIRE(backlog_max > 0, "the driver is not installed");
    REQUIRE(waiting(port) <= backlog_max, "bytes were lost, as the buffer was full");
    size_t count = smaller(waiting(port), capacity);
    if (count > 0) {
        memcpy(bytes, port->typed + port->taken, count);
        port->taken += count;
    }
    return (int)count;
}

static int print(standin_port *port, const void *bytes, size_t count) {
    REQUIRE(port->printed_size + count < sizeof port->printed, "the port is flooded");
    memcpy(port->printed + port->printed_size, bytes, count);
    port->printed_size += count;
    port->printed[port->printed_size] = '\0';
    return (int)count;
}

bool uart_is_driver_installed(int port) {
    return port == UART_NUM_0 && uart_backlog_max > 0;
}

esp_err_t uart_driver_install(int port, int rx_size, int tx_size, int queue_size, void *queue,
                              int interrupt_flags) {
    REQUIRE(port == UART_NUM_0 && uart_backlog_max == 0, "the driver is already installed");
    REQUIRE(rx_size > UART_FIFO, "the buffer must be larger than the FIFO");
    REQUIRE(!tx_size && !queue_size && !queue && !interrupt_flags, "the stand-in lacks this");
    uart_backlog_max = (size_t)rx_size;
    return ESP_OK;
}

esp_err_t uart_param_config(int port, const uart_config_t *config) {
    REQUIRE(port == UART_NUM_0 && config->baud_rate == BAUD &&
                config->data_bits == UART_DATA_8_BITS && config->stop_bits == UART_STOP_BITS_1,
            "the far end is set to 115200 baud, 8N1");
    return ESP_OK;
}

esp_err_t uart_set_rx_full_threshold(int port, int bytes) {
    REQUIRE(uart_is_driver_installed(port) && bytes > 0 && bytes < UART_FIFO, "bad threshold");
    return ESP_OK;
}

size_t standin_uart_waiting(void) {
    return waiting(&standin.uart);
}

int uart_read_bytes(int port, void *bytes, uint32_t capacity, TickType_t wait) {
    REQUIRE(port == UART_NUM_0 && wait == 0, "the game would wait");
    return take(&standin.uart, uart_backlog_max, bytes, capacity);
}

size_t standin_uart_room(void) {
    if (uart_empty_at_us < sim_now_us()) {
        uart_empty_at_us = sim_now_us();
    }
    return UART_FIFO - (size_t)((uart_empty_at_us - sim_now_us() + US_PER_BYTE - 1) / US_PER_BYTE);
}

int uart_tx_chars(int port, const char *bytes, uint32_t count) {
    REQUIRE(uart_is_driver_installed(port), "the driver is not installed");
    size_t taken = smaller(count, standin_uart_room());
    uart_empty_at_us += taken * US_PER_BYTE;
    return print(&standin.uart, bytes, taken);
}

esp_err_t usb_serial_jtag_driver_install(usb_serial_jtag_driver_config_t *config) {
    REQUIRE(usb.rx_buffer_size == 0, "the driver is already installed");
    REQUIRE(config->rx_buffer_size > USB_PACKET && config->tx_buffer_size > 0, "bad buffer sizes");
    usb = *config;
    return ESP_OK;
}

bool usb_serial_jtag_is_connected(void) {
    return standin.usb.has_computer;
}

size_t standin_usb_waiting(void) {
    return waiting(&standin.usb);
}

int usb_serial_jtag_read_bytes(void *bytes, uint32_t capacity, TickType_t wait) {
    REQUIRE(wait == 0, "the game would wait");
    return take(&standin.usb, usb.rx_buffer_size, bytes, capacity);
}

/* Takes all of the bytes or none. */
int usb_serial_jtag_write_bytes(const void *bytes, size_t count, TickType_t wait) {
    REQUIRE(usb.tx_buffer_size > 0 && count > 0, "no driver, or nothing to send");
    REQUIRE(wait == 0, "the game would wait, for ever if nobody listens");
    size_t unread = standin.usb.unread ? usb_unread + count : 0;
    if (unread > usb.tx_buffer_size) {
        return 0;
    }
    usb_unread = unread;
    return print(&standin.usb, bytes, count);
}
