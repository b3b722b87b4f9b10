#include "wirings.h"

#include <string.h>

#define NO WEE_NO_PIN

/* On every chip, the OLED's two pins are free or are buttons on the TFT wiring, so looking for an
 * OLED never disturbs a TFT. And the TFT wiring, which a loose OLED is taken for, drives no pin
 * that has the OLED wiring's button. */
/* clang-format off */
/*                                      sck mosi dc  cs rst light sda scl left right a buzzer */
static const int8_t esp32_tft[]       = {18, 23,  2,  5,  4,  NO,  NO, NO,  19,  21, NO, 25};
static const int8_t esp32_oled[]      = {NO, NO, NO, NO, NO,  NO,  21, 22,  NO,  NO, 26, 25};
static const int8_t esp32_oled_only[] = {NO, NO, NO, NO, NO,  NO,  22, 21,  NO,  NO, NO, 25};
static const int8_t t_display[]       = {18, 19, 16,  5, 23,   4,  NO, NO,   0,  35, NO, 25};
static const int8_t cheap_yellow[]    = {14, 13,  2, 15, NO,  21,  NO, NO,  NO,  NO, NO, 26};
static const int8_t s3_tft[]          = {12, 11, 13, 10, 14,  NO,  NO, NO,   4,   5, NO,  7};
static const int8_t s3_oled[]         = {NO, NO, NO, NO, NO,  NO,   8,  9,  NO,  NO,  6,  7};
static const int8_t s3_oled_only[]    = {NO, NO, NO, NO, NO,  NO,   9,  8,  NO,  NO, NO,  7};
static const int8_t c3_tft[]          = { 4,  6, 10,  7,  3,  NO,  NO, NO,   0,   1, NO,  5};
static const int8_t c3_oled[]         = {NO, NO, NO, NO, NO,  NO,   0,  1,  NO,  NO,  2,  5};
static const int8_t c3_oled_only[]    = {NO, NO, NO, NO, NO,  NO,   1,  0,  NO,  NO, NO,  5};
/* clang-format on */

static const wee_wiring wirings[WEE_WIRINGS] = {
    [WEE_WIRING_TFT] =
        {"tft", "an SPI TFT and two buttons", "st7735", "breakout", {esp32_tft, s3_tft, c3_tft}},
    [WEE_WIRING_OLED] = {"oled",
                         "an I2C OLED, one button and a buzzer",
                         "ssd1306",
                         "flappy",
                         {esp32_oled, s3_oled, c3_oled}},
    [WEE_WIRING_OLED_ONLY] = {"oled-only",
                              "an I2C OLED alone, with SDA and SCL the other way round",
                              "ssd1306",
                              "soccer",
                              {esp32_oled_only, s3_oled_only, c3_oled_only}},
    [WEE_WIRING_T_DISPLAY] =
        {"t-display", "the TTGO T-Display", "st7789-135x240", "breakout", {t_display}},
    [WEE_WIRING_CYD] =
        {"cyd", "the Cheap Yellow Display (ESP32-2432S028R)", "ili9341", "flappy", {cheap_yellow}},
};

const wee_wiring *wee_wiring_at(int id) {
    return id >= 0 && id < WEE_WIRINGS ? &wirings[id] : NULL;
}

int wee_wiring_index(const char *name) {
    for (int id = 0; id < WEE_WIRINGS; id++) {
        if (strcmp(wirings[id].name, name) == 0) {
            return id;
        }
    }
    return -1;
}

const char *wee_pin_use_name(wee_pin_use use) {
    static const char *const names[WEE_PIN_USES] = {
        "sck", "mosi", "dc", "cs", "rst", "backlight", "sda", "scl", "left", "right", "a", "buzzer",
    };
    return names[use];
}
