/* Matches a picture's colours to the palette's. */
#include <limits.h>
#include <stdlib.h>

#include "desktop/art/sprite_command.h"
#include "desktop/base/messages.h"
#include "gfx/canvas.h"

enum { CHANGES_LISTED = 16, PANEL_BITS = 0xF8FCF8 };

typedef struct color_use {
    uint32_t rgb;
    int pixels;
} color_use;

const char *wee_color_name(wee_color color) {
    static const char *const names[WEE_COLORS + 1] = {
        "black",  "navy",   "slate", "forest", "brown", "gray",   "peach", "white", "red",
        "orange", "yellow", "green", "cyan",   "blue",  "purple", "pink",  NULL};
    return names[color];
}

static int channel(uint32_t rgb, int shift) {
    return (int)(rgb >> shift & 0xFF);
}

/* The "redmean" distance, squared: close to how different two colours look. */
static int difference(uint32_t a, uint32_t b) {
    int redness = (channel(a, 16) + channel(b, 16)) / 2;
    int red = channel(a, 16) - channel(b, 16);
    int green = channel(a, 8) - channel(b, 8);
    int blue = channel(a, 0) - channel(b, 0);
    return (512 + redness) * red * red + 1024 * green * green + (767 - redness) * blue * blue;
}

wee_color wee_coloring_color(const wee_coloring *coloring, uint32_t pixel) {
    if (pixel == WEE_SHEET_CLEAR) {
        return coloring->transparent;
    }
    wee_color nearest = 0;
    int least = INT_MAX;
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        int distance = difference(pixel, coloring->palette[color]);
        if (distance < least && color != coloring->transparent) {
            nearest = color;
            least = distance;
        }
    }
    return nearest;
}

bool wee_coloring_lit(const wee_coloring *coloring, uint32_t pixel) {
    if (pixel == WEE_SHEET_CLEAR) {
        return false;
    }
    if (coloring->threshold == 0) {
        return wee_is_lit(coloring->palette[wee_coloring_color(coloring, pixel)]);
    }
    int luma = 299 * channel(pixel, 16) + 587 * channel(pixel, 8) + 114 * channel(pixel, 0);
    return luma >= 1000 * coloring->threshold;
}

static int by_rgb(const void *a, const void *b) {
    return (int)((const color_use *)a)->rgb - (int)((const color_use *)b)->rgb;
}

static int by_most_used(const void *a, const void *b) {
    int more = ((const color_use *)b)->pixels - ((const color_use *)a)->pixels;
    return more ? more : by_rgb(a, b);
}

/* `uses` has room for every pixel. Returns how many different ones the frames have. */
static int count_uses(const wee_sheet *sheet, color_use *uses) {
    int total = 0;
    for (int frame = 0; frame < sheet->frames; frame++) {
        for (int y = 0; y < sheet->frame_height; y++) {
            for (int x = 0; x < sheet->frame_width; x++) {
                uses[total++] = (color_use){wee_sheet_pixel(sheet, frame, x, y), 1};
            }
        }
    }
    qsort(uses, total, sizeof *uses, by_rgb);
    int count = 1;
    for (int i = 1; i < total; i++) {
        if (uses[i].rgb == uses[count - 1].rgb) {
            uses[count - 1].pixels++;
        } else {
            uses[count++] = uses[i];
        }
    }
    return count;
}

/* Clear pixels take the colour that the picture needs least. */
static void choose_transparent(wee_coloring *coloring, const color_use *uses, int count) {
    int pixels[WEE_COLORS + 1] = {0};
    coloring->transparent = WEE_COLORS;
    for (int i = 0; i < count; i++) {
        pixels[wee_coloring_color(coloring, uses[i].rgb)] += uses[i].pixels;
    }
    if (pixels[WEE_COLORS] == 0) {
        return;
    }
    wee_color rarest = 0;
    for (wee_color color = 1; color < WEE_COLORS; color++) {
        rarest = pixels[color] < pixels[rarest] ? color : rarest;
    }
    if (pixels[rarest] > 0) {
        wee_warn("all %d colours are in use, so %s, the rarest, is given up for transparency",
                 WEE_COLORS, wee_color_name(rarest));
    }
    coloring->transparent = rarest;
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

/* A difference too fine for a panel to show is no change. */
static void report_changes(const wee_coloring *coloring, color_use *uses, int count) {
    int changes = 0;
    for (int i = 0; i < count; i++) {
        uint32_t rgb = uses[i].rgb;
        if (rgb != WEE_SHEET_CLEAR &&
            (rgb ^ coloring->palette[wee_coloring_color(coloring, rgb)]) & PANEL_BITS) {
            uses[changes++] = uses[i];
        }
    }
    qsort(uses, changes, sizeof *uses, by_most_used);
    for (int i = 0; i < wee_min(changes, CHANGES_LISTED); i++) {
        wee_color color = wee_coloring_color(coloring, uses[i].rgb);
        wee_warn("changed #%06X to %s #%06X in %d pixel%s", uses[i].rgb, wee_color_name(color),
                 coloring->palette[color], uses[i].pixels, plural(uses[i].pixels));
    }
    int rest = changes - CHANGES_LISTED;
    if (rest > 0) {
        wee_warn("changed %d rarer colour%s too", rest, plural(rest));
    }
}

bool wee_coloring_fit(wee_coloring *coloring, const wee_sheet *sheet) {
    color_use *uses = calloc((size_t)sheet->width * sheet->height, sizeof *uses);
    if (!uses) {
        wee_fail("out of memory for the picture's colours");
        return false;
    }
    int count = count_uses(sheet, uses);
    choose_transparent(coloring, uses, count);
    report_changes(coloring, uses, count);
    free(uses);
    return true;
}
