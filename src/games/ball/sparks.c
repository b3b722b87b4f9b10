#include "sparks.h"

enum {
    SPARKS_IN_ONE_COLOR = 4, /* those panels are usually on a far slower bus */
    SPARKS_PER_CELL = 4,
    LIFE_MIN = WEE_MS(250),
    LIFE_MAX = WEE_MS(420),
    FADED = WEE_MS(150),
    THROW_SPEED = 55,
    GRAVITY = 2, /* pixels a second, each tick */
};

void wee_sparks_throw(wee_sparks *sparks, int x, int y, wee_color color, int count) {
    int limit = wee_has_color() ? WEE_SPARKS_MAX : SPARKS_IN_ONE_COLOR;
    wee_fixed speed = wee_court_speed(THROW_SPEED);
    for (int i = 0; i < limit && count > 0; i++) {
        wee_spark *spark = &sparks->all[i];
        if (spark->ticks_left == 0) {
            *spark = (wee_spark){.x = WEE_FIXED(x), .y = WEE_FIXED(y), .color = (int16_t)color};
            spark->vx = wee_random(-speed, speed);
            spark->vy = wee_random(-speed, speed / 2);
            spark->ticks_left = (int16_t)wee_random(LIFE_MIN, LIFE_MAX);
            count--;
        }
    }
}

void wee_sparks_from_cell(wee_sparks *sparks, const wee_court *court, int column, int row,
                          wee_color color) {
    wee_sparks_throw(sparks, wee_cell_left(court, column) + court->cell_width / 2,
                     wee_cell_top(court, row) + court->cell_height / 2, color, SPARKS_PER_CELL);
}

void wee_sparks_update(wee_sparks *sparks) {
    wee_fixed gravity = wee_court_speed(GRAVITY);
    for (int i = 0; i < WEE_SPARKS_MAX; i++) {
        wee_spark *spark = &sparks->all[i];
        if (spark->ticks_left > 0) {
            spark->ticks_left--;
            spark->vy += gravity;
            spark->x += spark->vx;
            spark->y += spark->vy;
        }
    }
}

void wee_sparks_draw(const wee_sparks *sparks) {
    int fresh_size = wee_has_color() ? 2 : 1;
    for (int i = 0; i < WEE_SPARKS_MAX; i++) {
        const wee_spark *spark = &sparks->all[i];
        if (spark->ticks_left > 0) {
            int size = spark->ticks_left > FADED ? fresh_size : 1;
            wee_fill_rect(wee_floor(spark->x), wee_floor(spark->y), size, size, spark->color);
        }
    }
}
