/* Arcade's neon look: a striped sun over a grid that runs to the horizon. */
#include <stdio.h>

#include "arcade.h"
#include "art/art.h"

enum { GRID_LINES = 5, GRID_RAYS = 4, GRID_TICKS = WEE_MS(1000) };

void wee_arcade_draw_grid(wee_box floor, int ticks, wee_color color) {
    int middle = floor.x + floor.width / 2, bottom = floor.y + floor.height;
    wee_fill_rect(floor.x, floor.y, floor.width, 1, color);
    for (int line = 0; line < GRID_LINES; line++) {
        int depth = (line * GRID_TICKS + ticks % GRID_TICKS) / GRID_LINES;
        wee_fill_rect(floor.x, floor.y + floor.height * depth * depth / (GRID_TICKS * GRID_TICKS),
                      floor.width, 1, color);
    }
    for (int ray = -GRID_RAYS; ray <= GRID_RAYS; ray++) {
        wee_line(middle + ray * floor.width / 10, floor.y, middle + ray * floor.width / 4, bottom,
                 color);
    }
}

static void draw_sun(int horizon, int radius) {
    static const uint8_t glow[] = {WEE_YELLOW, WEE_YELLOW, WEE_ORANGE, WEE_RED, WEE_PINK};
    int top = horizon - radius * 3 / 2, bands = (int)sizeof glow;
    for (int band = 0; band < bands; band++) {
        int y = top + (horizon - top) * band / bands;
        int height = top + (horizon - top) * (band + 1) / bands - y;
        wee_clip(0, y, wee_width(), height - (band > 0) - (band > 2 && height > 4));
        wee_fill_circle(wee_width() / 2, top + radius, radius, glow[band]);
    }
    wee_clip(0, 0, wee_width(), wee_height());
}

static void draw_hills(int horizon, int height) {
    for (int side = -1; side <= 1; side += 2) {
        for (int hill = 0; hill < 2; hill++) {
            int x = wee_width() / 2 + side * wee_width() * (4 - hill) / 9;
            int rise = height * (3 - hill) / 3;
            wee_fill_triangle(x - rise - 4, horizon, x, horizon - rise, x + rise + 4, horizon,
                              WEE_NAVY);
            wee_line(x - rise - 4, horizon, x, horizon - rise, WEE_BLUE);
            wee_line(x + rise + 4, horizon, x, horizon - rise, WEE_BLUE);
        }
    }
}

void wee_arcade_draw_title(const void *state) {
    const arcade_state *game = state;
    const wee_sprite *logo = &logo_sprite;
    int room = wee_height() * 3 / 4;
    logo = wee_width() < logo->width || room < 40 ? &small_logo_sprite : logo;
    int top = wee_max(room / 8 - 6, 0), horizon = room * 3 / 4;
    int sky = horizon - top - logo->height;
    draw_sun(horizon, wee_clamp(sky * 3 / 5, 8, 26));
    draw_hills(horizon, wee_min(sky / 2 + 2, 16));
    wee_clip(0, 0, wee_width(), room);
    wee_arcade_draw_grid((wee_box){0, horizon, wee_width(), room - horizon},
                         wee_has_color() ? wee_ticks() : wee_ticks() / 12 * 12, WEE_PURPLE);
    wee_draw_sprite(wee_width() / 2, top, logo, 0, WEE_CENTER);
    if (game->level > 1) {
        char caption[24];
        (void)snprintf(caption, sizeof caption, "LEVEL %d", (int)game->level);
        int width = wee_text_width(caption, WEE_SMALL) + 4;
        wee_fill_rect((wee_width() - width) / 2, room - 8, width, 8, WEE_BLACK);
        wee_text(wee_width() / 2, room - 7, caption, WEE_WHITE, WEE_SMALL | WEE_CENTER);
    }
}
