#include "sim/modules.h"

#include <string.h>

/* clang-format off */
static const sim_module modules[] = {
    /*                                               glass     memory    first    bgr    invert no CS */
    {"st7735",            SIM_ST7735,  WEE_BUS_SPI, 128, 160, 128, 160,  0,  0,  false, false, false},
    {"st7735-red",        SIM_ST7735,  WEE_BUS_SPI, 128, 160, 128, 160,  0,  0,  true,  false, false},
    {"st7735-green",      SIM_ST7735,  WEE_BUS_SPI, 128, 160, 132, 162,  2,  1,  true,  false, false},
    {"st7735-128x128",    SIM_ST7735,  WEE_BUS_SPI, 128, 128, 132, 132,  2,  1,  true,  false, false},
    {"st7735-80x160",     SIM_ST7735,   WEE_BUS_SPI, 80, 160, 128, 160, 24,  0,  false, false, false},
    {"st7735-80x160-ips", SIM_ST7735,   WEE_BUS_SPI, 80, 160, 132, 162, 26,  1,  true,  true,  false},
    {"st7789-240x240",    SIM_ST7789,  WEE_BUS_SPI, 240, 240, 240, 320,  0,  0,  false, true,  true},
    {"st7789-135x240",    SIM_ST7789,  WEE_BUS_SPI, 135, 240, 240, 320, 52, 40,  false, true,  false},
    {"st7789-170x320",    SIM_ST7789,  WEE_BUS_SPI, 170, 320, 240, 320, 35,  0,  false, true,  false},
    {"st7789-240x320",    SIM_ST7789,  WEE_BUS_SPI, 240, 320, 240, 320,  0,  0,  false, true,  false},
    {"ili9341",           SIM_ILI9341, WEE_BUS_SPI, 240, 320, 240, 320,  0,  0,  true,  false, false},
    {"ssd1306",           SIM_SSD1306, WEE_BUS_I2C, 128,  64, 128,  64,  0,  0,  false, false, false},
    {"ssd1306-128x32",    SIM_SSD1306, WEE_BUS_I2C, 128,  32, 128,  64,  0,  0,  false, false, false},
    {"sh1106",            SIM_SH1106,  WEE_BUS_I2C, 128,  64, 132,  64,  2,  0,  false, false, false},
    {"st7735-128x128-b",  SIM_ST7735,  WEE_BUS_SPI, 128, 128, 128, 160,  0,  0,  true,  false, false},
    {"ili9342",           SIM_ILI9342, WEE_BUS_SPI, 320, 240, 320, 240,  0,  0,  true,  false, false},
    {"ili9342-ips",       SIM_ILI9342, WEE_BUS_SPI, 320, 240, 320, 240,  0,  0,  true,  true,  false},
    {"ssd1306-spi",       SIM_SSD1306, WEE_BUS_SPI, 128,  64, 128,  64,  0,  0,  false, false, false},
    {"sh1106-spi",        SIM_SH1106,  WEE_BUS_SPI, 128,  64, 132,  64,  2,  0,  false, false, false},
    {"ssd1309",           SIM_SSD1309, WEE_BUS_I2C, 128,  64, 128,  64,  0,  0,  false, false, false},
    {"ssd1309-spi",       SIM_SSD1309, WEE_BUS_SPI, 128,  64, 128,  64,  0,  0,  false, false, false},
    {"ssd1306-72x40",     SIM_SSD1306, WEE_BUS_I2C,  72,  40, 128,  64, 28,  0,  false, false, false},
};
/* clang-format on */

const sim_module *sim_module_at(int index) {
    return (size_t)index < sizeof modules / sizeof modules[0] ? &modules[index] : NULL;
}

const sim_module *sim_module_named(const char *name) {
    for (int i = 0; sim_module_at(i); i++) {
        if (strcmp(modules[i].name, name) == 0) {
            return &modules[i];
        }
    }
    return NULL;
}

wee_bus_kind sim_module_bus(const sim_module *module) {
    return module->bus;
}

bool sim_module_has_color(const sim_module *module) {
    return module->controller < SIM_SSD1306;
}
