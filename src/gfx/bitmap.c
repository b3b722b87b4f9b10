#include "paint.h"

enum { STENCIL_ROWS = 32 };

/* Cuts the visible part into stencils. */
void wee_bitmap(int x, int y, const uint8_t *bits, int width, int height, wee_color color) {
    x = wee_screen_x(x);
    y = wee_screen_y(y);
    wee_bounds box;
    if (!bits || !wee_visible(x, y, width, height, &box)) {
        return;
    }
    size_t pitch = ((size_t)width + 7) / 8;
    for (int top = box.top; top < box.bottom; top += STENCIL_ROWS) {
        int count = wee_min(box.bottom - top, STENCIL_ROWS);
        for (int left = box.left - (box.left - x) % 8; left < box.right;
             left += WEE_STENCIL_WIDTH) {
            int columns = wee_min(box.right - left, WEE_STENCIL_WIDTH);
            const uint8_t *source = bits + (top - y) * pitch + (left - x) / 8;
            /* A narrow piece reads a byte twice, rather than read past the end of its row. */
            int second = columns > 8;
            int third = (columns - 1) / 8;
            uint32_t rows[STENCIL_ROWS];
            for (int row = 0; row < count; row++) {
                const uint8_t *bytes = source + row * pitch;
                rows[row] = (uint32_t)(bytes[0] << 16 | bytes[second] << 8 | bytes[third]) << 8;
            }
            wee_paint_stencil(left, top, rows, columns, count, wee_ink(color));
        }
    }
}
