#include "panels.h"

#include <string.h>

#include "driver.h"

#ifdef WEE_OLED_ONLY
#define TFT NULL
#else
#define TFT (&wee_tft_driver)
#endif
#define OLED (&wee_oled_driver)

/* clang-format off */
static const wee_panel panels[] = {
    /* name, description,
     * driver, controller  bus          glass   scale  memory   glass at */
    {"st7735", "1.8\" TFT, 128x160, black tab",
     TFT,  WEE_ST7735,  WEE_BUS_SPI,  128, 160,  1,  128, 160,  0,  0, .bgr = false},
    {"st7735-red", "1.8\" TFT, 128x160, red tab",
     TFT,  WEE_ST7735,  WEE_BUS_SPI,  128, 160,  1,  128, 160,  0,  0, .bgr = true},
    {"st7735-green", "1.8\" TFT, 128x160, green tab",
     TFT,  WEE_ST7735,  WEE_BUS_SPI,  128, 160,  1,  132, 162,  2,  1, .bgr = true},
    {"st7735-128x128", "1.44\" TFT, 128x128",
     TFT,  WEE_ST7735,  WEE_BUS_SPI,  128, 128,  1,  132, 132,  2,  1, .bgr = true},
    {"st7735-80x160", "0.96\" TFT, 80x160",
     TFT,  WEE_ST7735,  WEE_BUS_SPI,   80, 160,  1,  128, 160, 24,  0, .bgr = false},
    {"st7735-80x160-ips", "0.96\" IPS TFT, 80x160",
     TFT,  WEE_ST7735,  WEE_BUS_SPI,   80, 160,  1,  132, 162, 26,  1, .bgr = true, .inverted = true},
    {"st7789-240x240", "1.3\" IPS TFT, 240x240, often with no CS pin",
     TFT,  WEE_ST7789,  WEE_BUS_SPI,  240, 240,  2,  240, 320,  0,  0, .inverted = true},
    {"st7789-135x240", "1.14\" IPS TFT, 135x240, as on the T-Display",
     TFT,  WEE_ST7789,  WEE_BUS_SPI,  135, 240,  1,  240, 320, 52, 40, .inverted = true},
    {"st7789-170x320", "1.9\" IPS TFT, 170x320",
     TFT,  WEE_ST7789,  WEE_BUS_SPI,  170, 320,  2,  240, 320, 35,  0, .inverted = true},
    {"st7789-240x320", "2.0\" IPS TFT, 240x320",
     TFT,  WEE_ST7789,  WEE_BUS_SPI,  240, 320,  2,  240, 320,  0,  0, .inverted = true},
    {"ili9341", "2.2\" to 3.2\" TFT, 240x320, as on the Cheap Yellow Display",
     TFT,  WEE_ILI9341, WEE_BUS_SPI,  240, 320,  2,  240, 320,  0,  0, .bgr = true},
    {"ssd1306", "0.96\" OLED, 128x64",
     OLED, WEE_SSD1306, WEE_BUS_I2C,  128,  64,  1,  128,  64,  0,  0, .bgr = false},
    {"ssd1306-128x32", "0.91\" OLED, 128x32",
     OLED, WEE_SSD1306, WEE_BUS_I2C,  128,  32,  1,  128,  64,  0,  0, .bgr = false},
    {"sh1106", "1.3\" OLED, 128x64",
     OLED, WEE_SH1106,  WEE_BUS_I2C,  128,  64,  1,  132,  64,  2,  0, .bgr = false},
    {"st7735-128x128-b", "1.44\" TFT, 128x128, the kind with 128x160 memory",
     TFT,  WEE_ST7735,  WEE_BUS_SPI,  128, 128,  1,  128, 160,  0,  0, .bgr = true},
    {"ili9342", "2.0\" TFT, 320x240, as on the M5Stack",
     TFT,  WEE_ILI9342, WEE_BUS_SPI,  320, 240,  2,  320, 240,  0,  0, .bgr = true},
    {"ili9342-ips", "2.0\" IPS TFT, 320x240, as on later M5Stacks",
     TFT,  WEE_ILI9342, WEE_BUS_SPI,  320, 240,  2,  320, 240,  0,  0, .bgr = true, .inverted = true},
    {"ssd1306-spi", "0.96\" OLED, 128x64, on SPI",
     OLED, WEE_SSD1306, WEE_BUS_SPI,  128,  64,  1,  128,  64,  0,  0, .bgr = false},
    {"sh1106-spi", "1.3\" OLED, 128x64, on SPI",
     OLED, WEE_SH1106,  WEE_BUS_SPI,  128,  64,  1,  132,  64,  2,  0, .bgr = false},
    {"ssd1309", "1.54\" or 2.42\" OLED, 128x64",
     OLED, WEE_SSD1309, WEE_BUS_I2C,  128,  64,  1,  128,  64,  0,  0, .bgr = false},
    {"ssd1309-spi", "1.54\" or 2.42\" OLED, 128x64, on SPI",
     OLED, WEE_SSD1309, WEE_BUS_SPI,  128,  64,  1,  128,  64,  0,  0, .bgr = false},
    {"ssd1306-72x40", "0.42\" OLED, 72x40",
     OLED, WEE_SSD1306, WEE_BUS_I2C,   72,  40,  1,  128,  64, 28,  0, .bgr = false},
};
/* clang-format on */

enum { PANEL_COUNT = sizeof panels / sizeof panels[0], I2C_HZ = 400000 };

static const struct {
    uint32_t usual, safe;
} spi_clocks[] = {
    [WEE_ST7735] = {26666666, 13333333},  [WEE_ST7789] = {40000000, 13333333},
    [WEE_ILI9341] = {40000000, 10000000}, [WEE_ILI9342] = {40000000, 10000000},
    [WEE_SSD1306] = {8000000, 8000000},   [WEE_SH1106] = {4000000, 4000000},
    [WEE_SSD1309] = {4000000, 4000000},
};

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

bool wee_panel_is_built(const wee_panel *panel) {
    return panel->driver != NULL;
}

bool wee_panel_has_color(const wee_panel *panel) {
    return !panel->driver || panel->driver->color;
}

int wee_panel_turn(const wee_panel *panel) {
    return panel->driver ? panel->driver->turn : 90;
}

uint32_t wee_panel_clock(const wee_panel *panel) {
    return panel->bus == WEE_BUS_I2C ? I2C_HZ : spi_clocks[panel->controller].usual;
}

uint32_t wee_panel_safe_clock(const wee_panel *panel) {
    return panel->bus == WEE_BUS_I2C ? I2C_HZ : spi_clocks[panel->controller].safe;
}
