/* The controller turns the picture, until it first scrolls. From then on it keeps the one
 * orientation that is known to scroll, and the picture is turned here. */
#include "tft_wire.h"

#include <string.h>

#include "../link.h"
#include "scan.h"
#include "shift.h"
#include "tft_controllers.h"
#include "tft_pixels.h"

enum {
    NORMAL_MODE = 0x13,
    SET_COLUMNS = 0x2A,
    SET_ROWS = 0x2B,
    WRITE_MEMORY = 0x2C,
    SET_SCROLL_AREA = 0x33,
    SET_ORIENTATION = 0x36,
    SET_SCROLL_START = 0x37,
};

enum {
    NARROW_MEMORY_WIDTH = 128, /* of an ST7735, whose pins choose its memory's size */
    NARROW_MEMORY_HEIGHT = 160,
    FRAME_US = 7000,     /* what a tick leaves for the bus */
    HEAD_START_US = 400, /* about what a batch of a crowded frame takes to plan */
    MARGINS = 4,
    UNKNOWN = -1,
};

/* One direction of the controller's memory, and where the canvas lies along it. */
typedef struct axis {
    int size;
    int start, length;
    int held_first, held_last; /* what the controller was last told */
} axis;

static struct {
    const wee_panel *panel;
    const wee_display_config *config;
    const wee_tft_controller *chip;
    uint8_t orientation;      /* that makes the picture upright */
    uint8_t turn;             /* the bits of it that the controller is not given */
    int width, height, scale; /* of the canvas */
    axis x, y;                /* as the controller addresses them */
    bool has_scrolled, frame_scrolled;
    int scrolled; /* how far the memory under the canvas has been scrolled, in cells */
    int next_row; /* where the write in progress has got to, if no command has ended it */
    int margin, margin_rows; /* how far the clearing has got */
    int axis_cost, write_cost;
    wee_costs costs;
} tft;

/* ---- Commands ---- */

void wee_tft_command(uint8_t code, const uint8_t *arguments, int count) {
    tft.next_row = UNKNOWN;
    if (tft.chip->reselects) {
        wee_link_reselect();
    }
    wee_link_send(false, &code, 1, true);
    wee_link_send(true, arguments, count, true);
}

static void send_numbers(uint8_t code, const int *numbers, int count) {
    uint8_t bytes[6];
    for (int i = 0; i < count; i++) {
        bytes[2 * i] = (uint8_t)(numbers[i] >> 8);
        bytes[2 * i + 1] = (uint8_t)numbers[i];
    }
    wee_tft_command(code, bytes, 2 * count);
}

static void set_range(uint8_t code, axis *along, int first, int last) {
    if (first != along->held_first || last != along->held_last || tft.config->no_window_cache) {
        along->held_first = first;
        along->held_last = last;
        send_numbers(code, (const int[]){first, last}, 2);
    }
}

/* The rows are left open to the end of the canvas, as a write may stop early: so windows of any
 * height share an address, and one straight below needs none. */
static void begin_write(int left, int top, int right, int bottom) {
    bool runs_on = top == tft.next_row && left == tft.x.held_first && right - 1 == tft.x.held_last;
    if (!runs_on || tft.config->no_window_cache) {
        set_range(SET_COLUMNS, &tft.x, left, right - 1);
        set_range(SET_ROWS, &tft.y, top, wee_max(bottom, tft.y.start + tft.y.length) - 1);
        wee_tft_command(WRITE_MEMORY, NULL, 0);
    }
    tft.next_row = bottom <= tft.y.held_last ? bottom : UNKNOWN;
}

/* ---- Geometry ---- */

/* Mirroring spans the memory and not the glass, so it moves the glass within it. A pixel of border
 * that is left over goes to the right of the picture, or below it. */
static axis make_axis(int size, int glass_start, int glass_length, int length, int mirror_bit) {
    const int spare = glass_length - length + ((tft.orientation & mirror_bit) != 0);
    const int start = glass_start + spare / 2;
    const bool mirrored = (tft.orientation ^ tft.turn) & mirror_bit;
    return (axis){size, mirrored ? size - start - length : start, length, UNKNOWN, UNKNOWN};
}

static void find_axes(void) {
    const wee_panel *panel = tft.panel;
    const int x = panel->glass_x + tft.config->offset_x;
    const int y = panel->glass_y + tft.config->offset_y;
    /* Glass is centred across its memory, so its offsets tell which size that is. */
    const bool usual =
        x + panel->width <= panel->memory_width && y + panel->height <= panel->memory_height;
    const bool narrow = 2 * x + panel->width == NARROW_MEMORY_WIDTH && y == 0;
    const int memory_width = narrow  ? NARROW_MEMORY_WIDTH
                             : usual ? panel->memory_width
                                     : tft.chip->memory_width;
    const int memory_height = narrow  ? NARROW_MEMORY_HEIGHT
                              : usual ? panel->memory_height
                                      : tft.chip->memory_height;
    const bool on_side = tft.orientation & WEE_SWAP_AXES;
    const axis columns =
        make_axis(memory_width, x, panel->width, (on_side ? tft.height : tft.width) * tft.scale,
                  WEE_MIRROR_COLUMNS);
    const axis rows = make_axis(memory_height, y, panel->height,
                                (on_side ? tft.width : tft.height) * tft.scale, WEE_MIRROR_ROWS);
    const bool swapped = (tft.orientation ^ tft.turn) & WEE_SWAP_AXES;
    tft.x = swapped ? rows : columns;
    tft.y = swapped ? columns : rows;
}

