#include "bench/scenes.h"

/* Goes from 0 up to `most` and back, one for each `step`. */
static int to_and_fro(int step, int most) {
    int at = step % (2 * most);
    return at < most ? at : 2 * most - at;
}

enum { TILE = 8, TILES = 8, MAP_SIDE = 64, PERIOD = MAP_SIDE / 2 * TILE };

static uint32_t tile_pixels[TILES * TILE];
static uint8_t tile_mono[TILES * TILE * 2];
static uint8_t cells[MAP_SIDE * MAP_SIDE];

/* Each tile is a speckle of a dark colour and two light ones, so most pixels change as it moves. */
static void make_tile(int tile) {
    static const wee_color inks[] = {WEE_NAVY, WEE_GREEN, WEE_SLATE,
                                     WEE_GRAY, WEE_BLUE,  WEE_YELLOW};
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++) {
            int shade = scene_random(0, 2);
            uint32_t *row = &tile_pixels[tile * TILE + y];
            uint8_t *column = &tile_mono[2 * (tile * TILE + x)];
            *row = *row << 4 | (uint32_t)inks[(tile + shade) % 6];
            column[0] = (uint8_t)(column[0] >> 1 | (shade == 0) << 7);
            column[1] = UINT8_MAX;
        }
    }
}

/* It repeats every PERIOD pixels each way, so a scene can move over it for ever. */
const wee_map *scene_map(void) {
    static const wee_sprite tiles = {TILE, TILE, TILES, WEE_COLORS, tile_pixels, tile_mono};
    static const wee_map map = {.columns = MAP_SIDE,
                                .rows = MAP_SIDE,
                                .cell_width = TILE,
                                .cell_height = TILE,
                                .cells = cells,
                                .tiles = &tiles};
    const int half = MAP_SIDE / 2;
    if (cells[0] == 0) {
        for (int tile = 0; tile < TILES; tile++) {
            make_tile(tile);
        }
        for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
            int first = i / MAP_SIDE % half * MAP_SIDE + i % half;
            cells[i] = first < i ? cells[first] : (uint8_t)scene_random(1, TILES);
        }
    }
    return &map;
}

static void draw_ground(int x, int y) {
    wee_draw_map(-(x % PERIOD), -(y % PERIOD), scene_map(), NULL, 0);
}

static void draw_hero_and_score(int tick) {
    const int x = wee_width() / 3, y = wee_height() / 2 + to_and_fro(tick / 3, 12);
    wee_fill_circle(x, y, 7, WEE_RED);
    wee_fill_rect(x + 1, y - 3, 3, 3, WEE_BLACK);
    wee_number(2, 2, 1000 + tick / 12, WEE_WHITE, 0);
}

static void scroll_x_draw(int tick) {
    draw_ground(tick, 0);
    draw_hero_and_score(tick);
}

static void scroll_y_draw(int tick) {
    draw_ground(0, tick);
    draw_hero_and_score(tick);
}

static void scroll_xy_draw(int tick) {
    draw_ground(tick, tick);
    draw_hero_and_score(tick);
}

/* Stars, hills and textured ground that pass at 30, 60 and 120 pixels a second. */
static void parallax_draw(int tick) {
    const int width = wee_width();
    const int floor = wee_height() * 2 / 3;
    wee_clear(WEE_NAVY);
    for (int star = 0; star < 24; star++) {
        wee_pixel(width - 1 - (star * 53 + tick / 4) % width, star * 37 % (floor / 2), WEE_WHITE);
    }
    for (int x = 0; x < width; x++) {
        int along = x + tick / 2;
        int rise =
            wee_floor((wee_sin(along * 4) + wee_sin(along * 11) / 2 + WEE_FIXED(2)) * floor / 8);
        wee_fill_rect(x, floor - rise, 1, rise, WEE_GREEN);
    }
    wee_draw_map(-(tick % PERIOD), floor, scene_map(), NULL, 0);
    draw_hero_and_score(tick);
}

/* Every colour goes to black and back, twice a second. */
static void fade_draw(int tick) {
    const uint32_t level = 8 * (uint32_t)(1 + to_and_fro(tick, 30));
    for (wee_color color = 1; color < WEE_COLORS; color++) {
        wee_set_color(color, level << 16 | level * (uint32_t)color / WEE_COLORS << 8 | level / 2);
    }
    draw_ground(0, 0);
}

