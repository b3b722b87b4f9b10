/* Stack's picture: the well, with the held piece and the figures beside it and the queue beyond. */
#include <stdio.h>

#include "art/art.h"
#include "stack.h"

enum { WELL_ROWS = STACK_ROWS - STACK_HIDDEN_ROWS, LABEL_HEIGHT = 7, PANEL_MIN = 23 };

typedef struct layout {
    int cell;
    int left, top;     /* of the well's first row; a screen that is too low cuts rows off */
    int panel;         /* the width of a box beside the well */
    int near_x, far_x; /* of the boxes on each side; equal if there is room on one side only */
} layout;

typedef struct shading {
    uint8_t body, light, dark;
} shading;

static const shading shadings[STACK_SHAPES + 1] = {
    [STACK_NONE] = {WEE_SLATE, WEE_GRAY, WEE_NAVY},  [STACK_I] = {WEE_CYAN, WEE_WHITE, WEE_BLUE},
    [STACK_O] = {WEE_YELLOW, WEE_WHITE, WEE_ORANGE}, [STACK_T] = {WEE_PURPLE, WEE_PINK, WEE_SLATE},
    [STACK_S] = {WEE_GREEN, WEE_YELLOW, WEE_FOREST}, [STACK_Z] = {WEE_RED, WEE_PINK, WEE_BROWN},
    [STACK_J] = {WEE_BLUE, WEE_CYAN, WEE_SLATE},     [STACK_L] = {WEE_ORANGE, WEE_PEACH, WEE_BROWN},
};

void wee_stack_draw_block(int x, int y, int size, int shape) {
    if (!wee_has_color()) {
        wee_fill_rect(x, y, size, size, WEE_WHITE);
        if (size > 2 && shape % 2 == 0) {
            wee_fill_rect(x + 1, y + 1, size - 2, size - 2, WEE_BLACK);
        }
        return;
    }
    const shading *colors = &shadings[shape];
    wee_fill_rect(x, y, size, size, colors->dark);
    wee_fill_rect(x, y, size - 1, size - 1, colors->body);
    wee_fill_rect(x + (size > 4), y + (size > 4), size / 3, 1, colors->light);
}

void wee_stack_draw_wallpaper(int level) {
    const wee_sprite *paper = &paper_sprite;
    for (int y = 0; y < wee_height(); y += paper->height) {
        for (int x = 0; x < wee_width(); x += paper->width) {
            wee_draw_sprite(x, y, paper, level - 1, 0);
        }
    }
}

static int highest_row(const stack_state *game) {
    int cell = 0;
    while (cell < STACK_ROWS * STACK_COLUMNS &&
           !game->well.cells[cell / STACK_COLUMNS][cell % STACK_COLUMNS]) {
        cell++;
    }
    return cell / STACK_COLUMNS;
}

/* After a hard drop the well sinks by a pixel. In one colour that would be too much to send. */
static int jolt(const stack_state *game) {
    return game->thud > 0 && wee_has_color() ? 1 : 0;
}

static layout fit_screen(const stack_state *game) {
    int cell = wee_min(wee_height() / WELL_ROWS, (wee_width() - PANEL_MIN - 6) / STACK_COLUMNS);
    layout at = {.cell = wee_clamp(cell, 2, wee_width() < 2 * wee_height() ? 7 : 4)};
    int spare = wee_width() - STACK_COLUMNS * at.cell;
    bool both_sides = spare >= 2 * (PANEL_MIN + 2);
    at.panel = wee_min(both_sides ? spare / 2 - 4 : spare - 6, 37);
    at.left = both_sides ? spare / 2 : 2;
    at.far_x = at.left + STACK_COLUMNS * at.cell + 3 + (spare > 90);
    at.near_x = both_sides ? at.left - at.panel - 3 - (spare > 90) : at.far_x;
    int hidden = WELL_ROWS * at.cell - wee_height();
    if (hidden <= 0) {
        at.top = -hidden / 2;
    } else { /* the screen shows the floor of the well until the stack is half-way up */
        at.top = highest_row(game) < STACK_ROWS / 2 ? 0 : -hidden;
    }
    at.top += jolt(game);
    return at;
}

