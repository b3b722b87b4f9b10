/* Breakout's title: its name in bricks, over a ball that bounces on a paddle. */
#include <string.h>

#include "../ball/art.h"
#include "breakout.h"

enum { BREAK_COLUMNS = 24, ALL_COLUMNS = 38, OUT_COLUMNS = 13, BOUNCE_ROOM_MIN = 14 };

static const char logo[BREAKOUT_ROWS][ALL_COLUMNS + 1] = {
    "###  ###  ####  ##  #  #  ##  #  # ###", //
    "#  # #  # #    #  # # #  #  # #  #  # ", //
    "###  ###  ###  #### ##   #  # #  #  # ", //
    "#  # #  # #    #  # # #  #  # #  #  # ", //
    "###  #  # #### #  # #  #  ##   ##   # ",
};

static void draw_word(int first, int columns, int top, int width, int height) {
    int left = (wee_width() - columns * width) / 2;
    for (int row = 0; row < BREAKOUT_ROWS; row++) {
        for (int column = 0; column < columns; column++) {
            int run = wee_min((int)strspn(&logo[row][first + column], "#"), columns - column);
            if (run > 0) {
                wee_art_block(left + column * width, top + row * height, run * width, height,
                              breakout_row_color(row));
            }
            column += run;
        }
    }
}

static void draw_bounce(wee_court court, int top, int bottom) {
    int ticks = wee_ticks() % 720;
    court.paddle_top = bottom - court.paddle_height;
    wee_paddle paddle = wee_paddle_centered(&court);
    paddle.x = WEE_FIXED(wee_width() - paddle.width) / 2 + wee_sin(ticks / 2) * wee_width() / 4;
    wee_ball ball;
    wee_ball_seat(&ball, &court, &paddle, 0);
    ball.y -= wee_sin(ticks * 2 % 180) * (court.paddle_top - court.ball_size - top);
    wee_art_paddle(&court, &paddle, WEE_RED);
    wee_art_ball(&court, &ball, WEE_WHITE);
}

/* Returns the first row below it. It takes two lines on a tall screen, and one on a wide one. */
static int draw_logo(int room) {
    int top = room / 12;
    if (room < 80 && wee_width() >= 3 * ALL_COLUMNS) {
        int height = room < 64 ? 4 : 5;
        draw_word(0, ALL_COLUMNS, top, wee_width() / ALL_COLUMNS, height);
        return top + BREAKOUT_ROWS * height;
    }
    int width = wee_min((wee_width() - 2) / BREAK_COLUMNS, room / 16 + 1);
    int height = wee_min(width, room / 12);
    draw_word(0, BREAK_COLUMNS, top, width, height);
    draw_word(ALL_COLUMNS - OUT_COLUMNS, OUT_COLUMNS, top + (BREAKOUT_ROWS + 1) * height, width,
              height);
    return top + (2 * BREAKOUT_ROWS + 1) * height;
}

void wee_breakout_draw_title(const void *state) {
    const breakout_state *game = state;
    int room = wee_height() * 3 / 4;
    wee_breakout_draw_stars(0, 0, wee_width(), room);
    int below = draw_logo(room) + 2;
    if (game->to_beat > 0 && room - below >= 8) {
        wee_breakout_draw_time(wee_width() / 2, below + 1, "FASTEST WIN ", game->to_beat, WEE_CYAN,
                               WEE_SMALL | WEE_CENTER);
        below += 8;
    }
    if (room - below >= BOUNCE_ROOM_MIN) {
        draw_bounce(game->court, below, room - 2);
    }
}
