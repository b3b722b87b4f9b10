/* Draws tiles that do not just fill a cell: moved, scaled, turned, tinted or partly clear. */
#include <math.h>

#include "host/maps/tiled.h"

/* An edge that falls on a pixel's very middle leaves that pixel to its left or above, as in Tiled.
 */
static const double middle = 0.5 - 1.0 / 65536;

typedef struct turn {
    double cosine, sine;
} turn;

static turn turn_of(const tiled_stamp *stamp) {
    double radians = stamp->degrees / 180 * 3.14159265358979323846;
    return stamp->degrees == 0 ? (turn){1, 0} : (turn){cos(radians), sin(radians)};
}

void tiled_add_stamp(art_job *job, tiled_layer *layer, tiled_stamp stamp) {
    stamp.order = layer->stamp_count;
    layer->stamps = art_grow(job, layer->stamps, layer->stamp_count, sizeof stamp);
    layer->stamps[layer->stamp_count++] = stamp;
}

wee_box tiled_stamp_box(const tiled_stamp *stamp, const tiled_layer *layer) {
    turn by = turn_of(stamp);
    double across = stamp->left + stamp->width / 2;
    double down = stamp->top + stamp->height / 2;
    double x = layer->x + stamp->x + across * by.cosine - down * by.sine;
    double y = layer->y + stamp->y + across * by.sine + down * by.cosine;
    double width = fabs(stamp->width * by.cosine) + fabs(stamp->height * by.sine);
    double height = fabs(stamp->width * by.sine) + fabs(stamp->height * by.cosine);
    int left = tiled_round(x - width / 2);
    int top = tiled_round(y - height / 2);
    return (wee_box){left, top, tiled_round(x + width / 2) - left,
                     tiled_round(y + height / 2) - top};
}

static uint8_t mix(int top, int top_share, int below, int below_share) {
    int whole = top_share + below_share;
    return (uint8_t)((top * top_share + below * below_share + whole / 2) / whole);
}

art_pixel tiled_over(art_pixel top, art_pixel below) {
    bool hides = top.mono == ART_BY_COLOR ? art_is_drawn(top) : top.mono != ART_MONO_CLEAR;
    bool is_bare = below.mono == ART_BY_COLOR && !art_is_drawn(below);
    uint8_t mono = hides || is_bare ? top.mono : below.mono;
    if (top.alpha == 0) {
        below.mono = mono;
        return below;
    }
    int share = top.alpha * UINT8_MAX;
    int rest = below.alpha * (UINT8_MAX - top.alpha);
    return (art_pixel){mix(top.red, share, below.red, rest),
                       mix(top.green, share, below.green, rest),
                       mix(top.blue, share, below.blue, rest),
                       (uint8_t)((share + rest + UINT8_MAX / 2) / UINT8_MAX), mono};
}

static uint8_t scaled(uint8_t channel, double by) {
    return (uint8_t)(channel * by + 0.5);
}

/* x and y are in the stamp's own box. */
static art_pixel sample(const tiled_stamp *stamp, double x, double y) {
    const wee_box *area = &stamp->tile->area;
    bool swaps = stamp->flips & TILED_DIAGONAL;
    int columns = swaps ? area->height : area->width;
    int rows = swaps ? area->width : area->height;
    int column = wee_min((int)(x * columns / stamp->width), columns - 1);
    int row = wee_min((int)(y * rows / stamp->height), rows - 1);
    column = stamp->flips & TILED_HORIZONTAL ? columns - 1 - column : column;
    row = stamp->flips & TILED_VERTICAL ? rows - 1 - row : row;
    return tiled_pixel(stamp->tile, swaps ? row : column, swaps ? column : row);
}

void tiled_paint_stamp(const tiled_stamp *stamp, const tiled_layer *layer, wee_box box,
                       art_pixel *pixels) {
    turn by = turn_of(stamp);
    for (int row = 0; row < box.height; row++) {
        for (int column = 0; column < box.width; column++, pixels++) {
            double across = box.x + column + middle - layer->x - stamp->x;
            double down = box.y + row + middle - layer->y - stamp->y;
            double x = across * by.cosine + down * by.sine - stamp->left;
            double y = down * by.cosine - across * by.sine - stamp->top;
            if (x >= 0 && x < stamp->width && y >= 0 && y < stamp->height) {
                art_pixel top = sample(stamp, x, y);
                top = (art_pixel){
                    scaled(top.red, layer->tint[0]), scaled(top.green, layer->tint[1]),
                    scaled(top.blue, layer->tint[2]), scaled(top.alpha, layer->opacity), top.mono};
                *pixels = tiled_over(top, *pixels);
            }
        }
    }
}
