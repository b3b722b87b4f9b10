/* A rotary encoder as a dial. It needs no debouncing: a bounce is a step back and forth. */
#ifndef WEE_SHELL_CONTROLS_ENCODER_H
#define WEE_SHELL_CONTROLS_ENCODER_H

#include "../../runtime/input.h"
#include "weecade_board.h"

/* Does nothing unless both are pins. */
void wee_encoder_open(int a_pin, int b_pin);
void wee_encoder_take_pins(void);
void wee_encoder_close(void);

void wee_encoder_see_edge(const wee_edge *edge);

/* Call it once a tick, after the edges. */
wee_input wee_encoder_read(void);

#endif
