/* How Arcade looks before it is played: in the launcher, and on its title screen. */
#include <stdio.h>

#include "../ball/art.h"
#include "arcade.h"

static const uint32_t icon_pixels[] = {
    0x00000000, 0x00000000, 0x00000000, //
    0x00000000, 0x0EEEEE00, 0x00000000, //
    0x00000000, 0x0EEEEE00, 0x00000000, //
    0x00000000, 0x00000000, 0x00000000, //
    0x000000FF, 0xFFF0FFFF, 0xF0000000, //
    0x000000FF, 0xFFF0FFFF, 0xF0000000, //
    0x00000000, 0x00000000, 0x00000000, //
    0x000DDDDD, 0x0000000D, 0xDDDD0000, //
    0x000DDDDD, 0x0000000D, 0xDDDD0000, //
    0x00000000, 0x00A00000, 0x00000000, //
    0x00770000, 0xA000A000, 0x00000000, //
    0x07777000, 0x00770000, 0x00000000, //
    0x0777700A, 0x07777000, 0x0CCCCC00, //
    0x00770000, 0x07777000, 0xCCC0CCC0, //
    0x00005000, 0x00770000, 0xCC000CC0, //
    0x00000200, 0x00050000, 0xCCC0CCC0, //
    0x00000000, 0x00020000, 0x0CCCCC00, //
    0x00000000, 0x00000000, 0x00000000, //
    0x00000000, 0x00000000, 0x00000000, //
    0x00000000, 0x00088000, 0x00000000, //
    0x00000000, 0x00088000, 0x00000000, //
    0x0000DD77, 0x77777777, 0x77DD0000, //
    0x0000DD77, 0x77777777, 0x77DD0000, //
    0x00000000, 0x00000000, 0x00000000, //
};

const wee_sprite wee_arcade_icon = {WEE_ICON_SIZE, WEE_ICON_SIZE, .pixels = icon_pixels};

static const wee_logo logo = {
    {
        " ####  #####   #####  ####  #####  ######",
        "##  ## ##  ## ##     ##  ## ##  ## ##    ",
        "###### #####  ##     ###### ##  ## ##### ",
        "##  ## ## ##  ##     ##  ## ##  ## ##    ",
        "##  ## ##  ##  ##### ##  ## #####  ######",
    },
    {WEE_CYAN, WEE_BLUE, WEE_PURPLE, WEE_PINK, WEE_ORANGE},
};

void wee_arcade_draw_title(const void *state) {
    const arcade_state *game = state;
    char caption[24];
    (void)snprintf(caption, sizeof caption, "LEVEL %d", (int)game->level);
    wee_art_title(&game->court, &logo, game->level > 1 ? caption : NULL);
}
