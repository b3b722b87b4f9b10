#include "obstacle.h"

#include <ctype.h>
#include <stdio.h>

#include "../../runtime/input.h"
#include "../controls/buttons.h"
#include "weecade_display.h"

wee_obstacle wee_game_obstacle(const wee_game *game) {
    wee_obstacle obstacle = {""};
    wee_buttons missing = wee_input_lacks(game->needs);
    if (missing) {
        bool lacks_dpad = (game->needs & WEE_DPAD) == WEE_DPAD && missing & WEE_DPAD;
        wee_buttons others = lacks_dpad ? missing & ~(wee_buttons)WEE_DPAD : missing;
        (void)snprintf(obstacle.text, sizeof obstacle.text, "NEEDS%s%s%.11s",
                       lacks_dpad ? " D-PAD" : "", others ? " " : "",
                       wee_control_names(others).text);
    } else if (!wee_display_fits(game->canvas_width, game->canvas_height)) {
        (void)snprintf(obstacle.text, sizeof obstacle.text, "NEEDS %dX%d",
                       wee_clamp(game->canvas_width, 0, 999),
                       wee_clamp(game->canvas_height, 0, 999));
    }
    for (char *letter = obstacle.text; *letter; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    return obstacle;
}
