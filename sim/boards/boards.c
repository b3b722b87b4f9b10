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
#define CONTROLS(...) .controls.buttons = {__VA_ARGS__}
#define TO_GROUND(number)                                                                          \
    { SIM_TO_GROUND, .pin = (number) }
#define PULLED_UP(number)                                                                          \
    { SIM_TO_GROUND, (number), .has_resistor = true }
#define TO_SUPPLY(number)                                                                          \
    { SIM_TO_SUPPLY, .pin = (number) }
#define LADDER(number, mv)                                                                         \
    { SIM_LADDER, (number), .ladder_mv = (mv) }
#define PAIR(left, right) CONTROLS(TO_GROUND(left), TO_GROUND(right))
#define ONE_BUTTON(number) CONTROLS([A] = TO_GROUND(number))
#define HANDHELD(l, r, a, up, down, b, menu)                                                       \
    CONTROLS(TO_GROUND(l), TO_GROUND(r), TO_GROUND(a), TO_GROUND(up), TO_GROUND(down),             \
             TO_GROUND(b), TO_GROUND(menu))
#define HIGH(number)                                                                               \
    { true, (number), false }
#define LOW(number)                                                                                \
    { true, (number), true }
#define DIVIDER(number, tenths) .divider_pin = (number), .divider_tenths = (tenths)
#define XPT2046(turned)                                                                            \
    .controls.touch = {true,     .sck = 25, .mosi = 32,           .miso = 39,                      \
                       .cs = 33, .irq = 36, .mirror_x = (turned), .mirror_y = (turned)}

enum { LEFT, RIGHT, A, UP, DOWN, B, MENU, SPARE = SIM_BUTTONS_MAX - 2 };
enum { CHARGED_MV = 4000, GPIO_16_AND_17 = 3 << 16 };

/* Boards that are sold without a battery have none. SPI is SCK, MOSI, CS, DC, RST and backlight,
 * and I2C is SDA, SCL and RST. */
