#include "oled_wire.h"

#include <limits.h>
#include <string.h>

#include "../link.h"

enum { SET_MODE = 0x20, SET_COLUMNS = 0x21, SET_PAGES = 0x22, COMMANDS_MAX = 12 };

/* As SET_MODE takes them. */
typedef enum oled_mode { WINDOW_MODE = 0, PAGE_MODE = 2, UNKNOWN_MODE = 3 } oled_mode;

enum {
    UNKNOWN = 0xFF,
    REGRET_BYTES = 12, /* what the other mode must have saved before we change to it */
    UNWEIGHED_MAX = 2,
};

/* What the controller holds. A rehearsal works on a copy. */
typedef struct pointer {
    oled_mode mode;
    uint8_t page, column; /* in page mode */
    uint8_t start;        /* the column that it was last given */
    wee_window window;    /* in window mode */
} pointer;

static struct {
    wee_oled_layout layout;
    pointer pointer;
    oled_mode mode; /* for the plan under way */
    int regret;     /* what the other mode would have saved lately */
    int unweighed;  /* plans since the other mode was last priced */
} oled;

/* ---- Addresses ---- */

enum { LOW_HALF = 1, HIGH_HALF = 2 };

/* Which halves of a column's number must be sent. On some controllers the other half then stays as
 * the pointer has it, and on others as it was last sent, so it is left out only if both agree. */
static int halves_to_send(int start, int column, int wanted) {
    if (column == wanted) {
        return 0;
    }
    const int differences = (start ^ wanted) | (column ^ wanted);
    return (differences & 0x0F ? LOW_HALF : 0) | (differences & 0xF0 ? HIGH_HALF : 0);
}

static int page_commands(pointer *at, wee_window window, uint8_t *commands) {
    const int halves = at->column == UNKNOWN ? LOW_HALF | HIGH_HALF
                                             : halves_to_send(at->start, at->column, window.left);
    int count = 0;
    if (at->page != window.top) {
        commands[count++] = WEE_OLED_PAGE | window.top;
    }
    if (halves & LOW_HALF) {
        commands[count++] = WEE_OLED_COLUMN_LOW | window.left % 16;
    }
    if (halves & HIGH_HALF) {
        commands[count++] = WEE_OLED_COLUMN_HIGH | window.left / 16;
    }
    at->page = window.top;
    at->start = halves != 0 ? window.left : at->start;
    /* Where the column wraps to at the end of a page differs from chip to chip. */
    at->column = window.right < oled.layout.memory_width ? window.right : UNKNOWN;
    return count;
}

/* A window that was filled has its pointer back at its start. */
static int window_commands(pointer *at, wee_window window, uint8_t *commands) {
    int count = 0;
    if (!wee_same_columns(at->window, window)) {
        commands[count++] = SET_COLUMNS;
        commands[count++] = window.left;
        commands[count++] = (uint8_t)(window.right - 1);
    }
    if (at->window.top != window.top || at->window.bottom != window.bottom) {
        commands[count++] = SET_PAGES;
        commands[count++] = window.top;
        commands[count++] = (uint8_t)(window.bottom - 1);
    }
    at->window = window;
    return count;
}

static void forget_address(pointer *at) {
    at->page = at->column = at->start = UNKNOWN;
    at->window = (wee_window){0};
}

static int mode_commands(pointer *at, oled_mode mode, uint8_t *commands) {
    if (at->mode == mode) {
        return 0;
    }
    int count = 0;
    if (at->mode == WINDOW_MODE) {
        /* Page mode also wraps at the window's last column, but may not move it. */
        wee_window wide = {0, at->window.top, (uint8_t)oled.layout.memory_width, at->window.bottom};
        count = window_commands(at, wide, commands);
    }
    commands[count++] = SET_MODE;
    commands[count++] = (uint8_t)mode;
    at->mode = mode;
    forget_address(at);
    return count;
}

/* `window` is in the memory's columns. */
static void address(pointer *at, oled_mode mode, wee_window window) {
    uint8_t commands[COMMANDS_MAX];
    int count = mode_commands(at, mode, commands);
    if (oled.layout.no_cache) {
        forget_address(at);
    }
    count += mode == PAGE_MODE ? page_commands(at, window, commands + count)
                               : window_commands(at, window, commands + count);
    wee_link_send(false, commands, count, true);
}

static void change_mode_now(oled_mode mode) {
    uint8_t commands[COMMANDS_MAX];
    wee_link_send(false, commands, mode_commands(&oled.pointer, mode, commands), false);
}

void wee_oled_wire_forget(void) {
    oled.pointer.mode = oled.mode = PAGE_MODE;
    oled.regret = 0;
    forget_address(&oled.pointer);
}

void wee_oled_wire_open(wee_oled_layout layout) {
    oled.layout = layout;
    wee_oled_wire_forget();
}

void wee_oled_wire_set_up(void) {
    wee_oled_wire_forget();
    oled.pointer.mode = oled.layout.has_modes ? UNKNOWN_MODE : PAGE_MODE;
    if (oled.layout.may_window) {
        /* A restart of the chip may have left a narrow window, which leaving that mode widens. */
        change_mode_now(WINDOW_MODE);
    }
    change_mode_now(PAGE_MODE);
}