/* A window of the canvas, in the order of the controller's addresses. */
static wee_window turned(wee_window window) {
    const bool swaps = tft.turn & WEE_SWAP_AXES;
    wee_window to =
        swaps ? (wee_window){window.top, window.left, window.bottom, window.right} : window;
    if (tft.turn & WEE_MIRROR_COLUMNS) {
        const int across = swaps ? tft.height : tft.width;
        to = (wee_window){(uint8_t)(across - to.right), to.top, (uint8_t)(across - to.left),
                          to.bottom};
    }
    if (tft.turn & WEE_MIRROR_ROWS) {
        const int down = swaps ? tft.width : tft.height;
        to = (wee_window){to.left, (uint8_t)(down - to.bottom), to.right, (uint8_t)(down - to.top)};
    }
    return to;
}

void wee_tft_wire_open(const wee_panel *panel, const wee_display_config *config) {
    static const uint8_t turns[] = {0, WEE_SWAP_AXES | WEE_MIRROR_COLUMNS,
                                    WEE_MIRROR_ROWS | WEE_MIRROR_COLUMNS,
                                    WEE_SWAP_AXES | WEE_MIRROR_ROWS};
    tft.panel = panel;
    tft.config = config;
    tft.chip = &wee_tft_controllers[panel->controller];
    tft.orientation = turns[config->rotation / 90] ^ tft.chip->upright;
    tft.turn = 0;
    tft.has_scrolled = tft.frame_scrolled = false;
}

/* ---- Costs ---- */

static int address_cost(wee_window previous, wee_window next) {
    if (tft.config->no_window_cache) {
        return tft.costs.address_max;
    }
    bool same_columns = wee_same_columns(previous, next);
    if (same_columns && next.top == previous.bottom) {
        return wee_link_cost.transfer;
    }
    return (!same_columns + (next.top != previous.top)) * tft.axis_cost + tft.write_cost;
}

static int turned_address_cost(wee_window previous, wee_window next) {
    return address_cost(turned(previous), turned(next));
}

static void find_costs(void) {
    const int command = wee_link_put_cost(1);
    tft.axis_cost = command + wee_link_put_cost(4);
    tft.write_cost = command + wee_link_cost.transfer;
    tft.costs = (wee_costs){
        .cell = 2 * wee_link_cost.byte * tft.scale * tft.scale,
        .address = tft.turn != 0 ? turned_address_cost : address_cost,
        .address_max = 2 * tft.axis_cost + tft.write_cost,
        .open_bottom = !(tft.turn & (WEE_SWAP_AXES | WEE_MIRROR_ROWS)),
    };
}

void wee_tft_wire_place(int width, int height, int scale) {
    tft.width = width;
    tft.height = height;
    tft.scale = scale;
    tft.scrolled = 0;
    find_axes();
    find_costs();
}

/* ---- Scrolling ---- */

static void send_scroll_start(void) {
    send_numbers(SET_SCROLL_START, (const int[]){tft.y.start + tft.scrolled * tft.scale}, 1);
}

void wee_tft_wire_set_up(void) {
    const bool bgr = tft.panel->bgr != tft.config->swap_red_blue;
    const uint8_t orientation = (uint8_t)((tft.orientation ^ tft.turn) | (bgr ? WEE_BGR : 0));
    wee_tft_command(SET_ORIENTATION, &orientation, 1);
    if (tft.has_scrolled) {
        const int areas[] = {tft.y.start, tft.y.length, tft.y.size - tft.y.start - tft.y.length};
        send_numbers(SET_SCROLL_AREA, areas, 3);
        send_scroll_start();
    } else if (tft.chip->takes_normal_mode) {
        wee_tft_command(NORMAL_MODE, NULL, 0);
    }
    tft.x.held_first = tft.y.held_first = UNKNOWN;
    tft.margin = tft.margin_rows = 0;
}

static void begin_scrolling(void) {
    tft.has_scrolled = true;
    tft.turn = tft.orientation ^ tft.chip->scrolling;
    find_axes();
    find_costs();
    wee_link_slow(true);
    wee_tft_wire_set_up();
    wee_link_slow(false);
}

