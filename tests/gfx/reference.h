/* What each drawing call should do, said for one pixel at a time with no care for speed. */
#ifndef TESTS_GFX_REFERENCE_H
#define TESTS_GFX_REFERENCE_H

#include "weecade.h"

typedef enum call_kind {
    CALL_CLEAR,
    CALL_PIXEL,
    CALL_LINE,
    CALL_RECT,
    CALL_FILL_RECT,
    CALL_CIRCLE,
    CALL_FILL_CIRCLE,
    CALL_TRIANGLE,
    CALL_TEXT,
    CALL_NUMBER,
    CALL_BITMAP,
    CALL_SPRITE,
} call_kind;

/* The arguments of any drawing call, and the view that it is made in. */
typedef struct drawing_call {
    call_kind kind;
    int x, y, x1, y1, x2, y2, width, height, radius, number, frame;
    wee_color color;
    wee_style style;
    char text[48]; /* for CALL_NUMBER, the number written out */
    const uint8_t *bits;
    wee_sprite sprite;
    int origin_x, origin_y;
    int clip_x, clip_y, clip_width, clip_height;
} drawing_call;

enum { UNTOUCHED = -1 };

/* What wee_canvas_read should give at x, y after the call, or UNTOUCHED. */
int reference_pixel(const drawing_call *call, int x, int y);

#endif
