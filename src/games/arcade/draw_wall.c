/* Draws up to 252 bricks in every frame. In colour a call for each would cost too much, so a row of
 * them is put together as one sprite. */
#include "../ball/art.h"
#include <string.h>

#include "arcade.h"

enum {
    MARK_WIDTH = 4,
    MARK_HEIGHT = 3,
    STRIP_WORDS = 184,  /* a row of bricks has at most a 22nd of the largest canvas's 4,080 */
    LANTERN_REACH = 22, /* pixels round the ball that show in the dark */
    SWING_TICKS = 6,
};

#define EACH_PIXEL 0x11111111U

/* Both ends are included. It is empty if `last` is below `first`. */
typedef struct span {
    int first, last;
} span;

/* How a brick is drawn on this screen, in pixels. */
typedef struct brick_shape {
    int width, height; /* without the mortar */
    int mark_left, mark_top;
    bool flat; /* it has room for only the middle line of a mark */
    unsigned mark_mask;
} brick_shape;

/* The pixels of a sprite that starts at the screen's left edge. */
typedef struct strip {
    int pitch;
    uint32_t words[STRIP_WORDS];
} strip;

static brick_shape shape_in(const wee_court *court) {
    int width = court->cell_width - 1;
    int height = court->cell_height - 1;
    return (brick_shape){width,
                         height,
                         (width - MARK_WIDTH) / 2,
                         (height - MARK_HEIGHT) / 2,
                         .flat = height < MARK_HEIGHT + 2,
                         .mark_mask = width < MARK_WIDTH + 2 ? 0x666 : 0xFFF};
}

