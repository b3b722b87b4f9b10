/* Four passes: runs of changed cells grow downwards into tight windows; nearby windows merge where
 * the cells between them cost less than an address; the windows are ordered and stretched to reuse
 * the address that the controller already holds; and one box round them all wins if cheaper. */
#include "planner.h"

#include <string.h>

#include "weecade.h"

enum {
    MERGE_REACH = 8,  /* earlier windows that each one may merge with */
    ORDER_REACH = 6,  /* windows that may go next */
    ROW_RESERVE = 40, /* places kept free for the windows that begin in one row */
    BATCH_FULL = 90,  /* merged windows that end a batch */
    CROWDED = 4,      /* windows that merged into each one, on average, in a crowded part */
};

typedef struct draft {
    wee_plan *plan;
    const wee_costs *costs;
    const wee_frames *frames;
    int waste_limit;
    int gap;    /* unchanged cells that a run may span */
    int merged; /* windows at the start of the plan that have been through merging */
    uint8_t waste[WEE_PLAN_MAX];  /* unchanged cells that a window took in as it grew */
    uint8_t above[UINT8_MAX + 1]; /* a hint: the window that last took each column */
} draft;

static inline uint8_t lower(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

static inline uint8_t higher(uint8_t a, uint8_t b) {
    return a > b ? a : b;
}

static inline wee_window unite(wee_window a, wee_window b) {
    return (wee_window){lower(a.left, b.left), lower(a.top, b.top), higher(a.right, b.right),
                        higher(a.bottom, b.bottom)};
}

/* The cells that one window round both would add. Negative if they overlap enough. */
static inline int cells_between(wee_window a, wee_window b) {
    return wee_window_area(unite(a, b)) - wee_window_area(a) - wee_window_area(b);
}

/* ---- Growing ---- */

/* Only a window that touches the run may take it. Joining across gaps here would pair up two tall
 * thin edges row by row, when they are far cheaper apart. */
static bool grow(draft *work, int index, wee_window run) {
    if (index >= work->plan->count) {
        return false;
    }
    wee_window *window = &work->plan->windows[index];
    if (window->bottom < run.top || window->left > run.right || window->right < run.left) {
        return false;
    }
    int waste = work->waste[index] + cells_between(*window, run);
    if (waste > work->waste_limit) {
        return false;
    }
    *window = unite(*window, run);
    work->waste[index] = (uint8_t)wee_max(waste, 0);
    return true;
}

/* Returns the window that took the run. */
static int place(draft *work, wee_window run) {
    wee_plan *plan = work->plan;
    if (!work->costs->single_row) {
        const int columns[] = {run.left, run.right, wee_max(run.left - 1, 0)};
        for (int i = 0; i < 3; i++) {
            if (grow(work, work->above[columns[i]], run)) {
                return work->above[columns[i]];
            }
        }
    }
    if (plan->count == WEE_PLAN_MAX) {
        plan->windows[WEE_PLAN_MAX - 1] = unite(plan->windows[WEE_PLAN_MAX - 1], run);
        return WEE_PLAN_MAX - 1;
    }
    plan->windows[plan->count] = run;
    work->waste[plan->count] = 0;
    return plan->count++;
}

/* The commonest run by far: one more row of an upright edge, just like the row above. */
static bool lengthen(draft *work, int row, int left, int right) {
    int index = work->above[left];
    if (index >= work->plan->count || work->costs->single_row) {
        return false;
    }
    wee_window *window = &work->plan->windows[index];
    bool same = window->bottom == row && window->left == left && window->right == right;
    window->bottom += same;
    return same;
}

static void add_run(draft *work, int row, int left, int right) {
    right = wee_min(right, work->frames->width);
    if (left < right && !lengthen(work, row, left, right)) {
        wee_window run = {(uint8_t)left, (uint8_t)row, (uint8_t)right, (uint8_t)(row + 1)};
        memset(work->above + left, place(work, run), (size_t)(right - left));
    }
}

/* A word of a page, with its first column in the top bits as in a row of colour. */
static uint32_t leftmost_first(uint32_t word) {
    const uint8_t *bytes = (const uint8_t *)&word;
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* The row is unchanged before the word `first`. */
static void scan_row(draft *work, int row, int first) {
    const wee_frames *frames = work->frames;
    const uint32_t *drawn = frames->drawn + row * frames->stride;
    const uint32_t *shown = frames->shown + row * frames->stride;
    const int cell_bits = frames->color ? 4 : 8;
    const int word_cells = 32 / cell_bits;
    const int stride = frames->stride;
    const int gap = work->gap;
    int left = 0;
    int right = 0;
    for (int word = first; word < stride; word++) {
        uint32_t changes = drawn[word] ^ shown[word];
        if (changes == 0) {
            continue;
        }
        changes = frames->color ? changes : leftmost_first(changes);
        for (int x = word * word_cells; changes != 0; x++, changes <<= cell_bits) {
            if (changes >> (32 - cell_bits) == 0) {
                continue;
            }
            if (x > right + gap || right == 0) {
                add_run(work, row, left, right);
                left = x;
            }
            right = x + 1;
        }
    }
    add_run(work, row, left, right);
}

/* The first word from `at` on that differs, or `end`. Most of a frame is passed over here. */
static int next_change(const uint32_t *drawn, const uint32_t *shown, int at, int end) {
    const uint32_t *a = drawn + at;
    const uint32_t *b = shown + at;
    const uint32_t *blocks_end = a + (end - at) / 4 * 4;
    while (a != blocks_end && a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3]) {
        a += 4;
        b += 4;
    }
    while (a != drawn + end && *a == *b) {
        a++;
        b++;
    }
    return (int)(a - drawn);
}

/* ---- Merging ---- */

/* Of the last few of `count` windows, the one that saves most by merging with `window`, or -1. */
static int best_partner(draft *work, wee_window window, int count) {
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
        int extra = cells_between(other, window) * costs->cell;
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

static void merge(draft *work) {
    wee_window *windows = work->plan->windows;
    int kept = work->merged;
    for (int i = kept; i < work->plan->count; i++) {
        wee_window window = windows[i];
        for (int other = best_partner(work, window, kept); other >= 0;
             other = best_partner(work, window, kept)) {
            window = unite(window, windows[other]);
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
static bool make_room(draft *work) {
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

static void consider(draft *work, step *best, wee_window previous, wee_window needed,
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
static step cheapest_step(draft *work, wee_window previous, wee_window window) {
    step best = {window, work->costs->address(previous, window)};
    if (work->costs->single_row) {
        return best;
    }
    wee_window both = unite(previous, window);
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
static int order(draft *work) {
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

static void order_or_box(draft *work) {
    wee_plan *plan = work->plan;
    wee_window box = plan->windows[0];
    for (int i = 1; i < plan->count; i++) {
        box = unite(box, plan->windows[i]);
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

void wee_plan_make(wee_plan *plan, const wee_costs *costs, const wee_frames *frames) {
    const uint32_t *drawn = frames->drawn;
    const uint32_t *shown = frames->shown;
    const int stride = frames->stride;
    draft *work = &(draft){.plan = plan, .costs = costs, .frames = frames};
    work->waste_limit = wee_min(costs->address_max / costs->cell / 2, UINT8_MAX);
    plan->count = 0;

    int row = plan->first_row;
    for (bool room = true; room; row++) {
        const int change = next_change(drawn, shown, row * stride, frames->rows * stride);
        const int next = change / stride;
        work->gap = next == row ? work->gap : 0;
        row = next;
        if (row == frames->rows) {
            break;
        }
        scan_row(work, row, change - row * stride);
        room = plan->count <= WEE_PLAN_MAX - ROW_RESERVE || make_room(work);
    }
    plan->end_row = row;
    if (plan->count > 0) {
        merge(work);
        order_or_box(work);
    }
}

void wee_plan_commit(const wee_plan *plan, const wee_frames *frames) {
    const uint32_t *drawn = frames->drawn;
    uint32_t *shown = frames->shown;
    const int word_cells = frames->color ? 8 : 4;
    for (int i = 0; i < plan->count; i++) {
        wee_window window = plan->windows[i];
        int first = window.left / word_cells;
        int last = (window.right - 1) / word_cells;
        /* Whole words may be copied only in rows whose every change is in the plan. */
        for (int row = window.top; row < wee_min(window.bottom, plan->end_row); row++) {
            for (int at = row * frames->stride + first; at <= row * frames->stride + last; at++) {
                shown[at] = drawn[at];
            }
        }
    }
}

void wee_plan_resend_color(const wee_frames *frames, int color) {
    const uint32_t *drawn = frames->drawn;
    uint32_t *shown = frames->shown;
    const uint32_t low_bits = 0x77777777;
    const uint32_t pattern = (uint32_t)color * 0x11111111;
    for (int at = frames->rows * frames->stride - 1; at >= 0; at--) {
        uint32_t others = drawn[at] ^ pattern;
        /* The top bit of each pixel that has the colour. */
        uint32_t matches = ~(((others & low_bits) + low_bits) | others | low_bits);
        shown[at] = (shown[at] & ~matches) | (~drawn[at] & matches);
    }
}