/* The controller scrolls along its rows, which is sideways in a picture that is on its side. */
int wee_tft_wire_scroll(const wee_frames *frames) {
    if (tft.chip->line_us == 0 || tft.config->no_scroll) {
        return 0;
    }
    const bool sideways = tft.orientation & WEE_SWAP_AXES;
    const int shift = wee_shift_find(frames, sideways, &tft.costs, wee_link_cycles(FRAME_US));
    wee_scan_begin_frame();
    tft.frame_scrolled = shift != 0;
    if (shift == 0) {
        return 0;
    }
    if (!tft.has_scrolled) {
        begin_scrolling();
    }
    const int rows = tft.y.length / tft.scale;
    wee_shift_apply(frames, sideways, shift);
    tft.scrolled = (tft.scrolled + rows + (tft.turn & WEE_MIRROR_ROWS ? -shift : shift)) % rows;
    send_scroll_start();
    return sideways ? 0 : shift;
}

/* How long a scan takes to reach the middle of a window. */
static int reach_us(wee_window window) {
    window = turned(window);
    return (tft.y.start + (window.top + window.bottom) * tft.scale / 2) * tft.chip->line_us;
}

/* A scrolled frame goes out in the order of the scan, unless it is too large for one plan. */
void wee_tft_wire_plan(wee_plan *plan, const wee_frames *frames) {
    tft.costs.head_start = tft.frame_scrolled ? 0 : wee_link_cycles(HEAD_START_US);
    wee_plan_make(plan, &tft.costs, frames);
    tft.frame_scrolled &= plan->end_row == frames->rows;
    for (int sorted = 1; tft.frame_scrolled && sorted < plan->count; sorted++) {
        const wee_window window = plan->windows[sorted];
        int at = sorted;
        for (; at > 0 && reach_us(plan->windows[at - 1]) > reach_us(window); at--) {
            plan->windows[at] = plan->windows[at - 1];
        }
        plan->windows[at] = window;
    }
}

uint32_t wee_tft_wire_wait_for(const wee_window *windows, int count) {
    if (!tft.frame_scrolled) {
        return 0;
    }
    int rest = 0;
    for (int i = 0; i < count; i++) {
        rest += tft.costs.address_max + wee_window_area(windows[i]) * tft.costs.cell;
    }
    return wee_scan_wait(reach_us(windows[0]), wee_link_us(rest));
}

/* ---- Pixels ---- */

/* Transfers of equal size, so that the last is long enough to plan or draw behind. */
static int pixels_to_send(int left, int budget) {
    const int most = wee_max(wee_link_room(budget) / 2 / tft.scale, 1) * tft.scale;
    if (left <= most) {
        return left;
    }
    const int transfers = (left + most - 1) / most;
    return (left / transfers + tft.scale - 1) / tft.scale * tft.scale;
}

/* Whole rows at a time, as a frame may go out between one call and the next. */
bool wee_tft_wire_clear_margins(int budget) {
    const int top = tft.y.start;
    const int bottom = top + tft.y.length;
    const struct margin {
        int left, top, right, bottom;
    } margins[MARGINS] = {{0, 0, tft.x.size, top},
                          {0, top, tft.x.start, bottom},
                          {tft.x.start + tft.x.length, top, tft.x.size, bottom},
                          {0, bottom, tft.x.size, tft.y.size}};
    const struct margin margin = margins[tft.margin];
    const int width = margin.right - margin.left;
    const int first = margin.top + tft.margin_rows;
    const int unsent = width > 0 ? margin.bottom - first : 0;
    const int rows = unsent > 0 ? wee_clamp(wee_link_room(budget) / 2 / width, 1, unsent) : 0;
    if (rows > 0) {
        begin_write(margin.left, first, margin.right, first + rows);
        memset(wee_link_space(), 0, 2 * (size_t)(width * rows));
        wee_link_put(true, 2 * width * rows, false);
    }
    tft.margin_rows += rows;
    if (rows == unsent) {
        tft.margin++;
        tft.margin_rows = 0;
    }
    return tft.margin == MARGINS;
}

/* `job->sent` counts pixels of the glass. Scrolled memory wraps, so a window may be two writes. */
bool wee_tft_wire_send(wee_job *job, int budget) {
    const int scale = tft.scale;
    const wee_window window = turned(job->window);
    const int left = tft.x.start + window.left * scale;
    const int width = (window.right - window.left) * scale;
    const int height = (window.bottom - window.top) * scale;
    const int top = (window.top + tft.scrolled) * scale % tft.y.length;
    const int unwrapped = wee_min(height, tft.y.length - top);
    if (job->sent == 0) {
        begin_write(left, tft.y.start + top, left + width, tft.y.start + top + unwrapped);
    } else if (job->sent == width * unwrapped) {
        begin_write(left, tft.y.start, left + width, tft.y.start + height - unwrapped);
    }
    const int end = width * (job->sent < width * unwrapped ? unwrapped : height);
    const int count = pixels_to_send(end - job->sent, budget);
    wee_tft_pixels_encode(wee_link_space(), job, tft.turn, scale, count);
    wee_link_put(true, 2 * count, false);
    job->sent += count;
    return job->sent == width * height;
}
