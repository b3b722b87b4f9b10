/* The cards that lie over the pitch: a briefing, a goal and the result. */
#include <stdio.h>

#include "view.h"

enum { CONFETTI = 24 };

/* A box in the middle of the pitch, with as many of the lines as fit. */
void wee_soccer_draw_card(const wee_soccer_view *view, const wee_soccer_line *lines,
                          wee_color border) {
    int gap = view->height < 32 ? 1 : 3;
    int width = 0;
    int height = gap + 2;
    int count = 0;
    for (; count < WEE_SOCCER_CARD_LINES && lines[count].text; count++) {
        int taller = height + wee_soccer_text_height(lines[count].style) + gap;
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
        y += wee_soccer_text_height(lines[i].style) + gap;
    }
}

void wee_soccer_draw_confetti(const wee_soccer_state *game, const wee_soccer_view *view) {
    const wee_color colors[] = {wee_soccer_team_color(game->scorers), WEE_WHITE, WEE_YELLOW};
    int frame = game->waited / 4;
    for (int i = 0; i < CONFETTI; i++) {
        int sway = (frame / 4 + i) % 2;
        int y = view->y + frame * (3 + i % 4) * view->height / 160 - i * 17 % 40;
        wee_fill_rect(i * wee_width() / CONFETTI + sway, y, 2 - sway, 1 + sway, colors[i % 3]);
    }
}

static wee_soccer_text score_of(const wee_soccer_state *game) {
    wee_soccer_text score;
    (void)snprintf(score.text, sizeof score.text, "%d-%d", (int)game->goals[WEE_SOCCER_LEFT],
                   (int)game->goals[WEE_SOCCER_RIGHT]);
    return score;
}

void wee_soccer_draw_goal(const wee_soccer_state *game, const wee_soccer_view *view) {
    wee_soccer_text score = score_of(game);
    if (wee_has_color()) {
        wee_soccer_draw_confetti(game, view);
    }
    if (game->waited < WEE_SOCCER_FLASHES * WEE_SOCCER_FLASH_PERIOD &&
        game->waited % WEE_SOCCER_FLASH_PERIOD < WEE_SOCCER_FLASH_ON) {
        const wee_soccer_line lines[WEE_SOCCER_CARD_LINES] = {{"GOAL!", WEE_YELLOW, WEE_DOUBLE},
                                                              {score.text, WEE_WHITE, 0}};
        wee_soccer_draw_card(view, lines, wee_soccer_team_color(game->scorers));
    }
}

const char *wee_soccer_team_name(int team) {
    static const char *const names[2][2] = {{"WHITES", "BLACKS"}, {"REDS", "BLUES"}};
    return names[wee_has_color()][team];
}

void wee_soccer_draw_result(const wee_soccer_state *game, const wee_soccer_view *view,
                            const char *away_team, const char *note) {
    int lead = wee_soccer_lead(game);
    int winners = lead > 0 ? WEE_SOCCER_LEFT : WEE_SOCCER_RIGHT;
    const char *home_team = game->people == 1 ? "YOU" : wee_soccer_team_name(WEE_SOCCER_LEFT);
    wee_soccer_text score = score_of(game), verdict = {"A DRAW"};
    if (lead != 0) {
        (void)snprintf(verdict.text, sizeof verdict.text, "%s WIN",
                       lead > 0 ? home_team : away_team);
    }
    const wee_soccer_line lines[WEE_SOCCER_CARD_LINES] = {
        {verdict.text, WEE_YELLOW, 0},
        {score.text, WEE_WHITE, view->height < 32 ? 0 : WEE_DOUBLE},
        {note, WEE_GRAY, WEE_SMALL}};
    wee_soccer_draw_card(view, lines, lead == 0 ? WEE_WHITE : wee_soccer_team_color(winners));
}

void wee_soccer_draw_briefing(const wee_soccer_state *game, const wee_soccer_view *view) {
    bool by_hand = wee_soccer_aims_by_hand(game);
    wee_soccer_text side;
    (void)snprintf(side.text, sizeof side.text, "YOU: %s", wee_soccer_team_name(WEE_SOCCER_LEFT));
    const wee_soccer_line lines[WEE_SOCCER_CARD_LINES] = {
        {side.text, WEE_YELLOW, 0},
        {by_hand ? "HOLD L OR R: AIM" : "THE AIM SWINGS", WEE_WHITE, WEE_SMALL},
        {by_hand ? "LET GO: KICK" : "PRESS TO KICK", WEE_WHITE, WEE_SMALL},
    };
    wee_soccer_draw_card(view, lines, wee_soccer_team_color(WEE_SOCCER_LEFT));
}
