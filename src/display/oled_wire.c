#include "oled_wire.h"

#include <limits.h>
#include <string.h>

#include "../gfx/canvas.h"
#include "link.h"

enum { SET_MODE = 0x20, SET_COLUMNS = 0x21, SET_PAGES = 0x22, COMMANDS_MAX = 8 };

/* As SET_MODE takes them. */
typedef enum oled_mode { WINDOW_MODE = 0, PAGE_MODE = 2, UNKNOWN_MODE = 3 } oled_mode;

enum {
    UNKNOWN = 0xFF,
    BYTE = 9,                 /* cycles */
    PAIR = 2 * BYTE,          /* a byte with its own control byte */
    REGRET_LIMIT = 12 * BYTE, /* what the other mode must have saved before we change to it */
};

/* What the controller holds. A dry run works on a copy. */
typedef struct pointer {
    oled_mode mode;
    uint8_t page, column; /* in page mode */
    wee_window window;    /* in window mode */
    int held;             /* bytes of the open transaction, waiting in the buffer */
    bool dry;
    int cost; /* of all that was sent, or would have been */
} pointer;

static struct {
    wee_oled_layout layout;
    pointer pointer;
    oled_mode mode; /* for the plan under way */
    int regret;
} oled;

/* ---- Bytes ---- */

static void put(pointer *at, int byte) {
    if (!at->dry) {
        wee_wire.buffer.bytes[at->held] = (uint8_t)byte;
    }
    at->held++;
}

static void end_transaction(pointer *at) {
    if (!at->dry) {
        wee_link_send(false, at->held);
    }
    at->cost += wee_wire.transfer_cost + at->held * BYTE;
    at->held = 0;
}

/* So many bytes can go each with its own control byte, which leaves the transaction open, or all
 * after one control byte, which ends it so that another must be begun. */
static int paired_cost(int count) {
    return count * PAIR;
}

static int streamed_cost(int count) {
    return (1 + count) * BYTE + wee_wire.transfer_cost;
}

static int least_cost(int count) {
    return wee_min(paired_cost(count), streamed_cost(count));
}

static void put_commands(pointer *at, const uint8_t *commands, int count) {
    bool paired = paired_cost(count) <= streamed_cost(count);
    for (int i = 0; i < count; i++) {
        if (paired || i == 0) {
            put(at, paired ? WEE_OLED_ONE_COMMAND : WEE_OLED_COMMANDS);
        }
        put(at, commands[i]);
    }
    if (!paired) {
        end_transaction(at);
    }
}

/* ---- Addresses ---- */

static int page_commands(pointer *at, wee_window window, uint8_t *commands) {
    int count = 0;
    bool known = at->column != UNKNOWN;
    if (at->page != window.top) {
        commands[count++] = WEE_OLED_PAGE | window.top;
    }
    if (!known || at->column % 16 != window.left % 16) {
        commands[count++] = WEE_OLED_COLUMN_LOW | window.left % 16;
    }
    if (!known || at->column / 16 != window.left / 16) {
        commands[count++] = WEE_OLED_COLUMN_HIGH | window.left / 16;
    }
    at->page = window.top;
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
    at->page = at->column = UNKNOWN;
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
    put_commands(at, commands, count);
}

static void change_mode_now(oled_mode mode) {
    uint8_t commands[COMMANDS_MAX];
    put_commands(&oled.pointer, commands, mode_commands(&oled.pointer, mode, commands));
    if (oled.pointer.held > 0) {
        end_transaction(&oled.pointer);
    }
}

void wee_oled_wire_reset(wee_oled_layout layout) {
    oled.layout = layout;
    oled.pointer = (pointer){.mode = layout.has_modes ? UNKNOWN_MODE : PAGE_MODE};
    forget_address(&oled.pointer);
    oled.mode = PAGE_MODE;
    oled.regret = 0;
    if (layout.may_window) {
        /* A restart of the chip may have left a narrow window, which leaving that mode widens. */
        change_mode_now(WINDOW_MODE);
    }
    change_mode_now(PAGE_MODE);
}

void wee_oled_wire_close(void) {
    if (oled.layout.may_window) {
        change_mode_now(PAGE_MODE);
    }
}

/* ---- Windows ---- */

