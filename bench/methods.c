#include "bench/methods.h"

#include <string.h>

#include "gfx/canvas.h"

enum { TILE = 8, ROW_GAP = 32 };

const char *const method_names[METHODS] = {"whole", "box", "tiles", "spans", "rows", "limit"};

/* In the canvas's pixels, or on an OLED in its columns and pages; both ends are included. */
typedef struct box {
    int left, top, right, bottom;
} box;

static struct {
    const wee_panel *panel;
    double byte_us, transfer_us;
    uint32_t frame[WEE_CANVAS_MEMORY_WORDS / 2];
    uint16_t palette[WEE_COLORS];
    box held[METHODS]; /* a TFT's window */
} glass;

static bool is_tft(void) {
    return wee_panel_has_color(glass.panel);
}

bool method_applies(method which) {
    return is_tft() ? which != METHOD_TILES && which != METHOD_SPANS : which != METHOD_ROWS;
}

static void remember_canvas(void) {
    const wee_canvas *canvas = wee_canvas_get();
    memcpy(glass.frame, canvas->words, sizeof(uint32_t) * (size_t)(canvas->rows * canvas->stride));
    memcpy(glass.palette, canvas->palette, sizeof glass.palette);
}

void methods_begin(const wee_panel *panel, uint32_t clock_hz) {
    memset(&glass, -1, sizeof glass);
    glass.panel = panel;
    glass.byte_us = (is_tft() ? 8e6 : 9e6) / clock_hz;
    glass.transfer_us = is_tft() ? 15 : 100;
    remember_canvas();
}

static double bus_time(int bytes, int transfers) {
    return bytes * glass.byte_us + transfers * glass.transfer_us;
}

static int cell_bytes(void) {
    return is_tft() ? 2 * glass.panel->scale * glass.panel->scale : 1;
}

/* A TFT is not told again of a range that it holds. An OLED takes its address and then its
 * data, in window mode for a box if it has that mode, and otherwise page by page. */
static double price(method which, box area) {
    const int pages = area.bottom - area.top + 1;
    const int bytes = (area.right - area.left + 1) * pages * cell_bytes();
    if (is_tft()) {
        box *held = &glass.held[which];
        int axes = (held->left != area.left || held->right != area.right) +
                   (held->top != area.top || held->bottom != area.bottom);
        *held = area;
        return bus_time(5 * axes + 1 + bytes, 2 * axes + 2);
    }
    bool windowed = which <= METHOD_BOX && glass.panel->controller != WEE_SH1106;
    return windowed ? bus_time(10 + bytes, 2) : bus_time(7 * pages + bytes, 2 * pages);
}

/* Marks the row's changed cells, and returns how many there are. */
static int find_changes(int row, bool recolored, bool *changed) {
    const wee_canvas *canvas = wee_canvas_get();
    const uint32_t *now = canvas->words + row * canvas->stride;
    const uint32_t *before = glass.frame + row * canvas->stride;
    if (!recolored && memcmp(now, before, sizeof(uint32_t) * (size_t)canvas->stride) == 0) {
        return 0;
    }
    int count = 0;
    for (int x = 0; x < canvas->width; x++) {
        changed[x] = is_tft() ? canvas->palette[wee_canvas_read(now, x, 0)] !=
                                    glass.palette[wee_canvas_read(before, x, 0)]
                              : ((const uint8_t *)now)[x] != ((const uint8_t *)before)[x];
        count += changed[x];
    }
    return count;
}

/* Runs of changed groups of `grain` cells, joined across gaps of up to `gap` cells. */
static double price_runs(method which, const bool *changed, int row, int grain, int gap) {
    double us = 0;
    box run = {-1, row, -1, row};
    for (int x = 0; x < wee_width(); x++) {
        if (!changed[x]) {
            continue;
        }
        int left = x / grain * grain;
        if (run.left >= 0 && left - run.right - 1 > gap) {
            us += price(which, run);
            run.left = -1;
        }
        run.left = run.left < 0 ? left : run.left;
        run.right = left + grain - 1;
    }
    return us + price(which, run);
}

void methods_price_frame(double *us) {
    const wee_canvas *canvas = wee_canvas_get();
    const bool recolored = memcmp(glass.palette, canvas->palette, sizeof glass.palette) != 0;
    box all = {canvas->width, canvas->rows, -1, -1};
    memset(us, 0, METHODS * sizeof *us);
    for (int row = 0; row < canvas->rows; row++) {
        bool changed[WEE_CANVAS_SIDE_MAX] = {false};
        int count = find_changes(row, recolored, changed);
        if (count == 0) {
            continue;
        }
        for (int x = 0; x < canvas->width; x++) {
            if (changed[x]) {
                all =
                    (box){wee_min(all.left, x), wee_min(all.top, row), wee_max(all.right, x), row};
            }
        }
        us[METHOD_LIMIT] += bus_time(count * cell_bytes(), 0);
        if (is_tft()) {
            us[METHOD_ROWS] +=
                price_runs(METHOD_ROWS, changed, row, 1, ROW_GAP / glass.panel->scale);
        } else {
            us[METHOD_TILES] += price_runs(METHOD_TILES, changed, row, TILE, 0);
            us[METHOD_SPANS] += price_runs(METHOD_SPANS, changed, row, 1, canvas->width);
        }
    }
    us[METHOD_BOX] = all.right < 0 ? 0 : price(METHOD_BOX, all);
    us[METHOD_WHOLE] = price(METHOD_WHOLE, (box){0, 0, canvas->width - 1, canvas->rows - 1});
    remember_canvas();
}
