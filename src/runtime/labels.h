/* Centred lines of text that shrink to fit any screen: the stuff of cards and menus. */
#ifndef WEE_RUNTIME_LABELS_H
#define WEE_RUNTIME_LABELS_H

#include "weecade.h"

typedef struct wee_label {
    const char *text; /* NULL leaves the line out */
    wee_color color;
    wee_style size; /* the largest wanted: WEE_DOUBLE, 0 or WEE_SMALL */
} wee_label;

/* Screens fall into three heights: 32, from 64 to 85, and 120 or more. */
bool wee_screen_is_tiny(void);
bool wee_screen_is_tall(void);

/* The largest size, up to `size`, at which `text` fits in `width`. */
wee_style wee_label_fit(const char *text, wee_style size, int width);

int wee_label_height(wee_style size);

/* Stacks the lines round `middle_y`, each on a dark plate that keeps it legible over a picture. */
void wee_draw_labels(int middle_y, const wee_label *labels, int count);

/* The same in a frame, in the middle of the screen. */
void wee_draw_card(const wee_label *labels, int count);

#endif
