/* Four passes: runs of changed cells grow downwards into tight windows; nearby windows merge where
 * the cells between them cost less than an address; the windows are ordered and stretched to reuse
 * the address that the controller already holds; and one box round them all wins if cheaper. */
#include "planner.h"

#include <string.h>

#include "draft.h"
#include "weecade.h"

enum {
    MERGE_REACH = 8,   /* earlier windows that each one may merge with */
    ORDER_REACH = 6,   /* windows that may go next */
    ROW_RESERVE = 40,  /* places kept free for the windows that begin in one row */
    BATCH_FULL = 90,   /* merged windows that end a batch */
    CROWDED = 4,       /* windows that merged into each one, on average, in a crowded part */
    LATER_BATCHES = 8, /* times as large as the first of a crowded frame */
    QUIET_ROWS = 3,    /* unchanged ones that a crowded part may have */
};

/* ---- Merging ---- */

/* Of the last few of `count` windows, the one that saves most by merging with `window`, or -1. */
static int best_partner(wee_draft *work, wee_window window, int count) {
    const wee_costs *costs = work->costs;
    int best = -1;
    int best_saving = -1;
    /* Further to either side, the cells between would cost more than any address. */
    const int reach = costs->address_max / (costs->cell * (window.bottom - window.top));
    for (int i = count - 1; i >= 0 && i >= count - MERGE_REACH; i--) {
        wee_window other = work->plan->windows[i];
        if (costs->single_row && other.top != window.top) {
            break;
        }
        if (other.left > window.right + reach || other.right < window.left - reach) {
            continue;
        }
        int extra = wee_cells_between(other, window) * costs->cell;
        if (costs->address_max - extra <= best_saving) {
            continue;
        }
        int saving = costs->address(other, window) - extra;
        if (saving > best_saving) {
            best = i;
            best_saving = saving;
        }
    }
    return best;
}

static void merge(wee_draft *work) {
    wee_window *windows = work->plan->windows;
    int kept = work->merged;
    for (int i = kept; i < work->plan->count; i++) {
        wee_window window = windows[i];
        for (int other = best_partner(work, window, kept); other >= 0;
             other = best_partner(work, window, kept)) {
            window = wee_unite(window, windows[other]);
            for (kept--; other < kept; other++) {
                windows[other] = windows[other + 1];
            }
        }
        windows[kept++] = window;
    }
    work->plan->count = work->merged = kept;
}

/* Returns whether the batch can go on. Where changes are so crowded that they merge anyway, it
 * saves much time to join them as they are found. */
static bool make_room(wee_draft *work) {
    const int found = work->plan->count - work->merged;
    const int merged_before = work->merged;
    merge(work);
    memset(work->waste, 0, sizeof work->waste);
    if ((work->merged - merged_before) * CROWDED < found) {
        work->gap = work->waste_limit * 2 / 3;
    }
    return work->merged < BATCH_FULL;
}

/* ---- Ordering ---- */

typedef struct step {
    wee_window window;
    int cost; /* of its address, and of the cells that stretching added */
} step;

static void consider(wee_draft *work, step *best, wee_window previous, wee_window needed,
                     wee_window stretched) {
    int cost = (wee_window_area(stretched) - wee_window_area(needed)) * work->costs->cell;
    if (cost < best->cost) {
        cost += work->costs->address(previous, stretched);
        if (cost < best->cost) {
            *best = (step){stretched, cost};
        }
    }
}

/* The cheapest way to send `window` next: as it is, or stretched to the rows or columns before. */
static step cheapest_step(wee_draft *work, wee_window previous, wee_window window) {
    step best = {window, work->costs->address(previous, window)};
    if (work->costs->single_row) {
        return best;
    }
    wee_window both = wee_unite(previous, window);
    if (work->costs->open_bottom) {
        both.bottom = window.bottom;
    }
    bool in_columns = wee_same_columns(both, previous);
    bool in_rows = both.top == previous.top;
    if (in_columns) {
        consider(work, &best, previous, window,
                 (wee_window){both.left, window.top, both.right, window.bottom});
    }
    if (in_rows) {
        consider(work, &best, previous, window,
                 (wee_window){window.left, both.top, window.right, both.bottom});
    }
    if (in_columns && in_rows) {
        consider(work, &best, previous, window, both);
    }
    return best;
}

