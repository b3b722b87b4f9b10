/* The serial port: UART0, and also the USB serial port of a chip that has one. */
#include "port.h"

#if defined(ESP_PLATFORM) && !defined(ARDUINO)
#include <string.h>

#include "driver/uart.h"
#include "sdkconfig.h"

static bool uart_has_user;

#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
#include "driver/usb_serial_jtag.h"

static void usb_start(void) {
    usb_serial_jtag_driver_config_t config = {
        .tx_buffer_size = WEE_SERIAL_BACKLOG,
        .rx_buffer_size = WEE_SERIAL_BACKLOG,
    };
    usb_serial_jtag_driver_install(&config);
}

/* With nobody listening, the buffer fills and text is dropped. The line that was cut short is
 * ended before more is sent, or it would swallow the first answer that a listener gets. */
static void usb_write(const char *bytes, size_t count) {
    static bool cut_short;
    if (!cut_short || usb_serial_jtag_write_bytes("\r\n", 2, 0) > 0) {
        cut_short = usb_serial_jtag_write_bytes(bytes, count, 0) <= 0;
    }
}
#endif

void wee_serial_port_start(void) {
    static const uart_config_t config = {
        .baud_rate = WEE_SERIAL_BAUD,
        .data_bits = UART_DATA_8_BITS,
        .stop_bits = UART_STOP_BITS_1,
        .source_clk = UART_SCLK_DEFAULT,
    };
    if (!uart_is_driver_installed(UART_NUM_0)) {
        uart_driver_install(UART_NUM_0, WEE_SERIAL_BACKLOG, 0, 0, NULL, 0);
        uart_param_config(UART_NUM_0, &config);
        uart_set_rx_full_threshold(UART_NUM_0, WEE_SERIAL_BURST);
    }
#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
    usb_start();
#endif
}

/* A button on the UART's input can make bytes, but hardly the end of a line. */
static int uart_read(char *bytes, size_t capacity) {
    int count =
        wee_serial_uart_has_pins() ? uart_read_bytes(UART_NUM_0, bytes, (uint32_t)capacity, 0) : 0;
    uart_has_user |= count > 0 && (memchr(bytes, '\n', count) || memchr(bytes, '\r', count));
    return count;
}

size_t wee_serial_port_read(char *bytes, size_t capacity) {
    int count = uart_read(bytes, capacity);
#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
    if (count <= 0) {
        count = usb_serial_jtag_read_bytes(bytes, (uint32_t)capacity, 0);
    }
#endif
    return count > 0 ? (size_t)count : 0;
}

bool wee_serial_port_needs_uart(void) {
    return uart_has_user;
}

bool wee_serial_port_is_on_a_computer(void) {
#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
    return usb_serial_jtag_is_connected();
#else
    return false;
#endif
}

/* The UART sets the pace for both ports, as it drains whether or not anyone listens. */
size_t wee_serial_port_write(const char *bytes, size_t count) {
    int sent = uart_tx_chars(UART_NUM_0, bytes, (uint32_t)count);
    if (sent <= 0) {
        return 0;
    }
#ifdef CONFIG_SOC_USB_SERIAL_JTAG_SUPPORTED
    usb_write(bytes, (size_t)sent);
#endif
    return (size_t)sent;
}
#endif
