/* Stack's title: pieces drift down behind the logo and the choice of mode. */
#include <stdio.h>

#include "art/art.h"
#include "stack.h"

enum { DRIFT_TICKS = WEE_MS(250), HINT_HEIGHT = 6 }; /* weecade writes a hint at the bottom */

static void draw_drifting_pieces(void) {
    int size = wee_has_color() ? 6 : 3;
    int lanes = wee_width() / (5 * size), lap = wee_height() / size + 8;
    for (int lane = 0; lane < lanes; lane++) {
        int fallen = (wee_ticks() + lane * 11) / DRIFT_TICKS + lane * lane * 7 + lane * 5;
        stack_piece piece = {.shape = 1 + (lane * 3 + fallen / lap) % STACK_SHAPES,
                             .turns = fallen / 6 % 4,
                             .y = fallen % lap - 4};
        for (int block = 0; block < STACK_BLOCKS; block++) {
            stack_cell cell = wee_stack_block(piece, block);
            wee_stack_draw_block(lane * wee_width() / lanes + (cell.x + 1) * size, cell.y * size,
                                 size, piece.shape);
        }
    }
}

void wee_stack_draw_title(const void *state) {
    const stack_state *game = state;
    const wee_sprite *logo = wee_has_color() ? &logo_sprite : &mono_logo_sprite;
    logo = wee_width() < logo->width || wee_height() < 64 ? &small_logo_sprite : logo;
    bool is_low = wee_height() < 64;
    int height = is_low ? 18 : wee_height() < 100 ? 29 : 32;
    int room = wee_height() - (is_low ? 0 : HINT_HEIGHT);
    int top = (room - logo->height - height) / 3;
    wee_box menu = {wee_width() / 2 - 36, 2 * top + logo->height, 72, height};
    if (wee_has_color()) {
        wee_stack_draw_wallpaper(1);
    }
    draw_drifting_pieces();
    wee_draw_sprite(wee_width() / 2, top, logo, 0, WEE_CENTER);
    wee_fill_rect(menu.x - 1, menu.y - 1, menu.width + 2, menu.height + 2, WEE_BLACK);
    wee_rect(menu.x, menu.y, menu.width, menu.height, WEE_GRAY);
    if (!is_low) {
        char best[24];
        (void)snprintf(best, sizeof best, "BEST %d", wee_recall(game->mode));
        menu.height -= 9;
        wee_text(wee_width() / 2, menu.y + menu.height + 1, best, WEE_YELLOW,
                 WEE_SMALL | WEE_CENTER);
    }
    wee_draw_choices(menu, "MARATHON\n2 MINUTES", game->mode, WEE_WHITE, is_low ? WEE_SMALL : 0);
}
