#include "../ball/art.h"
#include "breakout.h"

static const uint32_t icon_pixels[] = {
    0x00000000, 0x00000000, 0x00000000, //
    0x88888088, 0x88808888, 0x80888880, //
    0x88888088, 0x88808888, 0x80888880, //
    0x00000000, 0x00000000, 0x00000000, //
    0x99999099, 0x99909999, 0x90999990, //
    0x99999099, 0x99909999, 0x90999990, //
    0x00000000, 0x00000000, 0x00000000, //
    0xAAAAA0AA, 0xAAA00000, 0x00AAAAA0, //
    0xAAAAA0AA, 0xAAA00000, 0x00AAAAA0, //
    0x00000000, 0x00000000, 0x00000000, //
    0xBBBBB000, 0x00000000, 0x00BBBBB0, //
    0xBBBBB000, 0x00000000, 0x00BBBBB0, //
    0x00000000, 0x00000000, 0x00000000, //
    0x00000000, 0x00000000, 0x00000000, //
    0x00000000, 0x00000770, 0x00000000, //
    0x00000000, 0x00007777, 0x00000000, //
    0x00000000, 0x00007777, 0x00000000, //
    0x00000000, 0x00000770, 0x00000000, //
    0x00000000, 0x00050000, 0x00000000, //
    0x00000000, 0x00200000, 0x00000000, //
    0x00000000, 0x00000000, 0x00000000, //
    0x00088777, 0x77777880, 0x00000000, //
    0x00088777, 0x77777880, 0x00000000, //
    0x00000000, 0x00000000, 0x00000000, //
};

const wee_sprite wee_breakout_icon = {WEE_ICON_SIZE, WEE_ICON_SIZE, .pixels = icon_pixels};

static const wee_logo logo = {
    {
        "#####  #####  ######  ####  ##  ##  ####  ##  ## ######",
        "##  ## ##  ## ##     ##  ## ## ##  ##  ## ##  ##   ##  ",
        "#####  #####  #####  ###### ####   ##  ## ##  ##   ##  ",
        "##  ## ## ##  ##     ##  ## ## ##  ##  ## ##  ##   ##  ",
        "#####  ##  ## ###### ##  ## ##  ##  ####   ####    ##  ",
    },
    {WEE_RED, WEE_ORANGE, WEE_YELLOW, WEE_GREEN, WEE_CYAN},
};

static void draw_scores(const wee_court *court) {
    if (court->panel_left) {
        int x = court->panel_left + 1;
        int y = wee_height() / 2;
        wee_number(x, 1, wee_score(), WEE_WHITE, 0);
        wee_text(x, y + 1, "BEST", WEE_GRAY, WEE_SMALL);
        wee_number(x, y + 8, wee_best(), WEE_YELLOW, 0);
    } else {
        wee_number(court->left, 2, wee_score(), WEE_WHITE, 0);
        int digits = 1 + (wee_best() >= 10) + (wee_best() >= 100);
        wee_text(court->right - 6 * digits - 2, 4, "BEST", WEE_GRAY, WEE_SMALL | WEE_ALIGN_RIGHT);
        wee_number(court->right, 2, wee_best(), WEE_YELLOW, WEE_ALIGN_RIGHT);
    }
}

void wee_breakout_draw(const void *state) {
    const breakout_state *game = state;
    const wee_court *court = &game->court;
    draw_scores(court);
    wee_art_court(court, WEE_GRAY);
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

void wee_breakout_draw_title(const void *state) {
    const breakout_state *game = state;
    wee_art_title(&game->court, &logo, NULL);
}
