/* Keeps the writes of a scrolled frame in step with the controller's scan, which cannot be read.
 *
 * A new scroll position takes effect as the next scan begins. A line that is written before that
 * scan, and after the one before has read it, is never seen out of place. Whenever the scans
 * begin, that is so if the line is written as long after the scroll as a scan takes to reach it. */
#ifndef WEE_DISPLAY_TFT_SCAN_H
#define WEE_DISPLAY_TFT_SCAN_H

#include <stdint.h>

/* As each frame begins, whether or not it scrolls. */
void wee_scan_begin_frame(void);

/* The microseconds to wait before writing a line that a scan reaches in `reach_us`. It is less if
 * the frame, which still needs `rest_us` of the bus, would otherwise hold up the next. */
uint32_t wee_scan_wait(int reach_us, int rest_us);

#endif