static void put_cells(pointer *at, const wee_job *job, int count, bool paired) {
    if (at->dry) {
        at->held += paired ? 2 * count : count;
        return;
    }
    const wee_window window = job->window;
    const int page_bytes = 4 * wee_canvas_get()->stride;
    int x = window.left + job->sent % (window.right - window.left);
    int page = window.top + job->sent / (window.right - window.left);
    uint8_t *out = wee_wire.buffer.bytes + at->held;
    for (int i = 0; i < count; i++) {
        if (paired) {
            *out++ = WEE_OLED_ONE_DATA;
        }
        *out++ = job->frame ? ((const uint8_t *)job->frame)[page * page_bytes + x] : 0;
        if (++x == window.right) {
            x = window.left;
            page++;
        }
    }
    at->held = (int)(out - wee_wire.buffer.bytes);
}

static bool send(pointer *at, oled_mode mode, wee_job *job, int budget) {
    int cost_before = at->cost;
    if (job->sent == 0) {
        wee_window window = job->window;
        int shift = job->frame ? oled.layout.first_column : 0;
        window.left = (uint8_t)(window.left + shift);
        window.right = (uint8_t)(window.right + shift);
        address(at, mode, window);
    }
    int left = wee_window_area(job->window) - job->sent;
    budget -= at->cost - cost_before + wee_wire.transfer_cost + at->held * BYTE;
    bool paired = !job->is_last && paired_cost(left) < wee_min(streamed_cost(left), budget) &&
                  at->held < WEE_TRANSFER_MAX / 4;
    int count = paired ? left : wee_clamp(budget / BYTE, 1, left);
    if (!paired) {
        put(at, WEE_OLED_DATA);
    }
    put_cells(at, job, count, paired);
    if (!paired) {
        end_transaction(at);
    }
    job->sent += count;
    return count == left;
}

bool wee_oled_wire_send(wee_job *job, int budget) {
    return send(&oled.pointer, oled.mode, job, budget);
}

/* ---- Costs ---- */

/* What a window's cells cost beyond a byte each. */
static int framing_cost(wee_window window) {
    int cells = wee_window_area(window);
    return least_cost(cells) - cells * BYTE;
}

static int page_cost(wee_window previous, wee_window next) {
    int from = previous.right + oled.layout.first_column;
    int to = next.left + oled.layout.first_column;
    int commands = (previous.top != next.top) + (from % 16 != to % 16) + (from / 16 != to / 16);
    return least_cost(oled.layout.no_cache ? 3 : commands) + framing_cost(next);
}

static int window_cost(wee_window previous, wee_window next) {
    int axes = !wee_same_columns(previous, next) +
               (previous.top != next.top || previous.bottom != next.bottom);
    return least_cost(3 * (oled.layout.no_cache ? 2 : axes)) + framing_cost(next);
}

static void plan_in(oled_mode mode, wee_plan *plan) {
    const wee_costs costs = {
        .cell = BYTE,
        .address = mode == PAGE_MODE ? page_cost : window_cost,
        .address_max = least_cost(mode == PAGE_MODE ? 3 : 6) + streamed_cost(0),
        .single_row = mode == PAGE_MODE,
    };
    wee_plan_make(plan, &costs);
}

/* Plans in `mode`, and finds the cost of the rest of the frame by a dry run. */
static int price(oled_mode mode, wee_plan *plan) {
    plan_in(mode, plan);
    pointer at = oled.pointer;
    at.dry = true;
    at.cost = 0;
    if (at.mode != mode && plan->previous.right != 0) {
        /* As if the last window had gone in this mode too: the change is paid for only once. */
        uint8_t unused[COMMANDS_MAX];
        at.mode = mode;
        page_commands(&at, plan->previous, unused);
        window_commands(&at, plan->previous, unused);
    }
    for (int i = 0; i < plan->count; i++) {
        wee_job job = {.window = plan->windows[i],
                       .frame = wee_canvas_frame(WEE_FRAME_SHOWN),
                       .is_last = i == plan->count - 1};
        send(&at, mode, &job, INT_MAX);
    }
    int rows_left = wee_canvas_get()->rows - plan->first_row;
    return at.cost * rows_left / (plan->end_row - plan->first_row);
}

void wee_oled_wire_plan(wee_plan *plan) {
    if (!oled.layout.may_window) {
        plan_in(PAGE_MODE, plan);
        return;
    }
    oled_mode other = oled.mode == PAGE_MODE ? WINDOW_MODE : PAGE_MODE;
    int other_cost = price(other, plan);
    if (plan->count == 0) {
        return;
    }
    oled.regret = wee_max(0, oled.regret + price(oled.mode, plan) - other_cost);
    if (oled.regret > REGRET_LIMIT) {
        oled.mode = other;
        oled.regret = 0;
        plan_in(other, plan);
    }
}
