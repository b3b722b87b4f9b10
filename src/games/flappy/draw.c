/* Flappy's picture. The backdrop stands still or creeps, as only changed pixels cost bus time. */
#include "art.h"
#include "flappy.h"

#include <stdio.h>

enum {
    WING_BEAT = WEE_MS(130),
    GRASS_HEIGHT = 4,
    GRASS_STRIPE = 8,
    TOWN_BLOCK = 11,
    BUSH_SPACING = 13,
    FIGURE_MAX = 20,
};

/* A number that looks random, but is the same in every frame. */
static int scatter(int index, int range) {
    uint32_t mixed = (uint32_t)(index + 1) * 2654435761U;
    return (int)((mixed ^ (mixed >> 13)) * 40503U % 65521U) % range;
}

static int travelled(const wee_flappy_state *game) {
    return (int)(game->travelled >> 16);
}

/* Fills from `top` down to `bottom`, and fades in from above with thin lines. */
static void draw_sky_band(int top, int bottom, wee_color color) {
    wee_fill_rect(0, top - 5, wee_width(), 1, color);
    wee_fill_rect(0, top - 2, wee_width(), 1, color);
    wee_fill_rect(0, top, wee_width(), bottom - top, color);
}

static void draw_stars(int count, int bottom) {
    for (int i = 0; i < count; i++) {
        wee_pixel((i * wee_width() + scatter(i, wee_width())) / count, scatter(i + 40, bottom),
                  WEE_WHITE);
    }
}

static void draw_clouds(const wee_flappy_state *game, wee_color color) {
    int size = game->layout.floor < 100 ? 3 : 4;
    int lap = wee_width() + 8 * size;
    for (int i = 0; i < 3; i++) {
        int x = lap - 4 * size - (travelled(game) / (10 + 3 * i) + i * lap / 3 + 20) % lap;
        int y = game->layout.floor * (2 + i * 2 % 3 * 2) / 14;
        wee_fill_circle(x - size - 1, y, size - 1, color);
        wee_fill_circle(x, y - 2, size + 1, color);
        wee_fill_circle(x + size + 2, y, size - 1, color);
        wee_fill_rect(x - size - 1, y, 2 * size + 3, size, color);
    }
}

/* `high_lights` are the moon, the midday sun and one-colour stars, whose place the title needs. */
static void draw_heavens(const wee_flappy_state *game, bool high_lights) {
    int floor = game->layout.floor;
    int x = wee_width() * 3 / 4;
    int radius = 4 + floor / 32;
    bool night = game->sky == WEE_FLAPPY_NIGHT;
    draw_sky_band(floor * 2 / 5, floor * 2 / 3, WEE_FLAPPY_SKY_MIDDLE);
    draw_sky_band(floor * 2 / 3, floor, WEE_FLAPPY_SKY_LOW);
    if (game->sky == WEE_FLAPPY_SUNSET) {
        wee_fill_circle(x, floor * 3 / 4, 2 * radius, WEE_YELLOW);
    } else if (high_lights) {
        wee_fill_circle(x, floor / 6, radius, night ? WEE_WHITE : WEE_YELLOW);
    }
    if (night) {
        wee_fill_circle(x - 3, floor / 6 - 2, radius - 1, WEE_FLAPPY_SKY_HIGH); /* a crescent */
        draw_stars(20, floor * 2 / 3);
    } else {
        draw_clouds(game, game->sky == WEE_FLAPPY_DAY ? WEE_WHITE : WEE_FLAPPY_SKY_LOW);
    }
}

static void draw_town(const wee_flappy_state *game) {
    int floor = game->layout.floor;
    wee_color window = game->sky == WEE_FLAPPY_DAY ? WEE_FLAPPY_SKY_LOW : WEE_YELLOW;
    for (int i = 0; i * TOWN_BLOCK < wee_width(); i++) {
        int x = i * TOWN_BLOCK;
        int height = 8 + floor / 20 + scatter(i, floor / 7);
        wee_fill_rect(x, floor - height, TOWN_BLOCK - i % 2, height, WEE_FLAPPY_TOWN);
        wee_fill_rect(x + 2, floor - height + 3, 2, 2, window);
        wee_fill_rect(x + 6, floor - height + 3 + i % 3 * 4, 2, 2, window);
    }
    wee_clip(0, 0, wee_width(), floor); /* half of each bush would only be painted over */
    for (int i = 0; i * BUSH_SPACING < wee_width() + BUSH_SPACING; i++) {
        wee_fill_circle(i * BUSH_SPACING, floor + 4 - floor / 50 - scatter(i + 20, 4), 8,
                        WEE_FLAPPY_BUSH);
    }
    wee_clip(0, 0, wee_width(), wee_height());
}

