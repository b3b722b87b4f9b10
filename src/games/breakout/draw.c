/* Breakout's picture: the figures, the court and all that is in it. */
#include <stdio.h>

#include "../ball/art.h"
#include "breakout.h"

enum { STARS = 16, WALL_JOINT_PITCH = 24 };

/* The same made-up numbers in every frame, so the stars stay put. */
void wee_breakout_draw_stars(int left, int top, int width, int height) {
    uint32_t noise = 7;
    int count = wee_has_color() ? STARS : 0;
    for (int i = 0; i < count; i++) {
        noise = noise * 1664525U + 1013904223U;
        wee_pixel(left + (i * 256 + (int)(noise >> 24)) * width / (256 * STARS),
                  top + (int)(noise >> 16 & 255) * height / 256, i % 5 ? WEE_SLATE : WEE_GRAY);
    }
}

void wee_breakout_draw_time(int x, int y, const char *label, int ticks, wee_color color,
                            wee_style style) {
    char text[40];
    (void)snprintf(text, sizeof text, "%s%d.%d", label, ticks / WEE_TICK_HZ,
                   ticks % WEE_TICK_HZ * 10 / WEE_TICK_HZ);
    wee_text(x, y, text, color, style);
}

/* Once the wall has been cleared, no score can be better, so the time is what there is to beat. */
static bool is_against_the_clock(const breakout_state *game) {
    return game->to_beat > 0 || wee_current_phase() == WEE_WON;
}

static void draw_best(const breakout_state *game, int x, int y, wee_style style) {
    if (is_against_the_clock(game)) {
        wee_breakout_draw_time(x, y, "", breakout_invert_time(wee_recall(BREAKOUT_MEMORY_FASTEST)),
                               WEE_YELLOW, style);
    } else {
        wee_number(x, y, wee_best(), WEE_YELLOW, style);
    }
}

/* In play it counts whole seconds, so that fewer pixels change. */
static void draw_clock(const breakout_state *game, int x, int y) {
    if (wee_current_phase() == WEE_WON) {
        wee_breakout_draw_time(x, y, "", game->played, WEE_CYAN, WEE_SMALL);
    } else if (is_against_the_clock(game)) {
        wee_number(x, y, game->played / WEE_TICK_HZ, WEE_CYAN, WEE_SMALL);
    }
}

/* In a panel beside the court, or in a bar above it. */
static void draw_figures(const breakout_state *game) {
    const wee_court *court = &game->court;
    if (court->panel_left > 0) {
        int x = court->panel_left + 1;
        wee_number(x, 1, wee_score(), WEE_WHITE, 0);
        wee_text(x, wee_height() - 13, "BEST", WEE_GRAY, WEE_SMALL);
        draw_best(game, x, wee_height() - 6, WEE_SMALL);
        draw_clock(game, x, 11);
        return;
    }
    wee_number(court->left, 2, wee_score(), WEE_WHITE, 0);
    if (wee_width() >= 120) {
        wee_text(court->right - 22, 4, "BEST", WEE_GRAY, WEE_SMALL | WEE_ALIGN_RIGHT);
    }
    draw_best(game, court->right, 4, WEE_SMALL | WEE_ALIGN_RIGHT);
    draw_clock(game, court->left + 24, 4);
}

static void draw_court(const wee_court *court) {
    int wall = court->wall;
    wee_art_frame(court, wall, wall, wall > 2 ? WEE_SLATE : WEE_GRAY);
    if (wall > 2) {
        wee_art_frame(court, wall - 1, wall - 2, WEE_GRAY);
        for (int y = court->top + WALL_JOINT_PITCH / 2; y < wee_height(); y += WALL_JOINT_PITCH) {
            wee_fill_rect(court->left - wall, y, wall, 2, WEE_WHITE);
            wee_fill_rect(court->right, y, wall, 2, WEE_WHITE);
        }
    }
    wee_art_clip(court);
    int below_bricks = wee_cell_top(court, court->rows);
    wee_breakout_draw_stars(court->left, below_bricks, wee_court_width(court),
                            wee_height() - below_bricks);
}

void wee_breakout_draw(const void *state) {
    const breakout_state *game = state;
    const wee_court *court = &game->court;
    draw_figures(game);
    draw_court(court);
    for (int row = 0; row < BREAKOUT_ROWS; row++) {
        int y = wee_cell_top(court, game->first_row + row) + 1;
        for (int column = 0; column < BREAKOUT_COLUMNS; column++) {
            if (game->bricks[row][column]) {
                wee_art_block(wee_cell_left(court, column), y, court->cell_width - 1,
                              court->cell_height - 1, breakout_row_color(row));
            }
        }
    }
    wee_sparks_draw(&game->sparks);
    wee_art_paddle(court, &game->paddle, WEE_RED);
    wee_art_ball(court, &game->ball, WEE_WHITE);
}
