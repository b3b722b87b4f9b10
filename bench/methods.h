/* What other ways of updating a panel would spend on the very same frames. Each is given the
 * leanest addressing that it allows, so the real libraries are slower than this. */
#ifndef BENCH_METHODS_H
#define BENCH_METHODS_H

#include "display/panels.h"

typedef enum method {
    METHOD_WHOLE,
    METHOD_BOX,   /* one box round all changes */
    METHOD_TILES, /* runs of changed 8x8 tiles; OLED */
    METHOD_SPANS, /* first to last changed column of each page; OLED */
    METHOD_ROWS,  /* changed runs of each row, joined across gaps of up to 32 pixels; TFT */
    METHOD_LIMIT, /* the changed bytes alone */
    METHODS
} method;

extern const char *const method_names[METHODS];

/* Takes the canvas as what the glass holds. */
void methods_begin(const wee_panel *panel, uint32_t clock_hz);

bool method_applies(method which);

/* The bus time in microseconds that each would take to show the canvas. */
void methods_price_frame(double *us);

#endif