/* A hexadecimal digit for each line, the top one last; the second of a pair is for flat bricks. */
static unsigned mark_of(const brick_shape *shape, const arcade_cell *cell) {
    static const uint16_t by_nature[][2] = {
        [BRICK_UNBREAKABLE] = {0x0F0, 0x0F0}, [BRICK_ARMORED] = {0xFFF, 0x0F0},
        [BRICK_SCATTERING] = {0x5A5, 0x0F0},  [BRICK_EXPLOSIVE] = {0x969, 0x060},
        [BRICK_GROWING] = {0x6F6, 0x0A0},
    };
    static const uint16_t by_hits_left[][2] = {
        [2] = {0x060, 0x040}, [3] = {0x606, 0x090}, [4] = {0}};
    return (by_nature[wee_arcade_bricks[cell->brick].nature][shape->flat] |
            by_hits_left[cell->hits_left][shape->flat]) &
           shape->mark_mask;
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

/* ---- In colour ---- */

/* Paints a line from x, then a pixel of mortar at `end`. The rest of that word is left black, ready
 * for the next brick. */
static inline void extend_line(uint32_t *line, unsigned x, unsigned end, wee_color color) {
    uint32_t ink = (uint32_t)color * EACH_PIXEL;
    uint32_t *word = &line[x / 8];
    uint32_t pixels = (x % 8 ? *word : 0) | ink >> x % 8 * 4;
    for (; word != &line[end / 8]; pixels = ink) {
        *word++ = pixels;
    }
    *word = pixels & ~(UINT32_MAX >> end % 8 * 4);
}

static void cut_mark(strip *row, unsigned x, int y, unsigned mark) {
    static const uint16_t pixels_of[] = {0x0000, 0x000F, 0x00F0, 0x00FF, 0x0F00, 0x0F0F,
                                         0x0FF0, 0x0FFF, 0xF000, 0xF00F, 0xF0F0, 0xF0FF,
                                         0xFF00, 0xFF0F, 0xFFF0, 0xFFFF};
    unsigned shift = x % 8 * 4;
    int pitch = row->pitch;
    for (uint32_t *word = &row->words[y * pitch + (int)x / 8]; mark; word += pitch) {
        uint32_t pixels = (uint32_t)pixels_of[mark & 0xF] << 16;
        word[0] &= ~(pixels >> shift);
        if (shift > 16) {
            word[1] &= ~(pixels << (32 - shift));
        }
        mark >>= MARK_WIDTH;
    }
}

static void draw_color_row(const brick_shape *shape, const arcade_cell *cells, int count, int left,
                           int y) {
    const unsigned start = (unsigned)left % 8;
    const unsigned step = (unsigned)shape->width + 1;
    const int width = (int)start + count * (int)step;
    const int pitch = (width + 7) / 8;
    const bool shaded = shape->height > 2;
    strip row;
    row.pitch = pitch;
    uint32_t *last_line = &row.words[(shape->height - 1) * pitch];
    row.words[0] = last_line[0] = WEE_BLACK;
    unsigned x = start;
    for (int i = 0; i < count; i++, x += step) {
        wee_color color = cells[i].fuse ? WEE_WHITE : wee_arcade_bricks[cells[i].brick].color;
        color = shows(&cells[i]) ? color : WEE_BLACK;
        extend_line(row.words, x, x + step - 1, color);
        extend_line(last_line, x, x + step - 1, shaded ? wee_art_shade(color) : color);
    }
    for (uint32_t *word = &row.words[pitch]; word < last_line; word++) {
        *word = word[-pitch];
    }
    x = start + (unsigned)shape->mark_left;
    for (int i = 0; i < count; i++, x += step) {
        unsigned mark = mark_of(shape, &cells[i]);
        if (mark) {
            cut_mark(&row, x, shape->mark_top, mark);
        }
    }
    const wee_sprite sprite = {(uint8_t)width, (uint8_t)shape->height, .transparent = WEE_COLORS,
                               .pixels = row.words};
    wee_draw_sprite(left - (int)start, y, &sprite, 0, 0);
}

/* ---- In one colour, where the screen is short and the bricks are few ---- */

static void draw_plain_row(const brick_shape *shape, const arcade_cell *cells, int count, int x,
                           int y) {
    for (int i = 0; i < count; i++, x += shape->width + 1) {
        if (!shows(&cells[i])) {
            continue;
        }
        wee_fill_rect(x, y, shape->width, shape->height, WEE_WHITE);
        unsigned mark = mark_of(shape, &cells[i]);
        if (mark) {
            const uint8_t lines[MARK_HEIGHT] = {(uint8_t)(mark << 4), (uint8_t)mark,
                                                (uint8_t)(mark >> 4)};
            wee_bitmap(x + shape->mark_left, y + shape->mark_top, lines, MARK_WIDTH, MARK_HEIGHT,
                       WEE_BLACK);
        }
    }
}

/* ---- The wall ---- */

/* One swing each way. It is for colour only, as a one-colour panel's bus has no room for it. */
static int jolt(const arcade_state *game, int row) {
    int swing = (ARCADE_SHAKE_PERIOD - game->shake_ticks) / SWING_TICKS;
    bool shaken = game->shake_row == ARCADE_EVERY_ROW || wee_magnitude(row - game->shake_row) <= 1;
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
    const brick_shape shape = shape_in(court);
    span lit = lit_span(game, ball->x, court->left, court->cell_width, LEVEL_COLUMNS);
    span rows = lit_span(game, ball->y, court->top, court->cell_height, court->rows);
    for (int row = rows.first; row <= rows.last; row++) {
        span columns = occupied(game->cells[row], lit);
        const arcade_cell *cells = &game->cells[row][columns.first];
        int count = columns.last + 1 - columns.first;
        int x = wee_cell_left(court, columns.first);
        int y = wee_cell_top(court, row);
        if (!wee_has_color()) {
            /* The mortar goes above, or the top row would merge with the ceiling. */
            draw_plain_row(&shape, cells, count, x, y + 1);
        } else if (count > 0) {
            draw_color_row(&shape, cells, count, x, y + jolt(game, row));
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
    level_reader reader = {
        .text = text ? wee_level_text_open(text, size)
                     : wee_level_text_open(wee_arcade_own_levels, wee_arcade_own_levels_size)};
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
