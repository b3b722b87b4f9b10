/* Snake. Two buttons turn left and right; one button turns towards the apple. */
#include <stdlib.h>
#include <string.h>
#include <weecade.h>

#include "icon.h"

enum { LONGEST = 400, GOLDEN_EVERY = 5, GOLDEN_TICKS = WEE_MS(4000), OUCH_TICKS = WEE_MS(900) };
enum { LEFT = -1, STRAIGHT = 0, RIGHT = 1 };
enum { FENCE = 2, SCORE_HEIGHT = 8 };
enum { LAWN = WEE_NAVY, MOWN = WEE_SLATE }; /* `start` makes these two green */

typedef struct point {
    int x, y;
} point;

typedef struct garden {
    int radius, cell, columns, rows; /* the snake's half width and the grid, chosen by screen */
    point body[LONGEST + 1];         /* from the head; one more is the cell that the tail leaves */
    int length;
    point heading;
    wee_fixed slide; /* how far the head has come into its cell, from 0 to 1 */
    int turns[2];    /* presses wait for the next cell, so a quick U-turn works */
    point apple;
    int golden; /* ticks for which the apple is worth more */
} garden;

static const wee_sound munch = {.priority = 1, .notes = {{659, 30}, {988, 50}}};
static const wee_sound feast = {.priority = 1, .notes = {{784, 50}, {988, 50}, {1568, 120}}};
static const wee_sound crash = {.priority = 2, .notes = {{330, 90}, {247, 90}, {165, 260}}};

/* ---- The rules ---- */

