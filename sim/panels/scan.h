/* A TFT's scan, which copies its memory to the glass a line at a time. */
#ifndef SIM_PANELS_SCAN_H
#define SIM_PANELS_SCAN_H

#include <stdint.h>

/* From now until the next power-on, keeps in `pixels` what the eye sees: each line as the scan last
 * read it, at the rate that the ST7789 or ILI9341 was set to. The layout is that of
 * sim_glass_read_565, which shows instead what the glass would settle to. */
void sim_scan_into(uint16_t *pixels);

/* ---- Between glass.c and tft_glass.c ---- */

/* Reads the next line with the scroll position that its scan began with. Returns its row of the
 * unrotated glass, or -1 if it has none, and gives the time until the line after. */
int sim_tft_scan_line(uint16_t *rgb565, uint32_t *ns);

#endif
