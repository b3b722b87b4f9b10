/* Flappy's picture. The backdrop stands still or creeps, as only changed pixels cost bus time. */
#include <stdio.h>

#include "art/art.h"
#include "colors.h"
#include "flappy.h"

enum {
    WING_BEAT = WEE_MS(130),
    GRASS_HEIGHT = 4,
    GRASS_STRIPE = 8,
    TOWN_BLOCK = 11,
    BUSH_SPACING = 13,
    FIGURE_MAX = 20,
};

enum { WING_UP, WING_LEVEL, WING_DOWN, DAZED }; /* the one-colour birds' frames */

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

/* One colour has a town by night, in outline, so that the solid bird and pipe stand out. */
static void draw_night(const wee_flappy_state *game, bool high_lights) {
    int floor = game->layout.floor;
    if (high_lights && floor >= 48) {
        int lap = wee_width() + cloud_sprite.width;
        draw_stars(floor / 8, floor / 2);
        wee_draw_sprite(wee_width() * 3 / 4, floor / 12, &moon_sprite, 0, 0);
        wee_draw_sprite(wee_width() - (travelled(game) / 8 + 70) % lap, floor / 8, &cloud_sprite, 0,
                        0);
    }
    int skyline_top = floor - wee_min(skyline_sprite.height, floor * 2 / 5);
    wee_clip(0, 0, wee_width(), floor);
    wee_draw_sprite(0, skyline_top, &skyline_sprite, 0, 0);
    wee_clip(0, 0, wee_width(), wee_height());
    wee_fill_rect(0, floor - 1, wee_width(), 1, WEE_WHITE);
}

static void draw_backdrop(const wee_flappy_state *game, bool high_lights) {
    if (wee_has_color()) {
        wee_flappy_set_colors(game->sky);
        draw_heavens(game, high_lights);
        draw_town(game);
        draw_ground(game);
    } else {
        draw_night(game, high_lights);
    }
}

/* A length of pipe, lit from the left. */
static void draw_tube(int x, int y, int width, int height) {
    if (!wee_has_color()) {
        wee_fill_rect(x - 1, y, width + 2, height, WEE_BLACK);
        wee_fill_rect(x, y, width, height, WEE_WHITE);
        wee_fill_rect(x + width - 4, y, 1, height, WEE_BLACK);
        wee_fill_rect(x + width - 2, y, 1, height, WEE_BLACK);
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
        wee_fill_rect(x - 1, lip_top - 1, width + 2, lip + 2, WEE_BLACK);
        wee_fill_rect(x, lip_top, width, lip, WEE_WHITE);
    }
}

static int one_color_frame(const wee_flappy_state *game) {
    if (wee_current_phase() == WEE_OVER) {
        return DAZED;
    }
    if (game->since_flap < WING_BEAT) {
        return WING_DOWN;
    }
    return game->fall < 0 ? WING_LEVEL : WING_UP;
}

/* The box that collides is at the front of the body, so the bird is never smaller than it looks. */
static void draw_bird(const wee_flappy_state *game) {
    const wee_flappy_layout *layout = &game->layout;
    const wee_sprite *bird = layout->floor < 48 ? &chick_sprite : &mono_bird_sprite;
    int frame = one_color_frame(game), beak = layout->floor < 48 ? 2 : 3;
    if (wee_has_color()) {
        bird =
            layout->bird_size < small_bird_sprite.height ? &small_bird_sprite : &large_bird_sprite;
        frame = game->since_flap < WING_BEAT;
        beak = 0;
    }
    wee_draw_sprite(layout->bird_x + layout->bird_size + beak - bird->width,
                    wee_floor(game->bird_y) - (bird->height - layout->bird_size) / 2, bird, frame,
                    0);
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

void wee_flappy_draw_title(const void *state) {
    const wee_sprite *bird = wee_has_color() ? &large_bird_sprite : &title_bird_sprite;
    int room = wee_height() * 3 / 4;
    int wing = wee_ticks() / WING_BEAT;
    int bob = wee_floor(wee_sin(wee_ticks() % 120 * 3) * 2 + WEE_ONE / 2);
    int middle = wee_width() / 2;
    if (room < 40) {
        bird = wee_width() < 80 ? &mono_bird_sprite : bird;
        int left = middle - (bird->width + small_logo_sprite.width) / 2;
        wee_draw_sprite(left, (room - bird->height) / 2 + bob, bird, wing, 0);
        wee_draw_sprite(left + bird->width, room / 2 - 7, &small_logo_sprite, 0, 0);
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
    const wee_sprite *logo = &logo_sprite;
    logo = wee_width() < logo->width ? &small_logo_sprite : logo;
    int top = (room - 48) / 6;
    wee_draw_sprite(middle, top, logo, 0, WEE_CENTER);
    int y = wee_has_color() ? (top + logo->height + room - bird->height * zoom) / 2 - 2 : 26;
    wee_draw_sprite(middle, y + bob, bird, wing, WEE_CENTER | (zoom == 2 ? WEE_DOUBLE : 0));
}