static void draw_box(int x, int y, int width, int height) {
    wee_fill_rect(x - 1, y - 1, width + 2, height + 2, WEE_BLACK);
    wee_fill_rect(x + 1, y, width - 2, 1, WEE_GRAY);
    wee_fill_rect(x + 1, y + height - 1, width - 2, 1, WEE_GRAY);
    wee_fill_rect(x, y + 1, 1, height - 2, WEE_GRAY);
    wee_fill_rect(x + width - 1, y + 1, 1, height - 2, WEE_GRAY);
}

static int row_y(const layout *at, int row) {
    return at->top + (row - STACK_HIDDEN_ROWS) * at->cell;
}

static void draw_piece(const layout *at, stack_piece piece, bool is_ghost) {
    for (int block = 0; block < STACK_BLOCKS; block++) {
        stack_cell cell = wee_stack_block(piece, block);
        int x = at->left + cell.x * at->cell, y = row_y(at, cell.y);
        if (!is_ghost) {
            wee_stack_draw_block(x, y, at->cell, piece.shape);
        } else if (wee_has_color()) {
            wee_rect(x, y, at->cell, at->cell, WEE_SLATE);
        } else {
            wee_pixel(x + at->cell / 2, y + at->cell / 2, WEE_WHITE);
        }
    }
}

/* A full row flashes, and then opens from the middle. */
static void draw_clearing(const stack_state *game, const layout *at, int row) {
    int width = STACK_COLUMNS * at->cell;
    int left = wee_min(width / 2, width * game->clearing * 2 / (3 * STACK_CLEAR_TICKS));
    wee_fill_rect(at->left, row_y(at, row), left, at->cell, WEE_WHITE);
    wee_fill_rect(at->left + width - left, row_y(at, row), left, at->cell, WEE_WHITE);
}

static void draw_well(const stack_state *game, const layout *at) {
    int width = STACK_COLUMNS * at->cell, height = WELL_ROWS * at->cell;
    draw_box(at->left - 2, at->top - 2, width + 4, height + 4);
    wee_clip(at->left, at->top, width, height);
    for (int x = 1; x < STACK_COLUMNS && wee_has_color(); x++) {
        wee_fill_rect(at->left + x * at->cell - 1, at->top, 1, height, WEE_NAVY);
    }
    /* A lost game turns to stone from the floor up. */
    int stone = wee_current_phase() == WEE_OVER ? STACK_ROWS - wee_ticks() / 4 : STACK_ROWS;
    for (int row = STACK_HIDDEN_ROWS; row < STACK_ROWS; row++) {
        if (game->full_rows & 1U << row) {
            draw_clearing(game, at, row);
            continue;
        }
        for (int column = 0; column < STACK_COLUMNS; column++) {
            int shape = game->well.cells[row][column];
            if (shape) {
                wee_stack_draw_block(at->left + column * at->cell, row_y(at, row), at->cell,
                                     row >= stone ? STACK_NONE : shape);
            }
        }
    }
    if (game->piece.shape) {
        draw_piece(at, wee_stack_landing(&game->well, game->piece), true);
        draw_piece(at, game->piece, false);
    }
    wee_clip(0, 0, wee_width(), wee_height());
}

/* Boxes, one below another. One that would run off the screen is left out. */
typedef struct column {
    int x, y, width;
    bool has_labels;
} column;

/* Returns the top of the box's contents. */
static int add_box(column *boxes, const char *label, int contents) {
    int top = boxes->y + 2 + (boxes->has_labels ? LABEL_HEIGHT : 0);
    if (top + contents + 2 > wee_height()) {
        return wee_height();
    }
    draw_box(boxes->x, boxes->y, boxes->width, top + contents + 2 - boxes->y);
    if (boxes->has_labels) {
        wee_text(boxes->x + boxes->width / 2, boxes->y + 2, label, WEE_GRAY,
                 WEE_SMALL | WEE_CENTER);
    }
    boxes->y = top + contents + 3 + wee_height() / 50;
    return top;
}

