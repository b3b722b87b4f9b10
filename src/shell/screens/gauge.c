#include "gauge.h"

#include "../hardware/power.h"
#include "weecade.h"

enum { BARS = 4, WIDTH = 2 * BARS + 3, HEIGHT = 7, MARGIN = 6, LOW_PERCENT = 15 };

void wee_draw_battery(void) {
    int percent = wee_battery_percent();
    if (percent == WEE_NO_BATTERY) {
        return;
    }
    int x = wee_width() - WIDTH - MARGIN;
    int y = 2;
    wee_color color = percent <= LOW_PERCENT ? WEE_RED : WEE_WHITE;
    wee_fill_rect(x - 1, y - 1, WIDTH + 3, HEIGHT + 2, WEE_BLACK);
    wee_rect(x, y, WIDTH, HEIGHT, color);
    wee_fill_rect(x + WIDTH, y + 2, 1, HEIGHT - 4, color);
    for (int bar = 0; bar < (percent * BARS + 50) / 100; bar++) {
        wee_fill_rect(x + 2 + 2 * bar, y + 2, 1, HEIGHT - 4, WEE_GREEN);
    }
}
