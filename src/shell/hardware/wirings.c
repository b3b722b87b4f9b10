#include "wirings.h"

#include <string.h>

#define PIN(number) ((uint64_t)1 << (number))
#define LOOSE .ready_made = false
#define READY_MADE .ready_made = true
#define ESP32_TFT "sck 18 mosi 23 cs 5 dc 2 rst 4 left 19 right 21 buzzer 25"
#define S3_TFT "sck 12 mosi 11 cs 10 dc 13 rst 14 left 4 right 5 buzzer 7"
#define C3_TFT "sck 4 mosi 6 cs 7 dc 10 rst 3 left 0 right 1 buzzer 5"
#define CYD_PINS                                                                                   \
    "sck 14 mosi 13 cs 15 dc 2 backlight 21 buzzer 26 volume 2 "                                   \
    "touch-sck 25 touch-mosi 32 touch-miso 39 touch-cs 33 touch-irq 36"

/* On every chip, the OLED's two pins are free or are buttons on `tft`, so looking for an OLED never
 * disturbs a TFT. And `tft`, which a loose OLED is taken for, drives no button of `oled`. */
/* clang-format off */
static const wee_wiring wirings[] = {
    {"tft", "an SPI TFT and two buttons", "st7735", "breakout",
     {{"esp32",   ESP32_TFT},
      {"esp32s3", S3_TFT},
      {"esp32c3", C3_TFT}}, LOOSE},
    {"oled", "an I2C OLED, one button and a buzzer", "ssd1306", "flappy",
     {{"esp32",   "sda 21 scl 22 a 26 buzzer 25"},
      {"esp32s3", "sda 8 scl 9 a 6 buzzer 7"},
      {"esp32c3", "sda 0 scl 1 a 2 buzzer 5"}}, LOOSE},
    {"oled-only", "an I2C OLED alone, with SDA and SCL the other way round", "ssd1306", "soccer",
     {{"esp32",   "sda 22 scl 21 buzzer 25"},
      {"esp32s3", "sda 9 scl 8 buzzer 7"},
      {"esp32c3", "sda 1 scl 0 buzzer 5"}}, LOOSE},
    {"t-display", "the TTGO T-Display", "st7789-135x240", "breakout",
     {{"esp32", "rotation 180 sck 18 mosi 19 cs 5 dc 16 rst 23 backlight 4 left 0 right 35 "
                "buzzer 25 battery 34 battery-enable 14"}}, READY_MADE},
    {"cyd", "the Cheap Yellow Display (ESP32-2432S028R)", "ili9341", "flappy",
     {{"esp32", CYD_PINS}}, READY_MADE},
    {"handheld", "an SPI TFT, a d-pad, A, B and a menu button", "st7735", "breakout",
     {{"esp32",   ESP32_TFT " a 26 up 32 down 33 b 27 menu 13"},
      {"esp32s3", S3_TFT " a 6 up 15 down 16 b 17 menu 18"},
      {"esp32c3", C3_TFT " a 2 up 20 down 21 b 8 menu 9"}}, LOOSE},
    {"cyd-2usb", "the Cheap Yellow Display with two USB sockets", "st7789-240x320", "flappy",
     {{"esp32", CYD_PINS " rotation 180 invert on touch-mirror-x on touch-mirror-y on"}}, READY_MADE},
    {"m5stack", "the M5Stack Basic, Gray or Fire", "ili9342", "breakout",
     {{"esp32", "sck 18 mosi 23 cs 14 dc 27 rst 33 backlight 32 deselect 4 left 39 a 38 right 37 "
                "buzzer 25 volume 1 power-chip ip5306 power-sda 21 power-scl 22 sleep on"}},
     READY_MADE, .panel_with_pull_up = "ili9342-ips"},
    {"m5stickc-plus", "the M5StickC Plus", "st7789-135x240", "breakout",
     {{"esp32", "rotation 180 sck 13 mosi 15 cs 5 dc 23 rst 18 left 37 right 39 buzzer 2 "
                "power-chip axp192 power-sda 21 power-scl 22"}}, READY_MADE},
    {"m5stickc-plus2", "the M5StickC Plus2", "st7789-135x240", "breakout",
     {{"esp32", "power 4 rotation 180 sck 13 mosi 15 cs 5 dc 14 rst 12 backlight 27 "
                "left 37 right 39 menu 35 buzzer 2 battery 38"}}, READY_MADE},
    {"odroid-go", "the ODROID-GO", "ili9341", "breakout",
     {{"esp32", "rotation 270 sck 18 mosi 23 cs 5 dc 21 backlight 14 deselect 22 "
                "left 34:3300 right 34:1650 up 35:3300 down 35:1650 a 32 b 33 menu 13 "
                "buzzer 26 amplifier 25 volume 2 battery 36"}},
     READY_MADE, .button_pins = PIN(13) | PIN(27) | PIN(32) | PIN(33)},
    {"feather-tft", "the Adafruit ESP32-S3 Reverse TFT Feather", "st7789-135x240", "breakout",
     {{"esp32s3", "power 7 sck 36 mosi 35 cs 42 dc 40 rst 41 backlight 45 "
                  "left 0 a 1:high right 2:high power-chip max17048 power-sda 3 power-scl 4"}},
     READY_MADE, .button_pins = PIN(1) | PIN(2)},
    {"heltec-v2", "the Heltec WiFi Kit 32 or WiFi LoRa 32, V2", "ssd1306", "flappy",
     {{"esp32", "power 21:low sda 4 scl 15 rst 16 battery 37 battery-ratio 32"}}, READY_MADE},
    {"heltec-v3", "the Heltec WiFi Kit 32 or WiFi LoRa 32, V3", "ssd1306", "flappy",
     {{"esp32s3", "power 36:low sda 17 scl 18 rst 21 battery 1 battery-ratio 49 battery-enable 37"}},
     READY_MADE},
    {"lolin-oled", "the Lolin32 with an OLED", "ssd1306", "flappy",
     {{"esp32", "sda 5 scl 4"}}, READY_MADE},
    {"c3-042", "the ESP32-C3 with a 0.42\" OLED", "ssd1306-72x40", "flappy",
     {{"esp32c3", "sda 5 scl 6"}}, READY_MADE},
    {"xiao", "a XIAO, an SPI TFT and two buttons", "st7735", "breakout",
     {{"esp32c3", "sck 8 mosi 10 cs 2 dc 6 rst 7 left 3 right 4 buzzer 5"},
      {"esp32s3", "sck 7 mosi 9 cs 1 dc 5 rst 6 left 2 right 3 buzzer 4"}}, LOOSE},
    {"xiao-oled", "a XIAO, an I2C OLED and two buttons", "ssd1306", "flappy",
     {{"esp32c3", "sda 6 scl 7 left 3 right 4 buzzer 5"},
      {"esp32s3", "sda 5 scl 6 left 2 right 3 buzzer 4"}}, LOOSE},
    {"supermini", "a SuperMini, an SPI TFT and two buttons", "st7735", "breakout",
     {{"esp32c3", C3_TFT},
      {"esp32s3", "sck 12 mosi 11 cs 10 dc 13 rst 6 left 4 right 5 buzzer 7"}}, LOOSE},
    {"supermini-oled", "a SuperMini, an I2C OLED and two buttons", "ssd1306", "flappy",
     {{"esp32c3", "sda 8 scl 9 left 0 right 1 buzzer 5"},
      {"esp32s3", "sda 8 scl 9 left 4 right 5 buzzer 7"}}, LOOSE},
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
