/* Watches ticks and frames on the virtual board, and prints what they cost. */
#ifndef BENCH_METER_H
#define BENCH_METER_H

#include <stdbool.h>
#include <stdint.h>

/* Begins a row of figures. A `clock_hz` of 0 is the panel's usual one. */
void meter_begin(const char *panel, uint32_t clock_hz);

/* The board was powered on and its canvas opened. Its first frame will not be counted. */
void meter_new_board(void);

/* A tick is reading the buttons. Only frames that follow a `counted` tick go into the figures. */
void meter_tick(bool counted);

/* The canvas is being drawn, and it is complete on the glass. */
void meter_frame_drawn(void);
void meter_frame_shown(void);

int meter_ticks(void); /* counted in this row */

/* Lines of "group, subject, panel, figure, value", separated by tabs. */
void meter_print(const char *group, const char *subject);

#endif
