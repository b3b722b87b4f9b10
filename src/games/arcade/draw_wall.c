/* Draws up to 252 bricks in every frame, so it never draws one at a time: a run of like bricks is
 * a single bar, the mortar is ruled down many rows at once, and a row's marks are one bitmap. */
#include "games/arcade/arcade.h"
#include "games/ball/art.h"

enum {
    MARK_WIDTH = 4,
    MARK_HEIGHT = 3,
    MARK_ROW_BYTES = 240 / 8,
    LANTERN_REACH = 22, /* pixels round the ball that show in the dark */
    SWING_TICKS = 6,
};

/* Both ends are included. It is empty if `last` is below `first`. */
typedef struct span {
    int first, last;
} span;

typedef struct wall_painter {
    const wee_court *court;
    bool has_color;
    bool flat; /* bricks have room for only the middle line of a mark */
    unsigned mark_mask;
    span columns;
    /* For the row being drawn. */
    span marked;
    unsigned all_marks; /* joined with | */
    uint16_t marks[LEVEL_COLUMNS];
} wall_painter;

/* A hexadecimal digit for each line, from the top; the second of each pair is for flat bricks. */
static unsigned mark_of(const wall_painter *painter, const arcade_cell *cell) {
    static const uint16_t by_nature[][2] = {
        [BRICK_UNBREAKABLE] = {0x0F0, 0x0F0}, [BRICK_ARMORED] = {0xFFF, 0x0F0},
        [BRICK_SCATTERING] = {0x5A5, 0x0F0},  [BRICK_EXPLOSIVE] = {0x969, 0x060},
        [BRICK_GROWING] = {0x6F6, 0x0A0},
    };
    static const uint16_t by_hits_left[][2] = {[2] = {0x060, 0x040}, [3] = {0x606, 0x090}};
    return (by_nature[wee_arcade_bricks[cell->brick].nature][painter->flat] |
            by_hits_left[cell->hits_left][painter->flat]) &
           painter->mark_mask;
}

static void add_marks(wall_painter *painter, span run, unsigned mark) {
    if (painter->all_marks == 0) {
        painter->marked = (span){run.first, run.first - 1};
    }
    painter->all_marks |= mark;
    while (painter->marked.last < run.last) {
        int column = ++painter->marked.last;
        painter->marks[column] = (uint16_t)(column < run.first ? 0 : mark);
    }
}

/* Packs one line of the row's marks, a cell apart, and returns the byte after it. */
static uint8_t *pack_marks(const wall_painter *painter, int line, uint8_t *out) {
    int pitch = painter->court->cell_width;
    int shift = (MARK_HEIGHT - 1 - line) * MARK_WIDTH;
    uint32_t bits = 0;
    int count = MARK_WIDTH - pitch;
    for (int column = painter->marked.first; column <= painter->marked.last; column++) {
        bits = bits << pitch | (painter->marks[column] >> shift & 0xFU);
        for (count += pitch; count > 8; count -= 8) {
            *out++ = (uint8_t)(bits >> (count - 8));
        }
    }
    *out = (uint8_t)(bits << (8 - count));
    return out + 1;
}

static void draw_marks(const wall_painter *painter, int y) {
    const wee_court *court = painter->court;
    /* Most rows use only the middle line of their marks. */
    span lines = painter->all_marks & 0xF0F ? (span){0, MARK_HEIGHT - 1} : (span){1, 1};
    uint8_t bits[MARK_HEIGHT * MARK_ROW_BYTES];
    uint8_t *end = bits;
    for (int line = lines.first; line <= lines.last; line++) {
        end = pack_marks(painter, line, end);
    }
    span marked = painter->marked;
    wee_bitmap(wee_cell_left(court, marked.first) + (court->cell_width - 1 - MARK_WIDTH) / 2,
               y + (court->cell_height - 1 - MARK_HEIGHT) / 2 + lines.first, bits,
               (marked.last - marked.first) * court->cell_width + MARK_WIDTH,
               lines.last + 1 - lines.first, WEE_BLACK);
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
    painter->all_marks = 0;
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
    if (painter->all_marks) {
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
