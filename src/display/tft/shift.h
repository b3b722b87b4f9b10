/* Notices that a frame in colour is mostly the last one, shifted. A shift of 3 means that each cell
 * now holds what was 3 to its right, or 3 below it. */
#ifndef WEE_DISPLAY_TFT_SHIFT_H
#define WEE_DISPLAY_TFT_SHIFT_H

#include "../planner.h"

/* The shift of the shown frame that leaves the least to send, judged from a sample of rows. It is 0
 * if the frame costs no more than `affordable` as it is, or if no shift would save a fifth. */
int wee_shift_find(const wee_frames *frames, bool sideways, const wee_costs *costs, int affordable);

/* Shifts the shown frame as a controller does: what leaves at one edge comes in at the other. */
void wee_shift_apply(const wee_frames *frames, bool sideways, int shift);

#endif
