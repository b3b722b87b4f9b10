#include <stdio.h>

#include "../ball/art.h"
#include "breakout.h"

enum { STARS = 16, WALL_JOINT_PITCH = 24 };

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

/* Once the wall has been cleared, no score can be better, so the time is what there is to beat.
 * In play the clock counts whole seconds, which spares the bus. */
static void draw_figures(const breakout_state *game) {
    const wee_court *court = &game->court;
    bool in_panel = court->panel_left > 0, has_won = wee_current_phase() == WEE_WON;
    int x = in_panel ? court->panel_left + 1 : court->right;
    int y = in_panel ? wee_height() - 13 : 4;
    wee_style style = WEE_SMALL | (in_panel ? 0 : WEE_ALIGN_RIGHT);
    wee_number(in_panel ? x : court->left, 2 - in_panel, wee_score(), WEE_WHITE, 0);
    if (in_panel || wee_width() >= 120) {
        wee_text(in_panel ? x : x - 22, y, "BEST", WEE_GRAY, style);
    }
    if (game->to_beat == 0 && !has_won) {
        wee_number(x, y + 7 * in_panel, wee_best(), WEE_YELLOW, style);
        return;
    }
    wee_breakout_draw_time(x, y + 7 * in_panel, "", wee_recall(BREAKOUT_MEMORY_FASTEST), WEE_YELLOW,
                           style);
    int clock_x = in_panel ? x : court->left + 24, clock_y = in_panel ? 11 : y;
    if (has_won) {
        wee_breakout_draw_time(clock_x, clock_y, "", game->played, WEE_CYAN, WEE_SMALL);
    } else {
        wee_number(clock_x, clock_y, game->played / WEE_TICK_HZ, WEE_CYAN, WEE_SMALL);
    }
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
