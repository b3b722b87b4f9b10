#include "panels.h"

#include <string.h>

/* clang-format off */
static const wee_panel panels[] = {
    /* name, description,
     * bus          controller   glass    scale  memory    glass at */
    {"st7735", "1.8\" TFT, 128x160, black tab",
     WEE_BUS_SPI,   WEE_ST7735,  128, 160,  1,   128, 160,  0,  0, .bgr = false},
    {"st7735-red", "1.8\" TFT, 128x160, red tab",
     WEE_BUS_SPI,   WEE_ST7735,  128, 160,  1,   128, 160,  0,  0, .bgr = true},
    {"st7735-green", "1.8\" TFT, 128x160, green tab",
     WEE_BUS_SPI,   WEE_ST7735,  128, 160,  1,   132, 162,  2,  1, .bgr = true},
    {"st7735-128x128", "1.44\" TFT, 128x128",
     WEE_BUS_SPI,   WEE_ST7735,  128, 128,  1,   132, 132,  2,  1, .bgr = true},
    {"st7735-80x160", "0.96\" TFT, 80x160",
     WEE_BUS_SPI,   WEE_ST7735,   80, 160,  1,   128, 160, 24,  0, .bgr = false},
    {"st7735-80x160-ips", "0.96\" IPS TFT, 80x160",
     WEE_BUS_SPI,   WEE_ST7735,   80, 160,  1,   132, 162, 26,  1, .bgr = true, .inverted = true},
    {"st7789-240x240", "1.3\" IPS TFT, 240x240, often with no CS pin",
     WEE_BUS_SPI,   WEE_ST7789,  240, 240,  2,   240, 320,  0,  0, .inverted = true,
                                                                   .spi_mode_3 = true},
    {"st7789-135x240", "1.14\" IPS TFT, 135x240, as on the T-Display",
     WEE_BUS_SPI,   WEE_ST7789,  135, 240,  1,   240, 320, 52, 40, .inverted = true},
    {"st7789-170x320", "1.9\" IPS TFT, 170x320",
     WEE_BUS_SPI,   WEE_ST7789,  170, 320,  2,   240, 320, 35,  0, .inverted = true},
    {"st7789-240x320", "2.0\" IPS TFT, 240x320",
     WEE_BUS_SPI,   WEE_ST7789,  240, 320,  2,   240, 320,  0,  0, .inverted = true},
    {"ili9341", "2.2\" to 3.2\" TFT, 240x320, as on the Cheap Yellow Display",
     WEE_BUS_SPI,   WEE_ILI9341, 240, 320,  2,   240, 320,  0,  0, .bgr = true},
    {"ssd1306", "0.96\" OLED, 128x64",
     WEE_BUS_I2C,   WEE_SSD1306, 128,  64,  1,   128,  64,  0,  0, .bgr = false},
    {"ssd1306-128x32", "0.91\" OLED, 128x32",
     WEE_BUS_I2C,   WEE_SSD1306, 128,  32,  1,   128,  64,  0,  0, .bgr = false},
    {"sh1106", "1.3\" OLED, 128x64",
     WEE_BUS_I2C,   WEE_SH1106,  128,  64,  1,   132,  64,  2,  0, .bgr = false},
};
/* clang-format on */

enum { PANEL_COUNT = sizeof panels / sizeof panels[0] };

const wee_panel *wee_panel_at(int index) {
    return index >= 0 && index < PANEL_COUNT ? &panels[index] : NULL;
}

int wee_panel_index(const char *name) {
    for (int index = 0; name && index < PANEL_COUNT; index++) {
        if (strcmp(name, panels[index].name) == 0) {
            return index;
        }
    }
    return -1;
}

uint32_t wee_panel_clock(const wee_panel *panel) {
    if (panel->bus == WEE_BUS_I2C) {
        return 400000;
    }
    return panel->controller == WEE_ILI9341 ? 10000000 : 13333333;
}
