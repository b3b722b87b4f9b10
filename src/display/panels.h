/* The table of panels. */
#ifndef WEE_DISPLAY_PANELS_H
#define WEE_DISPLAY_PANELS_H

#include "board.h"

typedef struct wee_panel {
    const char *name;
    const char *description;
    wee_bus_kind bus;
    uint16_t width, height; /* of the glass, unrotated */
    uint8_t scale;          /* glass pixels to a canvas pixel, each way */
} wee_panel;

/* Saved settings hold a panel's index, so new panels go at the end. NULL past the last. */
const wee_panel *wee_panel_at(int index);

/* The index of the panel with this name, or -1. */
int wee_panel_index(const char *name);

/* With an I2C bus open: whether the OLED at `address` proves to be an SH1106, by reading back what
 * was written to its memory. It leaves the panel dark. */
bool wee_oled_is_sh1106(int address);

#endif
