/* Light sleep. */
#include "standin.h"

#include "sim/chip.h"

enum { LOOK_US = 100, WAKING_US = 1000 };

static bool sources[ESP_SLEEP_WAKEUP_UART + 1];
static uint64_t timer_us;
static bool keeps_pins, uart_counts_edges;
static esp_sleep_source_t cause;

static esp_err_t enable(esp_sleep_source_t source) {
    sources[source] = true;
    return ESP_OK;
}

esp_err_t esp_sleep_enable_timer_wakeup(uint64_t us) {
    timer_us = us;
    return enable(ESP_SLEEP_WAKEUP_TIMER);
}

esp_err_t esp_sleep_enable_gpio_wakeup(void) {
    return enable(ESP_SLEEP_WAKEUP_GPIO);
}

esp_err_t uart_set_wakeup_threshold(int port, int edges) {
    REQUIRE(port == UART_NUM_0 && edges >= 3, "it cannot count so few");
    uart_counts_edges = true;
    return ESP_OK;
}

esp_err_t esp_sleep_enable_uart_wakeup(int port) {
    REQUIRE(port == UART_NUM_0 && uart_counts_edges, "the UART has no threshold");
    return enable(ESP_SLEEP_WAKEUP_UART);
}

esp_err_t esp_sleep_disable_wakeup_source(esp_sleep_source_t source) {
    REQUIRE(sources[source], "the source is not enabled");
    sources[source] = false;
    return ESP_OK;
}

void esp_sleep_enable_gpio_switch(bool enable) {
    REQUIRE(!keeps_pins, "by default each call logs a line on the console");
    keeps_pins = !enable;
}

esp_sleep_source_t esp_sleep_get_wakeup_cause(void) {
    return cause;
}

static bool is_woken(uint64_t due_us) {
    if (standin_pin_wakes_chip() && sources[ESP_SLEEP_WAKEUP_GPIO]) {
        cause = ESP_SLEEP_WAKEUP_GPIO;
    } else if (standin_uart_waiting() > 0 && sources[ESP_SLEEP_WAKEUP_UART]) {
        cause = ESP_SLEEP_WAKEUP_UART;
    } else {
        cause = ESP_SLEEP_WAKEUP_TIMER;
    }
    return cause != ESP_SLEEP_WAKEUP_TIMER || sim_now_us() + WAKING_US >= due_us;
}

esp_err_t esp_light_sleep_start(void) {
    REQUIRE(sources[ESP_SLEEP_WAKEUP_TIMER], "it might never end");
    REQUIRE(keeps_pins, "an S3 or C3 would let go of its outputs");
    REQUIRE(!standin.usb.has_computer, "the port would drop off the computer");
    standin_check_pins_for_sleep();
    for (uint64_t due_us = sim_now_us() + timer_us; !is_woken(due_us);) {
        sim_sleep(LOOK_US);
        standin_let_test_run();
    }
    sim_advance(WAKING_US);
    return ESP_OK;
}
