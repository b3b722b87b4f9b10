#include "reference.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/canvas.h"
#include "gfx/font.h"

static long long held_to_int(long long value) {
    if (value < INT_MIN) {
        return INT_MIN;
    }
    return value > INT_MAX ? INT_MAX : value;
}

static long long moved(int value, int origin) {
    return held_to_int((long long)value + origin);
}

static bool in_rect(long long x, long long y, long long width, long long height) {
    return x >= 0 && x < width && y >= 0 && y < height;
}

static bool in_disc(long long x, long long y, long long radius) {
    if (llabs(x) > radius || llabs(y) > radius) {
        return false;
    }
    return radius == 0 || x * x + y * y < radius * (radius + 1);
}

static bool in_ring(long long x, long long y, long long radius) {
    return in_disc(x, y, radius) && !(in_disc(x - 1, y, radius) && in_disc(x + 1, y, radius) &&
                                      in_disc(x, y - 1, radius) && in_disc(x, y + 1, radius));
}

/* For a line from 0, 0 that is no steeper than 45 degrees. Halves round towards its right end. */
static bool on_shallow_line(long long x, long long y, long long run, long long rise) {
    if (run < 0) {
        x -= run;
        y -= rise;
        run = -run;
        rise = -rise;
    }
    if (x < 0 || x > run) {
        return false;
    }
    uint64_t risen = run ? ((uint64_t)x * (uint64_t)llabs(rise) + run / 2) / run : 0;
    return (rise < 0 ? -y : y) == (long long)risen;
}

static bool on_line(const drawing_call *call, long long x, long long y) {
    long long run = moved(call->x1, call->origin_x) - moved(call->x, call->origin_x);
    long long rise = moved(call->y1, call->origin_y) - moved(call->y, call->origin_y);
    return llabs(rise) > llabs(run) ? on_shallow_line(y, x, rise, run)
                                    : on_shallow_line(x, y, run, rise);
}

/* Widens `low` and `high` to where the edge from a down to b is in row y. */
static void reach_edge(const long long a[2], const long long b[2], long long y, long long *low,
                       long long *high) {
    if (y < a[1] || y > b[1]) {
        return;
    }
    uint64_t height = b[1] - a[1];
    long long moved_by =
        height ? (long long)(((y - a[1]) * (uint64_t)llabs(b[0] - a[0]) + height / 2) / height) : 0;
    long long x = a[0] + (b[0] < a[0] ? -moved_by : moved_by);
    *low = x < *low ? x : *low;
    *high = x > *high ? x : *high;
}

static bool in_triangle(const drawing_call *call, long long x, long long y) {
    long long left = moved(call->x, call->origin_x);
    long long top = moved(call->y, call->origin_y);
    const long long corners[3][2] = {
        {0, 0},
        {moved(call->x1, call->origin_x) - left, moved(call->y1, call->origin_y) - top},
        {moved(call->x2, call->origin_x) - left, moved(call->y2, call->origin_y) - top}};
    long long low = LLONG_MAX;
    long long high = LLONG_MIN;
    for (int i = 0; i < 9; i++) {
        reach_edge(corners[i / 3], corners[i % 3], y, &low, &high);
    }
    return x >= low && x <= high;
}

static int scale_of(wee_style style) {
    return 1 + (style & WEE_DOUBLE ? 1 : 0) + (style & WEE_TRIPLE ? 2 : 0);
}

static long long aligned(long long x, int width, wee_style style) {
    if (style & WEE_CENTER) {
        return x + width / 2;
    }
    return style & WEE_ALIGN_RIGHT ? x + width : x;
}

static bool in_text(const drawing_call *call, long long x, long long y) {
    bool small = call->style & WEE_SMALL;
    int advance = small ? 4 : 6;
    int scale = scale_of(call->style);
    int width = ((int)strlen(call->text) * advance - 1) * scale;
    x = aligned(x, width, call->style);
    if (!in_rect(x, y, width, (small ? 5 : 7) * scale)) {
        return false;
    }
    const uint8_t *glyph = wee_glyph(call->text[x / scale / advance], small);
    return glyph[y / scale * WEE_GLYPH_PITCH] << 1 >> (advance - 1 - x / scale % advance) & 1;
}

static int shown_as(wee_color color) {
    color &= 0xF;
    if (wee_has_color()) {
        return color;
    }
    int rgb565 = wee_canvas_get()->palette[color];
    return rgb565 >> 11 >= 16 || (rgb565 >> 5 & 63) >= 32 || (rgb565 & 31) >= 16;
}

static int sprite_pixel(const drawing_call *call, long long x, long long y) {
    const wee_sprite *sprite = &call->sprite;
    int scale = scale_of(call->style);
    x = aligned(x, sprite->width * scale, call->style);
    if (!in_rect(x, y, sprite->width * scale, sprite->height * scale)) {
        return UNTOUCHED;
    }
    int frames = sprite->frames ? sprite->frames : 1;
    int frame = (call->frame % frames + frames) % frames;
    int column = (int)(call->style & WEE_FLIP ? sprite->width - 1 - x / scale : x / scale);
    int row = (int)(call->style & WEE_FLIP_Y ? sprite->height - 1 - y / scale : y / scale);
    if (sprite->mono && !wee_has_color()) {
        int band = frame * ((sprite->height + 7) / 8) + row / 8;
        const uint8_t *pair = &sprite->mono[(band * sprite->width + column) * 2];
        return pair[1] >> row % 8 & 1 ? pair[0] >> row % 8 & 1 : UNTOUCHED;
    }
    int word = (frame * sprite->height + row) * ((sprite->width + 7) / 8) + column / 8;
    wee_color color = (wee_color)(sprite->pixels[word] >> (28 - column % 8 * 4) & 0xF);
    return color == sprite->transparent ? UNTOUCHED : shown_as(color);
}

/* x and y count from the call's own x and y. */
static bool in_shape(const drawing_call *call, long long x, long long y) {
    switch (call->kind) {
    case CALL_PIXEL:
        return x == 0 && y == 0;
    case CALL_LINE:
        return on_line(call, x, y);
    case CALL_RECT:
        return in_rect(x, y, call->width, call->height) &&
               !in_rect(x - 1, y - 1, call->width - 2LL, call->height - 2LL);
    case CALL_FILL_RECT:
        return in_rect(x, y, call->width, call->height);
    case CALL_CIRCLE:
        return in_ring(x, y, call->radius);
    case CALL_FILL_CIRCLE:
        return in_disc(x, y, call->radius);
    case CALL_TRIANGLE:
        return in_triangle(call, x, y);
    case CALL_TEXT:
    case CALL_NUMBER:
        return in_text(call, x, y);
    case CALL_BITMAP:
        return in_rect(x, y, call->width, call->height) &&
               call->bits[y * ((call->width + 7) / 8) + x / 8] & 0x80 >> x % 8;
    default:
        return true;
    }
}

int reference_pixel(const drawing_call *call, int x, int y) {
    if (!in_rect((long long)x - call->clip_x, (long long)y - call->clip_y, call->clip_width,
                 call->clip_height)) {
        return UNTOUCHED;
    }
    long long across = x - moved(call->x, call->origin_x);
    long long down = y - moved(call->y, call->origin_y);
    if (call->kind == CALL_SPRITE) {
        return sprite_pixel(call, across, down);
    }
    return in_shape(call, across, down) ? shown_as(call->color) : UNTOUCHED;
}
