#include "draft.h"

#include <string.h>

#include "weecade.h"

enum {
    /* Effort is counted in runs that a wider gap would join to the one before. One that does not
     * just lengthen a window counts for more. */
    NEW_RUN_EFFORT = 2,
    ROW_EFFORT = 500, /* over the waste limit, a row's allowance: it is more where cells are dear */
    EFFORT_MAX = 30,
    CLOSEST_EDGES = 3, /* cells from one to the next; any closer take longer to find than to send */
    UPRIGHT_ROWS = 7,  /* over which changes must repeat to be taken for upright edges */
};

/* ---- Growing ---- */

/* Only a window that touches the run may take it. Joining across gaps here would pair up two tall
 * thin edges row by row, when they are far cheaper apart. */
static bool grow(wee_draft *work, int index, wee_window run) {
    if (index >= work->plan->count) {
        return false;
    }
    wee_window *window = &work->plan->windows[index];
    if (window->bottom < run.top || window->left > run.right || window->right < run.left) {
        return false;
    }
    int waste = work->waste[index] + wee_cells_between(*window, run);
    if (waste > work->waste_limit) {
        return false;
    }
    *window = wee_unite(*window, run);
    work->waste[index] = (uint8_t)wee_max(waste, 0);
    return true;
}

/* Returns the window that took the run. */
static int place(wee_draft *work, wee_window run) {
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
        plan->windows[WEE_PLAN_MAX - 1] = wee_unite(plan->windows[WEE_PLAN_MAX - 1], run);
        return WEE_PLAN_MAX - 1;
    }
    plan->windows[plan->count] = run;
    work->waste[plan->count] = 0;
    return plan->count++;
}

/* The commonest run by far: one more row of an upright edge, just like the row above. */
static bool lengthen(wee_draft *work, int row, int left, int right) {
    int index = work->above[left];
    if (index >= work->plan->count || work->costs->single_row) {
        return false;
    }
    wee_window *window = &work->plan->windows[index];
    bool same = window->bottom == row && window->left == left && window->right == right;
    window->bottom += same;
    return same;
}

static void add_run(wee_draft *work, int row, int left, int right) {
    right = wee_min(right, work->frames->width);
    work->cells += right - left;
    work->runs++;
    const bool is_near =
        left > work->last_right && left <= work->last_right + work->gap + WEE_WORD_PIXELS;
    work->last_right = right;
    work->effort += is_near;
    if (left < right && !lengthen(work, row, left, right)) {
        work->effort += is_near * NEW_RUN_EFFORT;
        wee_window run = {(uint8_t)left, (uint8_t)row, (uint8_t)right, (uint8_t)(row + 1)};
        memset(work->above + left, place(work, run), (size_t)(right - left));
    }
}

/* ---- Finding the runs ---- */

/* A word of a page, with its first column in the top bits as in a row of colour. */
static uint32_t leftmost_first(uint32_t word) {
    const uint8_t *bytes = (const uint8_t *)&word;
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* The row is unchanged before the word `first`. */
static void scan_cells(wee_draft *work, int row, int first) {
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
        if (right == word * word_cells && right > 0 && frames->color &&
            wee_changed_pixels(changes) == WEE_EVERY_PIXEL) {
            right += word_cells;
            continue;
        }
        changes = frames->color ? changes : leftmost_first(changes);
        for (int x = word * word_cells; changes != 0; x++, changes <<= cell_bits) {
            if (changes >> (32 - cell_bits) == 0) {
                continue;
            }
            if (right == 0) {
                left = x;
            } else if (x > right + gap) {
                add_run(work, row, left, right);
                left = x;
            }
            right = x + 1;
        }
    }
    add_run(work, row, left, right);
}

/* The same for a gap of a word or more, which needs a close look only at the ends of a run. */
static void scan_words(wee_draft *work, int row, int first) {
    const wee_frames *frames = work->frames;
    const uint32_t *drawn = frames->drawn + row * frames->stride;
    const uint32_t *shown = frames->shown + row * frames->stride;
    const int stride = frames->stride;
    const int reach = work->gap / WEE_WORD_PIXELS;
    while (first < stride) {
        int last = first;
        int next = first + 1;
        for (; next < stride && next <= last + reach; next++) {
            last = drawn[next] != shown[next] ? next : last;
        }
        int left = first * WEE_WORD_PIXELS;
        int right = (last + 1) * WEE_WORD_PIXELS;
        for (uint32_t changes = drawn[first] ^ shown[first]; changes >> 28 == 0; changes <<= 4) {
            left++;
        }
        for (uint32_t changes = drawn[last] ^ shown[last]; changes % 16 == 0; changes >>= 4) {
            right--;
        }
        add_run(work, row, left, right);
        first = wee_next_change(drawn, shown, next, stride);
    }
}

static bool has_upright_edges(const wee_frames *frames, int row) {
    const int upper = row + UPRIGHT_ROWS < frames->rows ? row : row - UPRIGHT_ROWS;
    return upper >= 0 && wee_changes_repeat(frames, upper, UPRIGHT_ROWS);
}

/* Finding every run is slow where there are many, and pointless if they will merge. So the gap that
 * a run may span widens whenever rows take too much effort, except round upright edges. */
void wee_draft_add_row(wee_draft *work, int row, int first) {
    const wee_frames *frames = work->frames;
    if (work->gap > 0 && row % 4 == 0 && has_upright_edges(frames, row)) {
        work->gap = 0;
    }
    work->runs = 0;
    if (work->gap >= WEE_WORD_PIXELS && frames->color) {
        scan_words(work, row, first);
    } else {
        scan_cells(work, row, first);
    }
    work->effort = wee_max(work->effort - ROW_EFFORT / (work->waste_limit + 1), 0);
    if (work->effort > EFFORT_MAX && frames->color) {
        const bool keeps_apart =
            work->runs <= frames->width / CLOSEST_EDGES && has_upright_edges(frames, row);
        work->gap =
            keeps_apart ? work->gap : wee_min(work->gap + WEE_WORD_PIXELS, work->waste_limit);
        work->effort = 0;
    }
}
