/* Draws up to 252 bricks in every frame, each row as three maps: bricks, shadows and marks. */
#include <stdlib.h>
#include <string.h>

#include "../ball/art.h"
#include "arcade.h"
#include "art/art.h"

enum {
    LANTERN_REACH = 22, /* pixels round the ball that show in the dark */
    SWING_TICKS = 6,
};

/* The tiles of the marks. They come again for flat bricks, for narrow ones, and for both. */
enum { NO_MARK, BAR, PLATE, GRIT, CROSS, BUD, ONE_DOT, TWO_DOTS, MARKS = TWO_DOTS };

/* Both ends are included. It is empty if `last` is below `first`. */
typedef struct span {
    int first, last;
} span;

static int mark_of(const arcade_cell *cell) {
    static const uint8_t by_nature[] = {
        [BRICK_UNBREAKABLE] = BAR, [BRICK_ARMORED] = PLATE, [BRICK_SCATTERING] = GRIT,
        [BRICK_EXPLOSIVE] = CROSS, [BRICK_GROWING] = BUD,
    };
    static const uint8_t by_hits_left[] = {[2] = ONE_DOT, [3] = TWO_DOTS, [4] = NO_MARK};
    int mark = by_nature[wee_arcade_bricks[cell->brick].nature];
    return mark ? mark : by_hits_left[cell->hits_left];
}

static bool shows(const arcade_cell *cell) {
    const brick_kind *kind = &wee_arcade_bricks[cell->brick];
    return cell->brick && (kind->nature != BRICK_HIDDEN || cell->hits_left < kind->hits);
}

/* Narrows `columns` to run from the first brick that shows to the last. */
static span occupied(const arcade_cell *cells, span columns) {
    while (columns.first <= columns.last && !shows(&cells[columns.first])) {
        columns.first++;
    }
    while (columns.first < columns.last && !shows(&cells[columns.last])) {
        columns.last--;
    }
    return columns;
}

static void draw_row(const wee_court *court, const arcade_cell *cells, int count, int x, int y) {
    const int width = court->cell_width - 1; /* without the mortar */
    const int height = court->cell_height - 1;
    const bool is_flat = height < marks_sprite.height + 2;
    const bool is_narrow = width < marks_sprite.width + 2;
    const int skipped_marks = (is_flat ? MARKS : 0) + (is_narrow ? 2 * MARKS : 0);
    const bool has_color = wee_has_color();
    uint8_t bricks[LEVEL_COLUMNS] = {0};
    uint8_t shadows[LEVEL_COLUMNS] = {0};
    uint8_t marks[LEVEL_COLUMNS] = {0};
    bool is_marked = false;
    for (int i = 0; i < count; i++) {
        if (shows(&cells[i])) {
            bool is_white = cells[i].fuse || !has_color;
            bricks[i] = (uint8_t)(is_white ? WEE_WHITE : wee_arcade_bricks[cells[i].brick].color);
            wee_color shade = wee_art_shade(bricks[i]);
            shadows[i] = (uint8_t)(shade == WEE_BLACK ? WEE_COLORS : shade);
            int mark = mark_of(&cells[i]);
            marks[i] = (uint8_t)(mark ? mark + skipped_marks : NO_MARK);
            is_marked |= mark != NO_MARK;
        }
    }
    wee_map row = {.columns = (uint16_t)count,
                   .rows = 1,
                   .cell_width = (uint8_t)court->cell_width,
                   .cell_height = (uint8_t)court->cell_height,
                   .gap = 1,
                   .cells = bricks};
    wee_draw_map(x, y, &row, NULL, 0);
    if (has_color && height > 2) {
        row.cell_height = 2;
        row.cells = shadows;
        wee_draw_map(x, y + height - 1, &row, NULL, 0);
    }
    if (is_marked) {
        row.cell_height = marks_sprite.height;
        row.gap = 0;
        row.cells = marks;
        row.tiles = &marks_sprite;
        wee_draw_map(x + (width - marks_sprite.width) / 2, y + (height - marks_sprite.height) / 2,
                     &row, NULL, 0);
    }
}

/* One swing each way. It is for colour only, as a one-colour panel's bus has no room for it. */
static int jolt(const arcade_state *game, int row) {
    int swing = (ARCADE_SHAKE_PERIOD - game->shake_ticks) / SWING_TICKS;
    bool shaken = game->shake_row == ARCADE_EVERY_ROW || abs(row - game->shake_row) <= 1;
    return swing < 2 && shaken ? 1 - 2 * swing : 0;
}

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
    span lit = lit_span(game, ball->x, court->left, court->cell_width, LEVEL_COLUMNS);
    span rows = lit_span(game, ball->y, court->top, court->cell_height, court->rows);
    for (int row = rows.first; row <= rows.last; row++) {
        span columns = occupied(game->cells[row], lit);
        int count = columns.last + 1 - columns.first;
        /* In one colour the mortar goes above, or the top row would merge with the ceiling. */
        int y = wee_cell_top(court, row) + (wee_has_color() ? jolt(game, row) : 1);
        if (count > 0) {
            draw_row(court, &game->cells[row][columns.first], count,
                     wee_cell_left(court, columns.first), y);
        }
    }
}

static void draw_preview(const arcade_level *level) {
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

bool wee_arcade_draw_level(const char *text, size_t size, size_t *place,
                           char title[WEE_TITLE_SIZE]) {
    level_reader reader = {.text = wee_level_set_or_own(text, size)};
    reader.text.next = *place > 0 ? *place : reader.text.next;
    arcade_level level;
    if (!wee_level_read(&reader, &level)) {
        return false;
    }
    *place = reader.text.next;
    memcpy(title, level.title, sizeof level.title);
    draw_preview(&level);
    return true;
}
