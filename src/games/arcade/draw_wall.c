/* Draws up to 252 bricks in every frame, so it never draws one at a time: a run of like bricks is
 * a single bar, the mortar is ruled down many rows at once, and a row's marks are one bitmap. */
#include <string.h>

#include "games/arcade/arcade.h"
#include "games/ball/art.h"

enum {
    MARK_WIDTH = 4,
    MARK_HEIGHT = 3,
    MARK_ROW_BYTES = 240 / 8 + 2,
    LANTERN_REACH = 22, /* pixels round the ball that show in the dark */
    SWING_TICKS = 6,
};

/* Both ends are included. It is empty if `last` is below `first`. */
typedef struct span {
    int first, last;
} span;

/* The marks of one row of bricks, from the court's left. */
typedef struct mark_strip {
    uint8_t bits[MARK_HEIGHT][MARK_ROW_BYTES];
    span bytes; /* that hold any */
} mark_strip;

typedef struct wall_painter {
    const wee_court *court;
    bool has_color;
    bool flat; /* bricks have room for only one row of a mark */
    unsigned mark_mask;
    span columns;
    mark_strip marks;
} wall_painter;

/* A hexadecimal digit for each row, from the top. */
static unsigned mark_of(const wall_painter *painter, const arcade_cell *cell) {
    static const uint16_t by_nature[][2] = {
        [BRICK_UNBREAKABLE] = {0x0F0, 0xF00}, [BRICK_ARMORED] = {0xFFF, 0xF00},
        [BRICK_SCATTERING] = {0x5A5, 0xF00},  [BRICK_EXPLOSIVE] = {0x969, 0x600},
        [BRICK_GROWING] = {0x6F6, 0xA00},
    };
    static const uint16_t by_hits_left[][2] = {[2] = {0x060, 0x400}, [3] = {0x606, 0x900}};
    return (by_nature[wee_arcade_bricks[cell->brick].nature][painter->flat] |
            by_hits_left[cell->hits_left][painter->flat]) &
           painter->mark_mask;
}

static void add_marks(wall_painter *painter, span run, unsigned mark) {
    mark_strip *marks = &painter->marks;
    unsigned pitch = (unsigned)painter->court->cell_width;
    unsigned x = (unsigned)run.first * pitch + (pitch - 1 - MARK_WIDTH) / 2;
    if (marks->bytes.last < 0) {
        *marks = (mark_strip){.bytes.first = (int)x / 8};
    }
    for (int column = run.first; column <= run.last; column++, x += pitch) {
        for (int row = 0; row < MARK_HEIGHT; row++) {
            unsigned bits = (mark << (row + 1) * MARK_WIDTH & 0xF000) >> x % 8;
            marks->bits[row][x / 8] |= (uint8_t)(bits >> 8);
            marks->bits[row][x / 8 + 1] = (uint8_t)bits;
        }
    }
    marks->bytes.last = (int)(x - pitch + MARK_WIDTH - 1) / 8;
}

static void draw_marks(const wall_painter *painter, int y) {
    const wee_court *court = painter->court;
    span bytes = painter->marks.bytes;
    int width = bytes.last + 1 - bytes.first;
    int height = painter->flat ? 1 : MARK_HEIGHT;
    uint8_t bits[MARK_HEIGHT * MARK_ROW_BYTES];
    for (int row = 0; row < height; row++) {
        memcpy(bits + row * width, painter->marks.bits[row] + bytes.first, (size_t)width);
    }
    wee_bitmap(court->left + 8 * bytes.first, y + wee_max((court->cell_height - 1 - height) / 2, 1),
               bits, 8 * width, height, WEE_BLACK);
}

static void draw_run(wall_painter *painter, const arcade_cell *cell, span run, int y) {
    const wee_court *court = painter->court;
    wee_color color =
        cell->fuse || !painter->has_color ? WEE_WHITE : wee_arcade_bricks[cell->brick].color;
    int x = wee_cell_left(court, run.first);
    int width = (run.last + 1 - run.first) * court->cell_width - 1;
    int height = court->cell_height - 1;
    if (height > 2 && painter->has_color) {
        wee_fill_rect(x, y + --height, width, 1, wee_art_shade(color));
    }
    wee_fill_rect(x, y, width, height, color);
    unsigned mark = mark_of(painter, cell);
    if (mark) {
        add_marks(painter, run, mark);
    }
}

