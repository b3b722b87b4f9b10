/* Turns cells of the shown frame into the RGB565 pixels that a TFT takes. */
#ifndef WEE_DISPLAY_TFT_PIXELS_H
#define WEE_DISPLAY_TFT_PIXELS_H

#include "../driver.h"

void wee_tft_pixels_use_palette(const uint16_t *palette);

/* Writes the job's next `count` pixels, in the order of the controller's memory. `turn` holds the
 * bits of the orientation that the controller was not given. `count` is a multiple of `scale`. */
void wee_tft_pixels_encode(uint16_t *out, const wee_job *job, int turn, int scale, int count);

#endif
