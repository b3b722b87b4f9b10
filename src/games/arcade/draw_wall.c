/* Draws up to 252 bricks in every frame, so it never draws one at a time: a run of one colour is
 * a single bar, the mortar is ruled across all rows at once, and a row's marks are one bitmap. */
#include "games/arcade/arcade.h"
#include "games/ball/art.h"

enum {
    MARK_WIDTH = 4,
    MARK_HEIGHT = 3,
    MARK_ROW_BYTES = 240 / 8 + 1,
    LANTERN_REACH = 22, /* pixels round the ball that show in the dark */
};

/* A mark has a hexadecimal digit for each row. A flat brick has room only for one row. */
static unsigned mark_of(const arcade_cell *cell, bool flat) {
    static const uint16_t by_nature[][2] = {
        [BRICK_UNBREAKABLE] = {0xFFF, 0xF00}, [BRICK_ARMORED] = {0xFFF, 0xF00},
        [BRICK_SCATTERING] = {0x5A5, 0xF00},  [BRICK_EXPLOSIVE] = {0x969, 0x600},
        [BRICK_GROWING] = {0x6F6, 0xA00},
    };
    static const uint16_t by_hits_left[][2] = {[2] = {0x060, 0x400}, [3] = {0x606, 0x900}};
    return by_nature[wee_arcade_bricks[cell->brick].nature][flat] |
           by_hits_left[cell->hits_left][flat];
}

static wee_color color_of(const arcade_cell *cell) {
    const brick_kind *kind = &wee_arcade_bricks[cell->brick];
    if (cell->brick == 0 || (kind->nature == BRICK_HIDDEN && cell->hits_left == kind->hits)) {
        return WEE_BLACK;
    }
    return cell->fuse || !wee_has_color() ? WEE_WHITE : kind->color;
}

static void draw_bar(int x, int y, int width, int height, wee_color color) {
    bool shaded = height > 2 && wee_has_color();
    wee_fill_rect(x, y, width, height - shaded, color);
    if (shaded) {
        wee_fill_rect(x, y + height - 1, width, 1, wee_art_shade(color));
    }
}

static void add_mark(uint8_t (*marks)[MARK_ROW_BYTES], int x, unsigned mark) {
    for (int row = MARK_HEIGHT - 1; row >= 0; row--, mark >>= MARK_WIDTH) {
        unsigned bits = (mark & 0xF) << (16 - MARK_WIDTH - x % 8);
        marks[row][x / 8] |= (uint8_t)(bits >> 8);
        marks[row][x / 8 + 1] |= (uint8_t)bits;
    }
}

/* Returns whether any brick showed. */
static bool draw_row(const arcade_state *game, int row, int first, int last) {
    const wee_court *court = &game->court;
    int y = wee_cell_top(court, row);
    int height = court->cell_height - 1;
    uint8_t marks[MARK_HEIGHT][MARK_ROW_BYTES] = {{0}};
    bool flat = height < MARK_HEIGHT + 2;
    unsigned shown_bits = court->cell_width - 1 < MARK_WIDTH + 2 ? 0x666 : 0xFFF;
    bool marked = false;
    bool shown = false;
    wee_color run_color = WEE_BLACK;
    int run_start = first;
    for (int column = first; column <= last + 1; column++) {
        wee_color color = column <= last ? color_of(&game->cells[row][column]) : WEE_BLACK;
        if (color != run_color) {
            if (run_color != WEE_BLACK) {
                draw_bar(wee_cell_left(court, run_start), y,
                         (column - run_start) * court->cell_width - 1, height, run_color);
                shown = true;
            }
            run_color = color;
            run_start = column;
        }
        unsigned mark =
            color == WEE_BLACK ? 0 : mark_of(&game->cells[row][column], flat) & shown_bits;
        if (mark) {
            add_mark(marks, column * court->cell_width + (court->cell_width - 1 - MARK_WIDTH) / 2,
                     mark);
            marked = true;
        }
    }
    if (marked) {
        int mark_height = flat ? 1 : MARK_HEIGHT;
        wee_bitmap(court->left, y + wee_max((height - mark_height) / 2, 1), marks[0],
                   8 * MARK_ROW_BYTES, mark_height, WEE_BLACK);
    }
    return shown;
}

/* The cells along one axis that show. */
typedef struct span {
    int first, last;
} span;

static span lit_span(const arcade_state *game, wee_fixed ball, int origin, int pitch, int count) {
    if (!arcade_has(game, EFFECT_DARKNESS)) {
        return (span){0, count - 1};
    }
    int place = wee_floor(ball) - origin;
    return (span){wee_max((place - LANTERN_REACH) / pitch, 0),
                  wee_min((place + LANTERN_REACH) / pitch, count - 1)};
}

void wee_arcade_draw_wall(const arcade_state *game) {
    const wee_court *court = &game->court;
    const wee_ball *ball = &game->balls[0].flight;
    span columns = lit_span(game, ball->x, court->left, court->cell_width, LEVEL_COLUMNS);
    span rows = lit_span(game, ball->y, court->top, court->cell_height, court->rows);
    span shown = {court->rows, -1};
    for (int row = rows.first; row <= rows.last; row++) {
        if (draw_row(game, row, columns.first, columns.last)) {
            shown = (span){wee_min(shown.first, row), row};
        }
    }
    for (int column = columns.first + 1; column <= columns.last; column++) {
        wee_fill_rect(wee_cell_left(court, column) - 1, wee_cell_top(court, shown.first), 1,
                      (shown.last + 1 - shown.first) * court->cell_height, WEE_BLACK);
    }
}

void wee_arcade_draw_preview(const arcade_level *level) {
    arcade_state game = {.court = wee_arcade_court()};
    wee_arcade_build_wall(&game, level);
    for (int row = 0; row < LEVEL_ROWS; row++) {
        for (int column = 0; column < LEVEL_COLUMNS; column++) {
            arcade_cell *cell = &game.cells[row][column];
            if (wee_arcade_bricks[cell->brick].nature == BRICK_HIDDEN) {
                cell->hits_left--; /* it shows once it has been hit */
            }
        }
    }
    wee_clear(WEE_BLACK);
    wee_arcade_draw_wall(&game);
}