/* A grid of blocks that turns about the middle of the screen, a degree each tick. */
static void rotate_draw(int tick) {
    enum { PITCH = 14, REACH = 8 };
    const wee_fixed sine = PITCH * wee_sin(tick), cosine = PITCH * wee_sin(tick + 90);
    wee_clear(WEE_BLACK);
    for (int row = -REACH; row <= REACH; row++) {
        for (int column = -REACH; column <= REACH; column++) {
            wee_fill_rect(wee_width() / 2 + wee_floor(column * cosine - row * sine),
                          wee_height() / 2 + wee_floor(column * sine + row * cosine), 5, 5,
                          WEE_RED + ((row ^ column) & 7));
        }
    }
}

enum { PARTICLES = 200 };

static struct particle { wee_fixed x, y, speed_x, speed_y; } particles[PARTICLES];

static void particles_start(void) {
    for (struct particle *p = particles; p < particles + PARTICLES; p++) {
        p->x = WEE_FIXED(scene_random(0, wee_width() - 1));
        p->y = WEE_FIXED(scene_random(0, wee_height() - 1));
        p->speed_x = scene_random(-WEE_ONE / 2, WEE_ONE / 2);
        p->speed_y = scene_random(-WEE_ONE / 2, WEE_ONE / 2);
    }
}

static void particles_update(int tick) {
    const wee_fixed width = WEE_FIXED(wee_width());
    const wee_fixed height = WEE_FIXED(wee_height());
    (void)tick;
    for (struct particle *p = particles; p < particles + PARTICLES; p++) {
        p->x = (p->x + p->speed_x + width) % width;
        p->y = (p->y + p->speed_y + height) % height;
    }
}

static void particles_draw(int tick) {
    (void)tick;
    wee_clear(WEE_BLACK);
    for (int i = 0; i < PARTICLES; i++) {
        wee_pixel(wee_floor(particles[i].x), wee_floor(particles[i].y), WEE_RED + i % 8);
    }
}

/* A bar that steps down a list four times a second, which scrolls when the bar is at the bottom. */
static void menu_draw(int tick) {
    static const char *const items[] = {"New game",   "Continue",   "High scores", "Sound",
                                        "Brightness", "Difficulty", "How to play", "Credits"};
    const int rows = wee_height() / 10;
    const int chosen = to_and_fro(tick / WEE_MS(250), 2 * rows);
    const int first = wee_max(0, chosen - rows + 1);
    wee_clear(WEE_BLACK);
    wee_fill_rect(0, (chosen - first) * 10, wee_width(), 10, WEE_YELLOW);
    for (int item = first; item < first + rows; item++) {
        wee_color ink = item == chosen ? WEE_BLACK : WEE_WHITE;
        wee_text(4, (item - first) * 10 + 1, items[item % 8], ink, 0);
        wee_number(wee_width() - 4, (item - first) * 10 + 1, item * 7, ink, WEE_ALIGN_RIGHT);
    }
}

/* A patterned ball 48 across. */
static void sprite_draw(int tick) {
    const int x = 24 + to_and_fro(tick, wee_width() - 48);
    const int y = 24 + to_and_fro(tick * 2 / 3, wee_height() - 48);
    wee_clear(WEE_BLACK);
    for (int radius = 23; radius > 0; radius -= 4) {
        wee_fill_circle(x, y, radius, radius % 8 == 7 ? WEE_RED + radius / 8 : WEE_SLATE);
    }
    wee_text(x, y - 7, "Hi!", WEE_WHITE, WEE_CENTER | WEE_DOUBLE);
}

/* Sprites of fresh random bits, as a call for each pixel would time the calls and not the panel. */
static void noise_draw(int tick) {
    enum { SIDE = 16 };
    uint32_t words[2 * SIDE];
    uint8_t mono[4 * SIDE];
    const wee_sprite patch = {SIDE, SIDE, 1, WEE_COLORS, words, mono};
    uint32_t bits = 2654435761U * (uint32_t)(tick + 1);
    for (int y = 0; y < wee_height(); y += SIDE) {
        for (int x = 0; x < wee_width(); x += SIDE) {
            for (int i = 0; i < 2 * SIDE; i++) {
                bits ^= bits << 13;
                bits ^= bits >> 17;
                words[i] = bits ^= bits << 5;
                mono[2 * i] = (uint8_t)bits;
                mono[2 * i + 1] = UINT8_MAX;
            }
            wee_draw_sprite(x, y, &patch, 0, 0);
        }
    }
}

const scene other_scenes[] = {
    {"scroll-x", .draw = scroll_x_draw},
    {"scroll-y", .draw = scroll_y_draw},
    {"scroll-xy", .draw = scroll_xy_draw},
    {"parallax", .draw = parallax_draw},
    {"particles", particles_start, particles_update, particles_draw},
    {"fade", .draw = fade_draw},
    {"rotate", .draw = rotate_draw},
    {"menu", .draw = menu_draw},
    {"sprite", .draw = sprite_draw},
    {"noise", .draw = noise_draw},
    {.name = NULL},
};
