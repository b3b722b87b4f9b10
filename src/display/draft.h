/* A plan in the making, and the planner's first pass: runs of changed cells grow into windows. */
#ifndef WEE_DISPLAY_DRAFT_H
#define WEE_DISPLAY_DRAFT_H

#include "plan.h"

typedef struct wee_draft {
    wee_plan *plan;
    const wee_costs *costs;
    const wee_frames *frames;
    int waste_limit; /* unchanged cells that a window may take in as it grows */
    int gap;         /* unchanged cells that a run may span */
    int effort;      /* beyond what the rows so far were allowed */
    int last_right;  /* of the run before */
    int runs;        /* in this row */
    int cells;       /* in all the runs */
    int merged;      /* windows at the start of the plan that have been through merging */
    uint8_t waste[WEE_PLAN_MAX];  /* unchanged cells that a window took in as it grew */
    uint8_t above[UINT8_MAX + 1]; /* a hint: the window that last took each column */
} wee_draft;

/* Rows come in order from the top. This one is unchanged before the word `first`. */
void wee_draft_add_row(wee_draft *work, int row, int first);

static inline wee_window wee_unite(wee_window a, wee_window b) {
    return (wee_window){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                        a.right > b.right ? a.right : b.right,
                        a.bottom > b.bottom ? a.bottom : b.bottom};
}

/* The cells that one window round both would add. Negative if they overlap enough. */
static inline int wee_cells_between(wee_window a, wee_window b) {
    return wee_window_area(wee_unite(a, b)) - wee_window_area(a) - wee_window_area(b);
}

#endif
