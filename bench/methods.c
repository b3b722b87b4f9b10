#include "bench/methods.h"

enum {
    TILE = 8,
    ROW_GAP = 32,
    RANGE_BYTES = 5, /* a TFT's command for its columns or rows, in two transfers */
    PAGE_COMMANDS = 3,
    WINDOW_COMMANDS = 6,
    I2C_FRAMING = 2, /* the address and the control byte */
};

const char *const method_names[METHODS] = {"whole frame", "one box",  "8x8 tiles",
                                           "page spans",  "row runs", "erase and redraw",
                                           "merged spans"};

/* The boxes that later rows may still join. */
typedef struct open_boxes {
    method_box boxes[2 * WEE_CANVAS_SIDE_MAX];
    int count;
} open_boxes;

bool method_suits(method which, const wee_panel *panel) {
    return which <= METHOD_BOX || wee_panel_has_color(panel) == (which >= METHOD_ROWS);
}

void method_begin(method_sender *sender, method which, const wee_panel *panel, method_bus bus) {
    *sender = (method_sender){.which = which, .panel = panel, .bus = bus, .window.top = -1};
    picture_take(&sender->glass);
}

static double bus_us(const method_sender *sender, int bytes, int transfers) {
    double bits = sender->panel->bus == WEE_BUS_I2C ? 9 : 8;
    return bytes * bits * 1e6 / sender->bus.hz + transfers * sender->bus.transfer_us;
}

/* Glass pixels to a canvas pixel, each way. */
static int scale_on(const wee_panel *panel) {
    int along = wee_max(panel->width, panel->height) / wee_max(wee_width(), wee_height());
    int across = wee_min(panel->width, panel->height) / wee_min(wee_width(), wee_height());
    return wee_min(along, across);
}

static int cell_bytes(const wee_panel *panel) {
    return (wee_panel_has_color(panel) ? 2 : 1) * scale_on(panel) * scale_on(panel);
}

static int area_of(method_box box) {
    return (box.right - box.left + 1) * (box.bottom - box.top + 1);
}

static method_box joined(method_box a, method_box b) {
    return (method_box){wee_min(a.left, b.left), wee_min(a.top, b.top), wee_max(a.right, b.right),
                        wee_max(a.bottom, b.bottom)};
}

/* A TFT is not told again of a range that it holds. An OLED takes its address and then its
 * data, in window mode for a box if it has that mode, and otherwise page by page. */
static void send_box(method_sender *sender, method_box box) {
    const wee_panel *panel = sender->panel;
    sender->bytes += area_of(box) * cell_bytes(panel);
    if (wee_panel_has_color(panel)) {
        method_box held = sender->window;
        int ranges = (held.left != box.left || held.right != box.right) +
                     (held.top != box.top || held.bottom != box.bottom);
        sender->window = box;
        sender->bytes += RANGE_BYTES * ranges + 1;
        sender->transfers += 2 * ranges + 2;
    } else {
        bool windowed = sender->which <= METHOD_BOX && panel->controller != WEE_SH1106;
        int pieces = windowed ? 1 : box.bottom - box.top + 1;
        int framing = panel->bus == WEE_BUS_I2C ? 2 * I2C_FRAMING : 0;
        sender->bytes += pieces * (framing + (windowed ? WINDOW_COMMANDS : PAGE_COMMANDS));
        sender->transfers += 2 * pieces;
    }
}

/* How many unchanged pixels take as long to send as a new window does. */
static int window_in_pixels(const method_sender *sender) {
    return (int)(bus_us(sender, 2 * RANGE_BYTES + 1, 6) /
                 bus_us(sender, cell_bytes(sender->panel), 0));
}

static int gap_to_join(const method_sender *sender) {
    switch (sender->which) {
    case METHOD_ROWS:
        return ROW_GAP / scale_on(sender->panel);
    case METHOD_MERGED:
        return window_in_pixels(sender);
    case METHOD_TILES:
    case METHOD_OBJECTS:
        return 0;
    default:
        return WEE_CANVAS_SIDE_MAX;
    }
}

