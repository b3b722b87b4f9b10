#include "shift.h"

#include <limits.h>

#include "../../gfx/canvas.h"

enum {
    SHIFT_MAX = 16,
    SAMPLE_STEP = 7, /* rows; it shares no factor with the usual sizes of tile */
    SEARCH_ROWS = 5,
    GOOD_ENOUGH = 6, /* a shift that cuts the cost so many times ends the search */
    ROW_WORDS_MAX = WEE_CANVAS_SIDE_MAX / WEE_WORD_PIXELS,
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
    const int bits = shift % WEE_WORD_PIXELS * 4;
    const uint32_t *end = row + words;
    const uint32_t *from = row + shift / WEE_WORD_PIXELS;
    uint32_t word = *from;
    for (const uint32_t *out_end = out + words; out != out_end; out++) {
        const uint32_t high = word << bits;
        from = from + 1 == end ? row : from + 1;
        word = *from;
        *out = high | word >> 1 >> (31 - bits); /* in two steps, as `bits` may be 0 */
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

/* Of a word from wee_changed_pixels. The product adds up its eight digits in the top one. */
static int count_pixels(uint32_t cells) {
    return (int)(cells * WEE_EVERY_PIXEL >> 28);
}

/* Changes just like those in the sampled row `above` are taken for an upright edge, which the
 * planner sends with no waste. Any other word also costs the gap before it, or an address. */
static int row_cost(const sample *from, int y, const uint32_t *shown, uint32_t *above) {
    const uint32_t *drawn = from->frames->drawn + y * from->frames->stride;
    int cost = 0;
    int gap = from->bridge;
    for (int i = 0; i < from->frames->stride; i++) {
        const uint32_t cells = wee_changed_pixels(drawn[i] ^ shown[i]);
        if (cells == 0 || cells == above[i]) {
            cost += count_pixels(cells);
            gap += WEE_WORD_PIXELS;
        } else {
            cost += WEE_WORD_PIXELS + wee_min(gap, from->bridge);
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

/* Tries 1, -1, 2, -2 and so on, as small shifts are the likeliest. Only one that mends a few rows
 * is priced. */
static int best_shift(sample *from, int unshifted) {
    const int hopeless = mismatches(from, 0, INT_MAX) * 4 / 5;
    int best = 0;
    int least = unshifted * 4 / 5;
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
    if (length <= 2 * SHIFT_MAX || (sideways && length % WEE_WORD_PIXELS != 0)) {
        return 0;
    }
    sample from = {frames, sideways, .bridge = costs->address_max / costs->cell / 2};
    const int unshifted = frame_cost(&from, 0, INT_MAX);
    return unshifted > affordable / costs->cell ? best_shift(&from, unshifted) : 0;
}

/* ---- Shifting ---- */

/* Every place takes what is `shift` further on, each being `step` words from the last. */
static void rotate_words(uint32_t *words, int count, int step, int shift) {
    const int moved = wee_max(shift, -shift);
    uint32_t *to = shift > 0 ? words : words + (count - 1) * step;
    const int ahead = shift * step;
    const int onward = shift > 0 ? step : -step;
    uint32_t leaving[SHIFT_MAX];
    for (int i = 0; i < moved; i++) {
        leaving[i] = to[i * onward];
    }
    for (const uint32_t *end = to + (count - moved) * onward; to != end; to += onward) {
        *to = to[ahead];
    }
    for (int i = 0; i < moved; i++) {
        to[i * onward] = leaving[i];
    }
}

/* The row's pixels move left, by less than a word. */
static void rotate_pixels(uint32_t *row, int words, int pixels) {
    const int bits = 4 * pixels;
    uint32_t carried = row[0] >> (32 - bits);
    for (uint32_t *at = row + words; at != row;) {
        const uint32_t word = *--at;
        *at = word << bits | carried;
        carried = word >> (32 - bits);
    }
}

void wee_shift_apply(const wee_frames *frames, bool sideways, int shift) {
    const int pixels = wrap(shift, frames->width) % WEE_WORD_PIXELS;
    const int words = (shift - pixels) / WEE_WORD_PIXELS;
    for (int x = 0; !sideways && x < frames->stride; x++) {
        rotate_words(frames->shown + x, frames->rows, frames->stride, shift);
    }
    for (int y = 0; sideways && y < frames->rows; y++) {
        uint32_t *row = frames->shown + y * frames->stride;
        if (words != 0) {
            rotate_words(row, frames->stride, 1, words);
        }
        if (pixels != 0) {
            rotate_pixels(row, frames->stride, pixels);
        }
    }
}
