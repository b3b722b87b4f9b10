/* The game's colours, and weecade's own among them. */
#ifndef WEE_GFX_PALETTE_H
#define WEE_GFX_PALETTE_H

#include "weecade.h"

/* The colours that every game starts with, as 0xRRGGBB. */
extern const uint32_t wee_default_palette[WEE_COLORS];

/* Whether 0xRRGGBB is lit on a one-colour panel. */
static inline bool wee_is_lit(uint32_t rgb) {
    return (rgb & 0x808080) != 0;
}

/* From 0 to 255, as the eye sees 0xRRGGBB. */
int wee_brightness(uint32_t rgb);

/* The "redmean" distance, squared: close to how different two colours look. */
int wee_color_distance(uint32_t a, uint32_t b);

/* Takes 16 colours as 0xRRGGBB, or NULL for the default ones. */
void wee_canvas_set_palette(const uint32_t *palette);
void wee_canvas_reset_palette(void);
const uint32_t *wee_canvas_chosen_palette(void);

/* For weecade's own drawing over a game: from now on each default colour stands for a legible one
 * of the game's. Unlocking the canvas returns them. */
void wee_canvas_borrow_colors(void);
void wee_canvas_return_colors(void);

#endif
