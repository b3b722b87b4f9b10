/* Soccer's picture: the scoreboard and the hints round the pitch. */
#include "view.h"

enum { HINT_TICKS = WEE_MS(1500) };

/* The hint has two halves, which take turns where there is no room for both. */
static void draw_hint(const wee_soccer_state *game, const wee_soccer_view *view) {
    static const char *const hints[][3] = {
        {"PRESS", "TO PLAY", "PRESS TO PLAY"},
        {"PRESS", "TO KICK", "PRESS TO KICK"},
        {"HOLD:AIM", "LIFT:KICK", "HOLD:AIM LIFT:KICK"},
    };
    const char *const *hint =
        hints[wee_soccer_joined(game) ? 1 + wee_soccer_aims_by_hand(game) : 0];
    if (view->footer > 0) {
        wee_text(wee_width() / 2, wee_height() - view->footer + 1, hint[2],
                 wee_soccer_joined(game) ? WEE_YELLOW : WEE_GRAY, WEE_SMALL | WEE_CENTER);
    } else if (wee_width() >= 120) {
        wee_text(wee_width(), (view->header - 6) / 2,
                 hint[(game->played + game->waited) / HINT_TICKS % 2], WEE_WHITE,
                 WEE_SMALL | WEE_ALIGN_RIGHT);
    }
}

static void draw_scoreboard(const wee_soccer_state *game, const wee_soccer_view *view) {
    int middle = wee_width() / 2;
    wee_style style = view->header < 8 ? WEE_SMALL : 0;
    if (view->header >= 18 && wee_width() >= 120) {
        style = WEE_DOUBLE;
    }
    int y = (view->header - wee_soccer_text_height(style)) / 2;
    int dash = wee_text_width("-", style) / 2 + 1;
    wee_text(middle, y, "-", WEE_GRAY, style | WEE_CENTER);
    for (int team = WEE_SOCCER_LEFT; team <= WEE_SOCCER_RIGHT; team++) {
        int outwards = -wee_soccer_forward(team);
        int width = wee_text_width(game->goals[team] < 10 ? "0" : "00", style);
        wee_number(middle + outwards * (dash + 1) + team, y, game->goals[team], WEE_WHITE,
                   style | (team == WEE_SOCCER_LEFT ? WEE_ALIGN_RIGHT : 0));
        if (wee_width() < 120 && game->goals[team] >= 10) {
            continue; /* the badge would run into the points */
        }
        wee_soccer_draw_badge(middle + outwards * (dash + width + 8),
                              view->header / 2 - !wee_has_color(), team);
    }

    int margin = wee_has_color() ? 2 : 0;
    int minute = wee_min(game->played * WEE_SOCCER_MINUTES / game->length, 99);
    y = (view->header - 5) / 2;
    wee_number(margin + 7, y, minute, WEE_GRAY, WEE_SMALL | WEE_ALIGN_RIGHT);
    wee_fill_rect(margin + 8, y, 1, 2, WEE_GRAY);
    if (game->people == 1 && wee_score() > 0 && (view->footer > 0 || wee_width() >= 120)) {
        wee_number(view->footer > 0 ? wee_width() - margin : 34, y, wee_score(), WEE_YELLOW,
                   WEE_SMALL | WEE_ALIGN_RIGHT);
    }
}

wee_soccer_view wee_soccer_draw_match(const wee_soccer_state *game) {
    wee_soccer_view view = wee_soccer_fit_screen();
    if (wee_has_color()) {
        wee_fill_rect(0, 0, wee_width(), view.header, WEE_BLACK);
        wee_fill_rect(0, wee_height() - view.footer, wee_width(), view.footer, WEE_BLACK);
    }
    draw_scoreboard(game, &view);
    draw_hint(game, &view);

    wee_clip(0, view.header, wee_width(), wee_height() - view.header - view.footer);
    wee_soccer_draw_pitch(game, &view);
    if (game->phase == WEE_SOCCER_GOAL) {
        wee_soccer_draw_goal(game, &view);
    }
    return view;
}
