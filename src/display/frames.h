/* The frame that was drawn, beside the one that the glass shows.
 *
 * A cell is the least that can be sent: a pixel in colour, a column of a page in one colour. */
#ifndef WEE_DISPLAY_FRAMES_H
#define WEE_DISPLAY_FRAMES_H

#include <stdbool.h>
#include <stdint.h>

enum { WEE_WORD_PIXELS = 8, WEE_EVERY_PIXEL = 0x11111111 }; /* in a word of colour */

/* In cells. `right` and `bottom` are just outside. */
typedef struct wee_window {
    uint8_t left, top, right, bottom;
} wee_window;

/* What was drawn and what the glass shows, each laid out as a canvas is. */
typedef struct wee_frames {
    const uint32_t *drawn;
    uint32_t *shown;
    int width, rows; /* in cells */
    int stride;      /* words in a row */
    bool color;
} wee_frames;

/* The first word from `at` on that differs, or `end`. Most of a frame is passed over here. */
int wee_next_change(const uint32_t *drawn, const uint32_t *shown, int at, int end);

/* In colour: whether just the same cells differ in this row as in the one `distance` below. */
bool wee_changes_repeat(const wee_frames *frames, int row, int distance);

/* Copies to the shown frame each word that the window touches. */
void wee_frames_copy(const wee_frames *frames, wee_window window);

/* Makes each drawn pixel count as changed if its colour has a bit in `colors`. */
void wee_frames_resend(const wee_frames *frames, unsigned colors);

/* The lowest bit of each pixel that is not 0, in the XOR of two words. */
static inline uint32_t wee_changed_pixels(uint32_t changes) {
    const uint32_t halves = changes | changes >> 2;
    return (halves | halves >> 1) & WEE_EVERY_PIXEL;
}

static inline int wee_window_area(wee_window window) {
    return (window.right - window.left) * (window.bottom - window.top);
}

static inline bool wee_same_columns(wee_window a, wee_window b) {
    return a.left == b.left && a.right == b.right;
}

#endif
