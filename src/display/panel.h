/* What is known of one kind of panel. */
#ifndef WEE_DISPLAY_PANEL_H
#define WEE_DISPLAY_PANEL_H

#include "weecade_board.h"

enum { WEE_OLED_ADDRESS = 0x3C }; /* the usual one; a jumper makes it the next */

typedef enum wee_controller {
    WEE_ST7735,
    WEE_ST7789,
    WEE_ILI9341,
    WEE_ILI9342,
    WEE_SSD1306,
    WEE_SH1106,
    WEE_SSD1309,
} wee_controller;

typedef struct wee_panel {
    const char *name;
    const char *description;
    const struct wee_driver *driver; /* NULL if this build leaves it out */
    wee_controller controller;
    wee_bus_kind bus;       /* says only which wires it has */
    uint16_t width, height; /* of the glass, unrotated */
    uint8_t scale;          /* glass pixels to a canvas pixel, each way */
    uint16_t memory_width, memory_height;
    uint8_t glass_x, glass_y; /* the memory's first column and row that show */
    bool bgr, inverted;
} wee_panel;

#endif
