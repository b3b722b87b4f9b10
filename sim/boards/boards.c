#include "sim/boards/boards.h"

#include <string.h>

#define NO WEE_NO_PIN
#define SPI(sck_, mosi_, cs_, dc_, rst_, light)                                                    \
    .pins.sck = (sck_), .pins.mosi = (mosi_), .pins.cs = (cs_), .pins.dc = (dc_),                  \
    .pins.rst = (rst_), .pins.backlight = (light), .pins.sda = NO, .pins.scl = NO
#define I2C(sda_, scl_, rst_)                                                                      \
    .pins.sck = NO, .pins.mosi = NO, .pins.cs = NO, .pins.dc = NO, .pins.rst = (rst_),             \
    .pins.backlight = NO, .pins.sda = (sda_), .pins.scl = (scl_)
#define BUZZER(pin) .pins.buzzer = (pin)
#define BUTTON(pin_)                                                                               \
    { (pin_) == NO ? SIM_NO_BUTTON : SIM_TO_GROUND, (pin_), .has_resistor = (pin_) > 33 }
#define BUTTONS(l, r, a) .controls.buttons = {BUTTON(l), BUTTON(r), BUTTON(a)}

/* clang-format off */
static const struct board {
    const char *name, *chip, *module;
    sim_hardware hardware;
} boards[] = {
    /*                                        SCK MOSI CS  DC RST light, or SDA SCL RST */
    {"tft",       "esp32",   "st7735",  {SPI(18, 23,  5,  2,  4, NO), BUZZER(25), BUTTONS(19, 21, NO)}},
    {"tft",       "esp32s3", "st7735",  {SPI(12, 11, 10, 13, 14, NO), BUZZER(7), BUTTONS(4, 5, NO)}},
    {"tft",       "esp32c3", "st7735",  {SPI( 4,  6,  7, 10,  3, NO), BUZZER(5), BUTTONS(0, 1, NO)}},
    {"oled",      "esp32",   "ssd1306", {I2C(21, 22, NO), BUZZER(25), BUTTONS(NO, NO, 26)}},
    {"oled",      "esp32s3", "ssd1306", {I2C( 8,  9, NO), BUZZER(7), BUTTONS(NO, NO, 6)}},
    {"oled",      "esp32c3", "ssd1306", {I2C( 0,  1, NO), BUZZER(5), BUTTONS(NO, NO, 2)}},
    {"oled-only", "esp32",   "ssd1306", {I2C(22, 21, NO), BUZZER(25), BUTTONS(NO, NO, NO)}},
    {"oled-only", "esp32s3", "ssd1306", {I2C( 9,  8, NO), BUZZER(7), BUTTONS(NO, NO, NO)}},
    {"oled-only", "esp32c3", "ssd1306", {I2C( 1,  0, NO), BUZZER(5), BUTTONS(NO, NO, NO)}},
    {"t-display", "esp32", "st7789-135x240", {SPI(18, 19, 5, 16, 23, 4), .rotation = 180, BUZZER(25), BUTTONS(0, 35, NO)}},
    {"cyd", "esp32", "ili9341", {SPI(14, 13, 15, 2, NO, 21), BUZZER(26), BUTTONS(NO, NO, NO)}},
};
/* clang-format on */

bool sim_board_build(const char *name, const char *chip, sim_hardware *hardware) {
    for (const struct board *it = boards; it < boards + sizeof boards / sizeof *boards; it++) {
        if (strcmp(it->name, name) == 0 && (!chip || strcmp(it->chip, chip) == 0)) {
            *hardware = it->hardware;
            hardware->module = sim_module_named(it->module);
            while (strcmp(sim_chip_name((int)hardware->chip), it->chip) != 0) {
                hardware->chip++;
            }
            return true;
        }
    }
    return false;
}
