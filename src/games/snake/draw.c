/* Snake's picture. The snake is drawn as rounded blocks, so that it glides at any size of cell. */
#include <stdio.h>

#include "art/art.h"
#include "snake.h"

/* The frames of each sheet of things. */
enum { APPLE, BERRY, ROCK, TUFT, FLOWER };

/* What the colours that change with the garden are for. */
enum { LAWN = WEE_FOREST, MOWN = WEE_SLATE, HEDGE = WEE_NAVY, SPOTS = WEE_PINK };

enum { APPLE_MARK, LIFE_MARK }; /* the frames of the sheet of marks */
enum { BLINK_TICKS = WEE_MS(125), LOOKS = 4, TITLE_LENGTH = 14 };

typedef struct point {
    int x, y;
} point;

/* The gardens go through the seasons. */
static void set_colors(int garden) {
    static const uint32_t looks[LOOKS][3] = {
        {0x287038, 0x307C40, 0x104028},
        {0x607028, 0x6C7C30, 0x384818},
        {0x70482C, 0x7C5434, 0x482818},
        {0x38507C, 0x405C7C, 0x182848},
    };
    const uint32_t *look = looks[(garden - 1) % LOOKS];
    wee_set_color(LAWN, look[0]);
    wee_set_color(MOWN, look[1]);
    wee_set_color(HEDGE, look[2]);
    wee_set_color(SPOTS, 0xB8F060);
}

static const wee_sprite *things(int cell) {
    return cell == 8 ? &large_things_sprite : cell == 6 ? &things_sprite : &tiny_things_sprite;
}

static point corner_of(const snake_state *game, snake_cell cell) {
    return (point){game->left + cell.x * game->cell, game->top + cell.y * game->cell};
}

static void draw_thing(const snake_state *game, snake_cell cell, int thing, int hop) {
    point at = corner_of(game, cell);
    wee_draw_sprite(at.x, at.y - hop, things(game->cell), thing, 0);
}

static void draw_lawn(const snake_state *game) {
    int width = game->columns * game->cell, height = game->rows * game->cell;
    if (!wee_has_color()) {
        wee_rect(game->left - 1, game->top - 1, width + 2, height + 2, WEE_WHITE);
        return;
    }
    wee_clear(HEDGE);
    for (int y = 0; y < game->rows; y++) {
        wee_fill_rect(game->left, game->top + y * game->cell, width, game->cell,
                      y % 2 ? MOWN : LAWN);
    }
    wee_rect(game->left - 1, game->top - 1, width + 2, height + 2, WEE_BLACK);
}

static void draw_garden(const snake_state *game) {
    draw_lawn(game);
    for (int8_t y = 0; y < game->rows; y++) {
        for (int8_t x = 0; x < game->columns; x++) {
            int scatter = (x * x * 7 + y * y * 13 + x * y * 5 + game->garden * 3) % 47;
            if (game->rocks.rows[y] >> x & 1) {
                draw_thing(game, (snake_cell){x, y}, ROCK, 0);
            } else if (scatter < (wee_has_color() ? 4 : 2)) {
                draw_thing(game, (snake_cell){x, y}, scatter == 3 ? FLOWER : TUFT, 0);
            }
        }
    }
    int beat = wee_ticks() / BLINK_TICKS;
    if (game->stage != SNAKE_FULL) {
        draw_thing(game, game->apple, APPLE, beat % 8 == 0);
    }
    if (game->berry_ticks > SNAKE_BERRY_TICKS / 3 || (game->berry_ticks > 0 && beat % 2)) {
        draw_thing(game, game->berry, BERRY, beat / 2 % 2);
    }
}

/* A rounded block that covers the squares of this size at both points, less `inset` all round. */
static void draw_stretch(point a, point b, int size, int inset, wee_color color) {
    int x = wee_min(a.x, b.x) + inset, y = wee_min(a.y, b.y) + inset;
    int width = wee_max(a.x, b.x) + size - inset - x, height = wee_max(a.y, b.y) + size - inset - y;
    int cut = size - 2 * inset > 2;
    wee_fill_rect(x + cut, y, width - 2 * cut, height, color);
    wee_fill_rect(x, y + cut, width, height - 2 * cut, color);
}

/* Draws a dot at `along` and `across` from the middle of a head that faces `way`. */
static void draw_on_head(point head, int size, int way, int along, int across, int dot,
                         wee_color color) {
    snake_cell ahead = snake_step((snake_cell){0, 0}, way);
    int middle = (size - dot) / 2;
    wee_fill_rect(head.x + middle + ahead.x * along - ahead.y * across,
                  head.y + middle + ahead.y * along + ahead.x * across, dot, dot, color);
}

static void draw_head(point head, int size, int way, bool is_dazed) {
    draw_stretch(head, head, size, 0, wee_has_color() ? WEE_GREEN : WEE_WHITE);
    if (!is_dazed && wee_ticks() / BLINK_TICKS % 8 < 2) {
        draw_on_head(head, size, way, size / 2 + 1, 0, 2, WEE_RED);
    }
    for (int side = -1; side <= 1 && size > 4; side += 2) {
        if (wee_has_color()) {
            draw_on_head(head, size, way, -1, side * 2, 2, WEE_WHITE);
            draw_on_head(head, size, way, 1, side * 2, 2, is_dazed ? WEE_RED : WEE_BLACK);
        } else {
            draw_on_head(head, size, way, 1, side > 0 ? 1 : -1, 2, WEE_BLACK);
        }
    }
    if (!wee_has_color()) { /* the bridge of the nose parts the eyes */
        draw_on_head(head, size, way, size > 4, 0, 2, size > 4 ? WEE_WHITE : WEE_BLACK);
    }
}

