/* Snake: eat through eight gardens. This is what its rules, drawing and autopilot share. */
#ifndef WEE_GAMES_SNAKE_H
#define WEE_GAMES_SNAKE_H

#include "weecade.h"

enum {
    SNAKE_SIDE_MAX = 32, /* cells, so that a row is the bits of one word */
    SNAKE_LENGTH_MAX = 96,
    SNAKE_GARDENS = 8,
    SNAKE_BERRY_TICKS = WEE_MS(6000),
};

/* Clockwise. */
enum { SNAKE_EAST, SNAKE_SOUTH, SNAKE_WEST, SNAKE_NORTH, SNAKE_WAYS };

typedef enum snake_stage { SNAKE_READY, SNAKE_CRAWLING, SNAKE_DAZED, SNAKE_FULL } snake_stage;

typedef struct snake_cell {
    int8_t x, y;
} snake_cell;

/* A bit for each cell. */
typedef struct snake_grid {
    uint32_t rows[SNAKE_SIDE_MAX];
} snake_grid;

typedef struct snake_state {
    int cell, columns, rows, left, top; /* the garden on this screen */
    int garden, lives, apples_to_go;
    int stage, stage_ticks; /* a snake_stage */
    snake_grid rocks;
    snake_cell body[SNAKE_LENGTH_MAX]; /* from the head; one past the tail is where that was */
    int length, growth;                /* cells that it has, and has still to gain */
    int way;                           /* that its head faces, such as SNAKE_EAST */
    int turns[2], turn_count;          /* ways that were asked for and are yet to be taken */
    wee_fixed progress;                /* from the last cell to this one */
    int dial;                          /* where it pointed at its last turn, or -1 */
    snake_cell apple, berry;
    int berry_ticks; /* until the berry goes, or 0 if there is none */
    int swallowed;   /* the part of the body that the last meal has reached */
} snake_state;

static inline snake_cell snake_step(snake_cell from, int way) {
    return (snake_cell){(int8_t)(from.x + (way == SNAKE_EAST) - (way == SNAKE_WEST)),
                        (int8_t)(from.y + (way == SNAKE_SOUTH) - (way == SNAKE_NORTH))};
}

/* The button of a d-pad that asks for a way. */
static inline wee_buttons snake_button(int way) {
    static const wee_buttons buttons[SNAKE_WAYS] = {WEE_RIGHT, WEE_DOWN, WEE_LEFT, WEE_UP};
    return buttons[way];
}

static inline bool snake_same(snake_cell a, snake_cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool snake_grid_has(const snake_grid *grid, snake_cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < SNAKE_SIDE_MAX && cell.y < SNAKE_SIDE_MAX &&
           (grid->rows[cell.y] >> cell.x & 1);
}

/* ---- garden.c ---- */

void wee_snake_fit_screen(snake_state *game);
void wee_snake_lay_rocks(snake_state *game);

/* The cells that the head may enter: no wall, rock or body, apart from the tail that moves on. */
snake_grid wee_snake_open_cells(const snake_state *game);

snake_cell wee_snake_place_for_food(const snake_state *game);

/* ---- steering.c ---- */

/* Notes the turns that the player asks for, on whatever controls there are. */
void wee_snake_steer(snake_state *game);

/* The way that one button turns: towards the apple, unless that side is blocked. */
int wee_snake_likely_turn(const snake_state *game);

/* ---- draw.c and autopilot.c ---- */

void wee_snake_draw(const void *state);
void wee_snake_draw_title(const void *state);
wee_buttons wee_snake_autopilot(const void *state);

#endif