static void draw_ground(const wee_flappy_state *game) {
    int floor = game->layout.floor;
    wee_fill_rect(0, floor, wee_width(), 1, WEE_FLAPPY_INK);
    wee_fill_rect(0, floor + 1, wee_width(), 2, WEE_FLAPPY_PIPE);
    for (int x = -(travelled(game) % (2 * GRASS_STRIPE)); x < wee_width(); x += 2 * GRASS_STRIPE) {
        wee_fill_rect(x, floor + 1, GRASS_STRIPE, 2, WEE_FLAPPY_PIPE_SHINE);
    }
    wee_fill_rect(0, floor + 3, wee_width(), 1, WEE_FLAPPY_PIPE_SHADE);
    wee_fill_rect(0, floor + GRASS_HEIGHT, wee_width(), wee_height(), WEE_FLAPPY_SAND);
}

static void draw_backdrop(const wee_flappy_state *game, bool high_lights) {
    if (wee_has_color()) {
        draw_heavens(game, high_lights);
        draw_town(game);
        draw_ground(game);
        return;
    }
    for (int x = 0; x < wee_width(); x += 4) {
        wee_pixel(x, game->layout.floor - 1, WEE_WHITE);
    }
    if (high_lights) {
        draw_stars(game->layout.floor / 8, game->layout.floor * 3 / 4);
    }
}

/* A length of pipe, lit from the left. */
static void draw_tube(int x, int y, int width, int height) {
    if (!wee_has_color()) {
        wee_fill_rect(x, y, width, height, WEE_WHITE);
        wee_fill_rect(x + width - 3, y, 1, height, WEE_BLACK);
        return;
    }
    int shade = x + width - 1 - width / 5;
    wee_fill_rect(x, y, 1, height, WEE_FLAPPY_INK);
    wee_fill_rect(x + 1, y, shade - x - 1, height, WEE_FLAPPY_PIPE);
    wee_fill_rect(x + 2, y, width / 6, height, WEE_FLAPPY_PIPE_SHINE);
    wee_fill_rect(shade, y, width / 5, height, WEE_FLAPPY_PIPE_SHADE);
    wee_fill_rect(x + width - 1, y, 1, height, WEE_FLAPPY_INK);
}

/* One half of the pipe, from its mouth up or down to the edge of the sky. */
static void draw_pipe(const wee_flappy_layout *layout, int x, int mouth, bool hanging) {
    int width = layout->pipe_width;
    int lip = wee_min(layout->bird_size * 2 / 3 + 1, layout->floor / 12);
    int lip_top = hanging ? mouth - lip : mouth;
    int length = hanging ? mouth : layout->floor - mouth;
    draw_tube(x + 1, hanging ? 0 : mouth, width - 2, length);
    if (wee_has_color()) {
        draw_tube(x, lip_top, width, lip);
        wee_rect(x, lip_top, width, lip, WEE_FLAPPY_INK);
    } else {
        wee_fill_rect(x, lip_top, width, lip, WEE_WHITE);
        wee_fill_rect(x, hanging ? lip_top - 1 : mouth + lip, width, 1, WEE_BLACK);
    }
}

/* The beak ends at the front of the box that collides; only the tail sticks out of it. */
static void draw_bird(const wee_flappy_state *game) {
    const wee_flappy_layout *layout = &game->layout;
    const wee_sprite *bird = &wee_flappy_tiny_bird;
    if (wee_has_color()) {
        bird = layout->bird_size < wee_flappy_small_bird.height ? &wee_flappy_small_bird
                                                                : &wee_flappy_large_bird;
    }
    wee_draw_sprite(layout->bird_x + layout->bird_size - bird->width,
                    wee_floor(game->bird_y) - (bird->height - layout->bird_size) / 2, bird,
                    game->since_flap < WING_BEAT, 0);
}

