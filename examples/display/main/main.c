/* A rolling graph in a loop of its own: weecade's display, with no launcher, buttons or console.
 * Each frame is drawn whole, and only the pixels that changed are sent. */
#include <stdio.h>

#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "weecade_display.h"

void app_main(void);

/* An ESP32's pins; `weecade list` names the panels. */
static const wee_display_config config = {
    .panel = "st7735",
    .pins = {.sck = 18, .mosi = 23, .dc = 2, .cs = 5, .rst = 4, .backlight = WEE_NO_PIN},
    .rotation = 90,
};

/* From -100 to 100. A sensor's readings would go here. */
static int reading(int time) {
    return wee_floor(70 * wee_sin(3 * time) + 30 * wee_sin(11 * time));
}

static int graph_y(int time) {
    return wee_height() / 2 - reading(time) * wee_height() / 300;
}

static void draw(int now) {
    wee_clear(WEE_NAVY);
    wee_line(0, wee_height() / 2, wee_width(), wee_height() / 2, WEE_SLATE);
    for (int x = 1; x < wee_width(); x++) {
        wee_line(x - 1, graph_y(now + x - 1), x, graph_y(now + x), WEE_GREEN);
    }
    wee_text(2, 2, "SIGNAL", WEE_GRAY, 0);
    wee_number(wee_width() - 2, 2, reading(now + wee_width() - 1), WEE_WHITE, WEE_ALIGN_RIGHT);
}

void app_main(void) {
    if (wee_display_open(&config) != WEE_OK) {
        const char *problem = wee_display_check(&config);
        printf("no display: %s\n", problem ? problem : "these pins cannot be used");
        return;
    }
    for (int now = 0;; now = (now + 1) % 360) {
        draw(now);
        wee_display_show();
        wee_display_flush();
        vTaskDelay(pdMS_TO_TICKS(10));
    }
}
