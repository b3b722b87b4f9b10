#include "wirings.h"

#include <string.h>

/* On every chip, the OLED's two pins are free or are buttons on `tft`, so looking for an OLED never
 * disturbs a TFT. And `tft`, which a loose OLED is taken for, drives no button of `oled`. */
/* clang-format off */
static const wee_wiring wirings[] = {
    {"tft", "an SPI TFT and two buttons", "st7735", "breakout",
     {{"esp32",   "sck 18 mosi 23 cs 5 dc 2 rst 4 left 19 right 21 buzzer 25"},
      {"esp32s3", "sck 12 mosi 11 cs 10 dc 13 rst 14 left 4 right 5 buzzer 7"},
      {"esp32c3", "sck 4 mosi 6 cs 7 dc 10 rst 3 left 0 right 1 buzzer 5"}}, false},
    {"oled", "an I2C OLED, one button and a buzzer", "ssd1306", "flappy",
     {{"esp32",   "sda 21 scl 22 a 26 buzzer 25"},
      {"esp32s3", "sda 8 scl 9 a 6 buzzer 7"},
      {"esp32c3", "sda 0 scl 1 a 2 buzzer 5"}}, false},
    {"oled-only", "an I2C OLED alone, with SDA and SCL the other way round", "ssd1306", "soccer",
     {{"esp32",   "sda 22 scl 21 buzzer 25"},
      {"esp32s3", "sda 9 scl 8 buzzer 7"},
      {"esp32c3", "sda 1 scl 0 buzzer 5"}}, false},
    {"t-display", "the TTGO T-Display", "st7789-135x240", "breakout",
     {{"esp32", "rotation 180 sck 18 mosi 19 cs 5 dc 16 rst 23 backlight 4 left 0 right 35 buzzer 25"}}, true},
    {"cyd", "the Cheap Yellow Display (ESP32-2432S028R)", "ili9341", "flappy",
     {{"esp32", "sck 14 mosi 13 cs 15 dc 2 backlight 21 buzzer 26"}}, true},
};
/* clang-format on */

const wee_wiring *wee_wiring_at(int index) {
    return (size_t)index < sizeof wirings / sizeof *wirings ? &wirings[index] : NULL;
}

int wee_wiring_index(const char *name) {
    for (int index = 0; name && wee_wiring_at(index); index++) {
        if (strcmp(wirings[index].name, name) == 0) {
            return index;
        }
    }
    return -1;
}

const char *wee_wiring_settings(int index, const char *chip) {
    const wee_wiring *row = &wirings[index];
    for (size_t i = 0; i < sizeof row->with / sizeof *row->with && row->with[i].chip; i++) {
        if (strcmp(row->with[i].chip, chip) == 0) {
            return row->with[i].settings;
        }
    }
    /* Loose parts go with any chip, once their pins are set. */
    return index < WEE_WIRINGS_FOUND ? "" : NULL;
}