static void add_shapes(column *boxes, const char *label, const int *shapes, int count, int size) {
    int top = add_box(boxes, label, (3 * count - 1) * size + 1);
    for (int i = 0; i < count && shapes[i]; i++) {
        int width = shapes[i] == STACK_I ? 4 : shapes[i] == STACK_O ? 2 : 3;
        int x = boxes->x + (boxes->width - width * size) / 2;
        int y = top + 3 * i * size - (shapes[i] == STACK_I ? size / 2 : 0);
        for (int block = 0; block < STACK_BLOCKS; block++) {
            stack_cell cell = wee_stack_block((stack_piece){.shape = shapes[i]}, block);
            wee_stack_draw_block(x + cell.x * size, y + cell.y * size, size, shapes[i]);
        }
    }
}

static void add_figure(column *boxes, const char *label, const char *text, wee_color color) {
    bool is_large = wee_height() >= 120 && wee_text_width(text, 0) <= boxes->width - 4;
    int top = add_box(boxes, label, wee_height() >= 120 ? 8 : 5);
    wee_text(boxes->x + boxes->width / 2, top, text, color,
             WEE_CENTER | (is_large ? 0 : WEE_SMALL));
}

static void add_number(column *boxes, const char *label, int number, wee_color color) {
    char text[16];
    (void)snprintf(text, sizeof text, "%d", number);
    if (wee_text_width(text, WEE_SMALL) > boxes->width - 2) {
        (void)snprintf(text, sizeof text, "%dK", number / 1000);
    }
    add_figure(boxes, label, text, color);
}

static void draw_boxes(const stack_state *game, const layout *at) {
    int top = wee_max(at->top - jolt(game) - 2, 0);
    int size = wee_clamp(at->cell - 2, wee_min(at->cell, 3), 5);
    column near = {at->near_x, top, at->panel, .has_labels = wee_height() >= 64};
    column other = {at->far_x, top, at->panel, near.has_labels};
    column *far = at->far_x == at->near_x ? &near : &other;
    add_shapes(far, "NEXT", game->queue, near.has_labels ? STACK_QUEUE : 2, size);
    add_shapes(&near, "HOLD", &game->held, 1, size);
    add_number(&near, "SCORE", wee_score(), WEE_YELLOW);
    if (game->mode == STACK_TIMED) {
        char text[16];
        int seconds = (STACK_TIMED_TICKS - game->played + WEE_TICK_HZ - 1) / WEE_TICK_HZ;
        (void)snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
        add_figure(far, "TIME", text, seconds <= 10 ? WEE_RED : WEE_WHITE);
    } else {
        add_number(far, "LEVEL", game->level, WEE_CYAN);
    }
    add_number(&near, "LINES", game->lines, WEE_WHITE);
}

static void draw_cheer(const stack_state *game, const layout *at) {
    static const char *const cheers[] = {"DOUBLE", "TRIPLE", "FOUR!"};
    if (game->cheer_ticks > 0 && (game->cheer_lines > 1 || game->combo > 1) && at->cell > 2) {
        char combo[20];
        (void)snprintf(combo, sizeof combo, "COMBO %d", game->combo);
        const char *cheer = game->cheer_lines > 1 ? cheers[game->cheer_lines - 2] : combo;
        int y = row_y(at, STACK_ROWS / 3) + game->cheer_ticks * at->cell / STACK_CHEER_TICKS;
        wee_text(at->left + STACK_COLUMNS * at->cell / 2, y, cheer, WEE_YELLOW,
                 WEE_CENTER | (at->cell < 5 ? WEE_SMALL : 0));
    }
}

void wee_stack_draw(const void *state) {
    const stack_state *game = state;
    layout at = fit_screen(game);
    wee_stack_draw_wallpaper(game->level);
    draw_boxes(game, &at);
    draw_well(game, &at);
    draw_cheer(game, &at);
}