/* clang-format off */
static const struct board {
    const char *name, *chip, *module;
    sim_hardware hardware;
} boards[] = {
    {"tft",       "esp32",   "st7735",  {SPI(18, 23,  5,  2,  4, NO), BUZZER(25), PAIR(19, 21)}},
    {"tft",       "esp32s3", "st7735",  {SPI(12, 11, 10, 13, 14, NO), BUZZER(7), PAIR(4, 5)}},
    {"tft",       "esp32c3", "st7735",  {SPI( 4,  6,  7, 10,  3, NO), BUZZER(5), PAIR(0, 1)}},
    {"oled",      "esp32",   "ssd1306", {I2C(21, 22, NO), BUZZER(25), ONE_BUTTON(26)}},
    {"oled",      "esp32s3", "ssd1306", {I2C( 8,  9, NO), BUZZER(7), ONE_BUTTON(6)}},
    {"oled",      "esp32c3", "ssd1306", {I2C( 0,  1, NO), BUZZER(5), ONE_BUTTON(2)}},
    {"oled-only", "esp32",   "ssd1306", {I2C(22, 21, NO), BUZZER(25)}},
    {"oled-only", "esp32s3", "ssd1306", {I2C( 9,  8, NO), BUZZER(7)}},
    {"oled-only", "esp32c3", "ssd1306", {I2C( 1,  0, NO), BUZZER(5)}},
    {"handheld",  "esp32",   "st7735",  {SPI(18, 23,  5,  2,  4, NO), BUZZER(25), HANDHELD(19, 21, 26, 32, 33, 27, 13)}},
    {"handheld",  "esp32s3", "st7735",  {SPI(12, 11, 10, 13, 14, NO), BUZZER(7), HANDHELD(4, 5, 6, 15, 16, 17, 18)}},
    {"handheld",  "esp32c3", "st7735",  {SPI( 4,  6,  7, 10,  3, NO), BUZZER(5), HANDHELD(0, 1, 2, 20, 21, 8, 9)}},
    {"xiao",      "esp32c3", "st7735",  {SPI( 8, 10,  2,  6,  7, NO), BUZZER(5), PAIR(3, 4)}},
    {"xiao",      "esp32s3", "st7735",  {SPI( 7,  9,  1,  5,  6, NO), BUZZER(4), PAIR(2, 3)}},
    {"xiao-oled", "esp32c3", "ssd1306", {I2C( 6,  7, NO), BUZZER(5), PAIR(3, 4)}},
    {"xiao-oled", "esp32s3", "ssd1306", {I2C( 5,  6, NO), BUZZER(4), PAIR(2, 3)}},
    {"supermini", "esp32c3", "st7735",  {SPI( 4,  6,  7, 10,  3, NO), BUZZER(5), PAIR(0, 1)}},
    {"supermini", "esp32s3", "st7735",  {SPI(12, 11, 10, 13,  6, NO), BUZZER(7), PAIR(4, 5)}},
    {"supermini-oled", "esp32c3", "ssd1306", {I2C(8, 9, NO), BUZZER(5), PAIR(0, 1)}},
    {"supermini-oled", "esp32s3", "ssd1306", {I2C(8, 9, NO), BUZZER(7), PAIR(4, 5)}},

    /* LilyGO's schematic and factory test, which sends MADCTL 00 with the USB socket down. */
    {"t-display", "esp32", "st7789-135x240",
     {SPI(18, 19, 5, 16, 23, 4), .rotation = 180, BUZZER(25), CONTROLS(PULLED_UP(0), PULLED_UP(35)),
      .power = {DIVIDER(34, 20), .divider = HIGH(14)}}},
    /* The community's pin list. The second has an ST7789 that needs no inversion, at MADCTL 00. */
    {"cyd", "esp32", "ili9341", {SPI(14, 13, 15, 2, NO, 21), BUZZER(26), XPT2046(false)}},
    {"cyd-2usb", "esp32", "st7789-240x320",
     {SPI(14, 13, 15, 2, NO, 21), .rotation = 180, BUZZER(26), XPT2046(true)}},
    /* M5Stack's documents, M5GFX and M5Unified. */
    {"m5stack", "esp32", "ili9342",
     {SPI(18, 23, 14, 27, 33, 32), BUZZER(25), CONTROLS(PULLED_UP(39), PULLED_UP(37), PULLED_UP(38)),
      .power = {.card = HIGH(4), .ips_pulls_reset = true, .battery_mv = CHARGED_MV,
                .chip = SIM_IP5306, .sda = 21, .scl = 22}}},
    {"m5stickc-plus", "esp32", "st7789-135x240",
     {SPI(13, 15, 5, 23, 18, NO), .rotation = 180, BUZZER(2), CONTROLS(PULLED_UP(37), PULLED_UP(39)),
      .memory_pins = GPIO_16_AND_17,
      .power = {.battery_mv = CHARGED_MV, .chip = SIM_AXP192, .sda = 21, .scl = 22}}},
    {"m5stickc-plus2", "esp32", "st7789-135x240",
     {SPI(13, 15, 5, 14, 12, 27), .rotation = 180, BUZZER(2),
      CONTROLS(PULLED_UP(37), PULLED_UP(39), [MENU] = PULLED_UP(35)), .memory_pins = GPIO_16_AND_17,
      .power = {.panel = HIGH(4), .battery_mv = CHARGED_MV, DIVIDER(38, 20)}}},
    /* Hardkernel's schematic and library. The spare buttons are Select and Start. */
    {"odroid-go", "esp32", "ili9341",
     {SPI(18, 23, 5, 21, NO, 14), .rotation = 270, BUZZER(26), .memory_pins = GPIO_16_AND_17,
      CONTROLS(LADDER(34, 3300), LADDER(34, 1650), TO_GROUND(32), LADDER(35, 3300), LADDER(35, 1650),
               TO_GROUND(33), TO_GROUND(13), [SPARE] = TO_GROUND(27), PULLED_UP(39)),
      .power = {.amplifier = HIGH(25), .card = HIGH(22), .battery_mv = CHARGED_MV, DIVIDER(36, 20)}}},
    /* Adafruit's schematic. */
    {"feather-tft", "esp32s3", "st7789-135x240",
     {SPI(36, 35, 42, 40, 41, 45), BUZZER(NO), CONTROLS(PULLED_UP(0), TO_SUPPLY(2), TO_SUPPLY(1)),
      .power = {.panel = HIGH(7), .chip = SIM_MAX17048, .sda = 3, .scl = 4}}},
    /* Heltec's board definitions. */
    {"heltec-v2", "esp32", "ssd1306",
     {I2C(4, 15, 16), BUZZER(NO), .power = {.panel = LOW(21), DIVIDER(37, 32), .divider = LOW(21)}}},
    {"heltec-v3", "esp32s3", "ssd1306",
     {I2C(17, 18, 21), BUZZER(NO), .uart_console = true,
      .power = {.panel = LOW(36), DIVIDER(1, 49), .divider = LOW(37)}}},
    {"lolin-oled", "esp32", "ssd1306", {I2C(5, 4, NO), BUZZER(NO)}},
    /* 01Space's schematic. */
    {"c3-042", "esp32c3", "ssd1306-72x40", {I2C(5, 6, NO), BUZZER(NO)}},
};
/* clang-format on */

static const sim_module *module_of(const struct board *board) {
    static sim_module not_ips;
    if (strcmp(board->name, "cyd-2usb") != 0) {
        return sim_module_named(board->module);
    }
    not_ips = *sim_module_named(board->module);
    not_ips.inverted = false;
    return &not_ips;
}

bool sim_board_build(const char *name, const char *chip, sim_hardware *hardware) {
    for (const struct board *it = boards; it < boards + sizeof boards / sizeof *boards; it++) {
        if (strcmp(it->name, name) == 0 && (!chip || strcmp(it->chip, chip) == 0)) {
            *hardware = it->hardware;
            hardware->module = module_of(it);
            while (strcmp(sim_chip_name((int)hardware->chip), it->chip) != 0) {
                hardware->chip++;
            }
            return true;
        }
    }
    return false;
}
