/* The loop. FreeRTOS ticks are too coarse to pace it, so it sleeps on an esp_timer. */
#include "weecade_esp32.h"

#ifdef ESP_PLATFORM
#include <string.h>

#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "weecade_board.h"

enum {
    /* The idle task feeds the watchdog, so even a loop that is always behind rests this often. */
    WORK_MAX_US = 1000 * 1000,
    REST_US = 500,
    COMPLAINT_GAP_US = 3 * 1000 * 1000,
};

static esp_timer_handle_t wake_timer;

static void wake(void *task) {
    xTaskNotifyGive(task);
}

static void sleep_us(uint32_t duration) {
    esp_timer_start_once(wake_timer, duration);
    ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
}

static void print(const char *text) {
    while (*text) {
        text += wee_board_serial_write(text, strlen(text));
        sleep_us(REST_US);
    }
}

void wee_esp32_run(const wee_options *options) {
    const esp_timer_create_args_t timer = {
        .callback = wake,
        .arg = xTaskGetCurrentTaskHandle(),
        .name = "weecade",
    };
    ESP_ERROR_CHECK(esp_timer_create(&timer, &wake_timer));

    const char *problem = wee_system_boot(options);
    while (problem) {
        print("# cannot start: ");
        print(problem);
        print("\n");
        sleep_us(COMPLAINT_GAP_US);
    }

    uint32_t rested_at = wee_board_micros();
    for (;;) {
        uint32_t wait = wee_system_step();
        if (wait < REST_US && wee_board_micros() - rested_at > WORK_MAX_US) {
            wait = REST_US;
        }
        if (wait > 0) {
            sleep_us(wait);
        }
        if (wait >= REST_US) {
            rested_at = wee_board_micros();
        }
    }
}
#endif