static bool shows(const arcade_cell *cell) {
    const brick_kind *kind = &wee_arcade_bricks[cell->brick];
    return cell->brick && (kind->nature != BRICK_HIDDEN || cell->hits_left < kind->hits);
}

static bool look_alike(const arcade_cell *one, const arcade_cell *other) {
    return one->brick == other->brick && one->hits_left == other->hits_left &&
           !one->fuse == !other->fuse;
}

/* Returns a bit for each column that is joined to the one on its left, and so needs mortar. */
static unsigned draw_row(wall_painter *painter, const arcade_cell *cells, int y) {
    unsigned joints = 0;
    int last = painter->columns.last;
    painter->marks.bytes.last = -1;
    for (int column = painter->columns.first; column <= last; column++) {
        const arcade_cell *cell = &cells[column];
        if (shows(cell)) {
            int first = column;
            while (column < last && look_alike(cell, &cells[column + 1])) {
                joints |= 1U << ++column;
            }
            draw_run(painter, cell, (span){first, column}, y);
        }
    }
    if (painter->marks.bytes.last >= 0) {
        draw_marks(painter, y);
    }
    return joints;
}

/* One swing each way. A one-colour panel's bus has no room for it. */
static int jolt(const arcade_state *game, int row) {
    int swing = (ARCADE_SHAKE_PERIOD - game->shake_ticks) / SWING_TICKS;
    bool shaken = game->shake_row == ARCADE_EVERY_ROW || wee_magnitude(row - game->shake_row) <= 1;
    return swing < 2 && shaken && wee_has_color() ? 1 - 2 * swing : 0;
}

static span lit_span(const arcade_state *game, wee_fixed ball, int origin, int pitch, int count) {
    if (!arcade_has(game, EFFECT_DARKNESS)) {
        return (span){0, count - 1};
    }
    int place = wee_floor(ball) - origin;
    return (span){wee_max((place - LANTERN_REACH) / pitch, 0),
                  wee_min((place + LANTERN_REACH) / pitch, count - 1)};
}

/* Rules each column's mortar from its first joint to its last. */
static void draw_mortar(const wee_court *court, const uint16_t *joints, span rows) {
    for (int column = 1; column < LEVEL_COLUMNS; column++) {
        span joined = rows;
        while (joined.first <= joined.last && !(joints[joined.first] >> column & 1)) {
            joined.first++;
        }
        while (joined.first < joined.last && !(joints[joined.last] >> column & 1)) {
            joined.last--;
        }
        wee_fill_rect(wee_cell_left(court, column) - 1, wee_cell_top(court, joined.first) - 1, 1,
                      (joined.last + 1 - joined.first) * court->cell_height + 1, WEE_BLACK);
    }
}

void wee_arcade_draw_wall(const arcade_state *game) {
    const wee_court *court = &game->court;
    const wee_ball *ball = &game->balls[0].flight;
    wall_painter painter = {
        .court = court,
        .has_color = wee_has_color(),
        .flat = court->cell_height - 1 < MARK_HEIGHT + 2,
        .mark_mask = court->cell_width - 1 < MARK_WIDTH + 2 ? 0x666 : 0xFFF,
        .columns = lit_span(game, ball->x, court->left, court->cell_width, LEVEL_COLUMNS),
    };
    span rows = lit_span(game, ball->y, court->top, court->cell_height, court->rows);
    span joined = {0, -1};
    uint16_t joints[LEVEL_ROWS] = {0};
    for (int row = rows.first; row <= rows.last; row++) {
        int y = wee_cell_top(court, row) + jolt(game, row);
        joints[row] = (uint16_t)draw_row(&painter, game->cells[row], y);
        joined.last = joints[row] ? row : joined.last;
    }
    draw_mortar(court, joints, joined);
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