/* In colour the score is on the ground. In one colour it has the corner behind the bird, which the
 * pipe passes under. */
static void draw_score(const wee_flappy_state *game) {
    char text[FIGURE_MAX];
    bool fits = wee_score() < 1000;
    (void)snprintf(text, sizeof text, "%d", wee_score());
    if (!wee_has_color()) {
        wee_style style = fits ? 0 : WEE_SMALL;
        wee_fill_rect(0, 0, wee_text_width(text, style) + 3, 10, WEE_BLACK);
        wee_text(1, 1, text, WEE_WHITE, style);
        return;
    }
    int top = game->layout.floor + GRASS_HEIGHT;
    int middle = (top + wee_height()) / 2;
    bool large = fits && wee_height() - top >= 18;
    wee_text(4, middle - (large ? 7 : 3), text, WEE_FLAPPY_INK, large ? WEE_DOUBLE : 0);
    (void)snprintf(text, sizeof text, "BEST %d", wee_best());
    wee_text(wee_width() - 4, middle - 2, text, WEE_FLAPPY_INK, WEE_SMALL | WEE_ALIGN_RIGHT);
}

void wee_flappy_draw(const void *state) {
    const wee_flappy_state *game = state;
    int pipe_x = wee_floor(game->pipe_x);
    draw_backdrop(game, true);
    draw_pipe(&game->layout, pipe_x, game->gap_top, true);
    draw_pipe(&game->layout, pipe_x, game->gap_top + game->gap_height, false);
    draw_bird(game);
    draw_score(game);
}

static void draw_logo(int x, int y, wee_style style) {
    static const int8_t outline[][2] = {{-1, -1}, {1, -1}, {-1, 2}, {1, 2}, {-1, 0}, {1, 0}};
    wee_color ink = wee_has_color() ? WEE_FLAPPY_INK : WEE_BLACK;
    for (size_t i = 0; i < sizeof outline / sizeof outline[0]; i++) {
        wee_text(x + outline[i][0], y + outline[i][1], wee_flappy.title, ink, style);
    }
    wee_text(x, y, wee_flappy.title, WEE_YELLOW, style);
    wee_clip(0, 0, wee_width(), y + (style & WEE_TRIPLE ? 9 : 6));
    wee_text(x, y, wee_flappy.title, WEE_WHITE, style);
    wee_clip(0, 0, wee_width(), wee_height());
}

void wee_flappy_draw_title(const void *state) {
    const wee_sprite *bird = wee_has_color() ? &wee_flappy_large_bird : &wee_flappy_title_bird;
    int room = wee_height() * 3 / 4;
    int wing = wee_ticks() / WING_BEAT;
    int bob = wee_floor(wee_sin(wee_ticks() % 120 * 3) * 2 + WEE_ONE / 2);
    int middle = wee_width() / 2;
    if (room < 40) {
        wee_draw_sprite(middle - 46, (room - bird->height) / 2 + bob, bird, wing, 0);
        draw_logo(middle + 11, room / 2 - 7, WEE_CENTER | WEE_DOUBLE);
        return;
    }
    /* The ground is raised, to leave the bottom quarter dark for the prompt. */
    wee_flappy_state scene = *(const wee_flappy_state *)state;
    wee_flappy_layout *layout = &scene.layout;
    layout->floor = room - (wee_has_color() ? GRASS_HEIGHT : 2);
    draw_backdrop(&scene, false);
    wee_fill_rect(0, room, wee_width(), wee_height() - room, WEE_BLACK);
    draw_pipe(layout, 4, room * 2 / 3, false);
    draw_pipe(layout, wee_width() - 4 - layout->pipe_width, room * 11 / 20, false);

    int zoom = room < 80 ? 1 : 2;
    bool wide = wee_width() >= 120 && room >= 60;
    draw_logo(middle, room / 8, WEE_CENTER | (wide ? WEE_TRIPLE : WEE_DOUBLE));
    wee_draw_sprite(middle - bird->width * zoom / 2, room * 13 / 20 - bird->height * zoom / 2 + bob,
                    bird, wing, zoom == 2 ? WEE_DOUBLE : 0);
}
