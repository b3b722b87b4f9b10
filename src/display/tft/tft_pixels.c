#include "tft_pixels.h"

#include <string.h>

#include "tft_controllers.h"

static uint16_t colors[WEE_COLORS]; /* high byte first in memory */

void wee_tft_pixels_use_palette(const uint16_t *palette) {
    for (int color = 0; color < WEE_COLORS; color++) {
        const uint8_t bytes[] = {(uint8_t)(palette[color] >> 8), (uint8_t)palette[color]};
        memcpy(&colors[color], bytes, sizeof bytes);
    }
}

/* A way through a frame, counted in cells from its first: along a row of memory, and down them. */
typedef struct walk {
    int first, along, down;
    int length; /* of a row */
} walk;

static walk walk_through(const wee_job *job, int turn) {
    const wee_window window = job->window;
    const int row = WEE_WORD_PIXELS * job->frames->stride;
    const bool swaps = turn & WEE_SWAP_AXES;
    const bool leftwards = turn & (swaps ? WEE_MIRROR_ROWS : WEE_MIRROR_COLUMNS);
    const bool upwards = turn & (swaps ? WEE_MIRROR_COLUMNS : WEE_MIRROR_ROWS);
    const int first = (leftwards ? window.right - 1 : window.left) +
                      (upwards ? window.bottom - 1 : window.top) * row;
    const int x_step = leftwards ? -1 : 1;
    const int y_step = upwards ? -row : row;
    return swaps ? (walk){first, y_step, x_step, window.bottom - window.top}
                 : (walk){first, x_step, y_step, window.right - window.left};
}

/* Cells `step` apart, each as `scale` pixels, until `end`. */
static void encode_cells(uint16_t *out, const uint16_t *end, const uint32_t *frame, unsigned cell,
                         int step, int scale) {
    for (; out != end; cell += (unsigned)step) {
        const uint16_t color = colors[frame[cell / 8] << cell % 8 * 4 >> 28];
        const uint16_t *cell_end = out + scale;
        do {
            *out = color;
        } while (++out != cell_end);
    }
}

/* The usual case, three times as fast: cells side by side, a pixel each. */
static void encode_row(uint16_t *out, const uint16_t *end, const uint32_t *frame, unsigned cell) {
    const int before = wee_min((int)(-cell % 8), (int)(end - out));
    encode_cells(out, out + before, frame, cell, 1, 1);
    out += before;
    for (cell += (unsigned)before; end - out >= 8; out += 8, cell += 8) {
        const uint32_t word = frame[cell / 8];
        out[0] = colors[word >> 28];
        out[1] = colors[word >> 24 & 15];
        out[2] = colors[word >> 20 & 15];
        out[3] = colors[word >> 16 & 15];
        out[4] = colors[word >> 12 & 15];
        out[5] = colors[word >> 8 & 15];
        out[6] = colors[word >> 4 & 15];
        out[7] = colors[word & 15];
    }
    encode_cells(out, end, frame, cell, 1, 1);
}

void wee_tft_pixels_encode(uint16_t *out, const wee_job *job, int turn, int scale, int count) {
    const walk way = walk_through(job, turn);
    const uint32_t *frame = job->frames->shown;
    const int width = way.length * scale;
    const uint16_t *start = out;
    const uint16_t *end = out + count;
    for (int y = job->sent / width, x = job->sent % width; out != end; y++, x = 0) {
        const int run = wee_min(width - x, (int)(end - out));
        const unsigned cell = (unsigned)(way.first + y / scale * way.down + x / scale * way.along);
        if (y % scale != 0 && out - start >= width) {
            memcpy(out, out - width, sizeof *out * (size_t)run);
        } else if (scale == 1 && way.along == 1) {
            encode_row(out, out + run, frame, cell);
        } else {
            encode_cells(out, out + run, frame, cell, way.along, scale);
        }
        out += run;
    }
}
