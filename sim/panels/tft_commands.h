/* The commands that each TFT controller knows. */
#ifndef SIM_PANELS_TFT_COMMANDS_H
#define SIM_PANELS_TFT_COMMANDS_H

#include "sim/modules.h"

enum {
    TFT_NOP = 0x00,
    TFT_SWRESET = 0x01,
    TFT_SLPIN = 0x10,
    TFT_SLPOUT = 0x11,
    TFT_NORON = 0x13,
    TFT_INVOFF = 0x20,
    TFT_INVON = 0x21,
    TFT_GAMSET = 0x26,
    TFT_DISPOFF = 0x28,
    TFT_DISPON = 0x29,
    TFT_CASET = 0x2A,
    TFT_RASET = 0x2B,
    TFT_RAMWR = 0x2C,
    TFT_VSCRDEF = 0x33,
    TFT_TEOFF = 0x34,
    TFT_TEON = 0x35,
    TFT_MADCTL = 0x36,
    TFT_VSCSAD = 0x37,
    TFT_COLMOD = 0x3A,
    TFT_RAMWRC = 0x3C,
    TFT_LCMCTRL = 0xC0, /* on the ST7789 alone */
    TFT_FRMCTR1 = 0xB1, /* the scan's rate on an Ilitek part */
    TFT_FRCTRL2 = 0xC6, /* and on the ST7789 */
};

enum { TFT_UNKNOWN = -1, TFT_ARGUMENTS_MAX = 16 };

/* How many argument bytes the command takes, not counting pixels, or TFT_UNKNOWN. */
int sim_tft_argument_count(sim_controller controller, uint8_t command);

/* How long the scan takes over a line, for the last argument of the command that sets its rate. */
int sim_tft_line_ns(sim_controller controller, int setting);

#endif
