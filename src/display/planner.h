/* The change planner: finds where the drawn frame differs from the shown one, and chooses the
 * windows that carry those changes at the least cost. It knows a controller only by its costs.
 *
 * A cell is the least that can be sent: a pixel in colour, a column of a page in one colour. */
#ifndef WEE_DISPLAY_PLANNER_H
#define WEE_DISPLAY_PLANNER_H

#include <stdbool.h>
#include <stdint.h>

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

typedef struct wee_costs {
    int cell;
    /* What sending `next` costs besides its cells, straight after `previous`. */
    int (*address)(wee_window previous, wee_window next);
    int address_max;
    bool single_row;  /* a window cannot span rows */
    bool open_bottom; /* a window's address does not include its bottom */
} wee_costs;

enum { WEE_PLAN_MAX = 176 };

/* A frame with more changes than one plan holds is planned in batches of rows. */
typedef struct wee_plan {
    int first_row;       /* in: where this batch begins */
    wee_window previous; /* in: the window that was sent last */
    int end_row;         /* where the next batch begins */
    int count;
    wee_window windows[WEE_PLAN_MAX]; /* in the order to send them */
} wee_plan;

/* Takes time in proportion to the rows that it covers, and changes neither frame. */
void wee_plan_make(wee_plan *plan, const wee_costs *costs, const wee_frames *frames);

/* Copies the plan's changes to the shown frame. */
void wee_plan_commit(const wee_plan *plan, const wee_frames *frames);

/* Makes every pixel of `color` in the drawn frame count as changed. */
void wee_plan_resend_color(const wee_frames *frames, int color);

static inline int wee_window_area(wee_window window) {
    return (window.right - window.left) * (window.bottom - window.top);
}

static inline bool wee_same_columns(wee_window a, wee_window b) {
    return a.left == b.left && a.right == b.right;
}

#endif
