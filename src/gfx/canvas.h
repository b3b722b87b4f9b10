/* The one canvas that the drawing calls of weecade.h work on. */
#ifndef WEE_GFX_CANVAS_H
#define WEE_GFX_CANVAS_H

#include "format.h"
#include "palette.h"

enum {
#ifdef WEE_OLED_ONLY
    WEE_CANVAS_MEMORY_WORDS = 3 * 32 * 8, /* three frames of 128x64 in one colour */
#else
    /* Two frames of the largest canvas, 135x240: one to draw on, one for what the panel shows. */
    WEE_CANVAS_MEMORY_WORDS = 2 * 17 * 240,
#endif
};

/* Sizes the canvas, clears it to black, and resets the palette and the view. Returns false if two
 * frames of that size do not fit. */
bool wee_canvas_open(int width, int height, bool color);

/* The same, but a palette that there is already is kept. */
bool wee_canvas_resize(int width, int height, bool color);

bool wee_canvas_fits(int width, int height, bool color);

/* Makes a one-colour canvas seem this size to the drawing calls. It must be no larger than it is.
 * wee_canvas_spread then centres what they drew, at the largest whole scale. */
void wee_canvas_inset(int width, int height);
void wee_canvas_spread(void);

const wee_canvas *wee_canvas_get(void);

typedef enum wee_frame_use { WEE_FRAME_DRAWN, WEE_FRAME_SHOWN, WEE_FRAME_SPARE } wee_frame_use;

/* Memory for one frame. Only WEE_FRAME_SPARE can be NULL, on a canvas that is too large for three
 * or has an inset. */
uint32_t *wee_canvas_frame(wee_frame_use use);

/* The pixel at x, y of a frame: a palette index, or in one colour 0 or 1. */
int wee_canvas_read(const uint32_t *frame, int x, int y);

/* Keeps rows at the bottom out of wee_height, and so from a game, until the canvas is resized. */
void wee_canvas_reserve(int rows);
int wee_canvas_reserved(void);

/* Puts the origin and the clip back to the whole screen. */
void wee_canvas_reset_view(void);

/* While locked, drawing calls do nothing, whatever clip is set. Unlocking resets the view. */
void wee_canvas_lock(bool locked);

#endif
