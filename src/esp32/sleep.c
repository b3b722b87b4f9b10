/* Light sleep, the only kind that any pin can end. */
#include "port.h"

#ifdef ESP_PLATFORM
#include "driver/uart.h"
#include "esp_sleep.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"

enum {
    SHORTEST_SLEEP_US = 3000, /* going to sleep and waking take a millisecond */
    DOZE_MS = 10,
    WAKING_EDGES = 3, /* on the UART's input: the fewest that it can count */
};

static bool has_news(void) {
    return wee_edges_are_waiting() || wee_serial_has_input();
}

/* An S3 or C3 would let go of its pins, and so of a board's power. Once, as the call logs. */
static void keep_pins_in_sleep(void) {
    static bool done;
    if (!done) {
        done = true;
        esp_sleep_enable_gpio_switch(false);
    }
}

static bool sleep_lightly(uint32_t us) {
    bool hears_uart = wee_serial_uart_has_pins();
    wee_pwm_rest();
    wee_edges_before_sleep();
    keep_pins_in_sleep();
    esp_sleep_enable_gpio_wakeup();
    esp_sleep_enable_timer_wakeup(us);
    if (hears_uart) {
        uart_set_wakeup_threshold(UART_NUM_0, WAKING_EDGES);
        esp_sleep_enable_uart_wakeup(UART_NUM_0);
    }

    bool woken = !wee_edges_are_waiting() && esp_light_sleep_start() == ESP_OK &&
                 esp_sleep_get_wakeup_cause() != ESP_SLEEP_WAKEUP_TIMER;

    if (hears_uart) {
        esp_sleep_disable_wakeup_source(ESP_SLEEP_WAKEUP_UART);
    }
    esp_sleep_disable_wakeup_source(ESP_SLEEP_WAKEUP_TIMER);
    esp_sleep_disable_wakeup_source(ESP_SLEEP_WAKEUP_GPIO);
    wee_edges_after_sleep();
    return woken;
}

bool wee_board_sleep(uint32_t us) {
    if (has_news() || us < SHORTEST_SLEEP_US) {
        return has_news();
    }
    /* The chip's own USB port would drop off the computer, which is powering the board anyway. */
    if (wee_serial_port_is_on_a_computer()) {
        vTaskDelay(pdMS_TO_TICKS(us / 1000 < DOZE_MS ? us / 1000 : DOZE_MS));
        return has_news();
    }
    return sleep_lightly(us) || has_news();
}
#endif
