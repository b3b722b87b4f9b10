/* The windows that carry a frame's changes, and what a controller charges for them. */
#ifndef WEE_DISPLAY_PLAN_H
#define WEE_DISPLAY_PLAN_H

#include "frames.h"

typedef struct wee_costs {
    int cell;
    /* What sending `next` costs besides its cells, straight after `previous`. */
    int (*address)(wee_window previous, wee_window next);
    int address_max;
    int head_start;   /* of a crowded frame, enough to send while more is planned; or 0 */
    bool single_row;  /* a window cannot span rows */
    bool open_bottom; /* a window's address does not include its bottom */
} wee_costs;

enum { WEE_PLAN_MAX = 176 };

/* A frame with more changes than one plan holds is planned in batches of rows. */
typedef struct wee_plan {
    int first_row;       /* in: where this batch begins */
    wee_window previous; /* in: the window that was sent last */
    int end_row;         /* where the next batch begins */
    int gap;             /* the planner's own, from one batch to the next */
    int count;
    wee_window windows[WEE_PLAN_MAX]; /* in the order to send them */
} wee_plan;

#endif
