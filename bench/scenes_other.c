#include "bench/scenes.h"

/* Goes from 0 up to `most` and back, one for each `step`. */
static int to_and_fro(int step, int most) {
    int at = step % (2 * most);
    return at < most ? at : 2 * most - at;
}

/* Stars, hills and a brick floor that pass at 15, 30 and 60 pixels a second. */
static void scroll_draw(int tick) {
    const int width = wee_width();
    const int floor = wee_height() * 3 / 4;
    wee_clear(WEE_NAVY);
    for (int star = 0; star < 24; star++) {
        wee_pixel(width - 1 - (star * 53 + tick / 8) % width, star * 37 % (floor / 2), WEE_WHITE);
    }
    for (int x = 0; x < width; x++) {
        int along = x + tick / 4;
        int rise =
            wee_floor((wee_sin(along * 4) + wee_sin(along * 11) / 2 + WEE_FIXED(2)) * floor / 8);
        wee_fill_rect(x, floor - rise, 1, rise, WEE_GREEN);
    }
    for (int y = floor; y < wee_height(); y += 8) {
        for (int x = -((tick / 2 + y) % 16); x < width; x += 16) {
            wee_fill_rect(x, y + 1, 15, 7, WEE_BROWN);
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

/* A still picture whose water and lamps shimmer 30 times a second. */
static void palette_draw(int tick) {
    wee_set_color(WEE_BLUE, 0x0040C0U + (uint32_t)to_and_fro(tick / 4, 7) * 0x000808U);
    wee_set_color(WEE_YELLOW, 0xFF8000U + (uint32_t)to_and_fro(tick / 4, 15) * 0x000800U);
    wee_clear(WEE_NAVY);
    wee_fill_rect(0, 120, 128, 40, WEE_BLUE);
    for (int house = 0; house < 4; house++) {
        wee_fill_rect(4 + 31 * house, 60 + 9 * house, 26, 60 - 9 * house, WEE_SLATE);
        wee_fill_rect(9 + 31 * house, 65 + 9 * house, 5, 6, WEE_YELLOW);
        wee_fill_rect(20 + 31 * house, 75 + 9 * house, 5, 6, WEE_YELLOW);
    }
}

static void noise_draw(int tick) {
    (void)tick;
    for (int y = 0; y < wee_height(); y++) {
        for (int x = 0; x < wee_width(); x++) {
            wee_pixel(x, y, wee_has_color() ? scene_random(0, 15) : scene_random(0, 1) * WEE_WHITE);
        }
    }
}

const scene other_scenes[OTHER_SCENES] = {
    {"scrolling", "st7735", .draw = scroll_draw},
    {"scrolling", "ssd1306", .draw = scroll_draw},
    {"particles", "st7735", particles_start, particles_update, particles_draw},
    {"particles", "ssd1306", particles_start, particles_update, particles_draw},
    {"menu", "st7735", .draw = menu_draw},
    {"menu", "ssd1306", .draw = menu_draw},
    {"sprite", "st7735", .draw = sprite_draw},
    {"sprite", "ssd1306", .draw = sprite_draw},
    {"palette", "st7735", .draw = palette_draw},
    {"noise", "st7735", .draw = noise_draw},
    {"noise", "ssd1306", .draw = noise_draw},
};
