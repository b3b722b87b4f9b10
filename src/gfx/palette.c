#include "palette.h"

#include <string.h>

#include "paint.h"

/* In brightness from 0 to 255: between the black and white of a card, and between either and what
 * is drawn on it. */
enum { CARD_CONTRAST = 100, INK_CONTRAST = 70 };

/* Saturated and well apart in brightness, as a cheap TFT washes colours out. */
const uint32_t wee_default_palette[WEE_COLORS] = {
    [WEE_BLACK] = 0x000000,  [WEE_NAVY] = 0x101C52,   [WEE_SLATE] = 0x424963,
    [WEE_FOREST] = 0x087139, [WEE_BROWN] = 0x9C5529,  [WEE_GRAY] = 0xA5AEBD,
    [WEE_PEACH] = 0xFFC394,  [WEE_WHITE] = 0xFFFFFF,  [WEE_RED] = 0xF72839,
    [WEE_ORANGE] = 0xFF8A10, [WEE_YELLOW] = 0xFFE321, [WEE_GREEN] = 0x39D342,
    [WEE_CYAN] = 0x42DBF7,   [WEE_BLUE] = 0x2171FF,   [WEE_PURPLE] = 0x9445E7,
    [WEE_PINK] = 0xFF71B5,
};

static uint32_t chosen[WEE_COLORS]; /* as the game set them */
static bool borrowed;

static void show(wee_color color, uint32_t rgb) {
    wee_paint.canvas.palette[color] =
        (uint16_t)((rgb >> 8 & 0xF800) | (rgb >> 5 & 0x07E0) | (rgb >> 3 & 0x001F));
    if (wee_paint.canvas.color) {
        wee_paint.inks[color] = (uint32_t)color * WEE_EACH_NIBBLE;
    } else {
        wee_paint.inks[color] = wee_is_lit(rgb) ? UINT32_MAX : 0;
    }
}

void wee_set_color(wee_color color, uint32_t rgb) {
    color &= WEE_COLORS - 1;
    chosen[color] = rgb & 0xFFFFFF;
    show(color, rgb);
}

void wee_canvas_set_palette(const uint32_t *palette) {
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        wee_set_color(color, (palette ? palette : wee_default_palette)[color]);
    }
    borrowed = false;
}

const uint32_t *wee_canvas_chosen_palette(void) {
    return chosen;
}

void wee_canvas_reset_palette(void) {
    wee_canvas_set_palette(NULL);
}

void wee_canvas_return_colors(void) {
    if (borrowed) {
        wee_canvas_set_palette(chosen);
    }
}

static int channel(uint32_t rgb, int shift) {
    return (int)(rgb >> shift & 0xFF);
}

int wee_brightness(uint32_t rgb) {
    return (299 * channel(rgb, 16) + 587 * channel(rgb, 8) + 114 * channel(rgb, 0)) / 1000;
}

int wee_color_distance(uint32_t a, uint32_t b) {
    int redness = (channel(a, 16) + channel(b, 16)) / 2;
    int red = channel(a, 16) - channel(b, 16);
    int green = channel(a, 8) - channel(b, 8);
    int blue = channel(a, 0) - channel(b, 0);
    return (512 + redness) * red * red + 1024 * green * green + (767 - redness) * blue * blue;
}

typedef struct shades {
    uint32_t rgb[WEE_COLORS];
    int brightness[WEE_COLORS];
    wee_color darkest, lightest;
} shades;

/* If all the colours are alike, as in a fade, two of them are taken for black and white. */
static void find_shades(shades *found) {
    found->darkest = WEE_BLACK;
    found->lightest = WEE_WHITE;
    int *brightness = found->brightness;
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        found->rgb[color] = chosen[color];
        brightness[color] = wee_brightness(chosen[color]);
    }
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        found->darkest = brightness[color] < brightness[found->darkest] ? color : found->darkest;
        found->lightest = brightness[color] > brightness[found->lightest] ? color : found->lightest;
    }
    if (brightness[found->lightest] - brightness[found->darkest] < CARD_CONTRAST) {
        show(found->darkest, found->rgb[found->darkest] = 0x000000);
        show(found->lightest, found->rgb[found->lightest] = 0xFFFFFF);
        brightness[found->darkest] = 0;
        brightness[found->lightest] = UINT8_MAX;
    }
}

/* A light colour must show on the darkest, and a dark one under the lightest. */
static wee_color stand_in(const shades *among, uint32_t wanted) {
    bool is_light = wee_is_lit(wanted);
    wee_color best = is_light ? among->lightest : among->darkest;
    int least = wee_color_distance(wanted, among->rgb[best]);
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        int contrast = is_light ? among->brightness[color] - among->brightness[among->darkest]
                                : among->brightness[among->lightest] - among->brightness[color];
        int distance =
            contrast < INK_CONTRAST ? least : wee_color_distance(wanted, among->rgb[color]);
        best = distance < least ? color : best;
        least = wee_min(least, distance);
    }
    return best;
}

void wee_canvas_borrow_colors(void) {
    if (borrowed || memcmp(chosen, wee_default_palette, sizeof chosen) == 0) {
        return;
    }
    borrowed = true;
    if (!wee_paint.canvas.color) {
        for (wee_color color = 0; color < WEE_COLORS; color++) {
            wee_paint.inks[color] = wee_is_lit(wee_default_palette[color]) ? UINT32_MAX : 0;
        }
        return;
    }
    shades among;
    find_shades(&among);
    for (wee_color color = 0; color < WEE_COLORS; color++) {
        wee_color taken = color == WEE_BLACK   ? among.darkest
                          : color == WEE_WHITE ? among.lightest
                                               : stand_in(&among, wee_default_palette[color]);
        wee_paint.inks[color] = (uint32_t)taken * WEE_EACH_NIBBLE;
    }
}