static point between(point from, point to, wee_fixed part) {
    return (point){from.x + wee_floor((to.x - from.x) * part + WEE_ONE / 2),
                   from.y + wee_floor((to.y - from.y) * part + WEE_ONE / 2)};
}

/* The corners of the snake from its head, 0, to its tail, `length`. Only those two glide, so that
 * few pixels change. */
static point joint(const snake_state *game, int index) {
    point here = corner_of(game, game->body[index]);
    wee_fixed part = wee_min(game->progress, WEE_ONE);
    if (index == 0) {
        return between(corner_of(game, game->body[1]), here, part);
    }
    return index < game->length ? here
                                : between(here, corner_of(game, game->body[index - 1]), part);
}

static void draw_snake(const snake_state *game) {
    int size = game->cell;
    wee_color skin = wee_has_color() ? WEE_GREEN : WEE_WHITE;
    for (int i = 0; i < game->length && wee_has_color(); i++) {
        draw_stretch(joint(game, i), joint(game, i + 1), size, 0, HEDGE);
    }
    for (int i = 0; i < game->length; i++) {
        draw_stretch(joint(game, i), joint(game, i + 1), size, 1, skin);
    }
    if (game->swallowed < game->length) {
        point meal = joint(game, game->swallowed);
        draw_stretch(meal, meal, size, 0, skin);
    }
    for (int i = 1; i < game->length && size > 4; i++) {
        point spot = joint(game, i);
        wee_fill_rect(spot.x + size / 2 - 1, spot.y + size / 2 - 1, 2, 2,
                      wee_has_color() ? SPOTS : WEE_BLACK);
    }
    draw_head(joint(game, 0), size, game->way, game->stage == SNAKE_DAZED);
}

static void draw_status(const snake_state *game) {
    wee_style style = wee_has_color() && wee_width() >= 120 ? 0 : WEE_SMALL;
    int y = wee_has_color() ? wee_max((game->top - 8) / 2, 0) + (style != 0) : 0;
    int middle = wee_width() / 2;
    wee_number(game->left, y, wee_score(), WEE_WHITE, style);
    wee_draw_sprite(middle - 6, y + (style == 0), &marks_sprite, APPLE_MARK, 0);
    wee_number(middle + 1, y, game->apples_to_go, WEE_YELLOW, style);
    for (int life = 1; life <= game->lives; life++) {
        wee_draw_sprite(wee_width() - game->left - 6 * life + 1, y + (style == 0), &marks_sprite,
                        LIFE_MARK, 0);
    }
}

static void draw_banner(const snake_state *game, const char *text) {
    int width = wee_text_width(text, 0) + 8;
    int x = (wee_width() - width) / 2, y = game->top + game->rows * game->cell / 4 - 6;
    wee_fill_rect(x, y, width, 13, WEE_BLACK);
    wee_rect(x, y, width, 13, WEE_YELLOW);
    wee_text(x + 4, y + 3, text, WEE_WHITE, 0);
}

void wee_snake_draw(const void *state) {
    const snake_state *game = state;
    set_colors(game->garden);
    draw_garden(game);
    if (game->stage != SNAKE_DAZED || game->stage_ticks / BLINK_TICKS % 2 == 0) {
        draw_snake(game);
    }
    draw_status(game);
    if (game->stage == SNAKE_READY) {
        char text[16];
        (void)snprintf(text, sizeof text, "GARDEN %d", game->garden);
        draw_banner(game, text);
    } else if (game->stage == SNAKE_FULL && wee_current_phase() == WEE_PLAY) {
        draw_banner(game, "FULL UP!");
    }
}

/* A snake winds across the screen after an apple that it never reaches. */
static void draw_chase(int middle, int size) {
    int lap = wee_width() + (TITLE_LENGTH + 8) * size / 2;
    int head = (wee_ticks() / 4 + wee_width() * 2 / 3) % lap - 3 * size;
    /* In colour there is first a dark outline, and then the body a pixel inside it. */
    for (int inset = wee_has_color() ? 0 : 1; inset < 2; inset++) {
        for (int i = TITLE_LENGTH * size / 4; i >= 0; i--) {
            int x = head - 2 * i;
            point at = {x, middle - size / 2 + wee_floor(wee_sin(x * 9) * size / 2)};
            draw_stretch(at, at, size, inset, inset == 0 ? HEDGE : WEE_GREEN);
        }
    }
    int y = middle - size / 2 + wee_floor(wee_sin(head * 9) * size / 2);
    draw_head((point){head, y}, size, SNAKE_EAST, false);
    int hop = wee_floor(wee_sin(wee_ticks() % 45 * 4) * size);
    wee_draw_sprite(head + 2 * size, middle - hop, things(size), APPLE, 0);
}

void wee_snake_draw_title(const void *state) {
    const snake_state *game = state;
    int room = wee_height() * 3 / 4;
    const wee_sprite *logo = &logo_sprite;
    logo = wee_width() < logo->width || room < 40 ? &small_logo_sprite : logo;
    set_colors(1);
    for (int y = 0; y < room && wee_has_color(); y += 8) {
        wee_fill_rect(0, y, wee_width(), wee_min(8, room - y), y / 8 % 2 ? MOWN : LAWN);
    }
    for (int i = 0; i < room * wee_width() / 700 && wee_has_color(); i++) {
        wee_draw_sprite(i * i * 37 % wee_width(), i * 53 % (room - 8), things(8), TUFT + i % 3 / 2,
                        0);
    }
    int top = (room - logo->height) / 5;
    wee_draw_sprite(wee_width() / 2, top, logo, 0, WEE_CENTER);
    draw_chase((top + logo->height + room) / 2, game->cell);
}
