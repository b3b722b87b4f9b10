/* The table of panels. */
#ifndef WEE_DISPLAY_PANELS_H
#define WEE_DISPLAY_PANELS_H

#include "weecade_board.h"

enum { WEE_OLED_ADDRESS = 0x3C }; /* the usual one; a jumper makes it the next */

typedef enum wee_controller {
    WEE_ST7735,
    WEE_ST7789,
    WEE_ILI9341,
    WEE_SSD1306,
    WEE_SH1106,
} wee_controller;

typedef struct wee_panel {
    const char *name;
    const char *description;
    wee_bus_kind bus;
    wee_controller controller;
    uint16_t width, height; /* of the glass, unrotated */
    uint8_t scale;          /* glass pixels to a canvas pixel, each way */
    uint16_t memory_width, memory_height;
    uint8_t glass_x, glass_y; /* the memory's first column and row that show */
    bool bgr, inverted, spi_mode_3;
} wee_panel;

/* Saved settings hold a panel's index, so new panels go at the end. NULL past the last. */
const wee_panel *wee_panel_at(int index);

/* The index of the panel with this name, or -1. */
int wee_panel_index(const char *name);

/* The fastest bus clock that the panel's data sheet allows and an ESP32 can make. */
uint32_t wee_panel_clock(const wee_panel *panel);

/* With an I2C bus open: whether the OLED at `address` proves to be an SH1106, by reading back what
 * was written to its memory. It leaves the panel dark. */
bool wee_oled_is_sh1106(int address);

#endif
