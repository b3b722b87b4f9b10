/* Soccer's picture: the scoreboard, the hints and the cards, round and over the pitch. */
#include "view.h"

#include <stdio.h>

enum { HINT_TICKS = WEE_MS(1500), CONFETTI = 24, TEXT_MAX = 32, CARD_LINES = 3 };

typedef struct card_line {
    const char *text;
    wee_color color;
    wee_style style;
} card_line;

static wee_color team_color(int team) {
    return team == WEE_SOCCER_LEFT ? WEE_RED : WEE_CYAN;
}

static int text_height(wee_style style) {
    return (style & WEE_SMALL ? 5 : 7) * (style & WEE_DOUBLE ? 2 : 1);
}

/* The hint has two halves, which take turns where there is no room for both. */
static void draw_hint(const wee_soccer_state *game, const wee_soccer_view *view) {
    static const char *const hints[][3] = {
        {"PRESS", "TO PLAY", "PRESS TO PLAY"},
        {"PRESS", "TO KICK", "PRESS TO KICK"},
        {"HOLD:AIM", "LIFT:KICK", "HOLD:AIM LIFT:KICK"},
    };
    const char *const *hint = hints[wee_soccer_joined(game) ? wee_button_count() : 0];
    if (view->footer > 0) {
        wee_text(wee_width() / 2, wee_height() - view->footer + 1, hint[2],
                 wee_soccer_joined(game) ? WEE_YELLOW : WEE_GRAY, WEE_SMALL | WEE_CENTER);
    } else {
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
    int y = (view->header - text_height(style)) / 2;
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
    int minute = game->played / WEE_TICK_HZ;
    y = (view->header - 5) / 2;
    wee_number(margin + 7, y, minute, WEE_GRAY, WEE_SMALL | WEE_ALIGN_RIGHT);
    wee_fill_rect(margin + 8, y, 1, 2, WEE_GRAY);
    if (wee_soccer_joined(game)) {
        wee_number(view->footer > 0 ? wee_width() - margin : 34, y, wee_score(), WEE_YELLOW,
                   WEE_SMALL | WEE_ALIGN_RIGHT);
    }
}

/* A box in the middle of the pitch, with as many of the lines as fit. */
static void draw_card(const wee_soccer_view *view, const card_line *lines, wee_color border) {
    int gap = view->height < 32 ? 1 : 3;
    int width = 0;
    int height = gap + 2;
    int count = 0;
    for (; count < CARD_LINES && lines[count].text; count++) {
        int taller = height + text_height(lines[count].style) + gap;
        if (taller > view->height) {
            break;
        }
        height = taller;
        width = wee_max(width, wee_text_width(lines[count].text, lines[count].style) + 8);
    }
    int x = wee_width() / 2 - width / 2; /* rounded as centred text is */
    int y = view->y + (view->height - height) / 2;
    wee_fill_rect(x - 1, y - 1, width + 2, height + 2, WEE_BLACK);
    wee_rect(x, y, width, height, border);
    y += gap + 1;
    for (int i = 0; i < count; i++) {
        wee_text(wee_width() / 2, y, lines[i].text, lines[i].color, lines[i].style | WEE_CENTER);
        y += text_height(lines[i].style) + gap;
    }
}

static void draw_confetti(const wee_soccer_state *game, const wee_soccer_view *view) {
    const wee_color colors[] = {team_color(game->scorers), WEE_WHITE, WEE_YELLOW};
    int frame = game->waited / 4;
    for (int i = 0; i < CONFETTI; i++) {
        int sway = (frame / 4 + i) % 2;
        int y = view->y + frame * (3 + i % 4) * view->height / 160 - i * 17 % 40;
        wee_fill_rect(i * wee_width() / CONFETTI + sway, y, 2 - sway, 1 + sway, colors[i % 3]);
    }
}

static void draw_goal(const wee_soccer_state *game, const wee_soccer_view *view,
                      const char *score) {
    if (wee_has_color()) {
        draw_confetti(game, view);
    }
    if (game->waited < WEE_SOCCER_FLASHES * WEE_SOCCER_FLASH_PERIOD &&
        game->waited % WEE_SOCCER_FLASH_PERIOD < WEE_SOCCER_FLASH_ON) {
        const card_line lines[CARD_LINES] = {{"GOAL!", WEE_YELLOW, WEE_DOUBLE},
                                             {score, WEE_WHITE, 0}};
        draw_card(view, lines, team_color(game->scorers));
    }
}

static const char *team_name(int team) {
    static const char *const names[2][2] = {{"DOTS", "CROSSES"}, {"REDS", "BLUES"}};
    return names[wee_has_color()][team];
}

static void draw_result(const wee_soccer_state *game, const wee_soccer_view *view,
                        const char *score) {
    int lead = game->goals[WEE_SOCCER_LEFT] - game->goals[WEE_SOCCER_RIGHT];
    int winners = lead > 0 ? WEE_SOCCER_LEFT : WEE_SOCCER_RIGHT;
    char verdict[TEXT_MAX] = "A DRAW";
    char note[TEXT_MAX] = "FULL TIME";
    if (lead != 0) {
        bool yours = wee_soccer_joined(game) && lead > 0;
        (void)snprintf(verdict, sizeof verdict, "%s WIN", yours ? "YOU" : team_name(winners));
    }
    if (wee_soccer_joined(game)) {
        (void)snprintf(note, sizeof note, "%d PTS BEST %d", wee_score(), wee_best());
    }
    const card_line lines[CARD_LINES] = {{verdict, WEE_YELLOW, 0},
                                         {score, WEE_WHITE, view->height < 32 ? 0 : WEE_DOUBLE},
                                         {note, WEE_GRAY, WEE_SMALL}};
    draw_card(view, lines, lead == 0 ? WEE_WHITE : team_color(winners));
}

static void draw_briefing(const wee_soccer_view *view) {
    bool two_buttons = wee_button_count() == 2;
    char side[TEXT_MAX];
    (void)snprintf(side, sizeof side, "YOU: %s", team_name(WEE_SOCCER_LEFT));
    const card_line lines[CARD_LINES] = {
        {side, WEE_YELLOW, 0},
        {two_buttons ? "HOLD L OR R: AIM" : "THE AIM SWINGS", WEE_WHITE, WEE_SMALL},
        {two_buttons ? "LET GO: KICK" : "PRESS TO KICK", WEE_WHITE, WEE_SMALL},
    };
    draw_card(view, lines, team_color(WEE_SOCCER_LEFT));
}

void wee_soccer_draw(const void *state) {
    const wee_soccer_state *game = state;
    wee_soccer_view view = wee_soccer_fit_screen();
    if (wee_has_color()) {
        wee_fill_rect(0, 0, wee_width(), view.header, WEE_BLACK);
        wee_fill_rect(0, wee_height() - view.footer, wee_width(), view.footer, WEE_BLACK);
    }
    draw_scoreboard(game, &view);
    draw_hint(game, &view);

    wee_clip(0, view.header, wee_width(), wee_height() - view.header - view.footer);
    wee_soccer_draw_pitch(game, &view);
    if (game->phase == WEE_SOCCER_BRIEFING) {
        draw_briefing(&view);
    } else if (game->phase != WEE_SOCCER_OPEN_PLAY) {
        char score[TEXT_MAX];
        (void)snprintf(score, sizeof score, "%d-%d", (int)game->goals[WEE_SOCCER_LEFT],
                       (int)game->goals[WEE_SOCCER_RIGHT]);
        (game->phase == WEE_SOCCER_GOAL ? draw_goal : draw_result)(game, &view, score);
    }
}