void wee_oled_wire_close(void) {
    change_mode_now(PAGE_MODE);
}

/* ---- Windows ---- */

static void copy_cells(uint8_t *out, const wee_job *job, int count) {
    const int width = job->window.right - job->window.left;
    int x = job->sent % width;
    for (int page = job->window.top + job->sent / width; count > 0; page++, x = 0) {
        const uint8_t *cells = (const uint8_t *)(job->frames->shown + page * job->frames->stride);
        const int run = wee_min(width - x, count);
        memcpy(out, cells + job->window.left + x, (size_t)run);
        out += run;
        count -= run;
    }
}

static wee_window in_memory(wee_window window) {
    window.left = (uint8_t)(window.left + oled.layout.first_column);
    window.right = (uint8_t)(window.right + oled.layout.first_column);
    return window;
}

bool wee_oled_wire_send(wee_job *job, int budget) {
    if (job->sent == 0) {
        address(&oled.pointer, oled.mode, in_memory(job->window));
    }
    const int left = wee_window_area(job->window) - job->sent;
    const int count = wee_min(left, wee_link_room(budget));
    /* Bytes that are held back take twice the room, and no time from this budget. */
    const bool more = !job->is_last && 2 * left < wee_link_room(budget);
    copy_cells(wee_link_space(), job, count);
    wee_link_put(true, count, more);
    job->sent += count;
    return count == left;
}

void wee_oled_wire_blacken(int page, int left, int right) {
    if (left < right) {
        address(&oled.pointer, PAGE_MODE,
                (wee_window){(uint8_t)left, (uint8_t)page, (uint8_t)right, (uint8_t)(page + 1)});
        memset(wee_link_space(), 0, (size_t)(right - left));
        wee_link_put(true, right - left, false);
    }
}

/* ---- Costs ---- */

/* What a window's cells cost beyond a byte each. */
static int framing_cost(wee_window window) {
    int cells = wee_window_area(window);
    return wee_link_put_cost(cells) - cells * wee_link_cost.byte;
}

static int page_cost(wee_window previous, wee_window next) {
    const wee_window from = in_memory(previous);
    const int halves = halves_to_send(from.left, from.right, in_memory(next).left);
    const int commands = (previous.top != next.top) + halves % 2 + halves / 2;
    return wee_link_put_cost(oled.layout.no_cache ? 3 : commands) + framing_cost(next);
}

static int window_cost(wee_window previous, wee_window next) {
    int axes = !wee_same_columns(previous, next) +
               (previous.top != next.top || previous.bottom != next.bottom);
    return wee_link_put_cost(3 * (oled.layout.no_cache ? 2 : axes)) + framing_cost(next);
}

static void plan_in(oled_mode mode, wee_plan *plan, const wee_frames *frames) {
    const wee_costs costs = {
        .cell = wee_link_cost.byte,
        .address = mode == PAGE_MODE ? page_cost : window_cost,
        .address_max = wee_link_put_cost(mode == PAGE_MODE ? 3 : 6) + wee_link_cost.transfer +
                       wee_link_cost.framing * wee_link_cost.byte,
        .single_row = mode == PAGE_MODE,
    };
    wee_plan_make(plan, &costs, frames);
}

/* Plans in `mode`, and finds the cost of the rest of the frame by a rehearsal. */
static int price(oled_mode mode, wee_plan *plan, const wee_frames *frames) {
    plan_in(mode, plan, frames);
    pointer at = oled.pointer;
    if (at.mode != mode && plan->previous.right != 0) {
        /* As if the last window had gone in this mode too: the change is paid for only once. */
        uint8_t unused[COMMANDS_MAX];
        at.mode = mode;
        page_commands(&at, in_memory(plan->previous), unused);
        window_commands(&at, in_memory(plan->previous), unused);
    }
    wee_link_begin_rehearsal();
    for (int i = 0; i < plan->count; i++) {
        address(&at, mode, in_memory(plan->windows[i]));
        wee_link_put(true, wee_window_area(plan->windows[i]), i < plan->count - 1);
    }
    const int rows_left = frames->rows - plan->first_row;
    return wee_link_end_rehearsal() * rows_left / (plan->end_row - plan->first_row);
}

void wee_oled_wire_plan(wee_plan *plan, const wee_frames *frames) {
    /* Weighing the modes doubles the work, so it is done seldom while this one is the better. */
    if (!oled.layout.may_window || (oled.regret == 0 && oled.unweighed < UNWEIGHED_MAX)) {
        plan_in(oled.mode, plan, frames);
        oled.unweighed += oled.layout.may_window && plan->count > 0;
        return;
    }
    oled_mode other = oled.mode == PAGE_MODE ? WINDOW_MODE : PAGE_MODE;
    int other_cost = price(other, plan, frames);
    if (plan->count == 0) {
        return;
    }
    oled.unweighed = 0;
    oled.regret = wee_max(0, oled.regret + price(oled.mode, plan, frames) - other_cost);
    if (oled.regret > REGRET_BYTES * wee_link_cost.byte) {
        oled.mode = other;
        oled.regret = 0;
        plan_in(other, plan, frames);
    }
}
