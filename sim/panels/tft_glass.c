/* What a TFT's glass makes of its controller's memory. */
#include <string.h>

#include "sim/panels/scan.h"
#include "sim/panels/tft_state.h"

static sim_tft_state *const tft = &sim_tft_now;

static bool is_showing(void) {
    return tft->awake && tft->on;
}

/* The memory under the left end of a row of the glass. Upright, the glass of the ST parts runs
 * against their memory from top to bottom. */
static int index_under(int y, int scroll_start) {
    const sim_module *module = tft->module;
    int row = module->first_row + (is_ilitek(tft->module) ? y : module->height - 1 - y);
    int shift = scroll_start - tft->scroll_top + tft->scroll_rows;
    if (row >= tft->scroll_top && row < tft->scroll_top + tft->scroll_rows) {
        row = tft->scroll_top + (row - tft->scroll_top + shift) % tft->scroll_rows;
    }
    return (row + 1) * module->memory_width - module->first_column - module->width;
}

static void show_row(int y, int scroll_start, uint16_t *restrict rgb565) {
    const sim_module *module = tft->module;
    if (!is_showing()) {
        /* Undriven, ordinary glass lets the backlight through, and IPS glass stops it. */
        memset(rgb565, module->inverted ? 0 : UINT8_MAX, (size_t)module->width * sizeof *rgb565);
        return;
    }
    int first = index_under(y, scroll_start);
    int length = sim_whole_blocks(module->width);
    uint16_t flip = tft->inverted == module->inverted ? 0 : UINT16_MAX;
    for (int x = 0; x < length; x++) {
        rgb565[x] = (uint16_t)(sim_tft_memory[first + x] ^ flip);
    }
    bool bgr = ((tft->madctl & MADCTL_BGR) != 0) != tft->swaps_bgr;
    for (int x = 0; bgr != module->bgr && x < length; x++) {
        rgb565[x] = (uint16_t)(rgb565[x] << 11 | (rgb565[x] & 0x07E0) | rgb565[x] >> 11);
    }
}

static void read_row(int y, uint16_t *rgb565) {
    show_row(y, tft->scroll_start, rgb565);
}

int sim_tft_scan_line(uint16_t *rgb565, uint32_t *ns) {
    const int line = tft->scan_line - tft->module->first_row;
    const int y = is_ilitek(tft->module) ? line : tft->module->height - 1 - line;
    tft->scanned_start = tft->scan_line == 0 ? tft->scroll_start : tft->scanned_start;
    tft->scan_line = (tft->scan_line + 1) % tft->lines;
    *ns = (uint32_t)tft->line_ns;
    if (y < 0 || y >= tft->module->height) {
        return -1;
    }
    show_row(y, tft->scanned_start < tft->scroll_top ? tft->scroll_top : tft->scanned_start,
             rgb565);
    return y;
}

static void take_marks(int y, uint8_t *marks, unsigned clear) {
    uint32_t *held = &sim_tft_memory[index_under(y, tft->scroll_start)];
    for (int x = 0, width = tft->module->width; x < width; x++) {
        marks[x] = (uint8_t)(held[x] >> MARKS_SHIFT);
        held[x] &= ~(clear << MARKS_SHIFT);
    }
}

const sim_model sim_tft = {sim_tft_power_on, sim_tft_hear, is_showing, read_row, take_marks};
