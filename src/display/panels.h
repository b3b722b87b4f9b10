/* The table of panels. */
#ifndef WEE_DISPLAY_PANELS_H
#define WEE_DISPLAY_PANELS_H

#include "panel.h"

/* Saved settings hold a panel's index, so new panels go at the end. NULL past the last. */
const wee_panel *wee_panel_at(int index);

/* The index of the panel with this name, or -1. */
int wee_panel_index(const char *name);

/* False for a TFT where WEE_OLED_ONLY is defined. */
bool wee_panel_is_built(const wee_panel *panel);

/* True for a TFT, and false for an OLED. */
bool wee_panel_has_color(const wee_panel *panel);

/* It can be rotated by any multiple of this many degrees. */
int wee_panel_turn(const wee_panel *panel);

/* The default bus clock, which is that of the widely used libraries. */
uint32_t wee_panel_clock(const wee_panel *panel);

/* A clock that every data sheet of the controller allows, for set-up and for long wires. */
uint32_t wee_panel_safe_clock(const wee_panel *panel);

/* With an I2C bus open: whether the OLED at `address` proves to be an SH1106, by reading back what
 * was written to its memory. It leaves the panel dark. */
bool wee_oled_is_sh1106(int address);

#endif
