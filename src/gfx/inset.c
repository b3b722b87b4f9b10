/* A smaller canvas on a one-colour panel. It is drawn in the spare frame, and then spread over the
 * middle of the real one. */
#include <string.h>

#include "canvas.h"
#include "paint.h"

void wee_canvas_spread(void) {
    const wee_canvas *canvas = &wee_paint.canvas;
    uint32_t *frame = wee_canvas_frame(WEE_FRAME_DRAWN);
    if (canvas->words == frame) {
        return;
    }
    const int width = wee_paint.width;
    const int height = wee_paint.height;
    const int scale = wee_min(canvas->width / width, canvas->height / height);
    const int top = (canvas->height - scale * height) / 2;
    const size_t pitch = sizeof *frame * canvas->stride;
    memset(frame, 0, pitch * canvas->rows);
    uint8_t *left = (uint8_t *)frame + (canvas->width - scale * width) / 2;
    /* As many rows at a time as lie together in one page of both. */
    for (int y = 0, rows = 1; y < scale * height; y += rows) {
        int from = y / scale;
        rows = scale > 1 ? 1 : wee_min(8 - wee_max(from & 7, (top + y) & 7), height - y);
        const uint8_t *source = wee_page(from >> 3);
        uint8_t *byte = left + (size_t)((top + y) >> 3) * pitch;
        for (int x = 0; x < width; x++) {
            uint32_t bits = (source[x] >> (from & 7) & ((1U << rows) - 1)) << ((top + y) & 7);
            for (int copy = 0; copy < scale; copy++) {
                *byte++ |= (uint8_t)bits;
            }
        }
    }
}
