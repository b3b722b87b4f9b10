/* Where the pitch lies on this screen, and the drawing that depends on it. */
#ifndef WEE_GAMES_SOCCER_VIEW_H
#define WEE_GAMES_SOCCER_VIEW_H

#include "soccer.h"

typedef struct wee_soccer_view {
    int header, footer;      /* rows above and below the ground, for the score and the hint */
    int x, y, width, height; /* the pitch, lines included */
    bool upright;            /* on a tall screen the left team plays up it */
} wee_soccer_view;

/* pitch.c */
wee_soccer_view wee_soccer_fit_screen(void);

/* The breadth of pitch, for the rules, that best fills the view. */
int wee_soccer_breadth(const wee_soccer_view *view);

void wee_soccer_draw_pitch(const wee_soccer_state *game, const wee_soccer_view *view);

/* A player of `team` standing at x, y of the screen. */
void wee_soccer_draw_badge(int x, int y, int team);

/* draw.c: all but the briefing and the result, which differ from one kind of match to another */
wee_soccer_view wee_soccer_draw_match(const wee_soccer_state *game);

/* cards.c */
enum { WEE_SOCCER_CARD_LINES = 3 };

typedef struct wee_soccer_line {
    const char *text;
    wee_color color;
    wee_style style;
} wee_soccer_line;

typedef struct wee_soccer_text {
    char text[40];
} wee_soccer_text;

static inline wee_color wee_soccer_team_color(int team) {
    return team == WEE_SOCCER_LEFT ? WEE_RED : WEE_CYAN;
}

static inline int wee_soccer_text_height(wee_style style) {
    return (style & WEE_SMALL ? 5 : 7) * (style & WEE_DOUBLE ? 2 : 1);
}

const char *wee_soccer_team_name(int team);
void wee_soccer_draw_card(const wee_soccer_view *view, const wee_soccer_line *lines,
                          wee_color border);
void wee_soccer_draw_confetti(const wee_soccer_state *game, const wee_soccer_view *view);
void wee_soccer_draw_briefing(const wee_soccer_state *game, const wee_soccer_view *view);
void wee_soccer_draw_goal(const wee_soccer_state *game, const wee_soccer_view *view);
void wee_soccer_draw_result(const wee_soccer_state *game, const wee_soccer_view *view,
                            const char *away_team, const char *note);

#endif
