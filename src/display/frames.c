#include "frames.h"

int wee_next_change(const uint32_t *drawn, const uint32_t *shown, int at, int end) {
    const uint32_t *a = drawn + at;
    const uint32_t *b = shown + at;
    const uint32_t *blocks_end = a + (end - at) / 4 * 4;
    while (a != blocks_end && a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3]) {
        a += 4;
        b += 4;
    }
    while (a != drawn + end && *a == *b) {
        a++;
        b++;
    }
    return (int)(a - drawn);
}

bool wee_changes_repeat(const wee_frames *frames, int row, int distance) {
    const uint32_t *drawn = frames->drawn + row * frames->stride;
    const uint32_t *shown = frames->shown + row * frames->stride;
    const int below = distance * frames->stride;
    if (!frames->color || row + distance >= frames->rows) {
        return false;
    }
    for (const uint32_t *end = drawn + frames->stride; drawn != end; drawn++, shown++) {
        const uint32_t here = *drawn ^ *shown;
        const uint32_t there = drawn[below] ^ shown[below];
        if (here != there && wee_changed_pixels(here) != wee_changed_pixels(there)) {
            return false;
        }
    }
    return true;
}

void wee_frames_copy(const wee_frames *frames, wee_window window) {
    const int word_cells = frames->color ? WEE_WORD_PIXELS : 4;
    const int stride = frames->stride;
    const int first = window.left / word_cells;
    const int words = (window.right - 1) / word_cells + 1 - first;
    const uint32_t *from = frames->drawn + window.top * stride + first;
    uint32_t *to = frames->shown + window.top * stride + first;
    for (int rows = window.bottom - window.top, at = 0; rows > 0; rows--, at += stride) {
        int i = at;
        for (; i + 4 <= at + words; i += 4) {
            to[i] = from[i];
            to[i + 1] = from[i + 1];
            to[i + 2] = from[i + 2];
            to[i + 3] = from[i + 3];
        }
        for (; i < at + words; i++) {
            to[i] = from[i];
        }
    }
}

void wee_frames_resend(const wee_frames *frames, unsigned colors) {
    uint8_t pairs[UINT8_MAX + 1]; /* for two pixels, all the bits of each that has such a colour */
    for (int pair = 0; pair <= UINT8_MAX; pair++) {
        pairs[pair] =
            (uint8_t)((colors >> pair / 16 & 1) * 0xF0 | (colors >> pair % 16 & 1) * 0x0F);
    }
    const uint32_t *end = frames->drawn + frames->rows * frames->stride;
    uint32_t *shown = frames->shown;
    for (const uint32_t *drawn = frames->drawn; drawn != end; drawn++, shown++) {
        const uint32_t word = *drawn;
        const uint32_t marks = (uint32_t)pairs[word >> 24] << 24 |
                               (uint32_t)pairs[word >> 16 & 0xFF] << 16 |
                               (uint32_t)pairs[word >> 8 & 0xFF] << 8 | pairs[word & 0xFF];
        *shown = word ^ ((*shown ^ word) | marks);
    }
}