static bool belong_together(const method_sender *sender, method_box box, method_box run) {
    if (sender->which == METHOD_OBJECTS) {
        return run.left <= box.right + 1 && box.left <= run.right + 1;
    }
    int waste = area_of(joined(box, run)) - area_of(box) - area_of(run);
    return sender->which == METHOD_BOX || waste <= window_in_pixels(sender);
}

static void add_run(method_sender *sender, open_boxes *open, method_box run) {
    if (sender->which == METHOD_TILES || sender->which == METHOD_SPANS ||
        sender->which == METHOD_ROWS) {
        send_box(sender, run);
        return;
    }
    for (int i = open->count - 1; i >= 0; i--) {
        if (belong_together(sender, open->boxes[i], run)) {
            run = joined(open->boxes[i], run);
            open->boxes[i] = open->boxes[--open->count];
        }
    }
    open->boxes[open->count++] = run;
}

static void send_boxes_above(method_sender *sender, open_boxes *open, int row) {
    for (int i = open->count - 1; i >= 0; i--) {
        if (open->boxes[i].bottom < row) {
            for (int pass = sender->which == METHOD_OBJECTS ? 2 : 1; pass > 0; pass--) {
                send_box(sender, open->boxes[i]);
            }
            open->boxes[i] = open->boxes[--open->count];
        }
    }
}

static bool has_changed(const wee_canvas *canvas, const picture *glass, int x, int row) {
    if (canvas->color) {
        int word = row * canvas->stride + x / 8, shift = 28 - 4 * (x % 8);
        return canvas->palette[canvas->words[word] >> shift & 15] !=
               glass->palette[glass->words[word] >> shift & 15];
    }
    int at = 4 * row * canvas->stride + x;
    return ((const uint8_t *)canvas->words)[at] != ((const uint8_t *)glass->words)[at];
}

static void add_runs_of_row(method_sender *sender, open_boxes *open, int row) {
    const wee_canvas *canvas = wee_canvas_get();
    const int grain = sender->which == METHOD_TILES ? TILE : 1;
    const int gap = gap_to_join(sender);
    method_box run = {-1, row, -1, row};
    for (int x = 0; x < canvas->width; x++) {
        if (has_changed(canvas, &sender->glass, x, row)) {
            int left = x / grain * grain;
            if (run.left >= 0 && left - run.right - 1 > gap) {
                add_run(sender, open, run);
                run.left = -1;
            }
            run.left = run.left < 0 ? left : run.left;
            run.right = left + grain - 1;
        }
    }
    if (run.left >= 0) {
        add_run(sender, open, run);
    }
}

static void send_changes(method_sender *sender) {
    const wee_canvas *canvas = wee_canvas_get();
    const bool same_colors = picture_has_palette(&sender->glass);
    open_boxes open;
    open.count = 0;
    for (int row = 0; row < canvas->rows; row++) {
        int at = row * canvas->stride;
        if (!same_colors || memcmp(canvas->words + at, sender->glass.words + at,
                                   sizeof(uint32_t) * (size_t)canvas->stride) != 0) {
            add_runs_of_row(sender, &open, row);
        }
        send_boxes_above(sender, &open, sender->which == METHOD_BOX ? 0 : row);
    }
    send_boxes_above(sender, &open, canvas->rows);
}

double method_send(method_sender *sender) {
    const wee_canvas *canvas = wee_canvas_get();
    sender->bytes = sender->transfers = 0;
    if (sender->which == METHOD_WHOLE || sender->glass.width != canvas->width) {
        send_box(sender, (method_box){0, 0, canvas->width - 1, canvas->rows - 1});
    } else {
        send_changes(sender);
    }
    picture_take(&sender->glass);
    return bus_us(sender, sender->bytes, sender->transfers);
}
