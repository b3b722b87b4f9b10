/* The cup's title, its cards and the trophy. */
#include <stdio.h>

#include "art/art.h"
#include "colors.h"
#include "cup.h"
#include "view.h"

enum { RAYS = 8, ROUND_CARD_TICKS = WEE_MS(1400) };

static void set_colors(const cup_state *cup) {
    if (wee_has_color()) {
        const cup_round *round = &wee_cup_rounds[cup->mode == CUP_ALONE ? cup->round : 0];
        wee_soccer_set_colors();
        wee_set_color(WEE_SOCCER_AWAY_SHIRT, round->shirt);
        wee_set_color(WEE_SOCCER_AWAY_SHORTS, round->shorts);
    }
}

static void draw_rays(int x, int y) {
    for (int degrees = 10; degrees < 360 && wee_has_color(); degrees += 360 / RAYS) {
        int other = degrees + 180 / RAYS;
        wee_fill_triangle(x, y, x + wee_sin(degrees + 90) / 128, y + wee_sin(degrees) / 128,
                          x + wee_sin(other + 90) / 128, y + wee_sin(other) / 128,
                          WEE_SOCCER_MOWN_GRASS);
    }
}

static void draw_ceremony(const cup_state *cup) {
    wee_soccer_state party = {.waited = cup->ceremony % (CUP_CEREMONY_TICKS / 2)};
    int zoom = wee_height() < 100 ? 1 : 2;
    int top = wee_max((wee_height() - trophy_sprite.height * zoom) / 2 - 5, 0);
    draw_rays(wee_width() / 2, wee_height() / 2);
    wee_soccer_draw_confetti(&party, &(wee_soccer_view){.height = wee_height() * 2});
    wee_draw_sprite(wee_width() / 2, top, &trophy_sprite, 0,
                    WEE_CENTER | (zoom == 2 ? WEE_DOUBLE : 0));
    wee_text(wee_width() / 2, top + trophy_sprite.height * zoom + 3, "CHAMPIONS!", WEE_WHITE,
             WEE_CENTER);
}

static void draw_briefing(const cup_state *cup, const wee_soccer_view *view) {
    wee_soccer_text first, second;
    wee_soccer_line lines[WEE_SOCCER_CARD_LINES] = {{first.text, WEE_YELLOW, WEE_SMALL},
                                                    {second.text, WEE_WHITE, WEE_SMALL}};
    if (cup->mode == CUP_TWO_PEOPLE) {
        (void)snprintf(first.text, sizeof first.text, "LEFT: %s KICK",
                       wee_soccer_team_name(WEE_SOCCER_LEFT));
        (void)snprintf(second.text, sizeof second.text, "RIGHT: %s KICK",
                       wee_soccer_team_name(WEE_SOCCER_RIGHT));
    } else if (cup->round == 0 && cup->match.waited >= ROUND_CARD_TICKS) {
        wee_soccer_draw_briefing(&cup->match, view);
        return;
    } else {
        lines[0].text = wee_cup_rounds[cup->round].name;
        lines[1].style = 0;
        (void)snprintf(second.text, sizeof second.text, "v %s", wee_cup_rounds[cup->round].team);
    }
    wee_soccer_draw_card(view, lines, WEE_YELLOW);
}

void wee_cup_draw(const void *state) {
    const cup_state *cup = state;
    set_colors(cup);
    if (cup->ceremony > 0) {
        draw_ceremony(cup);
        return;
    }
    wee_soccer_view view = wee_soccer_draw_match(&cup->match);
    if (cup->match.phase == WEE_SOCCER_BRIEFING) {
        draw_briefing(cup, &view);
    } else if (cup->match.phase == WEE_SOCCER_RESULT && cup->mode == CUP_TWO_PEOPLE) {
        wee_soccer_draw_result(&cup->match, &view, wee_soccer_team_name(WEE_SOCCER_RIGHT),
                               "FULL TIME");
    } else if (cup->match.phase == WEE_SOCCER_RESULT && wee_current_phase() == WEE_PLAY) {
        const cup_round *round = &wee_cup_rounds[cup->round];
        wee_soccer_draw_result(&cup->match, &view, round->team, round->name);
    }
}

/* The trophy stands above the name on a tall screen, and beside it on a wide one. */
void wee_cup_draw_title(const void *state) {
    const cup_state *cup = state;
    const wee_sprite *logo = &cup_logo_sprite;
    int menu_height = wee_height() < 64 ? 14 : wee_height() < 100 ? 22 : 32;
    wee_box menu = {0, wee_height() - menu_height, wee_width(), menu_height};
    int middle = wee_width() / 2, top = (menu.y - logo->height - 9) / 2;
    set_colors(cup);
    if (menu.y >= 100) {
        draw_rays(middle, top - 6);
        wee_draw_sprite(middle, top - 32, &trophy_sprite, 0, WEE_CENTER | WEE_DOUBLE);
        top += 24;
    } else if (menu.y >= 40) {
        draw_rays(middle - 32, top + 16);
        wee_draw_sprite(middle - 32, top + 7, &trophy_sprite, 0, WEE_CENTER);
        middle += 16;
    }
    if (menu.y >= 40) {
        wee_text(middle, top, "S O C C E R", WEE_WHITE, WEE_CENTER | WEE_SMALL);
        wee_draw_sprite(middle, top + 7, logo, 0, WEE_CENTER);
    } else {
        wee_text(middle, menu.y / 2 - 4, "SOCCER CUP", WEE_YELLOW, WEE_CENTER);
    }
    if (wee_recall(CUP_MEMORY_TROPHIES) > 0) {
        wee_text(1, 1, "WON", WEE_YELLOW, WEE_SMALL);
        wee_number(15, 1, wee_recall(CUP_MEMORY_TROPHIES), WEE_YELLOW, WEE_SMALL);
    }
    wee_fill_rect(menu.x, menu.y, menu.width, menu.height, WEE_BLACK);
    wee_draw_choices(menu, wee_button_count() == 2 ? "THE CUP\n2 PLAYERS" : "THE CUP", cup->mode,
                     WEE_WHITE, menu_height < 20 ? WEE_SMALL : 0);
}