/* Returns the cost of the whole plan. */
static int order(wee_draft *work) {
    wee_plan *plan = work->plan;
    wee_window previous = plan->previous;
    int total = 0;
    for (int i = 0; i < plan->count; i++) {
        int chosen = i;
        step best = cheapest_step(work, previous, plan->windows[i]);
        for (int other = i + 1; other < plan->count && other < i + ORDER_REACH; other++) {
            step candidate = cheapest_step(work, previous, plan->windows[other]);
            if (candidate.cost < best.cost) {
                best = candidate;
                chosen = other;
            }
        }
        total += best.cost + wee_window_area(plan->windows[chosen]) * work->costs->cell;
        for (; chosen > i; chosen--) {
            plan->windows[chosen] = plan->windows[chosen - 1];
        }
        previous = plan->windows[i] = best.window;
    }
    return total;
}

static void order_or_box(wee_draft *work) {
    wee_plan *plan = work->plan;
    wee_window box = plan->windows[0];
    for (int i = 1; i < plan->count; i++) {
        box = wee_unite(box, plan->windows[i]);
    }
    int total = order(work);
    if (plan->count > 1 && !work->costs->single_row) {
        step whole = cheapest_step(work, plan->previous, box);
        if (whole.cost + wee_window_area(box) * work->costs->cell <= total) {
            plan->windows[0] = whole.window;
            plan->count = 1;
        }
    }
}

/* ---- The plan ---- */

/* On a crowded frame the bus is the limit, so it is set to work early, and each batch is planned
 * while the end of the last goes out. */
static bool has_head_start(const wee_draft *work) {
    const wee_window last = work->plan->windows[wee_max(work->plan->count - 1, 0)];
    const int enough = work->costs->head_start * (work->plan->first_row == 0 ? 1 : LATER_BATCHES);
    return enough > 0 && 2 * (last.right - last.left) > work->frames->width &&
           work->cells * work->costs->cell >= enough;
}

void wee_plan_make(wee_plan *plan, const wee_costs *costs, const wee_frames *frames) {
    const int stride = frames->stride;
    wee_draft *work = &(wee_draft){.plan = plan, .costs = costs, .frames = frames};
    work->waste_limit = wee_min(costs->address_max / costs->cell / 2, UINT8_MAX);
    work->gap = plan->first_row > 0 ? plan->gap : 0;
    plan->count = 0;

    int row = plan->first_row;
    for (bool room = true; room; row++) {
        const int change =
            wee_next_change(frames->drawn, frames->shown, row * stride, frames->rows * stride);
        const int next = change / stride;
        work->gap = next <= row + QUIET_ROWS ? work->gap : 0;
        row = next;
        if (row == frames->rows) {
            break;
        }
        wee_draft_add_row(work, row, change - row * stride);
        room =
            (plan->count <= WEE_PLAN_MAX - ROW_RESERVE || make_room(work)) && !has_head_start(work);
    }
    plan->end_row = row;
    plan->gap = work->gap;
    if (plan->count > 0) {
        merge(work);
        order_or_box(work);
    }
}

void wee_plan_commit(const wee_plan *plan, const wee_frames *frames) {
    for (int i = 0; i < plan->count; i++) {
        /* Whole words may be copied only in rows whose every change is in the plan. */
        wee_window window = plan->windows[i];
        window.bottom = (uint8_t)wee_min(window.bottom, plan->end_row);
        wee_frames_copy(frames, window);
    }
}
