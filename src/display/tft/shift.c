#include "shift.h"

#include <limits.h>
#include <string.h>

#include "../../gfx/canvas.h"

enum {
    SHIFT_MAX = 16,
    SAMPLE_STEP = 7, /* rows; it shares no factor with the usual sizes of tile */
    SEARCH_ROWS = 5,
    GOOD_ENOUGH = 6, /* a shift that cuts the cost so many times ends the search */
    WORD_CELLS = 8,
    ROW_WORDS_MAX = WEE_CANVAS_SIDE_MAX / WORD_CELLS,
    SAMPLES_MAX = WEE_CANVAS_SIDE_MAX / SAMPLE_STEP + 1,
};

typedef struct sample {
    const wee_frames *frames;
    bool sideways;
    int bridge; /* the most cells that a gap between two changes can cost */
    int changed_count;
    uint8_t changed[SAMPLES_MAX]; /* the sampled rows that differ with no shift */
} sample;

/* `shift` is from 0 to the row's length. */
static void rotate_row(uint32_t *out, const uint32_t *row, int words, int shift) {
    const int bits = shift % WORD_CELLS * 4;
    const uint32_t *from = row + shift / WORD_CELLS;
    for (int i = 0; i < words; i++) {
        const uint32_t high = *from << bits;
        from = from + 1 == row + words ? row : from + 1;
        out[i] = high | *from >> 1 >> (31 - bits);
    }
}

static int wrap(int place, int length) {
    return (place + length) % length;
}

/* What row `y` of the shown frame would be after the shift. It may be put in `spare`. */
static const uint32_t *shifted_row(const sample *from, int y, int shift, uint32_t *spare) {
    const wee_frames *frames = from->frames;
    if (!from->sideways || shift == 0) {
        return frames->shown + wrap(y + shift, frames->rows) * frames->stride;
    }
    rotate_row(spare, frames->shown + y * frames->stride, frames->stride,
               wrap(shift, frames->width));
    return spare;
}

/* ---- Estimates, in cells ---- */

/* The lowest bit of each cell that is not 0. */
static uint32_t changed_cells(uint32_t difference) {
    difference |= difference >> 2;
    return (difference | difference >> 1) & 0x11111111;
}

/* Changes just like those in the sampled row `above` are taken for an upright edge, which the
 * planner sends with no waste. Any other word also costs the gap before it, or an address. */
static int row_cost(const sample *from, int y, const uint32_t *shown, uint32_t *above) {
    const uint32_t *drawn = from->frames->drawn + y * from->frames->stride;
    int cost = 0;
    int gap = from->bridge;
    for (int i = 0; i < from->frames->stride; i++) {
        const uint32_t cells = changed_cells(drawn[i] ^ shown[i]);
        if (cells == 0 || cells == above[i]) {
            cost += (int)(cells * 0x11111111 >> 28);
            gap += WORD_CELLS;
        } else {
            cost += WORD_CELLS + wee_min(gap, from->bridge);
            gap = 0;
        }
        above[i] = cells;
    }
    return cost;
}

/* It stops once it has counted `limit`. With no shift, it also lists the rows that changed. */
static int frame_cost(sample *from, int shift, int limit) {
    uint32_t spare[ROW_WORDS_MAX];
    uint32_t above[ROW_WORDS_MAX] = {0};
    int total = 0;
    for (int y = SAMPLE_STEP / 2; y < from->frames->rows && total < limit; y += SAMPLE_STEP) {
        const int cost = row_cost(from, y, shifted_row(from, y, shift, spare), above);
        if (shift == 0 && cost > 0) {
            from->changed[from->changed_count++] = (uint8_t)y;
        }
        total += cost * SAMPLE_STEP;
    }
    return wee_min(total, from->frames->width * from->frames->rows);
}

/* ---- The search ---- */

/* The words that differ in a few of the changed rows. It stops once it has counted `limit`. */
static int mismatches(const sample *from, int shift, int limit) {
    const wee_frames *frames = from->frames;
    const int step = from->changed_count / SEARCH_ROWS + 1;
    uint32_t spare[ROW_WORDS_MAX];
    int count = 0;
    for (int i = step / 2; i < from->changed_count && count < limit; i += step) {
        const uint32_t *drawn = frames->drawn + from->changed[i] * frames->stride;
        const uint32_t *shown = shifted_row(from, from->changed[i], shift, spare);
        for (int word = 0; word < frames->stride; word++) {
            count += drawn[word] != shown[word];
        }
    }
    return count;
}

/* Small shifts come first, as they are the likeliest. Only one that mends a few rows is priced. */
static int best_shift(sample *from, int unshifted) {
    const int hopeless = mismatches(from, 0, INT_MAX) * 2 / 3;
    int best = 0;
    int least = unshifted / 2;
    for (int shift = 1; shift <= SHIFT_MAX && least > unshifted / GOOD_ENOUGH;
         shift = shift > 0 ? -shift : 1 - shift) {
        const int cost =
            mismatches(from, shift, hopeless) < hopeless ? frame_cost(from, shift, least) : least;
        if (cost < least) {
            best = shift;
            least = cost;
        }
    }
    return best;
}

int wee_shift_find(const wee_frames *frames, bool sideways, const wee_costs *costs,
                   int affordable) {
    const int length = sideways ? frames->width : frames->rows;
    if (length <= 2 * SHIFT_MAX || (sideways && length % WORD_CELLS != 0)) {
        return 0;
    }
    sample from = {frames, sideways, .bridge = costs->address_max / costs->cell / 2};
    const int unshifted = frame_cost(&from, 0, INT_MAX);
    return unshifted > affordable / costs->cell ? best_shift(&from, unshifted) : 0;
}

/* ---- Shifting ---- */

static void rotate_rows(const wee_frames *frames, int shift) {
    const size_t size = (size_t)frames->stride * sizeof *frames->shown;
    uint32_t first[ROW_WORDS_MAX];
    /* Each row takes the one `shift` below it, in rings that each come back to their start. */
    for (int start = 0, moved = 0; moved < frames->rows; start++, moved++) {
        int y = start;
        memcpy(first, frames->shown + y * frames->stride, size);
        for (int next; (next = wrap(y + shift, frames->rows)) != start; y = next, moved++) {
            memcpy(frames->shown + y * frames->stride, frames->shown + next * frames->stride, size);
        }
        memcpy(frames->shown + y * frames->stride, first, size);
    }
}

void wee_shift_apply(const wee_frames *frames, bool sideways, int shift) {
    if (!sideways) {
        rotate_rows(frames, shift);
        return;
    }
    uint32_t before[ROW_WORDS_MAX];
    for (int y = 0; y < frames->rows; y++) {
        uint32_t *row = frames->shown + y * frames->stride;
        memcpy(before, row, (size_t)frames->stride * sizeof *row);
        rotate_row(row, before, frames->stride, wrap(shift, frames->width));
    }
}
