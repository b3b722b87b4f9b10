#include "cards.h"

#include <stdio.h>
#include <string.h>

#include "../gfx/palette.h"
#include "input.h"
#include "labels.h"

enum { TURN_TICKS = WEE_MS(2000), FIGURE_MAX = 20, WAY_OUT_TURNS = 4, WAY_OUT_HEIGHT = 6 };

const char *wee_game_title(const wee_game *game) {
    return game->title ? game->title : game->name;
}

bool wee_game_is_builtin(const wee_game *game) {
    return game->author && strcmp(game->author, "weecade") == 0;
}

/* Where lines do not all fit, they take turns. */
static int turn(int lines) {
    return wee_ticks() / TURN_TICKS % lines;
}

static const char *menu_hint(void) {
    if (wee_input_scheme() == WEE_BY_TOUCH) {
        return "TOP RIGHT: MENU";
    }
    if (wee_controls() & WEE_MENU) {
        return "MENU: PAUSE";
    }
    return wee_button_count() == 2 ? "HOLD BOTH: MENU" : "HOLD: MENU";
}

static const char *again_hint(const wee_game *game) {
    if (!game->restart_with_both || wee_button_count() == 1 || wee_input_scheme() == WEE_BY_TOUCH) {
        return "PRESS: PLAY AGAIN";
    }
    return wee_input_scheme() == WEE_BY_DPAD ? "A: PLAY AGAIN" : "BOTH: PLAY AGAIN";
}

static const char *figure(char text[FIGURE_MAX], const char *name, int value) {
    (void)snprintf(text, FIGURE_MAX, "%s %d", name, value);
    return text;
}

/* A game's own title has no room set aside, so the way to the launcher shows only now and then. */
static void draw_way_out(void) {
    if (turn(WAY_OUT_TURNS) == WAY_OUT_TURNS - 1) {
        /* A menu is usually at the bottom, and a tiny one has no line to spare. */
        int y = wee_screen_is_tiny() ? 0 : wee_height() - WAY_OUT_HEIGHT;
        wee_canvas_borrow_colors();
        wee_fill_rect(0, y, wee_width(), WAY_OUT_HEIGHT, WEE_BLACK);
        wee_text(wee_width() / 2, y + 1, menu_hint(), WEE_GRAY, WEE_SMALL | WEE_CENTER);
    }
}

void wee_draw_title_card(const wee_game *game) {
    if (game->update_title) {
        draw_way_out();
        return;
    }
    if (!game->draw_title) {
        wee_label title = {wee_game_title(game), WEE_YELLOW, WEE_DOUBLE};
        wee_draw_labels(wee_max(wee_height() / 8, 8), &title, 1);
    }
    char best[FIGURE_MAX];
    wee_label lines[] = {
        {"PRESS TO PLAY", WEE_WHITE, wee_screen_is_tiny() ? WEE_SMALL : 0},
        {menu_hint(), WEE_GRAY, WEE_SMALL},
        {figure(best, "BEST", wee_best()), WEE_YELLOW, WEE_SMALL},
    };
    int count = wee_best() > 0 ? 3 : 2;
    int middle = wee_height() - wee_height() / 8;
    if (wee_screen_is_tiny()) {
        wee_draw_labels(middle, &lines[turn(count)], 1);
    } else if (wee_screen_is_tall()) {
        wee_draw_labels(middle, lines, count);
    } else {
        lines[1] = lines[1 + turn(count - 1)];
        wee_draw_labels(middle, lines, 2);
    }
}

void wee_draw_end_card(const wee_game *game, bool new_best) {
    bool tall = wee_screen_is_tall();
    wee_style figure_size = wee_screen_is_tiny() ? WEE_SMALL : 0;
    char score[FIGURE_MAX];
    char best[FIGURE_MAX];
    const wee_label lines[] = {
        {wee_current_phase() == WEE_WON ? "YOU WIN!" : "GAME OVER", WEE_YELLOW,
         tall ? WEE_DOUBLE : 0},
        {figure(score, "SCORE", wee_score()), WEE_WHITE, figure_size},
        {figure(best, new_best ? "NEW BEST" : "BEST", wee_best()), new_best ? WEE_YELLOW : WEE_GRAY,
         figure_size},
        {tall || turn(2) == 0 ? again_hint(game) : NULL, WEE_WHITE, WEE_SMALL},
        {tall || turn(2) == 1 ? menu_hint() : NULL, WEE_GRAY, WEE_SMALL},
    };
    wee_draw_card(lines, sizeof lines / sizeof *lines);
}
