/* Puts windows of the canvas in a TFT's memory: where they go, what that costs, and the pixels.
 * Those with no comment are the calls of wee_driver. */
#ifndef WEE_DISPLAY_TFT_WIRE_H
#define WEE_DISPLAY_TFT_WIRE_H

#include "../driver.h"

/* With the link open. Nothing is sent. */
void wee_tft_wire_open(const wee_panel *panel, const wee_display_config *config);

/* Every command goes through here, as each ends a write. */
void wee_tft_command(uint8_t code, const uint8_t *arguments, int count);

/* Sends the orientation and the scroll position, and forgets what window the controller holds. */
void wee_tft_wire_set_up(void);

void wee_tft_wire_place(int width, int height, int scale);
bool wee_tft_wire_clear_margins(int budget);
int wee_tft_wire_scroll(const wee_frames *frames);
void wee_tft_wire_plan(wee_plan *plan, const wee_frames *frames);
uint32_t wee_tft_wire_wait_for(const wee_window *windows, int count);
bool wee_tft_wire_send(wee_job *job, int budget);

#endif
