/* What other ways of updating a panel would spend on the bus. Each is given the leanest addressing
 * that it allows, so the real libraries are no faster than this. */
#ifndef BENCH_METHODS_H
#define BENCH_METHODS_H

#include "bench/picture.h"
#include "display/panels.h"

typedef enum method {
    METHOD_WHOLE,
    METHOD_BOX,     /* one box round all changes */
    METHOD_TILES,   /* runs of changed 8x8 tiles; OLED */
    METHOD_SPANS,   /* first to last changed column of each page; OLED */
    METHOD_ROWS,    /* changed runs of each row, joined across gaps of up to 32 pixels; TFT */
    METHOD_OBJECTS, /* the box of each patch of changes, erased and then drawn; TFT */
    METHOD_MERGED,  /* runs joined along and across rows wherever that costs less; TFT */
    METHODS
} method;

extern const char *const method_names[METHODS];

typedef struct method_bus {
    uint32_t hz;
    int transfer_us;
} method_bus;

/* In the canvas's pixels, or on an OLED in its columns and pages; both ends are included. */
typedef struct method_box {
    int left, top, right, bottom;
} method_box;

typedef struct method_sender {
    method which;
    const wee_panel *panel;
    method_bus bus;
    picture glass;
    method_box window;    /* that a TFT holds */
    int bytes, transfers; /* of the last frame */
} method_sender;

bool method_suits(method which, const wee_panel *panel);

/* Takes the canvas as what the glass holds. */
void method_begin(method_sender *sender, method which, const wee_panel *panel, method_bus bus);

/* Returns the microseconds that it takes to bring the glass up to date with the canvas. */
double method_send(method_sender *sender);

#endif
