/* Runs one example for the chip, unchanged, on the virtual board. */
#include <string.h>

#include "breadboard.h"
#include "example_support.h"
#include "support/glass.h"
#include "weecade_display.h"

unsigned long millis(void) {
    return (unsigned long)(esp_timer_get_time() / 1000);
}

void delay(unsigned long ms) {
    static esp_timer_handle_t timer;
    if (!timer) {
        const esp_timer_create_args_t args = {.callback = xTaskNotifyGive,
                                              .arg = xTaskGetCurrentTaskHandle()};
        esp_timer_create(&args, &timer);
    }
    esp_timer_start_once(timer, 1000 * ms);
    ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
}

/* The ESP-IDF example's app_main is renamed to setup, and never returns. */
static void main_task(void) {
    setup();
#ifdef ARDUINO
    for (;;) {
        loop();
    }
#endif
}

static bool picture_changed(void) {
    static uint32_t last[SIM_GLASS_PIXELS_MAX], now[SIM_GLASS_PIXELS_MAX];
    memcpy(last, now, sizeof now);
    sim_glass_read(now);
    return memcmp(last, now, sizeof now) != 0;
}

TEST(it_shows_a_moving_picture) {
    sim_hardware hardware = breadboard(WIRING, PANEL);
    hardware.rotation = ROTATION;
    sim_power_on(&hardware);
    standin_start(main_task);
    standin_run_ms(3000);
    picture_changed();

    int changes = 0, looks = 0;
    for (int step = 0; step < 100; step++) {
        sim_set_buttons(step % 30 == 0 ? SIM_A | SIM_LEFT : 0);
        standin_run_ms(100);
        if (!wee_display_busy()) {
            assert_glass_is_canvas();
            changes += picture_changed();
            looks++;
        }
    }
    assert_in_range(looks, 50, 100);
    assert_in_range(changes, 5, 100);
    assert_true(wee_display_get_status()->frames > 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_shows_a_moving_picture)};
    return run_each_on_a_new_chip(tests, COUNT_OF(tests));
}