static int distance(point a, point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static point turned(point way, int turn) {
    return turn == STRAIGHT ? way : (point){-way.y * turn, way.x * turn};
}

static point next_cell(const garden *g, int turn) {
    point way = turned(g->heading, turn);
    return (point){g->body[0].x + way.x, g->body[0].y + way.y};
}

/* Whether a cell is in the garden, and clear of the first `segments` of the snake. */
static bool is_free(const garden *g, point cell, int segments) {
    for (int i = 0; i < segments; i++) {
        if (distance(g->body[i], cell) == 0) {
            return false;
        }
    }
    return cell.x >= 0 && cell.x < g->columns && cell.y >= 0 && cell.y < g->rows;
}

/* Of two turns, the safe one, or else the one that leads nearer to the apple. */
static int better_turn(const garden *g, int one, int other) {
    point a = next_cell(g, one), b = next_cell(g, other);
    bool a_is_safe = is_free(g, a, g->length - 1), b_is_safe = is_free(g, b, g->length - 1);
    if (a_is_safe != b_is_safe) {
        return a_is_safe ? one : other;
    }
    return distance(a, g->apple) <= distance(b, g->apple) ? one : other;
}

static void eat(garden *g) {
    wee_add_score(g->golden ? 5 : 1);
    wee_play(g->golden ? &feast : &munch);
    if (++g->length == wee_min(LONGEST, g->columns * g->rows)) {
        wee_finish(WEE_WON);
        return;
    }
    g->body[g->length] = g->body[g->length - 1];
    g->golden = g->length % GOLDEN_EVERY == 0 ? GOLDEN_TICKS : 0;
    while (!is_free(g, g->apple, g->length)) {
        g->apple.x = wee_random(0, g->columns - 1);
        g->apple.y = wee_random(0, g->rows - 1);
    }
}

static void step(garden *g) {
    point head = next_cell(g, g->turns[0]);
    if (!is_free(g, head, g->length - 1)) { /* the tail moves out of the way */
        wee_play(&crash);
        wee_finish(WEE_OVER);
        return;
    }
    g->heading = turned(g->heading, g->turns[0]);
    g->turns[0] = g->turns[1];
    g->turns[1] = STRAIGHT;
    g->slide = 0;
    memmove(&g->body[1], &g->body[0], g->length * sizeof(point));
    g->body[0] = head;
    if (distance(head, g->apple) == 0) {
        eat(g);
    }
}

static void steer(garden *g) {
    int turn = wee_pressed(WEE_A) ? better_turn(g, RIGHT, LEFT)
                                  : wee_pressed(WEE_RIGHT) - wee_pressed(WEE_LEFT);
    if (turn != STRAIGHT && wee_ticks() > 0) { /* the press that began the game is no turn */
        g->turns[g->turns[0] == STRAIGHT ? 0 : 1] = turn;
        wee_tone(220, 10);
    }
}

static void start(void *state) {
    garden *g = state;
    wee_set_color(LAWN, 0x082410);
    wee_set_color(MOWN, 0x10341C);
    g->radius = wee_clamp(wee_min(wee_width(), wee_height()) / 32, 1, 4);
    g->cell = 2 * g->radius + 2;
    g->columns = (wee_width() - 2 * FENCE + 1) / g->cell;
    g->rows = (wee_height() - SCORE_HEIGHT - 2 * FENCE + 1) / g->cell;
    g->length = 3;
    g->heading.x = 1;
    for (int i = 0; i <= g->length; i++) {
        g->body[i] = (point){g->length - i, 1};
    }
    g->apple = (point){g->columns - 4, 1};
}

static void update(void *state) {
    garden *g = state;
    steer(g);
    g->golden = wee_max(g->golden - 1, 0);
    int cell_ms = wee_max(220 - 3 * g->length, 120) * (wee_fast_pace() ? 2 : 3) / 3;
    g->slide = wee_min(g->slide + WEE_ONE / WEE_MS(cell_ms), WEE_ONE);
    if (g->slide == WEE_ONE) {
        step(g);
    }
}

static wee_buttons autopilot(const void *state) {
    const garden *g = state;
    int turn = better_turn(g, STRAIGHT, better_turn(g, RIGHT, LEFT));
    if (turn == STRAIGHT || g->turns[0] != STRAIGHT || wee_held(WEE_ANY)) {
        return 0;
    }
    if (wee_button_count() == 1) {
        return WEE_A;
    }
    return turn == LEFT ? WEE_LEFT : WEE_RIGHT;
}

/* ---- The picture ---- */

/* The pixel at the middle of a cell, or `part` of the way from there to the next. */
static point between(const garden *g, point from, point to, wee_fixed part) {
    int pixels = wee_floor(g->cell * part);
    return (point){from.x * g->cell + (to.x - from.x) * pixels + g->radius,
                   from.y * g->cell + (to.y - from.y) * pixels + g->radius};
}

static void draw_lawn(const garden *g) {
    int width = g->columns * g->cell - 1, height = g->rows * g->cell - 1;
    wee_origin((wee_width() - width) / 2, (wee_height() + SCORE_HEIGHT - height) / 2);
    wee_rect(-FENCE, -FENCE, width + 2 * FENCE, height + 2 * FENCE, WEE_BROWN);
    wee_fill_rect(-1, -1, width + 2, height + 2, LAWN);
    for (int y = 0; y < g->rows; y++) {
        for (int x = y % 2; x < g->columns; x += 2) {
            wee_fill_rect(x * g->cell, y * g->cell, g->cell - 1, g->cell - 1, MOWN);
        }
    }
}

static void draw_apple(const garden *g) {
    point at = between(g, g->apple, g->apple, 0);
    int r = g->radius;
    wee_fill_circle(at.x, at.y, r, g->golden ? WEE_YELLOW : WEE_RED);
    if (r > 1) {
        wee_pixel(at.x - r / 2, at.y - r / 2, WEE_WHITE);
        wee_line(at.x, at.y - r, at.x + r / 2, at.y - r - r / 2, WEE_GREEN);
    }
    if (g->golden) { /* a ring closes in as the time runs out */
        wee_circle(at.x, at.y, r + 2 + g->cell * g->golden / GOLDEN_TICKS, WEE_YELLOW);
    }
}

static void draw_head(const garden *g, point at, wee_color skin) {
    int r = g->radius;
    point way = g->heading;
    if (distance(g->body[0], g->apple) <= 3) {
        wee_line(at.x, at.y, at.x + way.x * (2 * r + 1), at.y + way.y * (2 * r + 1), WEE_PINK);
    }
    wee_fill_circle(at.x, at.y, r + 1, skin);
    for (int side = LEFT; side <= RIGHT; side += 2) {
        int x = at.x + turned(way, side).x * (r + 2) / 2;
        int y = at.y + turned(way, side).y * (r + 2) / 2;
        wee_fill_circle(x, y, r / 2, WEE_WHITE);
        wee_fill_circle(x + way.x * r / 4, y + way.y * r / 4, r / 4, WEE_BLACK);
    }
}

/* Only the head and the tail slide. The rest lies still, which leaves few pixels to send. */
static void draw_snake(const garden *g) {
    bool hurt = wee_current_phase() == WEE_OVER && wee_ticks() < OUCH_TICKS;
    wee_color skin = hurt && wee_ticks() / WEE_MS(200) % 2 == 0 ? WEE_FOREST : WEE_GREEN;
    int r = g->radius;
    point head = between(g, g->body[1], g->body[0], g->slide), a = head;
    for (int i = 1; i <= g->length; i++) {
        point b = between(g, g->body[i], g->body[i - 1], i == g->length ? g->slide : 0);
        if (a.x == b.x) {
            wee_fill_rect(a.x - r, wee_min(a.y, b.y), 2 * r + 1, abs(a.y - b.y), skin);
        } else {
            wee_fill_rect(wee_min(a.x, b.x), a.y - r, abs(a.x - b.x), 2 * r + 1, skin);
        }
        wee_fill_circle(b.x, b.y, r, skin);
        wee_fill_circle(a.x, a.y, r / 3, WEE_FOREST);
        a = b;
    }
    draw_head(g, head, skin);
}

static void draw(const void *state) {
    wee_number(2, 0, wee_score(), WEE_WHITE, 0);
    wee_number(wee_width() - 2, 0, wee_best(), WEE_GRAY, WEE_ALIGN_RIGHT);
    draw_lawn(state);
    draw_apple(state);
    draw_snake(state);
}

const wee_game snake_game = {
    .name = "snake",
    .title = "SNAKE",
    .state_size = WEE_STATE(garden),
    .start = start,
    .update = update,
    .draw = draw,
    .autopilot = autopilot,
    .icon = &icon_sprite,
    .restart_with_both = true,
    .result_delay = OUCH_TICKS,
};
